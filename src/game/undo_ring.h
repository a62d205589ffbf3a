/* Undo and redo over an array of RING_SIZE values. When it is full, the oldest is overwritten. */
#ifndef SHMOBLE_GAME_UNDO_RING_H
#define SHMOBLE_GAME_UNDO_RING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RING_SIZE = 1000 };

/* All zeros has one value, at index 0. */
typedef struct {
    size_t index; /* of the present value */
    size_t undoable, redoable;
    uint64_t revision; /* counts the changes */
} Ring;

/* Returns the index for a new present value, in place of what could have been redone. */
size_t ring_add(Ring *ring);

/* False when there is nowhere to go. */
bool ring_undo(Ring *ring);
bool ring_redo(Ring *ring);

#endif
