#include "game/tunes.h"

#include <string.h>

const Tune *tunes_current(const Tunes *tunes)
{
    return &tunes->tunes[tunes->index];
}

void tunes_add(Tunes *tunes, Tune tune)
{
    if (tunes->index + 1 == TUNES_KEPT)
        memmove(tunes->tunes, tunes->tunes + 1, tunes->index-- * sizeof tune);
    tunes->last = ++tunes->index;
    tunes->tunes[tunes->index] = tune;
}

bool tunes_undo(Tunes *tunes)
{
    if (tunes->index == 0)
        return false;
    tunes->index--;
    return true;
}

bool tunes_redo(Tunes *tunes)
{
    if (tunes->index == tunes->last)
        return false;
    tunes->index++;
    return true;
}
