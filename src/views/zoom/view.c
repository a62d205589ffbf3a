/* Zoom: a cover with nothing to draw, which leaves its room to the panel in focus. */
#include "views/zoom/view.h"

#include "commands/command.h"

typedef struct {
    bool is_for_one; /* it is not the player's choice: it zooms only `panel`, and is not saved */
    Panel panel;
} Zoom;

static bool is_shown(const Game *game)
{
    const Zoom *zoom = game_state(game, &ZOOM_VIEW);
    return !zoom->is_for_one || game->display.focus == zoom->panel;
}

static void open_zoom(Game *game, Zoom zoom)
{
    *(Zoom *)game_state(game, &ZOOM_VIEW) = zoom;
    game_open(game, &ZOOM_VIEW);
}

void zoom_in_on(Game *game, Panel panel)
{
    game_focus(game, panel);
    if (!game_is_open(game, &ZOOM_VIEW))
        open_zoom(game, (Zoom){true, panel});
}

static bool command_zoom(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    bool was_zoomed = game_is_open(game, &ZOOM_VIEW) && is_shown(game);
    game_close(game, game_cover(game));
    game_close(game, &ZOOM_VIEW);
    if (!was_zoomed)
        open_zoom(game, (Zoom){0});
    return true;
}

static bool restore(Game *game, Records *records, Error *error UNUSED)
{
    if (span_is(records_value(records, "panels", "zoom"), "on"))
        open_zoom(game, (Zoom){0});
    return true;
}

static void note(Game *game, Records *records)
{
    const Zoom *zoom = game_state(game, &ZOOM_VIEW);
    records_note(records, "panels", "zoom",
                 game_is_open(game, &ZOOM_VIEW) && !zoom->is_for_one ? "on" : "");
}

/* clang-format off */
static const Command COMMANDS[] = {
    {"zoom", "", N_("give the panel the whole screen, or take it back"), command_zoom,
     .keys = {{CONTEXT_EVERYWHERE, .keys = "z"}}},
    {0},
};

const View ZOOM_VIEW = {
    PANEL_COVER, .is_shown = is_shown, .state_size = sizeof(Zoom), .saving = {restore, note, NULL},
    .commands = {COMMANDS},
};
/* clang-format on */
