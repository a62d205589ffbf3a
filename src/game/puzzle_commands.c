#include "game/puzzle_commands.h"

#include "box/levels.h"
#include "box/parse.h"
#include "game/box_commands.h"
#include "game/box_words.h"

static bool open_puzzle(Game *game, Puzzle puzzle, Error *error)
{
    if (!history_open(&game->history, puzzle, error))
        return false;
    game_focus(game, PANEL_BOX);
    game_say(game, TONE_NARRATION, "%s.", words_title(&puzzle).string);
    words_announce(game);
    return true;
}

bool puzzle_open_level(Game *game, int level, Error *error)
{
    return open_puzzle(game, (Puzzle){.start = level_start(level), .level = level}, error);
}

bool puzzle_open_start(Game *game, Position start, Span moves, Error *error)
{
    bool ok =
        open_puzzle(game, (Puzzle){.start = start}, error) && command_moves(game, moves, error);
    game->just_moved = false;
    return ok;
}

bool command_load(Game *game, Span arguments, Error *error)
{
    Position start;
    Buffer moves = {0};
    bool ok = box_parse(arguments, &start, &moves, error) &&
              puzzle_open_start(game, start, buffer_span(&moves), error);
    buffer_free(&moves);
    return ok;
}

bool command_level(Game *game, Span arguments, Error *error)
{
    uint64_t level;
    return error_unless_number(arguments, "the level", 1, LEVEL_COUNT, &level, error) &&
           puzzle_open_level(game, (int)level, error);
}

bool command_next(Game *game, Span arguments, Error *error)
{
    (void)arguments;
    return puzzle_open_level(game, history_puzzle(&game->history)->level % LEVEL_COUNT + 1, error);
}
