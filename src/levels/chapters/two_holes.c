#include "levels/chapters/chapters.h"

/* clang-format off */
const Level TWO_HOLES_LEVELS[CHAPTER_LEVELS] = {
    {"##*#/"
     "##.#/"
     ".o.@/"
     "##.#/"
     "#.x*", .par = 6, .luck = 661, .name = "Bath plug",
     .idea = "Plug one hole against the smole, and send the shmoble out by the other.",
     .lesson = "Two holes, and a smole can fall out of either. The stot can plug only one."},
    {"####*#/"
     "#...../"
     "#@#o../"
     "*x.##./"
     "#o###.", .par = 7, .luck = 391, .name = "Separate ways",
     .idea = "Each shmoble has a hole of its own. The stot lines up one, then the other."},
    {"*##*#/"
     "o..../"
     "x#@.#/"
     "#...o/"
     "###.#", .par = 11, .luck = 42, .name = "All together now",
     .idea = "Gather both shmobles in line with one hole, then plug the other."},
    {"#**###/"
     "..x@##/"
     "###.#./"
     "##..../"
     "#.o##.", .par = 10, .luck = 325, .name = "Double doors",
     .idea = "The smole shelters on one side of the holes, and is a stopper on the other."},
    {"*x.##/"
     "#o###/"
     "*@.##/"
     "#.o..", .par = 8, .luck = 302, .name = "Bunk beds",
     .idea = "Use just one hole: the stot holds each shmoble level with it, one at a time."},
    {"*#*###/"
     ".#.###/"
     "...@.o/"
     "x#####/"
     "o..###", .par = 11, .luck = 356, .name = "Two chimneys",
     .idea = "Plug a hole while one shmoble takes the other, then open it for the second."},
    {"#*###/"
     "...@#/"
     "o..##/"
     "#o###/"
     ".x..*", .par = 9, .luck = 79, .name = "Closing time",
     .idea = "Keep the exit plugged until the smole has come round behind both shmobles."},
    {"xo*#/"
     "#@##/"
     "#.../"
     "#.o./"
     "..#./"
     "###*", .par = 11, .luck = 12, .name = "False friend",
     .idea = "The near hole is a trap. Fetch the shmoble away, then shut the smole in."},
};
/* clang-format on */
