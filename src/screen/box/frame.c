#include "screen/box/frame.h"

#include "box/signs.h"

BoxFrame box_frame_of(const Scene *scene)
{
    BoxFrame frame = {.box = scene->box, .turn = scene->turn, .walls = INK_WALL};
    int seen[2] = {0, 0};
    for (; frame.count < scene->count; frame.count++) {
        Sprite sprite = scene->sprites[frame.count];
        bool is_shaded = sprite.sign == SIGN_SHMOBLE || sprite.sign == SIGN_SMOLE;
        int shade = is_shaded ? seen[sprite.sign == SIGN_SMOLE]++ : 0;
        frame.figures[frame.count] = (Figure){sprite, shade, false};
    }
    return frame;
}

BoxFrame box_frame_at_rest(const Position *position)
{
    Scene scene = scene_of(position);
    return box_frame_of(&scene);
}

void box_frame_hold_still(BoxFrame *frame)
{
    frame->is_still = true;
    frame->floor = (Direction)frame->turn;
    frame->turn = 0;
    for (int i = 0; i < frame->count && frame->floor != DOWN; i++)
        frame->figures[i].sprite.squash = 0; /* a figure can be squashed only from above */
}
