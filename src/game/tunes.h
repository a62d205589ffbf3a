/* The scale panel's history: an array of tunes and an index. */
#ifndef SHMOBLE_GAME_TUNES_H
#define SHMOBLE_GAME_TUNES_H

#include <stddef.h>

#include "scale/scale.h"

enum { TUNES_KEPT = 1000 };

/* All zeros holds one empty tune. */
typedef struct {
    Tune tunes[TUNES_KEPT];
    size_t index, last;
} Tunes;

const Tune *tunes_current(const Tunes *tunes);

/* Makes `tune` the present one, in place of what could have been redone. */
void tunes_add(Tunes *tunes, Tune tune);

/* False when there is nowhere to go. */
bool tunes_undo(Tunes *tunes);
bool tunes_redo(Tunes *tunes);

#endif
