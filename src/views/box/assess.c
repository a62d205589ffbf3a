#include "views/box/assess.h"

#include "views/box/moves.h"
#include "words/box.h"
#include "words/keys.h"

static bool advance_solver(Game *game, Error *error)
{
    Solver *solver = &game->play.solver;
    if (!solver_work(solver, error))
        return false;
    if (solver->graph.phase == GRAPH_TOO_LARGE && !game->question.if_yes)
        game_warn(game, words_unsolved(game).string);
    return true;
}

bool assess_start(Game *game, const Position *start, int *par, Error *error)
{
    Solver *solver = &game->play.solver;
    bool ok = solver_explore(solver, start, error) &&
              (*par != DISTANCE_UNKNOWN || solver_distance(solver, start, par, error));
    game->jobs[JOB_SOLVER] = (Job){.advance = solver_is_busy(solver) ? advance_solver : NULL};
    return ok;
}

bool assess_par(Game *game, Error *error)
{
    Puzzle *puzzle = game_puzzle(game);
    bool ok = assess_start(game, &puzzle->start, &puzzle->par, error);
    if (puzzle->par != DISTANCE_UNKNOWN)
        progress_note_par(&game->play.records, &puzzle->start, puzzle->par);
    return ok;
}

/* A goal lasts until it is reached, or the attempt is over. Returns whether it was reached. */
static bool follow_goal(Play *play)
{
    const Entry *entry = &play->history.present;
    bool is_reached = play->goal.moves > 0 && box_equal(&entry->position, &play->goal.position);
    if (is_reached || box_is_won(&entry->position) || play->history.attempt != play->goal_attempt)
        play->goal = (Goal){0};
    return is_reached;
}

static bool has_won_the_path(const Game *game)
{
    const Collection *path = levels_path();
    return progress_total(&game->play.records, path->levels, path->count).won == path->count;
}

/* A win that is only resumed was recorded when it was made. Returns whether it is a new best. */
static bool note_win(Game *game)
{
    Play *play = &game->play;
    const Level *level = game_level(game);
    bool may_end = level && level_collection(level) == levels_path() &&
                   (!level_after(level) || !has_won_the_path(game));
    bool is_new = play->visit.revision != play->history.revision;
    bool is_best = is_new && progress_note_win(&play->records, &play->history);
    if (is_new && game_day(game))
        progress_note_day(&play->records, game_day(game),
                          (Day){true, game_entry(game)->helped ? 0 : game_entry(game)->moves,
                                game_day(game) == date_today()});
    play->wins++;
    play->ends_the_path = may_end && has_won_the_path(game);
    play->day_won = game_day(game) ? game_day(game) : play->day_won;
    if (level && !level_collection(level)->is_ours)
        play->collection_won = level_collection(level)->id;
    return is_best;
}

static bool assess_game(Game *game, bool announce, Error *error)
{
    Play *play = &game->play;
    History *history = &play->history;
    if (game->settings.coach && box_shmobles_left(&history->present.position) > 0)
        history_mark_helped(history);
    if (!assess_par(game, error))
        return false;
    bool has_moved = play->assessed_revision != history->revision;
    if (!has_moved && play->distance != DISTANCE_UNKNOWN)
        return true;
    play->assessed_revision = history->revision;
    play->distance = history->puzzle.par;
    if (history->present.moves > 0 &&
        !solver_distance(&play->solver, &history->present.position, &play->distance, error))
        return false;
    bool is_best = has_moved && box_is_won(game_position(game)) && note_win(game);
    if (follow_goal(play) && announce && !box_is_won(&history->present.position))
        game_tell(
            game, TONE_GOOD,
            words_name_keys(game, CONTEXT_BOX, _("That is the goal. {goal} shows the next one.")));
    Tone tone;
    Phrase news = words_outcome(game, is_best, &tone);
    if (announce && *news.string)
        game_tell(game, tone, news);
    return true;
}

void assess_box(Game *game, bool announce)
{
    Error error;
    game_report(game, !box_is_shown(game) || assess_game(game, announce, &error), &error);
}
