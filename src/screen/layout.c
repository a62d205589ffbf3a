#include "screen/layout.h"

enum { FULL_WIDTH = 80, FULL_HEIGHT = 24, QUIET_WIDTH = 20 };

/* The heights of the side panels while they lack the focus. */
enum { FIREBALLS_HEIGHT = 10, SCALE_HEIGHT = 8 };

static Rect columns_of(Rect room, int x, int width)
{
    return (Rect){room.y, x, room.height, width};
}

static void place_beside_box(Rect room, Layout *layout)
{
    Rect side = columns_of(room, room.width - QUIET_WIDTH, QUIET_WIDTH);
    layout->panels[PANEL_BOX] = columns_of(room, 0, side.x);
    layout->panels[PANEL_FIREBALLS] = rect_rows(side, 0, FIREBALLS_HEIGHT);
    layout->panels[PANEL_SCALE] = rect_rows(side, FIREBALLS_HEIGHT, SCALE_HEIGHT);
    layout->aside = rect_rows(side, FIREBALLS_HEIGHT + SCALE_HEIGHT, 2);
}

/* A side panel in focus takes the whole height. The box shares a column with the other one. */
static void place_in_focus(Panel focus, Rect room, Layout *layout)
{
    enum { ROOM_FOR_FACES = 140, WIDTH_FOR_FACES = 36 };
    Rect column = columns_of(room, 0, room.width >= ROOM_FOR_FACES ? WIDTH_FOR_FACES : QUIET_WIDTH);
    int box = room.height - (focus == PANEL_SCALE ? FIREBALLS_HEIGHT : SCALE_HEIGHT);
    layout->panels[PANEL_BOX] = rect_rows(column, 0, box);
    layout->panels[focus == PANEL_SCALE ? PANEL_FIREBALLS : PANEL_SCALE] =
        rect_rows(column, box, room.height);
    layout->panels[focus] = columns_of(room, column.width, room.width - column.width);
}

/* A long message takes its rows from the panels, so that it covers nothing. */
static void place_lines(const char *message, Layout *layout)
{
    enum { LEAST_PANEL_HEIGHT = 4 };
    int height = layout->window.height;
    int width = layout->window.width;
    int usual = width >= FULL_WIDTH ? 1
                                    : clamp_int(height - LAYOUT_MIN_HEIGHT + 1, 1,
                                                width > FULL_WIDTH / 2 + 4 ? 2 : 3);
    Rect text = {0, 1, height, width - 2};
    int rows = clamp_int(paint_wrapped(rect_rows(text, 0, 0), 0, STYLE_PLAIN, message), usual,
                         height - 2 - LEAST_PANEL_HEIGHT);
    layout->title = rect_rows(text, 0, 1);
    layout->message = rect_rows(text, height - 1 - rows, rows);
    layout->keys = rect_rows(text, height - 1, 1);
}

Layout layout_of(const Game *game, const char *message)
{
    Layout layout = {.window = game->front.window};
    int height = layout.window.height;
    int width = layout.window.width;
    layout.too_small = width < LAYOUT_MIN_WIDTH || height < LAYOUT_MIN_HEIGHT;
    if (layout.too_small)
        return layout;
    place_lines(message, &layout);
    Rect room = rect_rows(layout.window, 1, layout.message.y - 1);
    if (game_overlay(game))
        layout.panels[PANEL_OVERLAY] = room;
    else if (game_cover(game))
        layout.panels[PANEL_COVER] = room;
    else if (game_view_in(game, PANEL_COVER) || game_front_view(game)->is_wide ||
             width < FULL_WIDTH || height < FULL_HEIGHT)
        layout.panels[game->display.focus] = room;
    else if (game->display.focus == PANEL_BOX)
        place_beside_box(room, &layout);
    else
        place_in_focus(game->display.focus, room, &layout);
    return layout;
}

int layout_usual_height(const Game *game)
{
    return layout_of(game, "").panels[PANEL_BOX].height;
}
