/* The way into the game: a key or a line becomes a command. What came of it is in the message. */
#ifndef SHMOBLE_VIEWS_INPUT_H
#define SHMOBLE_VIEWS_INPUT_H

#include "game/game.h"
#include "util/span.h"

/* Runs the command that is bound to the key of this name. */
void input_key(Game *game, const char *key);

/* A line of moves, a command, or a state. Only a `typed` command may be shortened. */
bool input_line(Game *game, Span line, bool typed);

/* Runs the line that a key or a click stands for. */
void input_bound_line(Game *game, const char *line);

/* Gives a job that is under way one turn. A job that fails is over. */
bool input_advance(Game *game, JobKind kind);

/* Is a line the whole path of a file, as a terminal pastes it when one is dropped on the window? */
bool input_names_a_file(Span line);

#endif
