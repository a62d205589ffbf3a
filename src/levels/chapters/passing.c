#include "levels/chapters/chapters.h"

/* clang-format off */
const Level PASSING_LEVELS[CHAPTER_LEVELS] = {
    {"*##/"
     ".@#/"
     ".../"
     "x##/"
     "o##", .par = 5, .luck = 6433, .name = "Siding",
     .idea = "Shunt the smole into the siding, and the shmoble has a clear run.",
     .lesson = "A smole in the way? Let it wait in a siding while the shmoble goes past."},
    {"##.###/"
     "*x.##./"
     "##.#.@/"
     "#...../"
     "####o#", .par = 9, .luck = 335, .name = "Doorkeeper",
     .idea = "Tuck the smole into the nook, and the shmoble can cross on its back."},
    {"*####/"
     "..xo#/"
     "..#@.", .par = 9, .luck = 764, .name = "No tailgating",
     .idea = "Once the shmoble is in front, the stot must stop the smole from following."},
    {"####./"
     "####./"
     "####./"
     ".#.../"
     "@oox./"
     "####*", .par = 10, .luck = 350, .name = "Queue jumpers",
     .idea = "Let the smole wait in the bay, and both shmobles can get ahead of it."},
    {"..x*/"
     "#.##/"
     "..o#/"
     "#@##/"
     "#o##", .par = 10, .luck = 92, .name = "Crossroads",
     .idea = "The smole needs the very siding that a shmoble is in, so they must trade."},
    {"#@.../"
     "#.o#./"
     "#.#.o/"
     "*x#.#", .par = 11, .luck = 165, .name = "Passing place",
     .idea = "Get each shmoble ahead of the smole, in another way each time."},
    {"####.*/"
     ".##..#/"
     "o@ox.#", .par = 13, .luck = 188, .name = "Give and take",
     .idea = "One shmoble overtakes by the side lane; for the other, the smole pulls in."},
    {"####*/"
     "##.../"
     "o#.#./"
     "ox.../"
     "@###.", .par = 11, .luck = 273, .name = "Ring road",
     .idea = "One shmoble takes the loop; the other gets by once the smole backs in."},
};
/* clang-format on */
