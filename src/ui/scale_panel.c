#include "ui/scale_panel.h"

#include "game/scale_commands.h"

enum { CONTOUR_ROWS = SCALE_NOTES / 2, TEXT_ROWS = 2 };

static int column_of(Rect area, int index)
{
    int pitch = clamp_int((area.width - 4) / SCALE_NOTES, 3, 6);
    return (area.width - pitch * (SCALE_NOTES - 1)) / 2 + pitch * index;
}

/* Two pitches to a row: the lower lies on the floor of it. */
static void draw_contour(const Tune *tune, Rect area)
{
    for (int i = 0; i < tune->count; i++) {
        int height = tune->notes[i] - 1;
        paint(area, CONTOUR_ROWS - 1 - height / 2, column_of(area, i), STYLE_ACCENT, "%s",
              height % 2 ? paint_either("▀", "-") : paint_either("▄", "_"));
    }
}

static void draw_names(const Tune *tune, Rect area, int y)
{
    for (int i = 0; i < SCALE_NOTES; i++) {
        if (i < tune->count)
            paint(area, y, column_of(area, i), STYLE_STRONG, "%c", scale_note_name(tune->notes[i]));
        else
            paint(area, y, column_of(area, i), STYLE_FAINT, ".");
    }
}

void scale_panel_draw(const Game *game, Rect area)
{
    const Tune *tune = tunes_current(&game->tunes);
    Rect inside = rect_inside(area);
    paint_frame(area, "Scale", game->focus == PANEL_SCALE);
    int y = 0;
    if (inside.height >= CONTOUR_ROWS + TEXT_ROWS) {
        y = (inside.height - CONTOUR_ROWS - TEXT_ROWS) / 2;
        draw_contour(tune, rect_rows(inside, y, CONTOUR_ROWS));
        y += CONTOUR_ROWS;
    }
    draw_names(tune, inside, y);
    Style style = !scale_verdict(tune)      ? STYLE_FAINT
                  : scale_first_break(tune) ? STYLE_STRONG
                                            : STYLE_GOOD;
    paint_centred(inside, y + 1, style, words_verdict(tune).string);
}
