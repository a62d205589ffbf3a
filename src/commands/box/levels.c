#include "commands/box/levels.h"

#include "commands/box/generate.h"
#include "commands/box/moves.h"
#include "commands/box/puzzles.h"
#include "levels/levels.h"

static int level_by_number(int place)
{
    return place + 1;
}

/* The first level in the given order that has no unaided win; failing that, level 1. */
static int first_unbeaten(const Game *game, int (*level_in_order)(int place))
{
    for (int place = 0; place < LEVEL_COUNT; place++) {
        if (records_score(&game->play.records, level_in_order(place), 1).won == 0)
            return level_in_order(place);
    }
    return 1;
}

int levels_first_unbeaten(const Game *game)
{
    return first_unbeaten(game, level_at);
}

static bool command_level(Game *game, Span arguments, Error *error)
{
    uint64_t level;
    if (arguments.length > 0)
        return error_unless_number(arguments, "the level", 1, LEVEL_COUNT, &level, error) &&
               puzzle_open_level(game, (int)level, error);
    return game_open_overlay(game, CONTEXT_LEVELS, error);
}

/*
 * `next` goes by the levels' numbers. After level 40, the last in the original box, and after the
 * last of all, it goes to the first level that has not been won.
 */
static bool command_next(Game *game, Span arguments UNUSED, Error *error)
{
    const Puzzle *puzzle = game_puzzle(game);
    if (game_front_view(game)->choose)
        return game_front_view(game)->choose(game, error);
    if (puzzle->generated)
        return generated_open_another(game, error);
    bool has_next =
        puzzle->level > 0 && puzzle->level != ORIGINAL_LEVEL_COUNT && puzzle->level != LEVEL_COUNT;
    return puzzle_open_level(
        game, has_next ? puzzle->level + 1 : first_unbeaten(game, level_by_number), error);
}

/* It is offered once, in the first level that the player goes on to after the lessons. */
static void offer_still_view(Game *game)
{
    if (game->settings.knows_views || game->front.plain ||
        game_puzzle(game)->level <= CHAPTER_LEVELS ||
        records_score(&game->play.records, CHAPTER_LEVELS, 1).won == 0)
        return;
    game->settings.knows_views = true;
    command_say(
        game, CONTEXT_BOX,
        "Hard to think in a box that spins? {set view toggle} switches to a still one, and back.");
}

/* `onward` follows the order of the chapters. A held key acts only on a game that is won. */
static bool command_onward(Game *game, Span arguments UNUSED, Error *error)
{
    const Puzzle *puzzle = game_puzzle(game);
    const Position *position = game_position(game);
    if (game->front.key_repeats && !box_is_won(position))
        return true;
    if (box_is_lost(position)) {
        game_show_box(game);
        return box_undo(game, error);
    }
    if (puzzle->generated)
        return generated_open_another(game, error);
    int next = puzzle->level ? level_place(puzzle->level) + 1 : LEVEL_COUNT;
    if (!puzzle_open_level(
            game, next < LEVEL_COUNT ? level_at(next) : first_unbeaten(game, level_at), error))
        return false;
    offer_still_view(game);
    return true;
}

/* clang-format off */
const Command LEVEL_COMMANDS[] = {
    {"level", "[N]", "play a level, or list them", command_level,
     .keys = {{CONTEXT_BOX, "L", .help = "choose a level"}}},
    {"onward", "", "go on through the chapters, or take a loss back", command_onward,
     .keys = {{CONTEXT_BOX, .keys = "Enter"}}},
    {"next", "", "play the next level by number, or the chosen one", .run = command_next},
    {0},
};
/* clang-format on */
