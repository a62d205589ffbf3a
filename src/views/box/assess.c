#include "views/box/assess.h"

#include "views/box/hint_words.h"
#include "views/box/moves.h"
#include "words/box.h"
#include "words/keys.h"

static bool has_work(const Solver *solver)
{
    return solver_is_busy(solver) || solver_has_to_study(solver);
}

static bool advance_solver(Game *game, Error *error)
{
    Solver *solver = &game->play.solver;
    if (!solver_work(solver, error) || !solver_study(solver, error))
        return false;
    if (solver->graph.phase == GRAPH_TOO_LARGE && !game->question.if_yes)
        game_warn(game, words_unsolved(game).string);
    if (!has_work(solver))
        game_stop(game, JOB_SOLVER);
    return true;
}

bool assess_start(Game *game, const Position *start, int *par, Error *error)
{
    Solver *solver = &game->play.solver;
    bool ok = solver_explore(solver, start, error) && solver_study(solver, error) &&
              (*par != DISTANCE_UNKNOWN || solver_distance(solver, start, par, error));
    game->jobs[JOB_SOLVER] = (Job){.advance = ok && has_work(solver) ? advance_solver : NULL};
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
    const Position *position = &play->history.present.position;
    const Goal *goal = &play->goal;
    bool is_met = goal->kind == GOAL_NEED && play->distance != DISTANCE_NO_WIN &&
                  !(solver_needs(&play->solver, position) & contacts_only(goal->contact));
    bool is_reached = goal->moves > 0 && (is_met || box_equal(position, &goal->position));
    bool is_over = play->history.attempt != play->goal_attempt;
    if (is_reached || is_over || box_is_won(position))
        play->goal = (Goal){0};
    play->has_told_idea &= !is_over;
    return is_reached && !is_over;
}

/* A win that is only resumed was recorded when it was made. Returns whether it is a new best. */
static bool note_win(Game *game)
{
    Play *play = &game->play;
    const Level *level = game_level(game);
    bool may_end = level_ends_path(level) ||
                   (level_is_on_path(level) && progress_open_on_path(&play->records));
    bool is_new = play->visit.revision != play->history.revision;
    bool is_best = is_new && progress_note_win(&play->records, &play->history);
    if (is_new && game_day(game))
        progress_note_day(&play->records, game_day(game),
                          (Day){true, game_entry(game)->helped ? 0 : game_entry(game)->moves,
                                game_day(game) == date_today()});
    play->wins++;
    play->ends_the_path = may_end && !progress_open_on_path(&play->records);
    play->day_won = game_day(game) ? game_day(game) : play->day_won;
    if (is_new && !level && game_puzzle(game)->origin.kind == ORIGIN_GIVEN &&
        game_entry(game)->moves > 0)
        play->given_won = *game_puzzle(game);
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
    if (announce && *news.string &&
        !game->jobs[JOB_NEW_BOX].advance) /* it would hide the progress */
        game_tell(game, tone, news);
    if (announce && box_is_won(game_position(game)) && !game->jobs[JOB_NEW_BOX].advance)
        game_add(game, TONE_PLAIN, words_moral(game).string);
    return true;
}

void assess_box(Game *game, bool announce)
{
    Error error;
    game_report(game, !box_is_shown(game) || assess_game(game, announce, &error), &error);
}
