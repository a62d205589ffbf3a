#include "ui/mouse.h"

#include "screen/box/panel.h"
#include "screen/editor/panel.h"
#include "screen/fireballs/panel.h"
#include "screen/levels/panel.h"

static Phrase click(const Game *game, const Layout *layout, int y, int x)
{
    Phrase (*const clicks[PANEL_COUNT])(const Game *, Rect, int, int) = {
        [PANEL_BOX] = game->editor.open ? editor_panel_click : box_panel_click,
        [PANEL_FIREBALLS] = fireball_panel_click};
    Phrase line = {{0}};
    if (game->display.overlay == OVERLAY_LEVELS)
        return levels_panel_click(game, layout->overlay, y, x);
    for (Panel panel = 0; panel < PANEL_COUNT; panel++) {
        if (!rect_has(layout->panels[panel], y, x))
            continue;
        if (clicks[panel])
            line = clicks[panel](game, layout->panels[panel], y, x);
        if (!*line.string)
            line = phrase_of("focus %s", context_name((Context)panel));
    }
    return line;
}

Phrase mouse_command(const Game *game, const Layout *layout, MouseEvent event)
{
    if (!event.wheel)
        return click(game, layout, event.y, event.x);
    return game->display.overlay == OVERLAY_NONE
               ? (Phrase){{0}}
               : phrase_of("scroll %s", event.wheel < 0 ? "up" : "down");
}
