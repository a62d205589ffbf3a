#include "screen/fireballs/map.h"

enum { MOST_ROWS = 25, MOST_COLUMNS = 2 * MOST_ROWS };

Rect fireball_map_within(Rect room, int size)
{
    int width = min_int(min_int(room.width, 2 * room.height), min_int(size, MOST_COLUMNS));
    int height = min_int(min_int(room.height, (width + 1) * 2 / 3), min_int(size, MOST_ROWS));
    return (Rect){room.y, room.x + room.width - width, height, width};
}

Square fireball_map_square_at(Rect area, int size, int y, int x)
{
    return (Square){(uint16_t)((2 * (y - area.y) + 1) * size / (2 * area.height)),
                    (uint16_t)((2 * (x - area.x) + 1) * size / (2 * area.width))};
}

typedef struct {
    int meetings;
    bool has_fireballs;
    char mark;
} Patch;

typedef struct {
    Rect area;
    int size;
    Patch patches[MOST_ROWS][MOST_COLUMNS];
} Map;

static Patch *patch_of(Map *map, Square square)
{
    return &map->patches[square.row * map->area.height / map->size]
                        [square.column * map->area.width / map->size];
}

static bool is_within(int place, int first, int count, int places, int size)
{
    return count > 0 && place >= first * places / size &&
           place <= (first + count - 1) * places / size;
}

/* Where nearly every patch has a meeting, only those with more than their share stand out. */
void fireball_map_draw(const Game *game, const GridView *view, Rect area)
{
    const Grid *shown = fireball_history_shown(&game->fireballs.history);
    Map map = {area, .size = shown->size};
    if (area.height <= 0 || area.width <= 0)
        return;
    for (size_t i = 0; i < shown->count; i++)
        patch_of(&map, shown->balls[i].at)->has_fireballs = true;
    int meetings = 0;
    size_t from = 0;
    for (Crowd met;
         (met = grid_next_meeting(fireball_history_landed(&game->fireballs.history), &from)).count;
         meetings++)
        patch_of(&map, met.balls->at)->meetings++;
    for (int y = 0; y < area.height; y++)
        paint((Rect){area.y, area.x - 1, area.height, 1}, y, 0, STYLE_FAINT, "%s",
              paint_either("│", "|"));
    Mark marks[MOST_MARKS];
    for (int i = 0, count = fireball_marks(game, marks); i < count; i++)
        patch_of(&map, marks[i].at)->mark = marks[i].sign;
    for (int i = 0; i < area.height * area.width; i++) {
        int y = i / area.width;
        int x = i % area.width;
        Patch patch = map.patches[y][x];
        bool is_busy =
            patch.meetings > 0 && 4 * patch.meetings * area.height * area.width > 5 * meetings;
        bool in_view = is_within(y, view->first.row, view->rows, area.height, map.size) &&
                       is_within(x, view->first.column, view->columns, area.width, map.size);
        Style style = patch.mark ? STYLE_GOOD
                      : is_busy  ? STYLE_BAD
                      : in_view  ? STYLE_PLAIN
                                 : STYLE_FAINT;
        paint(area, y, x, in_view ? style_inverse(style) : style, "%c",
              patch.mark            ? patch.mark
              : is_busy             ? '*'
              : patch.meetings      ? '+'
              : patch.has_fireballs ? ':'
                                    : '.');
    }
}
