/* What is under the cursor, in plain play's short forms, which scripts read. */
#ifndef SHMOBLE_WORDS_INSPECTOR_H
#define SHMOBLE_WORDS_INSPECTOR_H

#include "game/game.h"
#include "util/buffer.h"

/* Adds a line for each fireball that is in the square or has just landed there, `most` at most. */
void words_crowd(const Game *game, size_t most, Buffer *lines);

/* Adds lines about the followed fireball, if any.  */
void words_followed(const Game *game, Buffer *lines);

/* Adds the lines that spell out the merge in the square, if there is one. */
void words_merge(const Game *game, Buffer *lines);

#endif
