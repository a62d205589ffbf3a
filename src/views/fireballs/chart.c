#include "views/fireballs/chart.h"

#include "screen/paint.h"

/* A bar of `eighths` of a row. In ASCII it is rounded to halves. */
static void draw_bar(Rect area, int x, int width, int eighths, Style style)
{
    static const char *const BARS[][2] = {{" ", " "}, {"▁", "_"}, {"▂", "_"},
                                          {"▃", "_"}, {"▄", "o"}, {"▅", "o"},
                                          {"▆", "o"}, {"▇", "#"}, {"█", "#"}};
    for (int y = 0; y < area.height; y++) {
        int filled = clamp_int(eighths - 8 * (area.height - 1 - y), 0, 8);
        for (int i = 0; i < width; i++)
            paint(area, y, x + i, style, "%s", paint_either(BARS[filled][0], BARS[filled][1]));
    }
}

/* The last bar is the present. While the steps are few, their bars are wide and stand apart. */
void chart_draw(const Game *game, Rect area)
{
    enum { WIDE = 3 };
    const Moment *moment = &fireballs_of(game)->history.moment;
    /* TRANSLATORS: the label of a chart. Where it has a second row, that is "by step". */
    const char *label = C_("chart", "mass");
    int left = max_int(paint(area, max_int(area.height - 2, 0), 0, STYLE_FAINT, "%s ", label),
                       area.height > 1 ? paint(area, area.height - 1, 0, STYLE_FAINT, "%s ",
                                               C_("chart", "by step"))
                                       : 0);
    int samples = moment->log.count + 1;
    int bars = min_int(samples, area.width - left);
    int pitch = bars * WIDE <= area.width - left ? WIDE : 1;
    int64_t present = area.height > 0 ? grid_mass(&moment->grid) : 0;
    int64_t most = present;
    for (int i = 0; i < moment->log.count; i++)
        most = moment->log.masses[i] > most ? moment->log.masses[i] : most;
    for (int i = 0; i < bars && most > 0; i++) {
        int64_t mass = i + 1 == bars ? present : moment->log.masses[i * samples / bars];
        int eighths = (int)(8.0 * area.height * (double)mass / (double)most + 0.5);
        draw_bar(area, left + i * pitch, max_int(pitch - 1, 1), max_int(eighths, mass > 0),
                 i + 1 == bars ? STYLE_GOLD : STYLE_EMBER);
    }
}
