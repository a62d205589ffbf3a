#include "screen/box/frame.h"

#include "box/signs.h"

Tableau tableau_of(const Scene *scene)
{
    Tableau tableau = {.box = scene->box, .turn = scene->turn, .walls = INK_WALL};
    int seen[2] = {0, 0};
    for (; tableau.count < scene->count; tableau.count++) {
        Sprite sprite = scene->sprites[tableau.count];
        int shade = sprite.sign == SIGN_STOT ? 0 : seen[sprite.sign == SIGN_SMOLE]++;
        tableau.figures[tableau.count] = (Figure){sprite, shade, false};
    }
    return tableau;
}

Tableau tableau_at_rest(const Position *position)
{
    Scene scene = scene_of(position);
    return tableau_of(&scene);
}
