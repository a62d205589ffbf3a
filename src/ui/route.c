#include "ui/route.h"

#include <stdlib.h>
#include <string.h>

#include "commands/table.h"
#include "screen/screen.h"
#include "ui/prompt/line_editor.h"
#include "ui/prompt/prompt.h"
#include "util/clock.h"
#include "util/reader.h"
#include "views/input.h"

/* A key that is bound to a macro may enter several lines. */
static void type_at_prompt(Game *game, const Key *key)
{
    char *line = prompt_feed(key);
    while (line) {
        input_line(game, span_of(line), true);
        line_editor_remember(game, line);
        free(line);
        line = game->pending.request == REQUEST_QUIT ? NULL : prompt_resume();
    }
}

static Phrase line_of_click(const Game *game, const Layout *layout, int y, int x)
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

/* A click, like a key, stands for a command line, which is empty if it means nothing. */
static Phrase mouse_command(const Game *game, const Layout *layout, MouseEvent event)
{
    if (!event.wheel)
        return line_of_click(game, layout, event.y, event.x);
    return game_front_view(game)->scroll ? phrase_of("scroll %s", event.wheel < 0 ? "up" : "down")
                                         : (Phrase){{0}};
}

static const char *line_of(const Game *game, const char *name)
{
    const char *line = bindings_line(&game->bindings, game_context(game), name);
    return line ? line : bindings_line(&game->bindings, game_panel_context(game), name);
}

/* A command that lacks its arguments is begun at the prompt. */
static void obey_offered(Game *game, const char *line)
{
    Error not_bare;
    const Command *bare = table_find(game, span_of(line), false, &not_bare);
    bool lacks = bare && *bare->usage && bare->usage[strlen(bare->usage) - 1] != ']';
    input_bound_line(game, phrase_of(lacks ? "prompt %s" : "%s", line).string);
}

/* A click on an offer presses its key. Returns whether there was one. */
static bool take_offer(Game *game, MouseEvent event)
{
    static const Key AT_THE_PROMPT[] = {
        {.name = "Tab", "\t", 1}, {.name = "Enter", "\r", 1}, {.name = "Esc", "\033", 1}};
    PromptLine prompt = line_input_is_open() ? line_input_view() : (PromptLine){0};
    Phrase offer = screen_offer_at(game, &prompt, event.y, event.x);
    for (size_t i = 0; prompt.open && i < COUNT_OF(AT_THE_PROMPT); i++) {
        if (!strcmp(offer.string, AT_THE_PROMPT[i].name))
            type_at_prompt(game, &AT_THE_PROMPT[i]);
    }
    /* Completions take the place of those offers, and a player without keys needs a way out. */
    if (prompt.open && !*offer.string && (*prompt.notice || prompt.text.length == 0))
        line_input_cancel();
    if (prompt.open || !*offer.string)
        return prompt.open;
    if (offer.string[0] == ':' && offer.string[1])
        obey_offered(game, offer.string + 1);
    else if (line_of(game, offer.string))
        input_key(game, offer.string);
    else
        game_say(game, TONE_PLAIN, _("With the mouse, click the place that you want to go to."));
    return true;
}

/* What a click may change under the pointer. */
typedef struct {
    const View *view;
    uint64_t puzzle;
    bool is_over;
    Phrase offer;
} Backdrop;

/* Is this the second click of a pair, on something that the first has just put there? */
static bool is_stray(const Game *game, MouseEvent event)
{
    enum { DOUBLE_CLICK_MS = 400 };
    static struct {
        MouseEvent event;
        int64_t at_ms;
        Backdrop backdrop;
    } first;
    PromptLine prompt = line_input_is_open() ? line_input_view() : (PromptLine){0};
    Backdrop now = {game_front_view(game), game->play.visit.count, box_is_over(game_position(game)),
                    screen_offer_at(game, &prompt, event.y, event.x)};
    const Backdrop *then = &first.backdrop;
    if (then->view && clock_ms() - first.at_ms < DOUBLE_CLICK_MS && event.y == first.event.y &&
        abs(event.x - first.event.x) <= 1 &&
        (now.view != then->view || now.puzzle != then->puzzle || now.is_over != then->is_over ||
         strcmp(now.offer.string, then->offer.string) != 0))
        return true;
    first.event = event;
    first.at_ms = clock_ms();
    first.backdrop = now;
    return false;
}

static bool click(Game *game, const Layout *layout, MouseEvent event)
{
    if (!game->settings.mouse || (!event.wheel && is_stray(game, event)))
        return false;
    if (!event.wheel && take_offer(game, event))
        return true;
    Phrase line = line_input_is_open() ? (Phrase){{0}} : mouse_command(game, layout, event);
    /* An overlay with nothing to choose only shows what belongs to the panel under it. */
    if (*line.string && !event.wheel && !game_front_view(game)->choose)
        game_close(game, game_overlay(game));
    if (*line.string)
        input_bound_line(game, line.string);
    return *line.string;
}

static bool drag(Game *game, const Layout *layout, MouseEvent event)
{
    const View *view = game_front_view(game);
    if (!game->settings.mouse || !view->drag || line_input_is_open() || game_cover(game))
        return false;
    Phrase line = view->drag(game, layout->panels[view->panel], event.y, event.x);
    if (*line.string)
        input_bound_line(game, line.string);
    return *line.string;
}

/* In a window that is too small to show the game, every key but `quit` is ignored. */
static bool would_act_unseen(const Game *game, const Layout *layout, const Key *key)
{
    const char *line = line_input_is_open() ? NULL : line_of(game, key->name);
    return layout->too_small && !(line && !strcmp(line, "quit"));
}

/* Presses an alias's keys in turn, stopping after one that opens the prompt or ends the game. */
static void press_alias(Game *game, const Layout *layout, const char *keys)
{
    for (; *keys && game->pending.request == REQUEST_NONE; keys++) {
        Key key = {.name = {*keys}};
        if (!would_act_unseen(game, layout, &key))
            input_key(game, key.name);
    }
}

bool route_key(Game *game, const Key *key)
{
    enum { FIRST_REPEAT_MS = 700 }; /* the longest that a held key waits before it repeats */
    game->front.key_repeats = key->repeat_ms <= FIRST_REPEAT_MS;
    Layout layout = screen_layout(game, &(PromptLine){0});
    if (*key->alias.string && !line_input_is_open() && !line_of(game, key->name)) {
        press_alias(game, &layout, key->alias.string);
    } else if (would_act_unseen(game, &layout, key)) {
        return false;
    } else if (key->kind == KEY_KIND_MOUSE) {
        return (key->mouse.is_drag ? drag : click)(game, &layout, key->mouse);
    } else if (key->kind == KEY_KIND_PASTE_UNFINISHED) {
        game_say(game, TONE_PLAIN, _("A paste is still arriving. Esc ends it."));
    } else if (key->kind == KEY_KIND_PASTE && !line_input_is_open() &&
               input_names_a_file(key->pasted)) {
        input_line(game, key->pasted, false);
    } else if (key->kind == KEY_KIND_PASTE) {
        input_line(game, span_of("prompt"), false);
        prompt_open(game, key->pasted);
    } else if (key->kind == KEY_KIND_PASTE_TOO_LONG) {
        line_input_cancel();
        game_say(game, TONE_BAD, _("The paste is longer than the limit of %d MB."),
                 READER_MAX_MEGABYTES);
    } else if (line_input_is_open() && !strcmp(key->name, "C-l")) {
        game->pending.request = REQUEST_SHOW;
    } else if (line_input_is_open()) {
        type_at_prompt(game, key);
    } else if (*key->name) {
        input_key(game, key->name);
    }
    return true;
}
