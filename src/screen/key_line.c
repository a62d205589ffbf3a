#include "screen/key_line.h"

enum { MAX_RANK = 16, MAX_ITEMS = 24, MAX_CUSTOM = 2, GAP = 2 };

typedef struct {
    Phrase keys;
    const char *label;
} Item;

typedef struct {
    Item items[MAX_ITEMS];
    int count;
    bool is_for_large_grid; /* the fireballs' grid does not fit, so `large_rank` applies */
} Items;

static int width_of(const Item *item)
{
    return paint_width(span_of(item->keys.string)) + 1 + paint_width(span_of(item->label)) + GAP;
}

static int rank_of(const Items *items, const Action *action)
{
    enum { LARGE_RANKS = 4 };
    if (!items->is_for_large_grid)
        return action->rank;
    return action->large_rank ? action->large_rank : action->rank ? action->rank + LARGE_RANKS : 0;
}

/* Adds the labelled actions of `owner` in their ranks, by the keys that they have in `context`. */
static void add_actions(const Game *game, Context owner, Context context, Items *items)
{
    const Bindings *bindings = &game->bindings;
    for (int rank = 1; rank <= MAX_RANK; rank++) {
        for (const Action *action = bindings->actions;
             action < bindings->actions + bindings->action_count; action++) {
            if (rank_of(items, action) != rank || !context_is(action->context, owner) ||
                !game_offers(game, action) || items->count == MAX_ITEMS)
                continue;
            Item item = {bindings_describe(bindings, context, action, false), action->label};
            if (*item.keys.string)
                items->items[items->count++] = item;
        }
    }
}

/* The player's own bindings come first, where no labelled action shows them. */
static void add_custom(const Game *game, Context context, Items *items)
{
    const Bindings *bindings = &game->bindings;
    for (const Binding *binding = bindings->all; binding < bindings->all + bindings->count;
         binding++) {
        if (!binding->custom || items->count == MAX_CUSTOM ||
            bindings_line(bindings, context, binding->key) != binding->line)
            continue;
        const Action *action = bindings_action(&game->bindings, context, binding->line);
        if (!action || !rank_of(items, action))
            items->items[items->count++] = (Item){phrase_of("%s", binding->key), binding->line};
    }
}

static int total_width(const Items *items)
{
    int width = 0;
    for (int i = 0; i < items->count; i++)
        width += width_of(&items->items[i]);
    return width;
}

static int draw_items(const Items *items, Rect area, int x)
{
    for (int i = 0; i < items->count && x + width_of(&items->items[i]) - GAP <= area.width; i++) {
        x = paint(area, 0, x, STYLE_ACCENT, "%s", items->items[i].keys.string);
        x = paint(area, 0, x, STYLE_PLAIN, " %s", items->items[i].label) + GAP;
    }
    return x;
}

void key_line_draw(const Game *game, Rect area)
{
    enum { ALWAYS_KEPT = 2 };
    Context context = game_context(game);
    const View *view = game_front_view(game);
    bool is_uncovered = context_is(context, game_panel_context(game));
    Items own = {.is_for_large_grid =
                     is_uncovered && view->measure && view->measure(game).is_partial};
    Items common = {.is_for_large_grid = own.is_for_large_grid};
    if (is_uncovered)
        add_custom(game, context, &own);
    add_actions(game, context, context, &own);
    if (is_uncovered)
        add_actions(game, CONTEXT_EVERYWHERE, context, &common);
    while (own.count > ALWAYS_KEPT && total_width(&own) + total_width(&common) - GAP > area.width)
        own.count--;
    draw_items(&common, area, draw_items(&own, area, 0));
}
