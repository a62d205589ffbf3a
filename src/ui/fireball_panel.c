#include "ui/fireball_panel.h"

#include <string.h>

#include "game/fireball_words.h"
#include "ui/fireball_grid.h"

/* Returns how many rows it took: two, when the numbers are long. */
static int draw_heading(const Storm *storm, Rect inside)
{
    Phrase clock = words_clock(storm);
    Phrase mass = words_mass(storm);
    int rows = (int)(strlen(clock.string) + strlen(mass.string)) + 2 > inside.width ? 2 : 1;
    paint(inside, 0, 0, STYLE_STRONG, "%s", clock.string);
    paint_right(inside, rows - 1, STYLE_STRONG, mass.string);
    return rows;
}

/* In the bottom border: the grid's size, and the part that is shown if that is not all of it. */
static void draw_extent(const GridView *view, int size, Rect area)
{
    Phrase extent = phrase_of(" %d × %d ", size, size);
    if (view->rows > 0 && (view->rows < size || view->columns < size))
        extent = phrase_of(" part of %d × %d ", size, size);
    paint_right((Rect){area.y + area.height - 1, area.x + 1, 1, area.width - 3}, 0, STYLE_FAINT,
                extent.string);
}

void fireball_panel_draw(const Game *game, Rect area)
{
    const Storm *storm = &game->storm;
    Rect inside = rect_inside(area);
    paint_frame(area, phrase_of("Fireballs: %s", storm_chapter(storm)->source->name.string).string,
                game->focus == PANEL_FIREBALLS);
    int top = draw_heading(storm, inside);
    GridView view = fireball_grid_within(game, rect_rows(inside, top + 1, inside.height - top - 3));
    fireball_grid_draw(game, &view);
    paint(inside, min_int(top + view.area.height + 2, inside.height - 1), 0, STYLE_PLAIN, "%s",
          words_meetings(storm).string);
    draw_extent(&view, storm->moment.grid.size, area);
}
