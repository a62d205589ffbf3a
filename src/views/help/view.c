/* The help, a page at a time. It is generated from the present bindings and commands. */
#include "commands/table.h"
#include "screen/offers.h"
#include "screen/paint.h"
#include "screen/screen.h"
#include "words/keys.h"

#define CONTEXT_HELP "help"

typedef struct {
    int top_line;
    bool is_full; /* every key and command is listed, in place of the first page */
} State;

extern const View HELP_VIEW;

static void write_row(const char *left, const char *right, Buffer *text)
{
    enum { LEFT_COLUMN = 22 };
    buffer_format(text, "  %s %s\n", phrase_padded(left, LEFT_COLUMN).string, right);
}

static void write_keys(const Game *game, Context context, const char *heading, Buffer *text)
{
    const Bindings *bindings = &game->bindings;
    if (game->front.plain)
        return;
    buffer_format(text, "%s\n", phrase_of(_("Keys: %s"), _(heading)).string);
    for (size_t i = 0; i < bindings->action_count; i++) {
        const Action *action = &bindings->actions[i];
        if (!context_is(action->context, context) || !game_offers(game, action))
            continue;
        Phrase keys = bindings_describe(bindings, context, action, true);
        if (*keys.string)
            write_row(keys.string, _(action->help), text);
    }
    for (const Binding *binding = bindings->all; binding < bindings->all + bindings->count;
         binding++) {
        const Action *action = bindings_action(bindings, context, binding->line);
        if (context_is(binding->context, context) &&
            (!action || !context_is(action->context, context)))
            write_row(binding->key, binding->line, text);
    }
    buffer_add_byte(text, '\n');
}

/* Views that share their rules have them written once, at the one that is in use. */
static void write_section(const Game *game, const View *view, Buffer *text)
{
    const View *in_use = game_view_in(game, view->panel);
    bool is_twin =
        in_use && in_use->explain == view->explain ? in_use != view : view->is_shown != NULL;
    if (view->explain && !is_twin) {
        view->explain(game, text);
        buffer_add_byte(text, '\n');
    }
    if (view->context)
        write_keys(game, view->context, view->heading, text);
}

/* Writes the help, the view in focus first. A line with no indent is a heading. */
static void describe(const Game *game, Buffer *text)
{
    const View *first = game_view_in(game, game->display.focus);
    write_section(game, first, text);
    write_keys(
        game, CONTEXT_EVERYWHERE,
        /* TRANSLATORS: these head lists of keys. `bind` takes the English word, so show it too. */
        NC_("set of keys", "everywhere"), text);
    for (const View *const *view = game->display.views; *view; view++) {
        if (*view != first)
            write_section(game, *view, text);
    }
    write_keys(game, CONTEXT_QUESTION, NC_("set of keys", "question"), text);
    buffer_format(text, "%s\n", _("Commands"));
    write_row("MOVES", _("play a line of the signs + - | < > ^ v"), text);
    const Command *command;
    for (size_t i = 0; (command = table_command(game, i)); i++)
        write_row(phrase_of("%s %s", command->name, command->usage).string, _(command->help), text);
}

/* Adds the keys of the first page, in columns that read downward. */
static void write_brief_keys(const Game *game, const View *view, int width, Buffer *text)
{
    enum { KEYS_WIDTH = 8, ITEM_WIDTH = 37, MOST = 32 };
    Phrase items[MOST];
    int count = 0;
    for (const KeyItem *item = view->brief; item && item->line && count < MOST; item++) {
        const Action *action = bindings_action(&game->bindings, view->context, item->line);
        Phrase keys = action ? bindings_describe(&game->bindings, view->context, action, false)
                             : (Phrase){{0}};
        if (*keys.string && game_offers(game, action) && (!item->applies || item->applies(game)))
            items[count++] = phrase_of("%s%*s %s", words_mark_keys(keys).string,
                                       max_int(KEYS_WIDTH - text_width(span_of(keys.string)), 0),
                                       "", _(item->label));
    }
    int columns = clamp_int((width - 2) / ITEM_WIDTH, 1, 2);
    int rows = (count + columns - 1) / columns;
    int left = 0;
    for (int row = 0; row < rows; row++)
        left = max_int(left, text_width(span_of(items[row].string)));
    for (int row = 0; row < rows; row++) {
        buffer_format(text, "  %s", items[row].string);
        if (row + rows < count)
            buffer_format(text, "%*s%s", left + 2 - text_width(span_of(items[row].string)), "",
                          items[row + rows].string);
        buffer_add_byte(text, '\n');
    }
}

/* The first page has the rules and the main keys of the view in focus. */
static void write_page(const Game *game, int width, Buffer *text)
{
    const View *view = game_view_in(game, game->display.focus);
    if (((const State *)game_state(game, &HELP_VIEW))->is_full || !view->brief) {
        describe(game, text);
        return;
    }
    view->explain(game, text);
    buffer_format(text, "\n%s\n", _("Keys"));
    write_brief_keys(game, view, width, text);
}

/* A place within the text's area, and the key that is found there. */
typedef struct {
    int y, x;
    Phrase key;
} Probe;

/* Paints the help from its line `skip` on, and returns how many lines it has at this width. */
static int draw_text(const Game *game, Rect inside, int skip, Probe *probe)
{
    enum { HANGING_INDENT = 4 };
    Buffer text = {0};
    write_page(game, inside.width, &text);
    int y = 0;
    for (Span rest = buffer_span(&text); rest.length > 0;) {
        Span line = span_take_line(&rest);
        Style style = line.length > 0 && line.at[0] != ' ' ? STYLE_ACCENT : STYLE_PLAIN;
        int x = 0;
        do {
            Span row = text_take_row(&line, inside.width - x);
            if (probe && probe->y == y - skip)
                probe->key = offer_before(row, probe->x - x);
            paint_span(inside, y++ - skip, x, style, row);
            x = HANGING_INDENT;
        } while (line.length > 0);
    }
    buffer_free(&text);
    return y;
}

static int last_top_line(const Game *game, Rect inside)
{
    return max_int(draw_text(game, rect_rows(inside, 0, 0), 0, NULL) - inside.height, 0);
}

static bool draw(const Game *game, Rect area, int64_t elapsed_ms UNUSED)
{
    const State *state = game_state(game, &HELP_VIEW);
    Rect inside = rect_inside(area);
    int below = last_top_line(game, inside) - state->top_line;
    paint_border(area, _("Help"), true);
    draw_text(game, inside, state->top_line + min_int(below, 0), NULL);
    if (below > 0) {
        Phrase more = phrase_of(BY_COUNT(below, "%d more line", "%d more lines"), below);
        paint_right(rect_bottom_border(area), 0, STYLE_PLAIN,
                    phrase_of(" %s ", more.string).string);
    }
    return false;
}

static Phrase click(const Game *game, Rect area, int y, int x)
{
    Rect inside = rect_inside(area);
    Probe probe = {y - inside.y, .x = x - inside.x};
    int top = min_int(((const State *)game_state(game, &HELP_VIEW))->top_line,
                      last_top_line(game, inside));
    draw_text(game, rect_rows(inside, 0, 0), top, &probe);
    const char *line = bindings_line(&game->bindings, game_panel_context(game), probe.key.string);
    return phrase_of("%s", line && rect_has(inside, y, x) ? line : "");
}

static void scroll_text(Game *game, Scroll by)
{
    State *state = game_state(game, &HELP_VIEW);
    Rect inside = rect_inside(screen_area(game, PANEL_OVERLAY));
    int last = last_top_line(game, inside);
    int lines = by.down + by.ends * last + by.pages * max_int(inside.height - 1, 1);
    state->top_line = clamp_int(min_int(state->top_line, last) + lines, 0, last);
}

static const Choice PAGES[] = {{"all", true}, {0}};

static bool command_help(Game *game, Span arguments, Error *error)
{
    int is_full = false;
    if (arguments.length > 0 && !command_choose(arguments, PAGES, &is_full, error))
        return false;
    game_open(game, &HELP_VIEW);
    *(State *)game_state(game, &HELP_VIEW) = (State){.is_full = is_full};
    return true;
}

static bool is_brief(const Game *game)
{
    return !((const State *)game_state(game, &HELP_VIEW))->is_full &&
           game_view_in(game, game->display.focus)->brief;
}

static bool can_scroll(const Game *game)
{
    return last_top_line(game, rect_inside(screen_area(game, PANEL_OVERLAY))) > 0;
}

/* clang-format off */
static const Command COMMANDS[] = {
    {"help", "[all]", N_("show the rules and keys; or all, with the commands"), command_help,
     .choices = PAGES,
     .keys = {{CONTEXT_EVERYWHERE, "?", .help = N_("show this help")}}},
    {0},
};

static const Action KEYS[] = {
    {CONTEXT_HELP, "Up Down k j", {"scroll up", "scroll down"}, .help = N_("scroll by a line")},
    {CONTEXT_HELP, "PageUp Space b PageDown", {"scroll back", "scroll on"}, .help = N_("scroll by a page")},
    {CONTEXT_HELP, "Home End", {"scroll first", "scroll last"}, .help = N_("go to the first or the last")},
    {CONTEXT_HELP, "a", {"help all"}, .help = N_("list all the keys, and the commands")},
    {CONTEXT_HELP, "Esc q ? Enter", {"close"}, .help = N_("close the help")},
    {0},
};

static const KeyItem KEY_LINE[] = {
    {"close", N_("close"), NULL},
    {"help all", N_("all keys and commands"), is_brief},
    {"scroll up", N_("scroll"), can_scroll},
    {"scroll back", NC_("key", "page"), can_scroll},
    {0},
};

const View HELP_VIEW = {
    PANEL_OVERLAY, .state_size = sizeof(State), .context = CONTEXT_HELP,
    NC_("set of keys", "help"), KEYS, {COMMANDS}, KEY_LINE, draw, click,
    .describe = describe, .scroll = scroll_text,
};
/* clang-format on */
