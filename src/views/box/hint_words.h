/* Hints and goals in words. */
#ifndef SHMOBLE_VIEWS_BOX_HINT_WORDS_H
#define SHMOBLE_VIEWS_BOX_HINT_WORDS_H

#include "game/game.h"
#include "solve/reason.h"

/* "Hint: slide the stot up (press Up or ^)." and the reason, which may be empty. */
Phrase words_hint(const Game *game, Move move);
Phrase words_reason(const Game *game, Reason reason);

/*
 * For a game that has just been won: where it parts from a solution whose move after `shared` of
 * them is `sign`; and the words for when that solution has been played. `parting` may be empty.
 */
Phrase words_parting(const Game *game, uint32_t shared, char sign);
Phrase words_comparison(const Game *game, Phrase parting);

/* The words for when the best line has been played. */
Phrase words_best_played(const Game *game, size_t moves);

/* The level's idea, or else the goal's. With its ghosts, also how far away it is. */
Phrase words_goal(const Game *game);

/* For a win of a puzzle that has no idea line: what it was about. It may be empty. */
Phrase words_moral(const Game *game);

#endif
