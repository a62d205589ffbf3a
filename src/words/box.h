/* The box in words, for any front end. */
#ifndef SHMOBLE_WORDS_BOX_H
#define SHMOBLE_WORDS_BOX_H

#include "game/game.h"
#include "util/phrase.h"

/* The present puzzle's title: "Stoppers, 1 of 8: Bus stop".
 */
Phrase words_title(const Game *game);

/* For a picture of a win: "Figure one: 5 moves, par 5". It goes into a file, so is in English. */
Phrase words_caption(const Game *game, size_t moves);

/* The puzzle's line of advice, shown when there is no message. */
Phrase words_lesson(const Game *game);

/* "shmobles 3 of 5 left" and "move 4, par 5". */
Phrase words_left(const Game *game);
Phrase words_count(const Game *game);

/* "2 of 5 out". */
Phrase words_rescued(const Game *game, int rescued);

/* "par 5",  "no win", "finding par" or "par unknown". */
Phrase words_par(const Game *game, int par);

/* Why the solver has no answer, for now or for good. */
Phrase words_unsolved(const Game *game);

/* "won in 5 moves", "lost" or "dead end"; empty while the game is open. */
Phrase words_ending(const Game *game, Tone *tone);

/* For a won game: "won in 5 moves", and then "with help" or the par. */
Phrase words_won(const Game *game);
Phrase words_par_or_help(const Game *game);

/* "coach: win in 3", if the coach is on and has anything to say. */
Phrase words_coach(const Game *game);

/* What the move that led to the present entry did. */
Phrase words_move(const History *history);

/* Why a slide was refused, and what to do. */
Phrase words_refusal(const Position *position, Move move, Outcome outcome);

/* Why a game that is over takes no move. */
Phrase words_game_over(const Game *game);

/* The news of a win, a loss or a dead end; empty if the game is open. */
Phrase words_outcome(const Game *game, bool new_best, Tone *tone);

#endif
