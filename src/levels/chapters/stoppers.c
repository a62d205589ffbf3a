#include "levels/chapters/chapters.h"

/* clang-format off */
const Level STOPPERS_LEVELS[CHAPTER_LEVELS] = {
    {"##*###/"
     "xo..../"
     "###.#@", .par = 5, .luck = 4897, .name = "Bus stop",
     .idea = "One cell decides whether the shmoble or the smole stops by the hole.",
     .lesson = "A shmoble slides past a hole in a wall, unless something stops it there."},
    {"##*##/"
     "#.x.#/"
     "#.###/"
     "...#./"
     "o...@", .par = 6, .luck = 827, .name = "After you",
     .idea = "The stot stops the shmoble at the passage; the smole stops it at the hole."},
    {"#*###/"
     "..#.#/"
     ".x.../"
     "####@/"
     "###.o/"
     "###.#", .par = 7, .luck = 565, .name = "Hold the door",
     .idea = "Hold the smole back, so that the shmoble joins it on the side of the hole."},
    {"...../"
     "#...#/"
     "##@##/"
     "#x..*/"
     "##o##", .par = 8, .luck = 44, .name = "Musical chairs",
     .idea = "Get both through the neck, then let the stot take the shmoble's old seat."},
    {"##*###/"
     "#..#../"
     "ox..@./"
     "##.#../"
     "##x###", .par = 7, .luck = 550, .name = "Pothole",
     .idea = "Stop the smole at the pit, so that the shmoble alone can stop by the hole."},
    {"#*####/"
     "o...@#/"
     "#.#.../"
     "#..#../"
     "#x###.", .par = 9, .luck = 375, .name = "Tagalong",
     .idea = "Plug the hole with the stot, so that only the smole stops at a side door."},
    {"###*#/"
     "#.#.#/"
     "x..../"
     "#@###/"
     "#..##/"
     ".o..#", .par = 7, .luck = 191, .name = "Mind the gap",
     .idea = "Hide the stot and let both go by; then stot and smole make one long stopper."},
    {"#*####/"
     "#.#.##/"
     "....xx/"
     "#.#.##/"
     "##.o.@", .par = 10, .luck = 9, .name = "Traffic jam",
     .idea = "Stop the shmoble at the crossing; then two smoles and the stot are a buffer."},
};
/* clang-format on */
