/* The fireballs in words for the screen. Each function that takes `lines` adds a line a sentence.
 */
#ifndef SHMOBLE_VIEWS_FIREBALLS_SQUARE_WORDS_H
#define SHMOBLE_VIEWS_FIREBALLS_SQUARE_WORDS_H

#include "util/buffer.h"
#include "views/fireballs/state.h"

/* The fireball that is being aimed: its figures, where it will land, and what it will meet. */
void words_aimed(const Game *game, Buffer *lines);

/* "6 fireballs, mass 49". */
Phrase words_totals(const Game *game);

/* What the next landing will bring: "Next: 2 meet at 3,3". */
Phrase words_coming(const Grid *landed);

/* Of the cursor's square: a heading, its fireballs or those that met there, and their merge. */
Phrase words_square_heading(const Game *game);
void words_square_crowd(const Game *game, size_t most, Buffer *lines);
void words_square_merge(const Game *game, Buffer *lines);

/* About the followed fireball, if there is one. */
void words_following(const Game *game, Buffer *lines);

#endif
