#include "screen/layout.h"

enum { FULL_WIDTH = 80, FULL_HEIGHT = 24, QUIET_WIDTH = 20, LEAST_BOX_WIDTH = 36 };

/* While the box has the focus, the side panels take only what they need. */
static void place_quiet_panels(Rect side, Layout *layout)
{
    enum { FIREBALLS_HEIGHT = 10, SCALE_HEIGHT = 8 };
    layout->panels[PANEL_FIREBALLS] = rect_rows(side, 0, FIREBALLS_HEIGHT);
    layout->panels[PANEL_SCALE] = rect_rows(side, FIREBALLS_HEIGHT, SCALE_HEIGHT);
    layout->aside = rect_rows(side, FIREBALLS_HEIGHT + SCALE_HEIGHT, 2);
}

/* The side panel in focus takes what it needs from the other. */
static void place_side_panels(Panel focus, Rect side, Layout *layout)
{
    enum { WHOLE_SCALE = 16, SCALE_SUMMARY = 4 };
    int scale = focus == PANEL_SCALE ? max_int(WHOLE_SCALE, side.height / 2) : SCALE_SUMMARY;
    layout->panels[PANEL_FIREBALLS] = rect_rows(side, 0, side.height - scale);
    layout->panels[PANEL_SCALE] = rect_rows(side, side.height - scale, scale);
}

static Rect right_of(Rect room, int x)
{
    return (Rect){room.y, x, room.height, room.width - x};
}

static void place_side_by_side(const Game *game, Rect room, Layout *layout)
{
    int box_width = max_int(LEAST_BOX_WIDTH, room.width * 2 / 5);
    if (game->display.focus == PANEL_BOX) {
        box_width = room.width - QUIET_WIDTH;
        place_quiet_panels(right_of(room, box_width), layout);
    } else {
        place_side_panels(game->display.focus, right_of(room, box_width), layout);
    }
    layout->panels[PANEL_BOX] = (Rect){room.y, 0, room.height, box_width};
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
    if (game->display.overlay)
        layout.panels[PANEL_OVERLAY] = room;
    else if (game->display.peeking)
        layout.panels[PANEL_PEEK] = room;
    else if (width >= FULL_WIDTH && height >= FULL_HEIGHT && !game->display.zoomed)
        place_side_by_side(game, room, &layout);
    else
        layout.panels[game->display.focus] = room;
    return layout;
}

int layout_usual_height(const Game *game)
{
    return layout_of(game, "").panels[PANEL_BOX].height;
}
