#include "levels/chapters/chapters.h"

/* clang-format off */
const Level TINY_LEVELS[CHAPTER_LEVELS] = {
    {"*@x../"
     "##o##", .par = 5, .luck = 5042, .name = "Excuse me",
     .idea = "The shmoble waits in its pocket until smole and stot are both behind it.",
     .lesson = "No room to pass? One piece waits in a pocket while the others go by."},
    {"###@#/"
     "*x..#/"
     "###o.", .par = 9, .luck = 410, .name = "Swap shop",
     .idea = "The shmoble takes the stot's seat, and the smole takes the shmoble's."},
    {"*o.x./"
     "##.#o/"
     "##@##", .par = 10, .luck = 320, .name = "Small change",
     .idea = "The stot gives up its pocket to the smole, and then follows it in."},
    {".###/"
     "o###/"
     "o@.#/"
     "#x.*", .par = 12, .luck = 298, .name = "Broom cupboard",
     .idea = "Twice the stot plugs the hole while a shmoble slips round the smole."},
    {"##.#/"
     ".o.#/"
     "##@#/"
     "##x*", .par = 13, .luck = 263, .name = "Matchbox",
     .idea = "For once the shmoble is the stopper: it lines the smole up with a pocket."},
    {"@.x.*/"
     "o.###/"
     "o####", .par = 14, .luck = 232, .name = "Teacup",
     .idea = "The smole goes to the back of the queue; the shmobles leave one by one."},
    {"..x@/"
     "#.#o/"
     "#.*#", .par = 15, .luck = 482, .name = "Elbow room",
     .idea = "Smole and stot must share one passage before the shmoble can get by."},
    {"#*##/"
     "#.##/"
     "#xo./"
     "#@##/"
     "o.##", .par = 17, .luck = 57, .name = "Thimbleful",
     .idea = "The smole must leave the pocket for one shmoble, and return for the other."},
};
/* clang-format on */
