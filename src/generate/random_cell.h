/* Random cells. What a seed yields is promised, so neither function may change what it picks. */
#ifndef SHMOBLE_GENERATE_RANDOM_CELL_H
#define SHMOBLE_GENERATE_RANDOM_CELL_H

#include "box/rules.h"
#include "util/random.h"

/* One cell of a set, or none if that is empty. */
Cells random_cell(Random *random, Cells cells);
/* An empty cell of an upright position in which one more creature would rest; or none. */
Cells random_resting_cell(Random *random, const Position *position);

#endif
