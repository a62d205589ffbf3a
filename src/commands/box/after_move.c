#include "commands/box/after_move.h"

#include "box/faults.h"
#include "commands/box/rating.h"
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

/* Has the solver explore a start. If `*par` is unknown, fills it in once the solver knows it. */
static bool find_par(Game *game, const Position *start, int *par, Error *error)
{
    Solver *solver = &game->play.solver;
    bool ok = solver_explore(solver, start, error) &&
              (*par != DISTANCE_UNKNOWN || solver_distance(solver, start, par, error));
    game->jobs[JOB_SOLVER] = (Job){.advance = solver_is_busy(solver) ? advance_solver : NULL};
    return ok;
}

static bool assess_draft(Game *game, Error *error)
{
    Draft *draft = &game->editor.draft;
    draft->par = DISTANCE_UNKNOWN;
    game_stop(game, JOB_SOLVER);
    if (!rating_follow_draft(game, error))
        return false;
    if (fault_first(draft_position(draft)) != FAULT_COUNT)
        return true;
    Position start = box_centred(*draft_position(draft));
    return find_par(game, &start, &draft->par, error);
}

bool after_move_find_par(Game *game, Error *error)
{
    History *history = &game->play.history;
    int par = history_puzzle(history)->par;
    bool ok = find_par(game, &history_puzzle(history)->start, &par, error);
    history_set_par(history, par);
    if (par != DISTANCE_UNKNOWN &&
        (history_puzzle(history)->level.number || history_puzzle(history)->date))
        records_note_par(&game->play.records, &history_puzzle(history)->start, par);
    return ok;
}

/* A goal lasts until it is reached, or the attempt is over. Returns whether it was reached. */
static bool follow_goal(Play *play)
{
    const Entry *entry = history_entry(&play->history);
    bool is_reached = play->goal.moves > 0 && box_equal(&entry->position, &play->goal.position);
    if (is_reached || box_is_won(&entry->position) ||
        play->history.index - entry->moves != play->goal_entry)
        play->goal = (Goal){0};
    return is_reached;
}

static bool has_won_the_path(const Game *game)
{
    const Collection *path = levels_path();
    return records_score(&game->play.records, path->levels, path->count).won == path->count;
}

/* Returns whether the present position is a new best. */
static bool note_result(Game *game)
{
    const Level *level = box_is_won(game_position(game)) ? game_level(game) : NULL;
    bool may_end = level && level_collection(level) == levels_path() &&
                   (!level_after(level) || !has_won_the_path(game));
    bool is_best = records_note_best(&game->play.records, &game->play.history);
    game->play.ends_the_path = may_end && has_won_the_path(game);
    return is_best;
}

static bool assess_game(Game *game, bool announce, Error *error)
{
    Play *play = &game->play;
    History *history = &play->history;
    if (game->settings.coach && box_shmobles_left(history_position(history)) > 0)
        history_mark_helped(history);
    if (!after_move_find_par(game, error))
        return false;
    bool has_moved = play->assessed_revision != history->revision;
    if (!has_moved && play->distance != DISTANCE_UNKNOWN)
        return true;
    play->assessed_revision = history->revision;
    play->distance = history_puzzle(history)->par;
    if (history_entry(history)->moves > 0 &&
        !solver_distance(&play->solver, history_position(history), &play->distance, error))
        return false;
    if (has_moved && box_is_over(history_position(history)))
        game->display.peeking = false;
    if (has_moved && box_is_won(history_position(history))) {
        play->wins++;
        if (game_level(game) && !level_collection(game_level(game))->is_ours)
            play->level_won = *history_puzzle(history);
        play->day_won =
            history_puzzle(history)->date ? history_puzzle(history)->date : play->day_won;
    }
    if (follow_goal(play) && announce && !box_is_won(history_position(history)))
        game_tell(
            game, TONE_GOOD,
            words_name_keys(game, CONTEXT_BOX, _("That is the goal. {goal} shows the next one.")));
    Tone tone;
    Phrase news = words_outcome(game, note_result(game), &tone);
    if (announce && *news.string)
        game_tell(game, tone, news);
    return true;
}

void after_move(Game *game, bool announce)
{
    Error error;
    game_report(
        game, game->editor.open ? assess_draft(game, &error) : assess_game(game, announce, &error),
        &error);
    records_date_history(&game->play.records, &game->play.history);
}
