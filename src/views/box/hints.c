/* The commands that ask the solver for help. */
#include "box/signs.h"
#include "commands/command.h"
#include "commands/questions.h"
#include "views/box/describe.h"
#include "views/box/hint_words.h"
#include "views/box/moves.h"
#include "views/box/replay.h"
#include "words/box.h"

/* Adds a shortest win from here to `moves`, or gives the reason why there is none to give. */
static bool find_win(Game *game, Buffer *moves, Error *error)
{
    const Position *position = game_position(game);
    game_show_box(game);
    int distance = DISTANCE_UNKNOWN;
    Solver *solver = &game->play.solver;
    bool ok = true;
    while (ok && solver_has_to_study(solver)) /* what is left of that takes less than a second */
        ok = solver_study(solver, error);
    ok = ok && solver_solve(solver, position, &distance, moves, error);
    if (!ok || moves->length > 0)
        return ok;
    if (distance == DISTANCE_UNKNOWN)
        return command_refuse(words_unsolved(game), error);
    if (distance == 0)
        return error_input(error, _("This game is won already."));
    if (game_puzzle(game)->par == DISTANCE_NO_WIN)
        return error_input(error, _("This start has no win."));
    return command_refuse(
        words_name_keys(game, CONTEXT_BOX,
                        _("There is no win from here. {back} goes back to where there was one.")),
        error);
}

/* Marks the attempt as helped. The first time, it says what that costs. */
static void note_help(Game *game)
{
    if (!history_has_had_help(&game->play.history))
        game_add(game, TONE_PLAIN, _("A win with help counts; stars need one without."));
    history_mark_helped(&game->play.history);
}

/* Plain play has a picture in place of the ghosts. */
static void print_goal(const Game *game)
{
    Buffer text = {0};
    describe_picture(game, &game->play.goal.position, &text);
    describe_whereabouts(game, &game->play.goal.position, &text);
    for (Span rest = buffer_span(&text); game->front.listener && rest.length > 0;)
        game->front.listener(phrase_of_span(span_take_line(&rest)).string);
    buffer_free(&text);
}

/* The first time it gives a sentence, and the second time the ghosts too. */
static bool command_goal(Game *game, Span arguments UNUSED, Error *error)
{
    Play *play = &game->play;
    Buffer moves = {0};
    bool ok = find_win(game, &moves, error);
    if (ok) {
        play->shows_goal = play->goal.moves > 0;
        play->goal = goal_of(&play->solver, *game_position(game), buffer_span(&moves));
        play->goal_attempt = play->history.attempt;
        game_tell(game, TONE_PLAIN, words_goal(game));
        play->has_told_idea = true;
    }
    if (ok && play->shows_goal) {
        game_close(game, game_cover(game)); /* it would hide the ghosts */
        print_goal(game);
    }
    if (ok)
        note_help(game);
    buffer_free(&moves);
    return ok;
}

static bool command_hint(Game *game, Span arguments UNUSED, Error *error)
{
    Buffer moves = {0};
    bool ok = find_win(game, &moves, error);
    if (ok) {
        game_tell(game, TONE_PLAIN, words_hint(game, move_signed(moves.bytes[0])));
        game_add(game, TONE_PLAIN,
                 words_reason(game, reason_for(&game->play.solver, *game_position(game),
                                               buffer_span(&moves)))
                     .string);
        note_help(game);
    }
    buffer_free(&moves);
    return ok;
}

/* Finds this attempt's first move that leaves no win, or none within `limit` moves in all. */
static bool find_slip(Game *game, int limit, uint32_t *slip, Error *error)
{
    *slip = game_entry(game)->moves;
    for (uint32_t low = 0; low < *slip;) {
        Entry entry = history_at(&game->play.history, low + (*slip - low) / 2);
        int distance;
        if (!solver_distance(&game->play.solver, &entry.position, &distance, error))
            return false;
        if ((int)entry.moves + distance > limit)
            *slip = entry.moves;
        else
            low = entry.moves + 1;
    }
    return true;
}

static bool start_solution(Game *game, Error *error)
{
    Buffer moves = {0};
    bool ok = find_win(game, &moves, error) && replay_solution(game, buffer_span(&moves), error);
    buffer_free(&moves);
    return ok;
}

/* Of the shortest wins, this plays one that keeps to the player's own for as long as any can. */
static bool compare_with_win(Game *game, Error *error)
{
    const History *history = &game->play.history;
    int par = game_puzzle(game)->par;
    uint32_t slip = game_entry(game)->moves + 1;
    if (par == DISTANCE_UNKNOWN || solver_is_busy(&game->play.solver))
        return command_refuse(words_unsolved(game), error);
    if (history_moves_to_win(history) > (size_t)par && !find_slip(game, par, &slip, error))
        return false;
    Entry last_shared = history_at(history, slip - 1);
    Buffer moves = {0};
    for (uint32_t i = 1; i < slip; i++)
        buffer_add_byte(&moves, history_at(history, i).step);
    int distance;
    bool ok = solver_solve(&game->play.solver, &last_shared.position, &distance, &moves, error);
    if (ok)
        replay_comparison(game, buffer_span(&moves), last_shared.moves);
    buffer_free(&moves);
    return ok;
}

static bool command_solve(Game *game, Span arguments UNUSED, Error *error)
{
    if (box_is_won(game_position(game)) && history_moves_to_win(&game->play.history) > 0)
        return compare_with_win(game, error);
    Buffer moves = {0};
    bool ok = find_win(game, &moves, error);
    buffer_free(&moves);
    if (ok)
        question_ask(game, start_solution,
                     _("Play the solution? The win will count, but without stars."));
    return ok;
}

static bool command_back(Game *game, Span arguments UNUSED, Error *error)
{
    History *history = &game->play.history;
    int par = history->puzzle.par;
    bool won = box_is_won(&history->present.position);
    game_show_box(game);
    if (par == DISTANCE_UNKNOWN || solver_is_busy(&game->play.solver))
        return command_refuse(words_unsolved(game), error);
    if (par == DISTANCE_NO_WIN)
        return error_input(error, _("This start has no win to go back to."));
    if (won ? history_moves_to_win(history) == (size_t)par : game->play.distance != DISTANCE_NO_WIN)
        return error_input(error, won ? _("This win is par: no move was wasted.")
                                      : _("There is still a way to win from here."));
    uint32_t number;
    if (!find_slip(game, won ? par : DISTANCE_NO_WIN - 1, &number, error))
        return false;
    Entry slip = history_at(history, number);
    history_go_to_move(history, number - 1);
    game_say(game, TONE_PLAIN,
             won ? _("Back before move %u (%c), the first to give up par. Try another.")
                 : _("Back before move %u (%c), the first to give up the win. Try another."),
             slip.moves, slip.step);
    return true;
}

/* clang-format off */
const Command HINT_COMMANDS[] = {
    {"hint", "", N_("show the next best move"), command_hint, .check = box_check_shown,
     .keys = {{CONTEXT_BOX, .keys = "i"}}},
    {"goal", "", N_("tell the puzzle's idea; again, show it as ghosts"), command_goal,
     .check = box_check_shown, .keys = {{CONTEXT_BOX, .keys = "g"}}},
    {"back", "", N_("undo to before a dead end, or the first wasted move"), command_back,
     .check = box_check_shown, .keys = {{CONTEXT_BOX, .keys = "b"}}},
    {"solve", "", N_("play the solution; after a win, from the start"), command_solve,
     .check = box_check_shown,
     .keys = {{CONTEXT_BOX, "S 5", .help = N_("play the solution; after a win, from the start")}}},
    {0},
};
/* clang-format on */
