/*
 * To draw a character, its centre is mapped back to the upright box, to find what lies there: wall,
 * floor, a body or nothing. That works for every box, size and angle, and leaves no gaps. While the
 * box moves, each half of a character is sampled. Faces, dots and stars are added afterwards,
 * upright, at the nearest characters.
 */
#include "screen/box/art.h"

#include <math.h>
#include <stdlib.h>

#include "box/signs.h"
#include "screen/paint.h"

typedef struct {
    const BoxArt *art;
    const BoxFrame *frame;
    double sine, cosine;
    double rows, columns; /* characters per cell; fewer while a turning box would not fit */
    bool is_turning;
    Cells filled; /* solid squares that are wall all through */
    Cells chutes;
} Camera;

/* Maps a point of the box to the screen, where the first character spans 0, 0 to 1, 1. */
static Point project(const Camera *camera, Point point)
{
    double row = point.row - camera->art->pivot.row;
    double column = point.column - camera->art->pivot.column;
    return (Point){camera->art->y + (row * camera->cosine + column * camera->sine) * camera->rows,
                   camera->art->x +
                       (column * camera->cosine - row * camera->sine) * camera->columns};
}

static Point unproject(const Camera *camera, Point seen)
{
    double down = (seen.row - camera->art->y) / camera->rows;
    double across = (seen.column - camera->art->x) / camera->columns;
    return (Point){camera->art->pivot.row + down * camera->cosine - across * camera->sine,
                   camera->art->pivot.column + across * camera->cosine + down * camera->sine};
}

static Cells square_of(Point point)
{
    return cell_at((Place){(int)floor(point.row + 0.5), (int)floor(point.column + 0.5)});
}

static double zoom_to_fit(const Camera *camera)
{
    const BoxArt *art = camera->art;
    double corner = (0.5 + (double)box_art_wall_rows(camera->frame, art->scale) / art->scale) *
                    (fabs(camera->sine) + fabs(camera->cosine));
    double zoom = 1;
    for (Cells rest = camera->frame->box.cells; rest; rest &= rest - 1) {
        Point seen = project(camera, point_of(cells_first(rest)));
        int rows =
            seen.row < art->y ? art->y - art->room.y : art->room.y + art->room.height - art->y;
        int columns =
            seen.column < art->x ? art->x - art->room.x : art->room.x + art->room.width - art->x;
        zoom = fmin(zoom, rows / (fabs(seen.row - art->y) + corner * camera->rows));
        zoom = fmin(zoom, columns / (fabs(seen.column - art->x) + corner * camera->columns));
    }
    return zoom;
}

/* The solid squares to fill with wall: between two cells, or enclosed. Unfilled, they show gaps. */
static Cells filled_squares(Box box)
{
    Cells solid = GRID_SQUARES & ~box.cells & ~box.holes;
    Cells outside = ~GRID_SQUARES;
    for (Cells more; (more = cells_around(outside) & solid & ~outside);)
        outside |= more;
    Cells between = (cells_shift(box.cells, UP) & cells_shift(box.cells, DOWN)) |
                    (cells_shift(box.cells, LEFT) & cells_shift(box.cells, RIGHT));
    return solid & (between | ~outside);
}

static Camera camera_of(const BoxArt *art, const BoxFrame *frame)
{
    Point axis = scene_project(&(Scene){.turn = frame->turn}, (Point){0, 1});
    Camera camera = {art,
                     frame,
                     axis.row,
                     axis.column,
                     art->scale,
                     art->across,
                     frame->turn != round(frame->turn),
                     filled_squares(frame->box),
                     box_chutes(frame->box)};
    double zoom = camera.is_turning ? zoom_to_fit(&camera) : 1;
    camera.rows *= zoom;
    camera.columns *= zoom;
    return camera;
}

Cells box_art_square_at(const BoxArt *art, const BoxFrame *frame, int y, int x)
{
    Camera camera = camera_of(art, frame);
    return square_of(unproject(&camera, (Point){y + 0.5, x + 0.5}));
}

static bool is_near_a_cell(const Camera *camera, Point point)
{
    double wall = (double)box_art_wall_rows(camera->frame, camera->art->scale) / camera->art->scale;
    Cells near = 0;
    for (int i = 0; i < 4; i++)
        near |= square_of(
            (Point){point.row + (i / 2 ? wall : -wall), point.column + (i % 2 ? wall : -wall)});
    return near & camera->frame->box.cells;
}

static Ink ground_at(const Camera *camera, Point point)
{
    const BoxFrame *frame = camera->frame;
    Cells square = square_of(point);
    if (square & frame->box.holes)
        return INK_HOLE;
    if (!(square & frame->box.cells) && !is_near_a_cell(camera, point) &&
        !(square & camera->filled && camera->art->scale > 1))
        return INK_NONE;
    if (!(square & frame->box.cells))
        return frame->walls;
    if (square & frame->trail)
        return INK_TRAIL;
    Place place = cell_place(square); /* a turning floor is plain, to send a fifth less */
    bool is_dark = (place.row + place.column) % 2 && !camera->is_turning;
    return square & camera->chutes ? INK_CHUTE : is_dark ? INK_FLOOR_DARK : INK_FLOOR;
}

/* The top left corner of a figure's upright cell. Without half blocks, it falls by whole rows. */
static Point corner_of(const Camera *camera, const Figure *figure)
{
    Point seen = project(camera, figure->sprite.at);
    Point corner = {seen.row - camera->art->scale / 2.0,
                    round(seen.column - camera->art->across / 2.0)};
    corner.row = paint_has_halves() ? round(2 * corner.row) / 2 : round(corner.row);
    return corner;
}

/* The figure with its mate's direction as it is on the screen, for faces.h. */
static Figure as_seen(const Camera *camera, const Figure *figure)
{
    Figure seen = *figure;
    seen.sprite.mate = direction_on_screen(figure->sprite.mate,
                                           ((int)camera->frame->turn + BOX_TURNS) % BOX_TURNS);
    return seen;
}

static bool covers(const Camera *camera, const Figure *figure, Point seen, Point point)
{
    double down = fabs(point.row - figure->sprite.at.row);
    double across = fabs(point.column - figure->sprite.at.column);
    if (figure->is_ghost || down > 1 || across > 1)
        return false;
    if (camera->is_turning)
        return down < 0.5 && across < 0.5 &&
               (figure->sprite.sign != SIGN_SHMOBLE || down + across < 0.85);
    int scale = camera->art->scale;
    Point corner = corner_of(camera, figure);
    double row = seen.row - corner.row;
    double column = seen.column - corner.column;
    double lost = figure->sprite.squash * scale;
    if (row < lost || row >= scale || column < 0 || column >= camera->art->across)
        return false;
    Figure upright = as_seen(camera, figure);
    return figure_stroke(&upright, scale, (int)((row - lost) * scale / (scale - lost)), (int)column)
               .back != INK_NONE;
}

/* What is seen at a place: a figure, if any, and the ink of its body or of the ground. */
typedef struct {
    const Figure *figure;
    Ink ink;
} Sight;

static Sight sight_at(const Camera *camera, double y, int x)
{
    Point seen = {y, x + 0.5};
    Point point = unproject(camera, seen);
    for (const Figure *figure = camera->frame->figures;
         figure < camera->frame->figures + camera->frame->count; figure++) {
        if (covers(camera, figure, seen, point))
            return (Sight){figure, figure_body(figure)};
    }
    return (Sight){NULL, ground_at(camera, point)};
}

/* The front ink for a blank. It matches the dot or face nearby, so the colour need not change. */
static Ink dot_on(const Camera *camera, Ink ground)
{
    if (ground >= INK_STOT || ground == INK_HOLE)
        return INK_FACE;
    if (ground == INK_FLOOR || ground == INK_FLOOR_DARK)
        return camera->art->scale == 1 ? INK_GRID : INK_DOT;
    return ground == INK_CHUTE ? INK_CHUTE_DOT : ground;
}

static void draw_ground_and_bodies(const Camera *camera)
{
    const BoxArt *art = camera->art;
    Rect area = camera->is_turning || camera->frame->trail ? art->room : art->area;
    bool by_halves = camera->frame->is_moving && paint_has_halves();
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Ink upper = sight_at(camera, y + (by_halves ? 0.25 : 0.5), x).ink;
            Ink lower = by_halves ? sight_at(camera, y + 0.75, x).ink : upper;
            if (upper != lower)
                ink_put_halves(art->room, y, x, upper, lower);
            else if (upper != INK_NONE && upper == camera->frame->walls)
                ink_put(art->room, y, x, SIGN_SOLID, upper, upper);
            else if (upper != INK_NONE)
                ink_put(art->room, y, x, ' ', dot_on(camera, upper), upper);
        }
    }
}

static void put_on_ground(const Camera *camera, int y, int x, char sign, Ink ink)
{
    Sight sight = sight_at(camera, y + 0.5, x);
    if (!sight.figure && (sight.ink != camera->frame->walls || sight.ink == INK_NONE))
        ink_put(camera->art->room, y, x, sign, ink, sight.ink);
}

/* Puts a sign in the middle of a square, unless a figure is in front of it. */
static void mark(const Camera *camera, Cells square, char sign, Ink ink)
{
    Point seen = project(camera, point_of(square));
    put_on_ground(camera, (int)floor(seen.row - 0.01), (int)floor(seen.column - 0.01), sign, ink);
}

/* A hole is a star. At rest it has rays to the edges of its square, which show without colour. */
static void mark_hole(const Camera *camera, Cells hole)
{
    int scale = camera->art->scale;
    if (scale == 1 || camera->is_turning) {
        mark(camera, hole, SIGN_HOLE, INK_HOLE_STAR);
        return;
    }
    Point corner = corner_of(camera, &(Figure){.sprite.at = point_of(hole)});
    for (int row = 0; row < scale; row++) {
        int down = 2 * row + 1 - scale; /* from the middle, in half rows */
        for (int side = -1; side <= 1; side += 2) {
            int y = (int)corner.row + row;
            int x = (int)corner.column + scale - (side < 0);
            if (abs(down) <= 1)
                put_on_ground(camera, y, x, SIGN_HOLE, INK_HOLE_STAR);
            char ray = "/-\\"[1 + clamp_int(down * side, -1, 1)];
            put_on_ground(camera, y, x + side * max_int(abs(down), 1), ray, INK_HOLE_STAR);
        }
    }
}

static void draw_marks(const Camera *camera)
{
    const BoxFrame *frame = camera->frame;
    bool is_small = camera->art->scale == 1;
    for (Cells rest = frame->shows_grid ? GRID_SQUARES : frame->box.cells | frame->box.holes; rest;
         rest &= rest - 1) {
        Cells square = cells_first(rest);
        if (square & frame->box.holes)
            mark_hole(camera, square);
        else if (!(square & frame->box.cells))
            mark(camera, square, is_small ? SIGN_SOLID : '+', INK_GRID);
        else if (square & frame->trail)
            mark(camera, square, 'v', INK_SMOLE_GHOST);
        else if (square & frame->unvisited)
            mark(camera, square, MARK_UNVISITED, INK_CURSOR);
        else if (square & camera->chutes)
            mark(camera, square, is_small ? SIGN_EMPTY : ':', INK_CHUTE_DOT);
        else
            mark(camera, square, SIGN_EMPTY, dot_on(camera, INK_FLOOR));
    }
}

static void draw_figure(const Camera *camera, const Figure *figure)
{
    const BoxArt *art = camera->art;
    /* An upright face would not fit a small body that is aslant, so only the eyes show. */
    bool eyes_only = camera->is_turning && art->scale <= 3;
    Figure seen = as_seen(camera, figure);
    if (camera->is_turning && seen.sprite.is_half) { /* one face in the middle serves both halves */
        seen.sprite.at = sprite_middle(&figure->sprite);
        seen.sprite.is_half = false;
    }
    Point corner = corner_of(camera, &seen);
    bool fills_its_rows =
        !camera->is_turning && corner.row == floor(corner.row) && figure->sprite.squash == 0;
    bool outlined = (fills_its_rows && figure->sprite.mood != MOOD_FALLING) || paint_colors() < 256;
    int top = (int)floor(corner.row + figure->sprite.squash * art->scale / 2 +
                         (eyes_only && art->scale == 2 ? 1 : 0.5));
    for (int row = 0; row < art->scale; row++) {
        for (int column = 0; column < art->across; column++) {
            int y = top + row;
            int x = (int)corner.column + column;
            Stroke stroke = figure_stroke(&seen, art->scale, row, column);
            Sight sight = sight_at(camera, y + 0.5, x);
            if (stroke.back == INK_NONE) {
                if (!sight.figure && fills_its_rows && stroke.character != ' ')
                    ink_put(art->room, y, x, stroke.character, sight.ink, sight.ink);
            } else if (stroke.character == figure->sprite.sign ||
                       (stroke.is_face ? !eyes_only : outlined && sight.figure == figure)) {
                ink_put(art->room, y, x, stroke.character, stroke.front, stroke.back);
            }
        }
    }
}

static bool is_hidden(const BoxFrame *frame, const Figure *ghost)
{
    for (const Figure *other = frame->figures; other < ghost; other++) {
        if (!other->is_ghost && other->sprite.origin == ghost->sprite.origin)
            return true;
    }
    return false;
}

/* Where a ghost's cell holds another piece, only its eyes are drawn, on that cell's last row. */
static void draw_ghost(const Camera *camera, const Figure *ghost)
{
    const BoxArt *art = camera->art;
    Point corner = corner_of(camera, ghost);
    bool hides = !camera->frame->trail && is_hidden(camera->frame, ghost);
    Figure seen = as_seen(camera, ghost);
    seen.sprite.is_half &= !hides;
    for (int row = hides ? art->scale - 1 : 0; row < art->scale; row++) {
        for (int column = hides && art->scale == 1; column < art->across; column++) {
            int small = art->scale == 1 ? 0 : clamp_int(column - art->scale + 2, 0, 3);
            Stroke stroke = hides ? figure_stroke(&seen, min_int(art->scale, 2), 0, small)
                                  : figure_stroke(&seen, art->scale, row, column);
            if (stroke.back != INK_NONE || stroke.character != ' ')
                ink_put(art->room, (int)corner.row + row, (int)corner.column + column,
                        stroke.character, stroke.front, stroke.back);
        }
    }
}

/* The mark takes the place of a piece's mouth, or at the least size stands beside its sign. */
static void draw_idle_marks(const Camera *camera)
{
    const BoxArt *art = camera->art;
    for (Cells rest = art->across > 1 ? camera->frame->idle : 0; rest; rest &= rest - 1) {
        Point corner = corner_of(camera, &(Figure){.sprite.at = point_of(cells_first(rest))});
        for (int column = max_int(art->scale - 1, 1); column <= art->scale; column++)
            ink_put(art->room, (int)corner.row + art->scale - 1, (int)corner.column + column,
                    MARK_IDLE, INK_FACE, INK_CURSOR);
    }
}

static void draw_rulers(const Camera *camera)
{
    const BoxArt *art = camera->art;
    for (int i = 0; i < BOX_GRID; i++) {
        Cells square = cell_at((Place){i, i});
        Point seen = project(camera, point_of(square));
        paint(art->area, 0, (int)floor(seen.column - 0.01) - art->area.x, STYLE_FAINT, "%c",
              square_name(square).string[0]);
        paint(art->area, (int)floor(seen.row - 0.01) - art->area.y, 0, STYLE_FAINT, "%c",
              square_name(square).string[1]);
    }
}

static void draw_cursor(const Camera *camera)
{
    const BoxArt *art = camera->art;
    Point corner = corner_of(camera, &(Figure){.sprite.at = point_of(camera->frame->cursor)});
    for (int row = 0; row < art->scale; row++) {
        int y = (int)corner.row + row;
        ink_put(art->room, y, (int)corner.column - (art->scale == 1), '[', INK_FACE, INK_CURSOR);
        ink_put(art->room, y, (int)corner.column + max_int(art->across - 1, 1), ']', INK_FACE,
                INK_CURSOR);
    }
}

void box_art_draw(const BoxArt *art, const BoxFrame *frame)
{
    Camera camera = camera_of(art, frame);
    draw_ground_and_bodies(&camera);
    draw_marks(&camera);
    for (const Figure *figure = frame->figures; figure < frame->figures + frame->count; figure++)
        (figure->is_ghost ? draw_ghost : draw_figure)(&camera, figure);
    draw_idle_marks(&camera);
    if (frame->shows_grid)
        draw_rulers(&camera);
    if (frame->cursor)
        draw_cursor(&camera);
}
