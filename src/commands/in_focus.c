/* The commands whose meaning depends on the panel in focus. */
#include "commands/command.h"
#include "util/text.h"
#include "views/editor/commands.h"
#include "views/fireballs/cursor.h"

static bool command_undo(Game *game, Span arguments UNUSED, Error *error)
{
    return game_view_in(game, game->display.focus)->undo(game, error);
}

static bool command_redo(Game *game, Span arguments UNUSED, Error *error)
{
    return game_view_in(game, game->display.focus)->redo(game, error);
}

static bool command_restart(Game *game, Span arguments UNUSED, Error *error)
{
    return game_view_in(game, game->display.focus)->restart(game, error);
}

static bool command_cursor(Game *game, Span arguments, Error *error)
{
    Span column = arguments;
    text_take_word(&column); /* a row and a column can only mean the fireballs */
    bool in_editor = context_is(game_context(game), CONTEXT_EDITOR) && column.length == 0;
    return (in_editor ? editor_cursor : inspector_cursor)(game, arguments, error);
}

/* clang-format off */
const Command IN_FOCUS_COMMANDS[] = {
    {"cursor", "WAY [far]|R C", N_("move left, right, up, down, next, a page back or on"),
     command_cursor, COMMAND_NEEDS_STEP, .choices = INSPECTOR_WAYS,
     .keys = {{CONTEXT_FIREBALLS, "Left Down Up Right h j k l",
               {"cursor left", "cursor down", "cursor up", "cursor right"},
               .help = N_("move the inspector's cursor")},
              {CONTEXT_FIREBALLS, "f", {"cursor next"},
               .help = N_("find the next meeting or fireball on the grid")},
              {CONTEXT_FIREBALLS, "S-Left S-Down S-Up S-Right",
               {"cursor left far", "cursor down far", "cursor up far", "cursor right far"},
               .help = N_("move it by a screen")},
              {CONTEXT_FIREBALLS, "PageUp PageDown", {"cursor back", "cursor on"},
               .help = N_("move it up or down by a screen")}}},
    {"undo", "", N_("undo, in the panel in focus"), command_undo,
     .keys = {{CONTEXT_EVERYWHERE, .keys = "u"}}},
    {"redo", "", N_("redo what was undone"), command_redo,
     .keys = {{CONTEXT_EVERYWHERE, "r", .help = N_("redo")}}},
    {"restart", "", N_("restart the panel in focus"), command_restart,
     .keys = {{CONTEXT_EVERYWHERE, "R", .help = N_("restart, which can be undone")}}},
    {0},
};
/* clang-format on */
