#include "words/help.h"

#include "util/text.h"

static void add_paragraph(const char *paragraph, Buffer *text)
{
    enum { HELP_WIDTH = 76 };
    text_wrap("  ", paragraph, HELP_WIDTH, text);
}

void help_fireball_rules(const Game *game UNUSED, Buffer *text)
{
    buffer_format(text, "%s\n", _("The fireballs"));
    add_paragraph(_("In a step, every fireball jumps as many squares as its speed; the grid "
                    "wraps. Those that land together become four, each with a fifth of their "
                    "mass and their mean speed. They fly straight if those that met were all "
                    "straight or all diagonal, and otherwise diagonally. Mass 0 vanishes."),
                  text);
    add_paragraph(_("The directions go clockwise from 0, which is up, to 7."), text);
    add_paragraph(_("In small squares, + and x are four pieces, and # is another crowd. ~ is "
                    "where some vanished. One that is followed, @, came from o and lands on X."),
                  text);
}

void help_scale_rules(const Game *game UNUSED, Buffer *text)
{
    buffer_format(text, "%s\n", _("The scale"));
    add_paragraph(_("Play each of the eight notes once, to learn whether they make a scale."),
                  text);
}

void help_box_rules(const Game *game, Buffer *text)
{
    buffer_format(text, "%s\n", _("The box"));
    add_paragraph(_("Drop every shmoble (o) out of a hole (*), and let no smole (x) out."), text);
    add_paragraph(_("After each turn they all fall straight down. They leave only by a hole "
                    "that points down, and only from its chute, the cells that lead to it."),
                  text);
    add_paragraph(_("Each move counts one, and par is the fewest that win."), text);
    if (box_has_stot(game_position(game)))
        add_paragraph(_("The stot (@) never falls. It slides into an empty cell, unless a creature "
                        "rests on it."),
                      text);
}

Phrase help_advice(const Game *game)
{
    const View *view = game_front_view(game);
    return view->advice && !game->question.if_yes ? view->advice(game) : (Phrase){{0}};
}
