/* All that there is to draw of a box at one instant. */
#ifndef SHMOBLE_SCREEN_BOX_FRAME_H
#define SHMOBLE_SCREEN_BOX_FRAME_H

#include "screen/box/faces.h"

enum { FRAME_MAX_FIGURES = 2 * BOX_SQUARES };

enum { MARK_IDLE = '?', MARK_UNVISITED = '~' };

typedef struct {
    Box box;
    double turn;
    bool is_moving;
    bool is_still; /* the box is upright whatever its turn, and `floor` is the side that is down */
    Direction floor;
    Ink walls;       /* INK_NONE leaves them out, and their room too */
    Cells trail;     /* the way that a smole fell */
    bool shows_grid; /* for the editor: show all 7 x 7 squares, solid or not, and their names */
    Cells cursor;
    Cells idle, unvisited; /* for the editor: pieces and cells to mark */
    int count;
    Figure figures[FRAME_MAX_FIGURES];
} BoxFrame;

/* The frame of a scene, with the usual wall colour. Creatures get their shades in reading order. */
BoxFrame box_frame_of(const Scene *scene);
BoxFrame box_frame_at_rest(const Position *position);

/* Makes it a frame of the still view. Its turn must be a whole one. */
void box_frame_hold_still(BoxFrame *frame);

#endif
