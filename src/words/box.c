#include "words/box.h"

#include <inttypes.h>

#include "box/signs.h"
#include "levels/levels.h"
#include "words/keys.h"
#include "words/levels.h"

Phrase words_title(const Game *game)
{
    const Puzzle *puzzle = game_puzzle(game);
    if (puzzle->date)
        return phrase_of("Daily puzzle, %s", date_text(puzzle->date).string);
    if (puzzle->generated)
        return phrase_of(box_is_original(&puzzle->start)   ? "Par %d, seed %" PRIu64
                         : box_long_pieces(&puzzle->start) ? "Long piece, par %d, seed %" PRIu64
                                                           : "New box, par %d, seed %" PRIu64,
                         puzzle->par, puzzle->seed);
    return game_level(game) ? words_level_title(game, game_level(game))
                            : phrase_of("Your own start");
}

Phrase words_caption(const Game *game, size_t moves)
{
    const Level *level = game_level(game);
    return phrase_of(BY_COUNT(moves, "%s: %zu move, %s", "%s: %zu moves, %s"),
                     level && level->name ? level->name : words_title(game).string, moves,
                     words_par(game, game_puzzle(game)->par).string);
}

Phrase words_lesson(const Game *game)
{
    /* For no smole, one, two and more; with one hole and with several. */
    static const char *const GOALS[][2] = {
        {"Get every shmoble (o) out through the hole (*).",
         "Get every shmoble (o) out through the holes (*)."},
        {"Get every shmoble (o) out through the hole (*), and keep the smole (x) in.",
         "Get every shmoble (o) out through the holes (*), and keep the smole (x) in."},
        {"Get every shmoble (o) out through the hole (*), and keep both smoles (x) in.",
         "Get every shmoble (o) out through the holes (*), and keep both smoles (x) in."},
        {"Get every shmoble (o) out through the hole (*), and keep all smoles (x) in.",
         "Get every shmoble (o) out through the holes (*), and keep all smoles (x) in."},
    };
    Phrase lesson = game_level(game) ? words_level_lesson(game, game_level(game)) : (Phrase){{0}};
    const Position *start = &game_puzzle(game)->start;
    int smoles = min_int(cells_count(box_squares(start, SIGN_SMOLE)), COUNT_OF(GOALS) - 1);
    if (*lesson.string)
        return lesson;
    if (!box_long_pieces(start))
        return phrase_of("%s", GOALS[smoles][cells_count(start->box.holes) > 1]);
    return phrase_of("%s%s",
                     box_squares(start, SIGN_LOG)
                         ? "Get every shmoble out; the log (==) may go or stay."
                         : "Get every shmoble out, the long one (88) too.",
                     smoles > 0 ? " Keep every smole (x) in." : "");
}

Phrase words_left(const Game *game)
{
    return phrase_of("shmobles %d of %d left", box_shmobles_left(game_position(game)),
                     box_shmobles_left(&game_puzzle(game)->start));
}

Phrase words_par(const Game *game, int par)
{
    if (par == DISTANCE_UNKNOWN)
        return phrase_of(solver_is_busy(&game->play.solver) ? "finding par" : "par unknown");
    return par == DISTANCE_NO_WIN ? phrase_of("no win") : phrase_of("par %d", par);
}

Phrase words_count(const Game *game)
{
    const History *history = &game->play.history;
    return phrase_of("move %u, %s", history_entry(history)->moves,
                     words_par(game, history_puzzle(history)->par).string);
}

Phrase words_unsolved(const Game *game)
{
    if (solver_is_busy(&game->play.solver))
        return phrase_of("The solver is still studying this puzzle. Try again in a moment.");
    if (game->play.solver.graph.phase == GRAPH_OUT_OF_MEMORY)
        return phrase_of("The par is not known: the solver ran out of memory.");
    return phrase_of("The par is not known: this passes the solver's limit of %d positions.",
                     GRAPH_MAX_POSITIONS);
}

Phrase words_rescued(const Game *game, int rescued)
{
    return phrase_of("%d of %d out", rescued, box_shmobles_left(&game_puzzle(game)->start));
}

Phrase words_ending(const Game *game, Tone *tone)
{
    const Position *position = game_position(game);
    *tone = box_is_won(position) ? TONE_GOOD : TONE_BAD;
    if (box_is_lost(position))
        return phrase_of("lost: a smole fell out");
    if (!box_is_won(position))
        return phrase_of("%s", game->play.distance == DISTANCE_NO_WIN ? "dead end" : "");
    size_t moves = history_moves_to_win(&game->play.history);
    if (game_entry(game)->helped)
        return phrase_of(
            BY_COUNT(moves, "won in %zu move, with help", "won in %zu moves, with help"), moves);
    return words_won(game);
}

Phrase words_won(const Game *game)
{
    size_t moves = history_moves_to_win(&game->play.history);
    return phrase_of(BY_COUNT(moves, "won in %zu move", "won in %zu moves"), moves);
}

Phrase words_par_or_help(const Game *game)
{
    const History *history = &game->play.history;
    return history_entry(history)->helped ? phrase_of("with help")
                                          : words_par(game, history_puzzle(history)->par);
}

Phrase words_coach(const Game *game)
{
    bool speaks =
        game->settings.coach && game->play.distance > 0 && game->play.distance != DISTANCE_NO_WIN;
    return speaks ? phrase_of(game->front.plain ? "win in %d" : "coach: win in %d",
                              game->play.distance)
                  : (Phrase){{0}};
}

/* Which way a box's only hole points, in its own frame. */
static Direction way_out(Box box)
{
    Direction way = DOWN;
    while (!box_open_holes(box, (int)way))
        way++;
    return way;
}

Phrase words_move(const History *history)
{
    static const char *const TURNED[] = {"turned clockwise", "turned by half",
                                         "turned counter-clockwise"};
    static const char *const HOLE_POINTS[] = {"the hole points down", "the hole points right",
                                              "the hole points up", "the hole points left"};
    static const char *const TOP_POINTS[] = {"the top points down", "the top points right",
                                             "the top points up", "the top points left"};
    static const char *const SLID[] = {"the stot slid down", "the stot slid right",
                                       "the stot slid up", "the stot slid left"};
    const Entry *entry = history_entry(history);
    Move move = move_signed(entry->step);
    const Position *position = &entry->position;
    if (!move_is_turn(move))
        return phrase_of("Move %u (%c): %s, to cell %d.", entry->moves, entry->step,
                         SLID[direction_on_screen(move_direction(move), position->turn)],
                         cell_number(position->box.cells, box_squares(position, SIGN_STOT)));
    Phrase words =
        phrase_of("Move %u (%c): %s; %s.", entry->moves, entry->step, TURNED[move],
                  cells_count(position->box.holes) == 1
                      ? HOLE_POINTS[direction_on_screen(way_out(position->box), position->turn)]
                      : TOP_POINTS[direction_on_screen(UP, position->turn)]);
    Position before = history_at(history, history->index - 1).position;
    int left = box_shmobles_left(position);
    int out = box_shmobles_left(&before) - left;
    if (out > 0)
        phrase_add(&words,
                   BY_COUNT(out, " %d shmoble dropped out, leaving %d.",
                            " %d shmobles dropped out, leaving %d."),
                   out, left);
    if (box_squares(&before, SIGN_LOG) && !box_squares(position, SIGN_LOG))
        phrase_add(&words, " The log dropped out.");
    return words;
}

Phrase words_refusal(const Position *position, Move move, Outcome outcome)
{
    if (outcome == OUTCOME_WALL)
        return phrase_of("A wall is in the way.");
    if (outcome == OUTCOME_NO_STOT)
        return phrase_of("This box has no stot. Only turns can win it.");
    if (outcome == OUTCOME_HOLE)
        return phrase_of("The stot cannot leave by the hole.");
    static const char *const PINS[ROLE_COUNT] = {
        "A shmoble is resting on the stot. Turn the box first.",
        "A smole is resting on the stot. Turn the box first.",
        "The log is resting on the stot. Turn the box first."};
    static const char *const BLOCKS[ROLE_COUNT] = {"A shmoble is in the way. The stot cannot push.",
                                                   "A smole is in the way. The stot cannot push.",
                                                   "The log is in the way. The stot cannot push."};
    Cells target = cells_shift(box_squares(position, SIGN_STOT), move_direction(move));
    return phrase_of("%s", outcome == OUTCOME_PINNED ? PINS[box_role(position, box_pin(position))]
                                                     : BLOCKS[box_role(position, target)]);
}

static Phrase way_back(const Game *game)
{
    return words_name_keys(game, CONTEXT_BOX,
                           game->front.plain ? "Type {undo} to undo, or {restart} to restart."
                                             : "Press {undo} to undo, or {restart} to restart.");
}

Phrase words_game_over(const Game *game)
{
    if (box_is_lost(game_position(game)))
        return phrase_of("This game is lost. %s", way_back(game).string);
    return words_name_keys(game, CONTEXT_BOX,
                           game->front.plain
                               ? "This game is won. {next} goes on, and {undo} undoes a move."
                               : "This game is won. {onward} goes on, and {undo} undoes a move.");
}

static Phrase win_verdict(const History *history, bool new_best)
{
    size_t moves = history_moves_to_win(history);
    if (history_entry(history)->helped)
        return phrase_of(
            BY_COUNT(moves, "You won in %zu move, with help.", "You won in %zu moves, with help."),
            moves);
    if (moves == (size_t)history_puzzle(history)->par)
        return phrase_of(BY_COUNT(moves, "You won in %zu move, which is par. Perfect!",
                                  "You won in %zu moves, which is par. Perfect!"),
                         moves);
    return phrase_of(new_best ? "You won in %zu moves, your best."
                              : BY_COUNT(moves, "You won in %zu move.", "You won in %zu moves."),
                     moves);
}

static Phrase win_news(const Game *game, bool new_best)
{
    const History *history = &game->play.history;
    const Puzzle *puzzle = history_puzzle(history);
    const Level *level = game_level(game);
    Phrase news = win_verdict(history, new_best);
    if (game->play.ends_the_path)
        return words_keyed(game, CONTEXT_BOX,
                           "%s That ends the path! {level} has %d more levels, {daily} a puzzle a "
                           "day, and {new} ever more.",
                           news.string, levels_numbered()->count - levels_path()->count);
    if (puzzle->par != DISTANCE_UNKNOWN && history_moves_to_win(history) > (size_t)puzzle->par)
        phrase_add(&news, " {back}: back to where par slipped.");
    if (game->front.plain)
        phrase_add(&news, level ? " {next}: next level." : " {next}: next puzzle.");
    else if (puzzle->date)
        phrase_add(&news, " {calendar}: your line to share.");
    else if (level && !level_after(level) && !level_collection(level)->is_ours)
        phrase_add(&news, " {quit} quits, with a line to send back.");
    else if (history_moves_to_win(history) > (size_t)puzzle->par)
        phrase_add(&news, " {onward}: go on.");
    else if (level && level_ends_chapter(level) && level_after(level))
        phrase_add(&news, " {onward}: next chapter.");
    else
        phrase_add(&news, puzzle->generated ? " {onward}: next puzzle." : " {onward}: next level.");
    return words_name_keys(game, CONTEXT_BOX, news.string);
}

Phrase words_outcome(const Game *game, bool new_best, Tone *tone)
{
    const Position *position = game_position(game);
    *tone = box_is_won(position) ? TONE_GOOD : TONE_BAD;
    if (box_is_won(position))
        return win_news(game, new_best);
    if (box_is_lost(position))
        return phrase_of("A smole fell out: the game is lost. %s", way_back(game).string);
    if (game_puzzle(game)->par == DISTANCE_NO_WIN)
        return phrase_of("This start has no win: it is a dead end from the first move.");
    if (game->play.distance == DISTANCE_NO_WIN)
        return words_name_keys(
            game, CONTEXT_BOX,
            "This is a dead end. {back} goes back to the last position that could win.");
    return (Phrase){{0}};
}
