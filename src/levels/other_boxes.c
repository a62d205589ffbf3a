/* Levels 41 to 80, in boxes of their own. */
#include "levels/chapters.h"

/* clang-format off */
const Level OTHER_LEVELS[OTHER_LEVEL_COUNT] = {
    /* Stoppers */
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
    /* Passing places */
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
    /* No stot */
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
    /* Two holes */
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
    /* Tiny and deep */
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
