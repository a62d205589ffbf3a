/* The box as lines of text, for plain play. */
#ifndef SHMOBLE_VIEWS_BOX_DESCRIBE_H
#define SHMOBLE_VIEWS_BOX_DESCRIBE_H

#include "game/game.h"

/* Its picture, if the settings want one; and who is in which cell. */
void describe_picture(const Game *game, const Position *position, Buffer *text);
void describe_whereabouts(const Game *game, const Position *position, Buffer *text);

/* The picture and how the game stands; and the same with all else that the screen would show. */
void describe_box_briefly(const Game *game, Buffer *text);
void describe_box(const Game *game, Buffer *text);

#endif
