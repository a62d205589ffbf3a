#include "screen/key_line.h"

#include "screen/layout.h"
#include "screen/offers.h"
#include "util/text.h"
#include "words/keys.h"

enum { MAX_ITEMS = 24, MAX_CUSTOM = 2, GAP = 2 };

static const KeyItem ANSWERS[] = {
    {"yes", .label = N_("yes")},
    {"no", .label = N_("no")},
    {0},
};

static bool lacks_the_aside(const Game *game)
{
    return layout_of(game, "").aside.height == 0;
}

/* These end the line of every panel. The note below the side panels names the same key. */
static const KeyItem COMMON[] = {
    {"undo", .label = N_("undo")},
    {"focus next", N_("panel"), lacks_the_aside},
    {"quit", .label = N_("quit")},
    {0},
};

static const char *const ARROWS[][2] = {{"←", "Left"}, {"↓", "Down"}, {"↑", "Up"}, {"→", "Right"}};

typedef struct {
    Phrase words[MAX_ITEMS];
    const Action *actions[MAX_ITEMS];
    int count;
} Items;

static bool has_action(const Items *items, const Action *action)
{
    for (int i = 0; i < items->count; i++) {
        if (items->actions[i] == action)
            return true;
    }
    return false;
}

static void add(Items *items, const Action *action, Phrase keys, const char *label)
{
    if (!*keys.string || items->count == MAX_ITEMS)
        return;
    items->actions[items->count] = action;
    items->words[items->count++] = phrase_of("%s %s", words_mark_keys(keys).string, label);
}

static bool has_the_arrows(const Game *game, const Action *action)
{
    for (size_t i = 0; i < COUNT_OF(ARROWS); i++) {
        const char *line = action->lines[i];
        const char *key = line ? bindings_key(&game->bindings, game_context(game), line, 0) : NULL;
        if (!key || strcmp(key, ARROWS[i][1]) != 0)
            return false;
    }
    return !action->lines[COUNT_OF(ARROWS)];
}

/* Keys are spelt out one by one where that is short, so that each can be clicked. */
static Phrase keys_of(const Game *game, const Action *action)
{
    Phrase keys = bindings_describe(&game->bindings, game_context(game), action, false);
    if (has_the_arrows(game, action))
        return phrase_of("%s", paint_either("← ↓ ↑ →", keys.string));
    if (!strcmp(keys.string, "1-8"))
        return phrase_of("1 2 3 4 5 6 7 8");
    Phrase shown = {{0}};
    for (Span rest = span_of(keys.string); rest.length > 0;) {
        Phrase key = phrase_of_span(text_take_word(&rest));
        for (size_t i = 0; i < COUNT_OF(ARROWS); i++) {
            if (!strcmp(key.string, ARROWS[i][1]))
                key = phrase_of("%s", paint_either(ARROWS[i][0], ARROWS[i][1]));
        }
        phrase_add(&shown, rest.length > 0 ? "%s " : "%s", key.string);
    }
    return shown;
}

static void add_list(const Game *game, const KeyItem *item, Items *items)
{
    for (; item && item->line; item++) {
        const Action *action = bindings_action(&game->bindings, game_context(game), item->line);
        if (action && game_offers(game, action) && !has_action(items, action) &&
            (!item->applies || item->applies(game)))
            add(items, action, keys_of(game, action), _(item->label));
    }
}

static bool is_listed(const Game *game, const KeyItem *item, const Action *action)
{
    while (item->line && bindings_action(&game->bindings, game_context(game), item->line) != action)
        item++;
    return action && item->line;
}

/* The player's own bindings come first, where no other item shows them. */
static void add_custom(const Game *game, Items *items)
{
    const Bindings *bindings = &game->bindings;
    for (const Binding *binding = bindings->all; binding < bindings->all + bindings->count;
         binding++) {
        if (!binding->custom || items->count == MAX_CUSTOM ||
            bindings_line(bindings, game_context(game), binding->key) != binding->line)
            continue;
        const Action *action = bindings_action(bindings, game_context(game), binding->line);
        char line[BINDING_LINE_SIZE];
        text_copy_safely(line, sizeof line, span_of(binding->line));
        if (!is_listed(game, game_front_view(game)->key_line, action) &&
            !is_listed(game, COMMON, action))
            add(items, NULL, phrase_of("%s", binding->key), line);
    }
}

static int total_width(const Items *items)
{
    int width = 0;
    for (int i = 0; i < items->count; i++)
        width += text_width(span_of(items->words[i].string)) + GAP;
    return width;
}

static void write_items(const Items *items, int width, Buffer *line)
{
    for (int i = 0; i < items->count; i++) {
        if (text_width(buffer_span(line)) + text_width(span_of(items->words[i].string)) > width)
            break;
        buffer_format(line, "%s%*s", items->words[i].string, GAP, "");
    }
}

/* The caller frees it. */
static Buffer key_line(const Game *game, int width)
{
    enum { ALWAYS_KEPT = 2 };
    bool is_uncovered = context_is(game_context(game), game_panel_context(game));
    Items own = {0};
    Items common = {0};
    if (is_uncovered) {
        add_custom(game, &own);
        add_list(game, COMMON, &common);
    }
    add_list(game, game->question.if_yes ? ANSWERS : game_front_view(game)->key_line, &own);
    while (own.count > ALWAYS_KEPT && total_width(&own) + total_width(&common) - GAP > width)
        own.count--;
    Buffer line = {0};
    write_items(&own, width, &line);
    write_items(&common, width, &line);
    return line;
}

void key_line_draw(const Game *game, Rect area)
{
    Buffer line = key_line(game, area.width);
    paint_span(area, 0, 0, STYLE_PLAIN, buffer_span(&line));
    buffer_free(&line);
}

Phrase key_line_offer_at(const Game *game, Rect area, int x)
{
    Buffer line = key_line(game, area.width);
    area.width += GAP;
    Phrase key = offer_at(buffer_string(&line), area, area.y, x);
    buffer_free(&line);
    for (size_t i = 0; i < COUNT_OF(ARROWS); i++) {
        if (!strcmp(key.string, ARROWS[i][0]))
            return phrase_of("%s", ARROWS[i][1]);
    }
    return key;
}
