/* Hints and goals in words. */
#ifndef SHMOBLE_WORDS_HINTS_H
#define SHMOBLE_WORDS_HINTS_H

#include "game/game.h"
#include "solve/reason.h"

/* "Hint: slide the stot up (press Up or ^)." and "There it will stop a smole." */
Phrase words_hint(const Game *game, Move move);
Phrase words_reason(const Game *game, Reason reason);

/* The level's idea, or else the goal's place and purpose; and how far away the goal is. */
Phrase words_goal(const Game *game);

#endif
