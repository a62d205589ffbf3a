/* The rules in words, and the line of advice under the panels. */
#ifndef SHMOBLE_WORDS_HELP_H
#define SHMOBLE_WORDS_HELP_H

#include "game/game.h"
#include "util/buffer.h"

/* Each adds a heading, and lines of at most 76 columns that begin with a blank. */
void help_box_rules(const Game *game, Buffer *text);
void help_fireball_rules(const Game *game, Buffer *text);
void help_scale_rules(const Game *game, Buffer *text);

/* One line about what has the focus, for when there is nothing else to say. */
Phrase help_advice(const Game *game);

#endif
