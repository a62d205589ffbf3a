/* Positions, grids and games to test with. Each fails the test if it cannot be made. */
#ifndef SHMOBLE_TESTS_SUPPORT_FIXTURES_H
#define SHMOBLE_TESTS_SUPPORT_FIXTURES_H

#include "box/rules.h"
#include "fireball/parse.h"
#include "util/random.h"
#include "views/editor/editor.h"
#include "views/fireballs/state.h"
#include "views/scale/notes.h"
#include "views/zoom/view.h"

/* The worked example, and its shortest win. */
#define EXAMPLE ".........@...o....ooo..xox..."
#define EXAMPLE_WIN "|--+-"

/* A start, and any moves after it played. */
Position position_from(const char *text);

/* Another box, of par 11. */
#define PASSING "#@.../#.o#./#.#.o/*x#.#"

Position random_start(Random *random);

/* A start in a box of any shape, with a stot or none, and `most` creatures at most. */
Position random_puzzle(Random *random, int most);

/* A start after up to a dozen moves, none of which loses. */
Position random_position(Random *random);

/* The caller frees the grid of either. */
Problem problem_from(const char *text);
Problem random_problem(Random *random);

/* The total mass after K steps of the plain stepper. */
int64_t stepped_mass(const Problem *problem);

/* A game on a start. The caller destroys it. */
Game *game_from(const char *start);

/* Presses keys, named between blanks, and then lets every job finish. */
void press(Game *game, const char *keys);

/* Types a line, and then lets every job finish. Returns whether the line succeeded. */
bool type(Game *game, const char *line);

/* A sentence, or the game's message, without the marks of its keys. It lasts until the next call.
 */
const char *unmarked(const char *sentence);
#define said(game) unmarked((game)->message.text)

/* The signs of the present attempt. */
Phrase moves_of(const Game *game);

/* A game on the example, in which a line has been typed. */
Game *game_after(const char *line);

/* Plays so many moves of a shortest win, as a player who saw it unaided would. */
void play_well(Game *game, size_t most);

/* A game as `shmoble` alone starts it, from the sandbox's saves. One of the next two ends it. */
Game *resumed(void);
void quit(Game *game);
/* As kill -9 would, once the screen has been drawn. */
void die(Game *game);

#define assert_state(game, expected)                                                               \
    assert_string_equal(box_state(game_position((game))).string, expected)

#endif
