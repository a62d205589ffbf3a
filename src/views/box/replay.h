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

/* The box's `export`: the start and this attempt's moves, or the best win if that was just played.
 */
bool replay_export(Game *game, ExportKind kind, Exported *exported, Error *error);

#endif
