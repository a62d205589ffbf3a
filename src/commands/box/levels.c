#include "commands/box/levels.h"

#include "commands/box/generate.h"
#include "commands/box/moves.h"
#include "commands/box/puzzles.h"
#include "levels/levels.h"
#include "saves/autosave.h"

static int level_by_number(int place)
{
    return place + 1;
}

/* The first level without a best, in an order; failing that, the first. */
static int first_unbeaten(const Game *game, int (*level_in_order)(int place))
{
    for (int place = 0; place < LEVEL_COUNT; place++) {
        if (records_best(&game->play.records, level_in_order(place)) == 0)
            return level_in_order(place);
    }
    return 1;
}

static bool command_level(Game *game, Span arguments, Error *error)
{
    uint64_t level;
    if (arguments.length > 0)
        return error_unless_number(arguments, "the level", 1, LEVEL_COUNT, &level, error) &&
               puzzle_open_level(game, (int)level, error);
    records_note_game(&game->play.records, &game->play.history);
    autosave_catch_up(game);
    int present = history_puzzle(&game->play.history)->level;
    game->display.overlay = OVERLAY_LEVELS;
    game->display.scroll = level_place(present ? present : first_unbeaten(game, level_at));
    return true;
}

static bool command_chapter(Game *game, Span arguments, Error *error)
{
    uint64_t chapter;
    if (!error_unless_number(arguments, "the chapter", 1, CHAPTER_COUNT, &chapter, error) ||
        !command_level(game, span_of(""), error))
        return false;
    game->display.scroll = ((int)chapter - 1) * CHAPTER_LEVELS;
    return true;
}

/* This goes by the levels' numbers, and the original box's end at its last. */
static bool command_next(Game *game, Span arguments, Error *error)
{
    (void)arguments;
    const Puzzle *puzzle = history_puzzle(&game->play.history);
    if (game->display.overlay == OVERLAY_LEVELS)
        return puzzle_open_level(game, level_at(game->display.scroll), error);
    if (puzzle->generated)
        return generated_open_another(game, error);
    bool has_next =
        puzzle->level > 0 && puzzle->level != ORIGINAL_LEVEL_COUNT && puzzle->level != LEVEL_COUNT;
    return puzzle_open_level(
        game, has_next ? puzzle->level + 1 : first_unbeaten(game, level_by_number), error);
}

/* This goes by the chapters. A key that is only being held down leaves no game that is not won. */
static bool command_onward(Game *game, Span arguments, Error *error)
{
    (void)arguments;
    const Puzzle *puzzle = history_puzzle(&game->play.history);
    const Position *position = history_position(&game->play.history);
    if (game->front.key_repeats && !box_is_won(position))
        return true;
    if (box_is_lost(position)) {
        game_show_box(game);
        return box_undo(game, error);
    }
    if (puzzle->generated)
        return generated_open_another(game, error);
    int next = puzzle->level ? level_place(puzzle->level) + 1 : LEVEL_COUNT;
    return puzzle_open_level(
        game, next < LEVEL_COUNT ? level_at(next) : first_unbeaten(game, level_at), error);
}

/* clang-format off */
const Command LEVEL_COMMANDS[] = {
    {"level", "[N]", "play a level, or list them", command_level,
     .keys = {{CONTEXT_BOX, "L", .help = "choose a level", .label = "levels", 5}}},
    {"chapter", "N", "list the levels, at a chapter", .run = command_chapter},
    {"onward", "", "go on through the chapters, or take a loss back", command_onward,
     .keys = {{CONTEXT_BOX, .keys = "Enter"}}},
    {"next", "", "play the next level by number, or the chosen one", command_next,
     .keys = {{CONTEXT_LEVELS, "Enter", .help = "play the chosen level", .label = "play", 3}}},
    {0},
};
/* clang-format on */
