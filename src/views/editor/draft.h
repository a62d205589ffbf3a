/* A puzzle in the editor, and its history. Unlike a start, it may be anything at all. */
#ifndef SHMOBLE_VIEWS_EDITOR_DRAFT_H
#define SHMOBLE_VIEWS_EDITOR_DRAFT_H

#include <stddef.h>

#include "box/rules.h"
#include "game/undo_ring.h"
#include "generate/rating.h"
#include "levels/collection.h"

/* All zeros means that there is no draft yet. */
typedef struct {
    Position positions[RING_SIZE];
    bool borrowed[RING_SIZE];   /* the position is a puzzle's start, not the player's work */
    uint64_t levels[RING_SIZE]; /* the hash of the level that the position came from, or 0 */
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

/* Notes which level, if any, the draft is of. What is made from it is then of that level too. */
void draft_tie(Draft *draft, const Level *level);
bool draft_is_of(const Draft *draft, const Level *level);

/* The level in a collection that the draft is of, or NULL; and its name, or "". */
const Level *draft_level(const Draft *draft, const Collection *collection);
const char *draft_name(const Draft *draft, const Collection *collection);

/* Makes `position` the present one, unless it already is. */
void draft_change(Draft *draft, Position position);

#endif
