#include "views/box/puzzles.h"

#include <stdlib.h>

#include "box/parse.h"
#include "box/signs.h"
#include "levels/levels.h"
#include "saves/autosave.h"
#include "saves/shelf.h"
#include "views/box/assess.h"
#include "views/box/moves.h"
#include "words/box.h"

static void take_up(Game *game, Puzzle puzzle)
{
    Play *play = &game->play;
    if (puzzle.par == DISTANCE_UNKNOWN)
        puzzle.par = progress_par(&play->records, &puzzle.start);
    visit_begin(&play->visit, &play->records, puzzle, &play->history);
    play->goal = (Goal){0};
    play->has_told_idea = false;
    if (game_level(game))
        game->library.chosen = library_id_of(game_level(game));
}

static void announce(Game *game)
{
    Error told_after_the_move;
    game_show_box(game);
    assess_par(game, &told_after_the_move);
    game_narrate(game, phrase_of("%s.", words_title(game).string));
}

/* A start of one's own is easily taken for lost, since no level or day leads back to it. */
static void open_chosen(Game *game, Puzzle puzzle, bool restarts)
{
    Play *play = &game->play;
    bool leaves_own = play->visit.count > 0 && game_puzzle(game)->origin.kind == ORIGIN_GIVEN &&
                      !box_equal(&puzzle.start, &game_puzzle(game)->start);
    autosave_catch_up(game);
    take_up(game, puzzle);
    visit_note_opened(&play->records, &puzzle, clock_stamp_after(play->records.latest));
    bool is_unfinished = game_entry(game)->moves > 0 && !box_is_won(game_position(game));
    if ((restarts || box_is_won(game_position(game))) && !history_is_fresh(&play->history))
        history_restart(&play->history);
    announce(game);
    const Level *level = game_level(game);
    Phrase lesson = level && level->lesson ? words_lesson(game) : (Phrase){{0}};
    if (is_unfinished)
        command_say(game, CONTEXT_BOX,
                    restarts ? _("You had a game under way here. {undo} brings it back.")
                             : _("This is where you left this level. {restart} restarts it."));
    else if (leaves_own && !game->front.plain)
        game_say(game, TONE_PLAIN, "%s%s%s", lesson.string, *lesson.string ? " " : "",
                 words_name_keys(game, CONTEXT_BOX, _("{previous} goes back to the puzzle before."))
                     .string);
}

void puzzle_resume(Game *game, Puzzle puzzle)
{
    open_chosen(game, puzzle, false);
}

/* A recent puzzle is listed as a level, but keeps its own origin. */
void puzzle_open_level(Game *game, const Level *level)
{
    puzzle_resume(
        game, level_collection(level) == game->library.recent
                  ? visit_puzzle(records_find(&game->play.records, box_state(&level->start).string))
                  : (Puzzle){level->start,
                             {ORIGIN_LEVEL, .level = library_id_of(level)},
                             DISTANCE_UNKNOWN});
}

void puzzle_open(Game *game, Puzzle puzzle)
{
    open_chosen(game, puzzle, true);
}

void puzzle_open_start(Game *game, Position start)
{
    puzzle_open(game, (Puzzle){start, {.kind = ORIGIN_GIVEN}, DISTANCE_UNKNOWN});
}

/* The player's collections are read only when one may be needed, for the puzzle's title. */
static void take_up_record(Game *game, const Field *record)
{
    Puzzle puzzle = visit_puzzle(record);
    if (puzzle.origin.kind == ORIGIN_LEVEL && !library_level(&game->library, &puzzle))
        shelf_read(game, &(Error){0});
    take_up(game, puzzle);
}

Timestamp puzzle_open_latest(Game *game)
{
    Timestamp stamp;
    const Field *record = visit_latest(&game->play.records, &stamp);
    if (record)
        take_up_record(game, record);
    return stamp;
}

bool command_previous(Game *game, Span arguments UNUSED, Error *error)
{
    autosave_catch_up(game);
    const Field **played = visit_list(&game->play.records);
    const Field *present =
        records_find(&game->play.records, box_state(&game_puzzle(game)->start).string);
    const Field **place = played;
    while (*place && *place != present)
        place++;
    const Field *before = *place ? place[1] : NULL;
    free(played);
    if (!before)
        return error_input(error, _("No puzzle was played before this one."));
    take_up_record(game, before);
    visit_note_seen(&game->play.records, game_puzzle(game));
    announce(game);
    return true;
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
    bool ok = box_parse(arguments, &start, &moves, error);
    if (ok)
        puzzle_open_start(game, start);
    ok = ok && puzzle_play_opening(game, buffer_span(&moves), error);
    buffer_free(&moves);
    return ok;
}
