/* A puzzle in the editor, and its history. Unlike a start, it may be anything at all. */
#ifndef SHMOBLE_GAME_DRAFT_H
#define SHMOBLE_GAME_DRAFT_H

#include <stddef.h>

#include "box/rules.h"
#include "game/undo_ring.h"
#include "generate/rating.h"

/* All zeros means that there is no draft yet. */
typedef struct {
    Position positions[RING_SIZE];
    bool borrowed[RING_SIZE]; /* the position is a puzzle's start, not the player's work */
    Ring ring;
    Cells cursor;   /* none until the editor is first used */
    Position rated; /* the position that `rating` is of, once `is_rated` */
    Rating rating;
    bool is_rated;
    int par; /* DISTANCE_UNKNOWN unless it is a start that has been solved */
} Draft;

const Position *draft_position(const Draft *draft);

/* Makes a puzzle's start the draft. Returns whether undo would bring back the player's own. */
bool draft_borrow(Draft *draft, Position start);

/* Iterates over the player's undoable drafts, oldest first. `*next` starts at 0; NULL ends. */
const Position *draft_own(const Draft *draft, size_t *next);

/* Makes `position` the present one, unless it already is. */
void draft_change(Draft *draft, Position position);

#endif
