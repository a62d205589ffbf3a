/* The commands that ask the solver for help. */
#include "words/hints.h"
#include "box/signs.h"
#include "commands/box/moves.h"
#include "commands/command.h"
#include "commands/questions.h"
#include "words/box.h"

/* Adds a shortest win from here to `moves`, or gives the reason why there is none to give. */
static bool find_win(Game *game, Buffer *moves, Error *error)
{
    const Position *position = game_position(game);
    game_show_box(game);
    int distance = DISTANCE_UNKNOWN;
    bool ok = solver_solve(&game->play.solver, position, &distance, moves, error);
    if (!ok || moves->length > 0)
        return ok;
    if (distance == DISTANCE_UNKNOWN)
        return command_refuse(words_unsolved(game), error);
    if (distance == 0)
        return error_input(error, "This game is won already.");
    if (game_puzzle(game)->par == DISTANCE_NO_WIN)
        return error_input(error, "This start has no win.");
    return command_refuse(
        words_name_keys(game, CONTEXT_BOX,
                        "There is no win from here. {back} goes back to where there was one."),
        error);
}

static bool find_move(Game *game, char *sign, Error *error)
{
    Buffer moves = {0};
    bool ok = find_win(game, &moves, error);
    *sign = buffer_string(&moves)[0];
    buffer_free(&moves);
    return ok;
}

/* Marks the attempt as helped. The first time, it says what that costs. */
static void note_help(Game *game)
{
    if (!history_has_had_help(&game->play.history))
        game_add(game, TONE_PLAIN, "A win with help still counts; only its stars must wait.");
    history_mark_helped(&game->play.history);
}

static bool command_goal(Game *game, Span arguments UNUSED, Error *error)
{
    Play *play = &game->play;
    Buffer moves = {0};
    bool ok = find_win(game, &moves, error);
    if (ok) {
        play->goal = goal_of(*history_position(&play->history), buffer_span(&moves));
        play->goal_entry = play->history.index - history_entry(&play->history)->moves;
        game->pending.has_new_goal = true;
        game->display.peeking = false;
        note_help(game);
        Message cost = game->message;
        game_tell(game, TONE_PLAIN, words_goal(game));
        if (!game->front.plain) /* where it has been printed already, ahead of the goal's picture */
            game_add(game, TONE_PLAIN, cost.text);
    }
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
                 words_reason(game, reason_for(*game_position(game), buffer_span(&moves))).string);
        note_help(game);
    }
    buffer_free(&moves);
    return ok;
}

static bool advance_solution(Game *game, Error *error)
{
    char sign;
    if (!find_move(game, &sign, error))
        return false;
    if (game->play.distance == 1)
        game_stop(game, JOB_SOLUTION);
    history_mark_helped(&game->play.history);
    return command_moves(game, (Span){&sign, 1}, error);
}

static bool start_solution(Game *game, Error *error)
{
    enum { PAUSE_MS = 600 };
    game->jobs[JOB_SOLUTION] = (Job){advance_solution, .pause_ms = PAUSE_MS,
                                     .progress = phrase_of("Playing the solution")};
    return advance_solution(game, error);
}

static bool command_solve(Game *game, Span arguments UNUSED, Error *error)
{
    char sign;
    if (!find_move(game, &sign, error))
        return false;
    question_ask(game, start_solution, "Play the solution? The win will count, but without stars.");
    return true;
}

static bool command_peek(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    game_show_box(game);
    game->display.peeking = !game->display.peeking;
    return true;
}

/* Finds this attempt's first entry with no win left, or none within `limit` moves in all. */
static bool find_slip(Game *game, int limit, size_t *index, Error *error)
{
    *index = game->play.history.index;
    for (size_t low = *index - game_entry(game)->moves; low < *index;) {
        size_t middle = low + (*index - low) / 2;
        Entry entry = history_at(&game->play.history, middle);
        int distance;
        if (!solver_distance(&game->play.solver, &entry.position, &distance, error))
            return false;
        if ((int)entry.moves + distance > limit)
            *index = middle;
        else
            low = middle + 1;
    }
    return true;
}

static bool command_back(Game *game, Span arguments UNUSED, Error *error)
{
    History *history = &game->play.history;
    int par = history_puzzle(history)->par;
    bool won = box_is_won(history_position(history));
    game_show_box(game);
    if (par == DISTANCE_UNKNOWN || solver_is_busy(&game->play.solver))
        return command_refuse(words_unsolved(game), error);
    if (par == DISTANCE_NO_WIN)
        return error_input(error, "This start has no win to go back to.");
    if (won ? history_moves_to_win(history) == (size_t)par : game->play.distance != DISTANCE_NO_WIN)
        return error_input(error, won ? "This win is par: no move was wasted."
                                      : "There is still a way to win from here.");
    size_t index;
    if (!find_slip(game, won ? par : DISTANCE_NO_WIN - 1, &index, error))
        return false;
    Entry slip = history_at(history, index);
    history_go(history, index - 1);
    game_say(game, TONE_PLAIN,
             won ? "Back before move %u (%c), the first to give up par. Try another."
                 : "Back before move %u (%c), the first to give up the win. Try another.",
             slip.moves, slip.step);
    return true;
}

/* clang-format off */
const Command HINT_COMMANDS[] = {
    {"hint", "", "show the next best move", command_hint, COMMAND_NEEDS_GAME,
     .keys = {{CONTEXT_BOX, .keys = "i"}}},
    {"goal", "", "show the idea, and where to get the pieces next", command_goal,
     COMMAND_NEEDS_GAME, .keys = {{CONTEXT_BOX, .keys = "g"}}},
    {"peek", "", "show or hide what the three turns would do", command_peek, COMMAND_NEEDS_GAME,
     .keys = {{CONTEXT_BOX, "p", .help = "peek at what the three turns would do"}}},
    {"back", "", "go back out of a dead end, or to where par slipped", command_back,
     COMMAND_NEEDS_GAME, .keys = {{CONTEXT_BOX, .keys = "b"}}},
    {"solve", "", "play the solution, after asking", command_solve, COMMAND_NEEDS_GAME,
     .keys = {{CONTEXT_BOX, "S", .help = "play the solution"}}},
    {0},
};
/* clang-format on */
