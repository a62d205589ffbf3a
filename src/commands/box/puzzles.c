#include "commands/box/puzzles.h"

#include "box/parse.h"
#include "commands/box/after_move.h"
#include "commands/box/moves.h"
#include "levels/levels.h"
#include "saves/autosave.h"
#include "words/box.h"

bool puzzle_open(Game *game, Puzzle puzzle, Error *error)
{
    records_note_game(&game->play.records, &game->play.history);
    if (!history_open(&game->play.history, puzzle, error))
        return false;
    Error told_after_the_move;
    game_show_box(game);
    after_move_find_par(game, &told_after_the_move);
    game_narrate(game, phrase_of("%s.", words_title(game).string));
    return true;
}

bool puzzle_open_level(Game *game, const Level *level, Error *error)
{
    History *history = &game->play.history;
    game->library.chosen = library_id_of(level);
    Puzzle puzzle = {level->start, game->library.chosen,
                     .par = records_par(&game->play.records, &level->start)};
    autosave_catch_up(game);
    const Record *record = records_find(&game->play.records, &puzzle.start);
    bool was_played_elsewhere = record && record->played > history->changed;
    if (history->count > 0 && game_level(game) == level && !box_is_won(history_position(history)) &&
        !was_played_elsewhere) {
        game_show_box(game);
        return true;
    }
    if (!puzzle_open(game, puzzle, error))
        return false;
    record = records_find(&game->play.records, &puzzle.start);
    if (!record)
        return true;
    if (!history_read_steps(history, buffer_span(&record->steps), error))
        return false;
    history_go(history, history_puzzle(history)->first + record->index);
    history->is_only_opened = true;
    if (history_entry(history)->moves > 0)
        command_say(game, CONTEXT_BOX,
                    _("This is where you left this level. {restart} restarts it."));
    return true;
}

bool puzzle_open_start(Game *game, Position start, Error *error)
{
    return puzzle_open(game, (Puzzle){.start = start, .par = DISTANCE_UNKNOWN}, error);
}

bool puzzle_play_opening(Game *game, Span moves, Error *error)
{
    bool ok = command_moves(game, moves, error);
    game->pending.just_moved = false;
    return ok;
}

bool puzzle_load(Game *game, Span arguments, Error *error)
{
    Position start;
    Buffer moves = {0};
    bool ok = box_parse(arguments, &start, &moves, error) &&
              puzzle_open_start(game, start, error) &&
              puzzle_play_opening(game, buffer_span(&moves), error);
    buffer_free(&moves);
    return ok;
}
