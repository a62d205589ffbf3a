#include "box/levels.h"

#include "box/signs.h"

static const Level LEVELS[LEVEL_COUNT] = {
    {".......................xxo..@", "First drop",
     "Press + or - to turn the box. Drop every o out at the *, and keep both x in."},
    {".........@...o....ooo..xox...", "Figure one", NULL},
    {"@.................o....xoxo..", "Three friends", NULL},
    {"...........@.o....xo...oxo...", "The pile", NULL},
    {".o.....@..........xo...oox...", "On the shelf", NULL},
    {"o.....x.....o....xo....o...@.", "Plugged", NULL},
};

const Level *level_numbered(int number)
{
    return &LEVELS[number - 1];
}

Position level_start(int number)
{
    Position start = {0};
    for (int cell = 1; cell <= BOX_CELL_COUNT; cell++)
        box_put(&start, cell_numbered(cell), level_numbered(number)->state[cell - 1]);
    return start;
}
