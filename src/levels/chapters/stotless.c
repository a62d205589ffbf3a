#include "levels/chapters/chapters.h"

/* clang-format off */
const Level STOTLESS_LEVELS[CHAPTER_LEVELS] = {
    {"#.###/"
     "#.*##/"
     "..#.#/"
     ".x..#/"
     ".#o..", .par = 6, .luck = 334, .name = "Leg up",
     .idea = "With the smole in the pit, the shmoble stops level with the hole.",
     .lesson = "No stot here: only turns. Creatures must stop and prop one another."},
    {"###..#/"
     "##...#/"
     "###x##/"
     "...o##/"
     "#*#x..", .par = 8, .luck = 222, .name = "Odd jobs",
     .idea = "One smole is a stepping stone, and the other a stopper at the hole."},
    {"#.####/"
     "#x####/"
     ".x..../"
     ".##*#./"
     "####.o", .par = 9, .luck = 191, .name = "Tall order",
     .idea = "One smole is too short a step: the shmoble needs to stand on both."},
    {"#*#/"
     "oo./"
     "#x./"
     "##./"
     "#../"
     "..#/"
     "...", .par = 8, .luck = 1000, .name = "Parting ways",
     .idea = "Stack all three, so that a turn deals each one onto a ledge of its own."},
    {".#..#/"
     "....#/"
     "#.#.#/"
     "##*x#/"
     "###o.", .par = 10, .luck = 226, .name = "So near",
     .idea = "Part the shmoble and the smole, and bring them back in the other order."},
    {"..###/"
     "#.#.x/"
     ".x..#/"
     ".##.*/"
     "##..#/"
     "###o#", .par = 10, .luck = 87, .name = "Round-up",
     .idea = "Gather the smoles one at a time, until both can prop the shmoble."},
    {".#####/"
     "x..###/"
     "#..#.#/"
     "*o##../"
     "#o...#", .par = 13, .luck = 58, .name = "One good turn",
     .idea = "A shmoble props the smole so that it can pass; it then props each in turn."},
    {".####/"
     ".*#../"
     ".#..o/"
     "..o.#/"
     "#x#.#", .par = 12, .luck = 151, .name = "Circus act",
     .idea = "One shmoble leaves from a tower of three; the smole alone props the other."},
};
/* clang-format on */
