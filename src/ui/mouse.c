#include "ui/mouse.h"

#include "commands/display.h"

static Phrase click(const Game *game, const Layout *layout, int y, int x)
{
    Phrase line = {{0}};
    for (Panel panel = 0; panel < PANEL_COUNT; panel++) {
        if (!rect_has(layout->panels[panel], y, x))
            continue;
        if (game_view_in(game, panel)->click)
            line = game_view_in(game, panel)->click(game, layout->panels[panel], y, x);
        if (!*line.string && panel < PANELS_WITH_FOCUS)
            line = phrase_of("focus %s", FOCUSES[panel].word);
    }
    return line;
}

Phrase mouse_command(const Game *game, const Layout *layout, MouseEvent event)
{
    if (!event.wheel)
        return click(game, layout, event.y, event.x);
    return game_front_view(game)->scroll ? phrase_of("scroll %s", event.wheel < 0 ? "up" : "down")
                                         : (Phrase){{0}};
}
