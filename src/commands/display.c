#include "commands/display.h"

#include "commands/questions.h"

enum { FOCUS_NEXT = PANELS_WITH_FOCUS, FOCUS_PREVIOUS };

const Choice FOCUSES[] = {{"box", PANEL_BOX},           {"fireballs", PANEL_FIREBALLS},
                          {"scale", PANEL_SCALE},       {"next", FOCUS_NEXT},
                          {"previous", FOCUS_PREVIOUS}, {0}};

static bool command_focus(Game *game, Span arguments, Error *error)
{
    static const char *const NEWS[PANELS_WITH_FOCUS] = {
        [PANEL_BOX] = N_("In focus: box."),
        [PANEL_FIREBALLS] = N_("In focus: fireballs."),
        [PANEL_SCALE] = N_("In focus: scale."),
    };
    int panel;
    if (!command_choose(arguments, FOCUSES, &panel, error))
        return false;
    if (panel >= PANELS_WITH_FOCUS)
        panel = ((int)game->display.focus + PANELS_WITH_FOCUS + (panel == FOCUS_NEXT ? 1 : -1)) %
                PANELS_WITH_FOCUS;
    game_focus(game, (Panel)panel);
    bool is_editor = game->editor.open && panel == PANEL_BOX;
    game_narrate(game, phrase_of("%s", is_editor ? _("In focus: editor.") : _(NEWS[panel])));
    return true;
}

static bool command_zoom(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    game->display.zoomed = !game_is_zoomed(game);
    game->display.peeking = game->display.fireballs_alone = false;
    return true;
}

static bool command_close(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    if (context_is(game_context(game), CONTEXT_EDITOR))
        game->editor.open = false;
    game->fireballs.is_aiming &= !context_is(game_context(game), CONTEXT_AIM);
    game->display.overlay = NULL;
    return true;
}

static bool command_cancel(Game *game, Span arguments, Error *error)
{
    if (game_interrupt(game))
        return true;
    if (game->play.goal.moves > 0 && bindings_inherit(game_context(game), CONTEXT_BOX))
        game->play.goal = (Goal){0};
    else
        game->display.peeking = game->display.zoomed = game->display.fireballs_alone = false;
    return command_close(game, arguments, error);
}

static const Choice WAYS[] = {{"up", 0},   {"down", 1},  {"back", 2}, {"on", 3},
                              {"left", 4}, {"right", 5}, {0}};

static bool command_scroll(Game *game, Span arguments, Error *error)
{
    static const Scroll SCROLLS[] = {{.down = -1}, {.down = 1},   {.pages = -1},
                                     {.pages = 1}, {.right = -1}, {.right = 1}};
    int way;
    if (!command_choose(arguments, WAYS, &way, error))
        return false;
    if (game_front_view(game)->scroll)
        game_front_view(game)->scroll(game, SCROLLS[way]);
    return true;
}

static bool command_prompt(Game *game, Span arguments, Error *error UNUSED)
{
    game->pending.request = REQUEST_PROMPT;
    game->pending.prompt_text =
        phrase_of("%.*s%s", (int)arguments.length, arguments.at, arguments.length > 0 ? " " : "");
    return true;
}

static bool command_show(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    game->pending.request = REQUEST_SHOW;
    return true;
}

static bool quit(Game *game, Error *error UNUSED)
{
    game->pending.request = REQUEST_QUIT;
    return true;
}

static bool command_quit(Game *game, Span arguments UNUSED, Error *error)
{
    if (!game->jobs[JOB_EXPORT].advance)
        return quit(game, error);
    question_ask(game, quit, _("A picture is still being written. Quit without it?"));
    return true;
}

/* clang-format off */
const Command DISPLAY_COMMANDS[] = {
    {"focus", "PANEL", N_("go to box, fireballs, scale, next or previous"), command_focus,
     .choices = FOCUSES,
     .keys = {{CONTEXT_EVERYWHERE, "Tab", {"focus next"}, .help = N_("go to the next panel")},
              {CONTEXT_EVERYWHERE, "S-Tab", {"focus previous"},
               .help = N_("go to the panel before")}}},
    {"zoom", "", N_("give the panel the whole screen, or take it back"), command_zoom,
     .keys = {{CONTEXT_EVERYWHERE, .keys = "z"}}},
    {"scroll", "WAY", N_("go up, down, left or right, or a page back or on"), command_scroll,
     .choices = WAYS},
    {"cancel", "", N_("stop what is running, or close what is open"), command_cancel,
     COMMAND_KEEPS_REPLAY, .keys = {{CONTEXT_EVERYWHERE, .keys = "Esc"}}},
    {"close", "", N_("close the help, the list of levels or the editor"), command_close,
     .keys = {{CONTEXT_EDITOR, "Esc", .help = N_("go back to the game as it was")}}},
    {"prompt", "[TEXT]", N_("open the prompt"), command_prompt,
     .keys = {{CONTEXT_EVERYWHERE, ":", .help = N_("type a command")}}},
    {"show", "", N_("redraw the screen, or describe the panel in full"), command_show,
     COMMAND_SILENT_KEY, .keys = {{CONTEXT_EVERYWHERE, "C-l", .help = N_("redraw the screen")}}},
    {"quit", "", N_("leave the game"), command_quit,
     .keys = {{CONTEXT_EVERYWHERE, "q", .help = N_("quit")}}},
    {0},
};
/* clang-format on */
