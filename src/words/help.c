#include "words/help.h"

void help_fireball_rules(const Game *game UNUSED, Buffer *text)
{
    buffer_add(
        text, span_of("The fireballs\n"
                      "  In a step, every fireball jumps as many squares as its speed; the grid\n"
                      "  wraps. Those that land together become four, each with a fifth of their\n"
                      "  mass and their mean speed. They fly straight if those that met were all\n"
                      "  straight or all diagonal, and otherwise diagonally. Mass 0 vanishes.\n"
                      "  The directions go clockwise from 0, which is up, to 7.\n"
                      "  On the grid, + and x are four pieces, # is another crowd, and ~ is where\n"
                      "  some vanished. m is mass, s speed, d direction. The colours are the\n"
                      "  lightest, middle and heaviest third; red is a meeting. One that is\n"
                      "  followed is @, came from o, and will land at X. On a large grid's map,\n"
                      "  : is fireballs, + a meeting, and * more meetings than elsewhere.\n"));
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
