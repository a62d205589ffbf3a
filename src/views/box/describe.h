/* Whole panels as lines of text, for a front end without a screen. */
#ifndef SHMOBLE_VIEWS_BOX_DESCRIBE_H
#define SHMOBLE_VIEWS_BOX_DESCRIBE_H

#include "game/game.h"
#include "util/buffer.h"

/* The box, or the draft in its place. In `full`, also its title and who is in which cell. */
void describe_box(const Game *game, bool full, Buffer *text);

/* The square under the inspector's cursor. */
void describe_square(const Game *game, Buffer *text);

/* Each of these describes one whole view. */
void describe_play(const Game *game, Buffer *text);
void describe_fireballs(const Game *game, Buffer *text);
void describe_scale(const Game *game, Buffer *text);

void describe_goal(const Game *game, Buffer *text);
void describe_peek(const Game *game, Buffer *text);

#endif
