#include "views/fireballs/picture/canvas.h"

#include <math.h>
#include <stdlib.h>

#include "util/text.h"

static Ink floor_at(const Canvas *canvas, int y, int x)
{
    const GridView *view = canvas->view;
    if (canvas->sight->is_quiet)
        return INK_NONE;
    int row = view->first.row + (int)((y + 0.5) / 2 / view->down);
    int column = view->first.column + (int)((x + 0.5) / view->across);
    return view->detail > DETAIL_HEAT && (row + column) % 2 ? INK_NIGHT_LIGHT : INK_NIGHT;
}

bool canvas_begin(Canvas *canvas, const GridView *view, const Sight *sight, const Game *game)
{
    Rect area = view->area;
    if (area.height <= 0 || area.width <= 0)
        return false;
    *canvas = (Canvas){view, sight, game,
                       xcalloc((size_t)area.height * (size_t)area.width, sizeof(Cell))};
    for (int i = 0; i < area.height * area.width; i++) {
        canvas->cells[i].upper = floor_at(canvas, i / area.width * 2, i % area.width);
        canvas->cells[i].lower = floor_at(canvas, i / area.width * 2 + 1, i % area.width);
    }
    return true;
}

void canvas_show(Canvas *canvas)
{
    Rect area = canvas->view->area;
    bool ends_in_half_a_row =
        lround(2 * canvas->view->down * canvas->view->rows) < 2L * area.height &&
        canvas->view->detail == DETAIL_FIRE;
    for (int i = 0; i < area.height * area.width; i++) {
        Cell cell = canvas->cells[i];
        int y = area.y + i / area.width;
        int x = area.x + i % area.width;
        if (ends_in_half_a_row && i / area.width == area.height - 1)
            cell.lower = INK_NONE;
        if (cell.sign)
            ink_put(area, y, x, cell.sign, cell.front, cell.upper);
        else if (cell.upper == cell.lower || !paint_has_halves())
            ink_put(area, y, x, ' ', cell.upper, cell.upper);
        else
            ink_put_halves(area, y, x, cell.upper, cell.lower);
    }
    free(canvas->cells);
}

static double wrapped(double place, int size)
{
    return place >= 0 && place < size ? place : place - size * floor(place / size);
}

Pixel canvas_pixel(const Canvas *canvas, Spot spot)
{
    const GridView *view = canvas->view;
    return (Pixel){wrapped(spot.row + 0.5 - view->first.row, view->size) * 2 * view->down,
                   wrapped(spot.column + 0.5 - view->first.column, view->size) * view->across};
}

/* Wraps a pixel's row or column, given the pixels to a square. */
static int wrapped_pixel(const Canvas *canvas, int place, double scale)
{
    int lap = (int)ceil(canvas->view->size * scale - 1e-9);
    return place >= 0 && place < lap ? place : (place % lap + lap) % lap;
}

Cell *canvas_cell(const Canvas *canvas, int row, int column)
{
    const GridView *view = canvas->view;
    row = wrapped_pixel(canvas, 2 * row, 2 * view->down) / 2;
    column = wrapped_pixel(canvas, column, view->across);
    return row < view->area.height && column < view->area.width
               ? &canvas->cells[row * view->area.width + column]
               : NULL;
}

void canvas_dab(const Canvas *canvas, int y, int x, Ink ink)
{
    y = wrapped_pixel(canvas, y, 2 * canvas->view->down);
    Cell *cell = canvas_cell(canvas, y / 2, x);
    if (!cell)
        return;
    Ink *half = y % 2 ? &cell->lower : &cell->upper;
    *half = ink > *half ? ink : *half;
}

void canvas_write(const Canvas *canvas, Pixel middle, const char *text, Ink front, Ink back)
{
    Span rest = span_of(text);
    int row = (int)floor(middle.y / 2 - 0.01);
    for (int x = (int)floor(middle.x - text_width(rest) / 2.0 + 0.25); rest.length > 0; x++) {
        wchar_t sign = (wchar_t)text_take(&rest);
        Cell *cell = canvas_cell(canvas, max_int(row, 0), x);
        if (!cell)
            continue;
        cell->sign = sign == L'×' && *paint_either("", "x") ? L'x' : sign;
        cell->front = front;
        cell->upper = cell->lower = back                        ? back
                                    : cell->upper > cell->lower ? cell->upper
                                                                : cell->lower;
    }
}

Ink canvas_flame(double heat)
{
    return (Ink)(INK_FLAME + clamp_int((int)(heat * INK_FLAMES), 0, INK_FLAMES - 1));
}
