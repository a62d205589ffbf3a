/* The commands that choose what is shown, or act on whatever that is. */
#include "box/signs.h"
#include "commands/questions.h"

enum { FOCUS_NEXT = PANELS_WITH_FOCUS, FOCUS_PREVIOUS };

const Choice FOCUSES[] = {{"box", PANEL_BOX},           {"fireballs", PANEL_FIREBALLS},
                          {"scale", PANEL_SCALE},       {"next", FOCUS_NEXT},
                          {"previous", FOCUS_PREVIOUS}, {0}};

static bool command_focus(Game *game, Span arguments, Error *error)
{

    int panel;
    if (!command_choose(arguments, FOCUSES, &panel, error))
        return false;
    if (panel >= PANELS_WITH_FOCUS)
        panel = ((int)game->display.focus + PANELS_WITH_FOCUS + (panel == FOCUS_NEXT ? 1 : -1)) %
                PANELS_WITH_FOCUS;
    game_focus(game, (Panel)panel);
    /* TRANSLATORS: %s is a set of keys, such as "box". */
    game_narrate(game, phrase_of(_("In focus: %s."), _(game_front_view(game)->heading)));
    return true;
}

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

/* The view in focus if something can be made in it, or else the editor if that is open. */
static const View *maker(const Game *game, Error *error)
{
    const View *view = game_view_in(game, game->display.focus);
    view = view->save ? view : game_view_in(game, PANEL_BOX);
    return view->save ||
                   error_input(error,
                               _("That is for the editor, which edit opens, or for the fireballs."))
               ? view
               : NULL;
}

static bool command_save(Game *game, Span arguments, Error *error)
{
    const View *view = maker(game, error);
    return view && view->save(game, arguments, error);
}

static bool command_blank(Game *game, Span arguments, Error *error)
{
    const View *view = maker(game, error);
    return view && view->blank(game, arguments, error);
}

static bool command_close(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    game_close(game, game_front_view(game));
    return true;
}

static bool command_cancel(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    const View *front = game_front_view(game);
    if (game_interrupt(game))
        return true;
    if (game->play.goal.moves > 0 && bindings_inherit(game_context(game), CONTEXT_BOX))
        game->play.goal = (Goal){0};
    else
        game_close(game, front->is_permanent ? game_view_in(game, PANEL_COVER) : front);
    return true;
}

static const Choice WAYS[] = {{"up", 0},    {"down", 1},  {"back", 2}, {"on", 3}, {"left", 4},
                              {"right", 5}, {"first", 6}, {"last", 7}, {0}};

static bool command_scroll(Game *game, Span arguments, Error *error)
{
    static const Scroll SCROLLS[] = {{.down = -1},  {.down = 1},  {.pages = -1}, {.pages = 1},
                                     {.right = -1}, {.right = 1}, {.ends = -1},  {.ends = 1}};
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

/* The key only redraws. Typed on the screen, it also gives the state, which plain play always does.
 */
static bool command_show(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    game->pending.request = REQUEST_SHOW;
    if (!game->front.plain && !game->front.is_from_a_key && game->display.focus == PANEL_BOX &&
        game_view_in(game, PANEL_BOX)->is_permanent)
        game_say(game, TONE_PLAIN, _("The state is %s"),
                 box_state_quoted(game_position(game)).string);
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
    {"undo", "", N_("undo, in the panel in focus"), command_undo,
     .keys = {{CONTEXT_EVERYWHERE, .keys = "u"}}},
    {"redo", "", N_("redo what was undone"), command_redo,
     .keys = {{CONTEXT_EVERYWHERE, "r", .help = N_("redo")}}},
    {"restart", "", N_("restart the panel in focus"), command_restart,
     .keys = {{CONTEXT_EVERYWHERE, "R", .help = N_("restart, which can be undone")}}},
    {"blank", "[room|N]", N_("begin a solid box, a room, or an N by N grid"), .obey = command_blank},
    {"save", "[NAME]", N_("keep the draft, or the grid, under a name"), command_save,
     .flags = COMMAND_NEEDS_STEP},
    {"focus", "PANEL", N_("go to the box, fireballs, scale or next panel"), command_focus,
     .choices = FOCUSES,
     .keys = {{CONTEXT_EVERYWHERE, "Tab", {"focus next"}, .help = N_("go to the next panel")},
              {CONTEXT_EVERYWHERE, "S-Tab", {"focus previous"},
               .help = N_("go to the panel before")}}},
    
    {"scroll", "WAY", N_("scroll the list or the help that is open"), command_scroll,
     .choices = WAYS},
    {"cancel", "", N_("stop what is running, or close what is open"), command_cancel,
     COMMAND_KEEPS_REPLAY, .keys = {{CONTEXT_EVERYWHERE, .keys = "Esc"}}},
    {"close", "", N_("close the help, the list of levels or the editor"), .obey = command_close},
    {"prompt", "[TEXT]", N_("open the prompt, with this text typed in"), command_prompt,
     .keys = {{CONTEXT_EVERYWHERE, ":", .help = N_("type a command")}}},
    {"show", "", N_("redraw the screen, or describe the panel in full"), command_show,
     COMMAND_SILENT_KEY, .keys = {{CONTEXT_EVERYWHERE, "C-l", .help = N_("redraw the screen")}}},
    {"quit", "", N_("leave the game"), command_quit,
     .keys = {{CONTEXT_EVERYWHERE, "q", .help = N_("quit")}}},
    {0},
};
/* clang-format on */
