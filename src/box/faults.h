/* What keeps an upright position from being a start. */
#ifndef SHMOBLE_BOX_FAULTS_H
#define SHMOBLE_BOX_FAULTS_H

#include "box/rules.h"

/* In the order in which they are best put right. */
typedef enum {
    FAULT_NO_CELL,
    FAULT_SECOND_STOT,
    FAULT_HALVES, /* a long piece is not on two cells that touch */
    FAULT_NO_HOLE,
    FAULT_CELL_APART,  /* a cell is cut off from the largest part of the box */
    FAULT_HOLE_APART,  /* a hole touches no cell */
    FAULT_HOLE_SHARED, /* a hole touches several cells */
    FAULT_TURNED_ORIGINAL,
    FAULT_LOOSE, /* a piece would fall */
    FAULT_COUNT
} Fault;

/* The squares that have the fault: none, some, or the whole grid for a fault that has no place. */
Cells fault_squares(const Position *position, Fault fault);

/* The first fault that the position has; FAULT_COUNT if it has none, and so is a start. */
Fault fault_first(const Position *position);

/* The same puzzle in the middle of the grid, which is where every start lies. */
Position box_centred(Position position);

/* The same position, with its box redrawn so that the present floor is at the bottom. */
Position box_set_upright(Position position);

#endif
