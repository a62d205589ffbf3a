#include "commands/display.h"

#include "commands/questions.h"
#include "levels/levels.h"

enum { FOCUS_NEXT = PANEL_COUNT, FOCUS_PREVIOUS };

static const Choice FOCUSES[] = {{"box", PANEL_BOX},           {"fireballs", PANEL_FIREBALLS},
                                 {"scale", PANEL_SCALE},       {"next", FOCUS_NEXT},
                                 {"previous", FOCUS_PREVIOUS}, {0}};

static bool command_focus(Game *game, Span arguments, Error *error)
{
    int panel;
    if (!command_choose(arguments, FOCUSES, &panel, error))
        return false;
    if (panel >= PANEL_COUNT)
        panel =
            ((int)game->display.focus + PANEL_COUNT + (panel == FOCUS_NEXT ? 1 : -1)) % PANEL_COUNT;
    game_focus(game, (Panel)panel);
    game_narrate(game, phrase_of("In focus: %s.", context_name(game_context(game))));
    return true;
}

static bool command_zoom(Game *game, Span arguments, Error *error)
{
    (void)arguments, (void)error;
    game->display.zoomed = !game->display.zoomed;
    game->display.peeking = false;
    return true;
}

static bool command_close(Game *game, Span arguments, Error *error)
{
    (void)arguments, (void)error;
    if (game_context(game) == CONTEXT_EDITOR)
        game->editor.open = false;
    game->display.overlay = OVERLAY_NONE;
    return true;
}

static bool command_cancel(Game *game, Span arguments, Error *error)
{
    if (game_interrupt(game))
        return true;
    if (game->play.goal.moves > 0 && game_context(game) == CONTEXT_BOX)
        game->play.goal = (Goal){0};
    else
        game->display.peeking = game->display.zoomed = false;
    return command_close(game, arguments, error);
}

enum { PAGE = 2, COLUMN = 3 };

static const Choice SCROLLS[] = {{"up", -1},   {"down", 1},       {"back", -PAGE},
                                 {"on", PAGE}, {"left", -COLUMN}, {"right", COLUMN},
                                 {0}};

static bool command_scroll(Game *game, Span arguments, Error *error)
{
    Display *display = &game->display;
    int lines;
    if (!command_choose(arguments, SCROLLS, &lines, error))
        return false;
    if (lines == PAGE || lines == -PAGE)
        lines = lines / PAGE * display->page;
    else if (lines == COLUMN || lines == -COLUMN)
        lines = lines / COLUMN * display->column;
    display->scroll = clamp_int(display->scroll + lines, 0,
                                display->overlay == OVERLAY_LEVELS ? LEVEL_COUNT - 1 : INT16_MAX);
    return true;
}

static bool command_help(Game *game, Span arguments, Error *error)
{
    (void)arguments, (void)error;
    game->display.overlay = OVERLAY_HELP;
    game->display.scroll = 0;
    return true;
}

static bool command_prompt(Game *game, Span arguments, Error *error)
{
    (void)error;
    game->pending.request = REQUEST_PROMPT;
    game->pending.prompt_text =
        phrase_of("%.*s%s", (int)arguments.length, arguments.at, arguments.length > 0 ? " " : "");
    return true;
}

static bool command_show(Game *game, Span arguments, Error *error)
{
    (void)arguments, (void)error;
    game->pending.request = REQUEST_SHOW;
    return true;
}

static bool quit(Game *game, Error *error)
{
    (void)error;
    game->pending.request = REQUEST_QUIT;
    return true;
}

static bool command_quit(Game *game, Span arguments, Error *error)
{
    (void)arguments;
    if (!game->jobs[JOB_EXPORT].advance)
        return quit(game, error);
    question_ask(game, quit, "A picture is still being written. Quit without it?");
    return true;
}

/* clang-format off */
const Command DISPLAY_COMMANDS[] = {
    {"focus", "PANEL", "go to box, fireballs, scale, next or previous", command_focus,
     .choices = FOCUSES,
     .keys = {{CONTEXT_EVERYWHERE, "Tab", {"focus next"}, "go to the next panel",
               .label = "panel", 2},
              {CONTEXT_EVERYWHERE, "S-Tab", {"focus previous"}, .help = "go to the panel before"}}},
    {"zoom", "", "give the panel the whole screen, or take it back", command_zoom,
     .keys = {{CONTEXT_EVERYWHERE, "z", .label = "zoom", .large_rank = 1}}},
    {"scroll", "WAY", "go up, down, left or right, or a page back or on", command_scroll,
     .choices = SCROLLS,
     .keys = {{CONTEXT_HELP, "Up Down k j", {"scroll up", "scroll down"},
               "scroll by a line", .label = "scroll", 1},
              {CONTEXT_HELP, "PageUp Space b PageDown", {"scroll back", "scroll on"},
               "scroll by a page", .label = "page", 2},
              {CONTEXT_LEVELS, "Left Down Up Right h j k l",
               {"scroll left", "scroll down", "scroll up", "scroll right"},
               "choose a level", .label = "choose", 1},
              {CONTEXT_LEVELS, "PageUp PageDown", {"scroll back", "scroll on"},
               "go to another chapter", .label = "chapter", 2}}},
    {"cancel", "", "stop what is running, or close what is open", command_cancel,
     COMMAND_KEEPS_SOLUTION, .keys = {{CONTEXT_EVERYWHERE, .keys = "Esc"}}},
    {"close", "", "close the help, the list of levels or the editor", command_close,
     .keys = {{CONTEXT_EDITOR, "Esc", .help = "go back to the game as it was", .label = "back", 5},
              {CONTEXT_HELP, "Esc q ? Enter", .help = "close the help", .label = "close", 3},
              {CONTEXT_LEVELS, "Esc q L", .help = "close the list", .label = "close", 4}}},
    {"prompt", "[TEXT]", "open the prompt", command_prompt,
     .keys = {{CONTEXT_EVERYWHERE, ":", .help = "type a command"}}},
    {"help", "", "show the rules, the keys and the commands", command_help,
     .keys = {{CONTEXT_EVERYWHERE, "?", .help = "show this help"}}},
    {"show", "", "redraw the screen, or describe the panel in full", command_show,
     COMMAND_SILENT_KEY, .keys = {{CONTEXT_EVERYWHERE, "C-l", .help = "redraw the screen"}}},
    {"quit", "", "leave the game", command_quit,
     .keys = {{CONTEXT_EVERYWHERE, "q", .help = "quit", .label = "quit", 3}}},
    {0},
};
/* clang-format on */
