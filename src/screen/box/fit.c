#include "screen/box/fit.h"

#include <math.h>

int box_art_wall_rows(const BoxFrame *frame, int scale)
{
    return scale == 1 || frame->walls == INK_NONE ? 0 : scale < 6 ? 1 : 2;
}

/* The edges of all that is drawn, in rows from the top left corner of the grid. */
static Bounds extent_of(const BoxFrame *frame, int scale)
{
    Bounds cells = cells_bounds(frame->box.cells);
    Bounds all = cells_bounds(frame->box.cells | frame->box.holes);
    int wall = box_art_wall_rows(frame, scale);
    if (frame->shows_grid) /* the rulers take a row's height, above and to the left */
        return (Bounds){{-wall - 1, -wall - 1}, {BOX_GRID * scale + wall, BOX_GRID * scale + wall}};
    return (Bounds){
        {min_int(cells.first.row * scale - wall, all.first.row * scale),
         min_int(cells.first.column * scale - wall, all.first.column * scale)},
        {max_int((cells.last.row + 1) * scale + wall, (all.last.row + 1) * scale),
         max_int((cells.last.column + 1) * scale + wall, (all.last.column + 1) * scale)}};
}

/* The pivot is on the corner of a character, so that in every turn each cell's corners are too. */
static BoxArt art_at_scale(const BoxFrame *frame, Rect room, Fit fit, int scale, int across)
{
    Bounds extent = extent_of(frame, scale);
    Place pivot = {(extent.first.row + extent.last.row) / 2,
                   (extent.first.column + extent.last.column) / 2};
    int reach[] = {[DOWN] = extent.last.row - pivot.row,
                   [RIGHT] = extent.last.column - pivot.column,
                   [UP] = pivot.row - extent.first.row,
                   [LEFT] = pivot.column - extent.first.column};
    int seen[BOX_TURNS];
    int turn = ((int)lround(frame->turn) + BOX_TURNS) % BOX_TURNS;
    for (Direction way = DOWN; way <= LEFT; way++)
        seen[way] = fit == FIT_THIS_TURN ? reach[direction_in_box(way, turn)]
                                         : max_int(reach[DOWN], reach[RIGHT]);
    int height = seen[UP] + seen[DOWN];
    int width = (seen[LEFT] + seen[RIGHT]) * across / scale;
    Rect area = {room.y + (room.height - height) / 2, room.x + (room.width - width) / 2, height,
                 width};
    return (BoxArt){room,
                    area,
                    scale,
                    across,
                    {(double)pivot.row / scale - 0.5, (double)pivot.column / scale - 0.5},
                    area.y + seen[UP],
                    area.x + seen[LEFT] * across / scale};
}

BoxArt box_art_within(const BoxFrame *frame, Rect room, Fit fit, int most)
{
    for (int scale = most; scale >= 1; scale--) {
        BoxArt art = art_at_scale(frame, room, fit, scale, 2 * scale);
        if (art.area.width <= room.width && (art.area.height <= room.height || scale == 1))
            return art;
    }
    return art_at_scale(frame, room, fit, 1, 1);
}
