/* The turns that could be made next, in words. In the still view they are called by their sides. */
#ifndef SHMOBLE_WORDS_TURNS_H
#define SHMOBLE_WORDS_TURNS_H

#include "game/game.h"

/* The command line that makes a side the floor, and the one that makes a turn in this view. */
const char *words_tilt_line(Direction side);
const char *words_turn_line(const Game *game, const Position *position, Move turn);

/* "clockwise", or "left". */
const char *words_turn_name(const Game *game, const Position *position, Move turn);

/* What a turn would do: "3 get out". `*tone` says whether that is good or bad. */
Phrase words_forecast(const Position *position, Move turn, Tone *tone);

/* What else a turn from the present position would bring about, a sentence a line. */
void words_prospects(const Game *game, Move turn, Buffer *lines);

/* What the turn that opens the hole would do; with several holes, each that lets anyone out. */
Phrase words_outlook(const Position *position, Tone *tone);

#endif
