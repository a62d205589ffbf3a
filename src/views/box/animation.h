/* The game in the box at one instant: a function of its history and the time since a move. */
#ifndef SHMOBLE_VIEWS_BOX_ANIMATION_H
#define SHMOBLE_VIEWS_BOX_ANIMATION_H

#include "game/game.h"
#include "screen/box/art.h"

typedef struct {
    BoxFrame frame;
    int rescued;                 /* how many shmobles have been seen to get out */
    uint8_t shades[BOX_SQUARES]; /* the shades of the rescued, in the order that they left */
    bool is_won;                 /* the game is won, and the last move's motion is over */
    bool is_perfect;
    double celebration; /* how far the win's celebration has come, from 0 to 1 */
    bool will_change;   /* a later instant would look different */
} Animation;

Animation animation_at(const Game *game, int64_t elapsed_ms);

/* What a turn would lead to, with each creature in its own shade. */
BoxFrame animation_after_turn(const Game *game, Move turn);

#endif
