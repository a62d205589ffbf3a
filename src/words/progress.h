/* Stars, and where the player stands. */
#ifndef SHMOBLE_WORDS_PROGRESS_H
#define SHMOBLE_WORDS_PROGRESS_H

#include "game/game.h"
#include "levels/levels.h"

/* A row of three stars, with `stars` of them filled. */
Phrase words_stars(const Game *game, int stars);

/* The stars that a won game has earned; none with help. */
int words_stars_earned(const Game *game);

/* Of the present puzzle: its stars and "best 12", or "won with help", or nothing. */
Phrase words_best(const Game *game);

/* A par for a column: the number, ! if there is no win, or ? if it is not known. */
Phrase words_par_sign(int par);

/* "12 of 24 stars". */
Phrase words_score(Score score, int levels);

/* "5 of 139 levels won, 12 stars", with the run of daily puzzles if there is one. */
Phrase words_standing(const Game *game);

/* "December 2026", and "Run: 3 days. Longest: 5". */
Phrase words_month(Date date);
Phrase words_streaks(const Game *game);

/* A line to send to a friend, about a day that has been won. */
Phrase words_daily_result(const Game *game, Date date);

/* Likewise about a puzzle that was sent by itself. */
Phrase words_puzzle_result(const Game *game, const Puzzle *puzzle);

#endif
