/* Lines of moves that are played for the player to watch: the solution, and the player's best. */
#ifndef SHMOBLE_VIEWS_BOX_REPLAY_H
#define SHMOBLE_VIEWS_BOX_REPLAY_H

#include "commands/command.h"

/* Plays a win from the present position, as help. */
bool replay_solution(Game *game, Span moves, Error *error);

/*
 * After a win, restarts and plays a shortest one, whose first `shared` moves are the player's. It
 * says where the two part.
 */
void replay_comparison(Game *game, Span moves, uint32_t shared);

/* The player's best line, if that is what is being shown or has just been; otherwise empty. */
Span replay_best_shown(const Game *game);

#endif
