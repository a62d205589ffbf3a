#include "words/help.h"

#include "fireball/scenarios.h"
#include "levels/levels.h"
#include "words/box.h"
#include "words/keys.h"

enum { LEFT_COLUMN = 22 };

static const char FIREBALL_RULES[] =
    "The fireballs\n"
    "  In a step, every fireball jumps as many squares as its speed; the grid\n"
    "  wraps. Those that land together become four, each with a fifth of their\n"
    "  mass and their mean speed. They fly straight if those that met were all\n"
    "  straight or all diagonal, and otherwise diagonally. Mass 0 vanishes.\n"
    "  The directions go clockwise from 0, which is up, to 7.\n"
    "  On the grid, + and x are four pieces, # is another crowd, and ~ is where\n"
    "  some vanished. m is mass, s speed, d direction. The colours are the\n"
    "  lightest, middle and heaviest third; red is a meeting. One that is\n"
    "  followed is @, came from o, and will land at X. On a large grid's map,\n"
    "  : is fireballs, + a meeting, and * more meetings than elsewhere.\n";

static const char SCALE_RULES[] =
    "The scale\n"
    "  Play each of the eight notes once, to learn whether they make a scale.\n";

static void write_box_rules(const Game *game, Buffer *text)
{
    buffer_add(text,
               span_of("The box\n"
                       "  Drop every shmoble (o) out of a hole (*), and let no smole (x) out.\n"
                       "  After each turn they all fall straight down. They leave only by a hole\n"
                       "  that points down, and only from its chute, the cells that lead to it.\n"
                       "  Each move counts one, and par is the fewest that win.\n"));
    if (history_position(&game->play.history)->stot)
        buffer_add(
            text,
            span_of("  The stot (@) never falls. It slides into an empty cell, unless a creature\n"
                    "  rests on it.\n"));
}

void help_write_row(const char *left, const char *right, Buffer *text)
{
    buffer_format(text, "  %s %s\n", phrase_padded(left, LEFT_COLUMN).string, right);
}

static void write_keys(const Game *game, Context context, Buffer *text)
{
    const Bindings *bindings = &game->bindings;
    buffer_format(text, "Keys: %s\n", context_name(context));
    for (size_t i = 0; i < bindings->action_count; i++) {
        const Action *action = &bindings->actions[i];
        if (action->context != context || !game_offers(game, action))
            continue;
        Phrase keys = bindings_describe(bindings, context, action, true);
        if (*keys.string)
            help_write_row(keys.string, action->help, text);
    }
    for (const Binding *binding = bindings->all; binding < bindings->all + bindings->count;
         binding++) {
        const Action *action = bindings_action(bindings, context, binding->line);
        if (binding->context == context && (!action || action->context != context))
            help_write_row(binding->key, binding->line, text);
    }
}

static void write_section(const Game *game, Context context, Buffer *text)
{
    if (context == CONTEXT_BOX)
        write_box_rules(game, text);
    if (context == CONTEXT_FIREBALLS)
        buffer_add(text, span_of(FIREBALL_RULES));
    if (context == CONTEXT_SCALE)
        buffer_add(text, span_of(SCALE_RULES));
    if (context <= CONTEXT_SCALE)
        buffer_add_byte(text, '\n');
    if (game->front.plain)
        return;
    write_keys(game, context, text);
    buffer_add_byte(text, '\n');
}

/* It opens at what has the focus. */
void help_write(const Game *game, Buffer *text)
{
    Context first = game_panel_context(game);
    write_section(game, first, text);
    write_section(game, CONTEXT_EVERYWHERE, text);
    for (Context context = 0; context < CONTEXT_COUNT; context++) {
        if (context != first && context != CONTEXT_EVERYWHERE)
            write_section(game, context, text);
    }
    buffer_add(text, span_of("Commands\n"));
    help_write_row("MOVES", "play a line of the signs + - | < > ^ v", text);
}

static const char *hint_for(const Game *game, Context context)
{
    const Scenario *scenario = fireball_history_scenario(&game->fireballs.history);
    switch (context) {
    case CONTEXT_BOX:
        return words_lesson(history_puzzle(&game->play.history));
    case CONTEXT_FIREBALLS:
        if (!scenario && game_grid_is_large(game))
            return "On the map, + and * are meetings. {cursor left far...} move by a screen.";
        return (scenario ? scenario : SCENARIOS)->lesson;
    case CONTEXT_SCALE:
        if (scale_verdict(tunes_current(&game->tunes)))
            return "The tune is whole. Take a note back, or restart for another.";
        return "Play each of the eight notes once: {note 1...}.";
    case CONTEXT_LEVELS:
        return level_chapter(level_at(game->display.scroll))->theme;
    case CONTEXT_EDITOR:
        return "{put #} makes a square solid or opens it, and {put *} places a hole. Clicks work "
               "too.";
    default:
        return "";
    }
}

Phrase help_hint(const Game *game)
{
    return words_name_keys(game, game_context(game), hint_for(game, game_context(game)));
}
