#include "words/help.h"

void help_fireball_rules(const Game *game UNUSED, Buffer *text)
{
    buffer_add(
        text,
        span_of("The fireballs\n"
                "  In a step, every fireball jumps as many squares as its speed; the grid\n"
                "  wraps. Those that land together become four, each with a fifth of their\n"
                "  mass and their mean speed. They fly straight if those that met were all\n"
                "  straight or all diagonal, and otherwise diagonally. Mass 0 vanishes.\n"
                "  The directions go clockwise from 0, which is up, to 7.\n"
                "  In small squares, + and x are four pieces, and # is another crowd. ~ is\n"
                "  where some vanished. One that is followed, @, came from o and lands on X.\n"));
}

void help_scale_rules(const Game *game UNUSED, Buffer *text)
{
    buffer_add(
        text,
        span_of("The scale\n"
                "  Play each of the eight notes once, to learn whether they make a scale.\n"));
}

void help_box_rules(const Game *game, Buffer *text)
{
    buffer_add(text,
               span_of("The box\n"
                       "  Drop every shmoble (o) out of a hole (*), and let no smole (x) out.\n"
                       "  After each turn they all fall straight down. They leave only by a hole\n"
                       "  that points down, and only from its chute, the cells that lead to it.\n"
                       "  Each move counts one, and par is the fewest that win.\n"));
    if (box_has_stot(game_position(game)))
        buffer_add(
            text,
            span_of("  The stot (@) never falls. It slides into an empty cell, unless a creature\n"
                    "  rests on it.\n"));
}

Phrase help_advice(const Game *game)
{
    const View *view = game_front_view(game);
    return view->advice && !game->question.if_yes ? view->advice(game) : (Phrase){{0}};
}
