#include "screen/help/panel.h"

#include "commands/table.h"

/* Paints the help from its line `skip` on, and returns how many lines it has at this width. */
static int draw_text(const Game *game, Rect inside, int skip)
{
    enum { HANGING_INDENT = 4 };
    Buffer text = {0};
    table_write_help(game, &text);
    int y = 0;
    for (Span rest = buffer_span(&text); rest.length > 0;) {
        Span line = span_take_line(&rest);
        Style style = line.length > 0 && line.at[0] != ' ' ? STYLE_ACCENT : STYLE_PLAIN;
        int x = 0;
        do {
            paint_span(inside, y++ - skip, x, style, paint_take_line(&line, inside.width - x));
            x = HANGING_INDENT;
        } while (line.length > 0);
    }
    buffer_free(&text);
    return y;
}

void help_panel_fit(Game *game, Rect area)
{
    Rect inside = rect_inside(area);
    int lines = draw_text(game, rect_rows(inside, 0, 0), 0);
    game->display.page = max_int(inside.height - 1, 1);
    game->display.scroll = clamp_int(game->display.scroll, 0, lines - inside.height);
}

void help_panel_draw(const Game *game, Rect area)
{
    Rect inside = rect_inside(area);
    paint_border(area, "Help", true);
    int below =
        draw_text(game, inside, game->display.scroll) - game->display.scroll - inside.height;
    if (below > 0)
        paint_right(rect_bottom_border(area), 0, STYLE_PLAIN,
                    phrase_of(BY_COUNT(below, " %d more line ", " %d more lines "), below).string);
}
