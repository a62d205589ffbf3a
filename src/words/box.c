#include "words/box.h"

#include "box/signs.h"
#include "levels/levels.h"
#include "words/keys.h"
#include "words/levels.h"

static Phrase words_origin(const Puzzle *puzzle)
{
    if (puzzle->origin.kind == ORIGIN_DAY)
        return phrase_of(_("Daily puzzle, %s"), date_text(puzzle->origin.date).string);
    if (puzzle->origin.kind == ORIGIN_SEED)
        return phrase_of(puzzle->origin.is_bred            ? _("Bred, par %d, seed %llu")
                         : box_is_original(&puzzle->start) ? _("Par %d, seed %llu")
                         : box_extras(&puzzle->start)      ? _("Long piece, par %d, seed %llu")
                                                           : _("New box, par %d, seed %llu"),
                         puzzle->par, (unsigned long long)puzzle->origin.seed);
    return phrase_of(_("Your own start"));
}

Phrase words_title(const Game *game)
{
    return game_level(game) ? words_level_title(game, game_level(game))
                            : words_origin(game_puzzle(game));
}

Phrase words_caption(const Game *game, size_t moves)
{
    const Level *level = game_level(game);
    translation_pause();
    Phrase caption = phrase_of(moves == 1 ? "%s: %zu move, %s" : "%s: %zu moves, %s",
                               level && level->name ? level->name : words_title(game).string, moves,
                               words_par(game, game_puzzle(game)->par).string);
    translation_resume();
    return caption;
}

Phrase words_lesson(const Game *game)
{
    /* For no smole, one, two and more; with one hole and with several. */
    static const char *const GOALS[][2] = {
        /* TRANSLATORS: at most 78 columns. */
        {N_("Get every shmoble (o) out through the hole (*)."),
         /* TRANSLATORS: at most 78 columns. */
         N_("Get every shmoble (o) out through the holes (*).")},
        /* TRANSLATORS: at most 78 columns. */
        {N_("Get every shmoble (o) out through the hole (*), and keep the smole (x) in."),
         /* TRANSLATORS: at most 78 columns. */
         N_("Get every shmoble (o) out through the holes (*), and keep the smole (x) in.")},
        /* TRANSLATORS: at most 78 columns. */
        {N_("Get every shmoble (o) out through the hole (*), and keep both smoles (x) in."),
         /* TRANSLATORS: at most 78 columns. */
         N_("Get every shmoble (o) out through the holes (*), and keep both smoles (x) in.")},
        /* TRANSLATORS: at most 78 columns. */
        {N_("Get every shmoble (o) out through the hole (*), and keep all smoles (x) in."),
         /* TRANSLATORS: at most 78 columns. */
         N_("Get every shmoble (o) out through the holes (*), and keep all smoles (x) in.")},
    };
    Phrase lesson = game_level(game) ? words_level_lesson(game, game_level(game)) : (Phrase){{0}};
    const Position *start = &game_puzzle(game)->start;
    int smoles = min_int(cells_count(start->pieces[PIECE_SMOLE]), COUNT_OF(GOALS) - 1);
    if (*lesson.string)
        return lesson;
    if (!start->pieces[PIECE_LOG] && !start->pieces[PIECE_LONG_SHMOBLE])
        return phrase_of("%s", _(GOALS[smoles][cells_count(start->box.holes) > 1]));
    /* TRANSLATORS: at most 52 columns. */
    const char *goal = start->pieces[PIECE_LOG]
                           ? _("Get every shmoble out; the log (==) may go or stay.")
                           /* TRANSLATORS: at most 52 columns. */
                           : _("Get every shmoble out, the long one (88) too.");
    /* TRANSLATORS: at most 25 columns. */
    return phrase_of(smoles > 0 ? "%s %s" : "%s", goal, _("Keep every smole (x) in."));
}

Phrase words_left(const Game *game)
{
    return phrase_of(_("shmobles %d of %d left"), box_shmobles_left(game_position(game)),
                     box_shmobles_left(&game_puzzle(game)->start));
}

Phrase words_par(const Game *game, int par)
{
    if (par == DISTANCE_UNKNOWN)
        return phrase_of(solver_is_busy(&game->play.solver) ? _("finding par") : _("par unknown"));
    return par == DISTANCE_NO_WIN ? phrase_of(_("no win")) : phrase_of(_("par %d"), par);
}

Phrase words_count(const Game *game)
{
    const History *history = &game->play.history;
    /* TRANSLATORS: %s is "par 5", "no win" or the like. At most 19 columns with it. */
    return phrase_of(_("move %u, %s"), history->present.moves,
                     words_par(game, history->puzzle.par).string);
}

Phrase words_unsolved(const Game *game)
{
    if (solver_is_busy(&game->play.solver))
        return phrase_of(_("The solver is still studying this puzzle. Try again in a moment."));
    if (game->play.solver.graph.phase == GRAPH_OUT_OF_MEMORY)
        return phrase_of(_("The par is not known: the solver ran out of memory."));
    return phrase_of(
        BY_COUNT(GRAPH_MAX_POSITIONS,
                 "The par is not known: this passes the solver's limit of %d position.",
                 "The par is not known: this passes the solver's limit of %d positions."),
        GRAPH_MAX_POSITIONS);
}

Phrase words_rescued(const Game *game, int rescued)
{
    /* TRANSLATORS: how many shmobles have left the box; at most 14 columns. */
    return phrase_of(_("%d of %d out"), rescued, box_shmobles_left(&game_puzzle(game)->start));
}

Phrase words_ending(const Game *game, Tone *tone)
{
    const Position *position = game_position(game);
    *tone = box_is_won(position) ? TONE_GOOD : TONE_BAD;
    if (box_is_lost(position))
        return phrase_of(_("lost: a smole fell out"));
    if (!box_is_won(position))
        return phrase_of("%s", game->play.distance == DISTANCE_NO_WIN ? _("dead end") : "");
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
    return history->present.helped ? phrase_of(_("with help"))
                                   : words_par(game, history->puzzle.par);
}

Phrase words_coach(const Game *game)
{
    bool speaks =
        game->settings.coach && game->play.distance > 0 && game->play.distance != DISTANCE_NO_WIN;
    return speaks ? phrase_of(_("coach: win in %d"), game->play.distance) : (Phrase){{0}};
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
    static const char *const TURNED[] = {N_("Move %u (%c): turned clockwise"),
                                         N_("Move %u (%c): turned by half"),
                                         N_("Move %u (%c): turned counter-clockwise")};
    static const char *const HOLE_POINTS[] = {N_("the hole points down"),
                                              N_("the hole points right"), N_("the hole points up"),
                                              N_("the hole points left")};
    static const char *const TOP_POINTS[] = {N_("the top points down"), N_("the top points right"),
                                             N_("the top points up"), N_("the top points left")};
    static const char *const SLID[] = {N_("Move %u (%c): the stot slid down, to cell %d."),
                                       N_("Move %u (%c): the stot slid right, to cell %d."),
                                       N_("Move %u (%c): the stot slid up, to cell %d."),
                                       N_("Move %u (%c): the stot slid left, to cell %d.")};
    const Entry *entry = &history->present;
    Move move = move_signed(entry->step);
    const Position *position = &entry->position;
    if (!move_is_turn(move))
        return phrase_of(_(SLID[direction_on_screen(move_direction(move), position->turn)]),
                         entry->moves, entry->step,
                         cell_number(position->box.cells, position->pieces[PIECE_STOT]));
    const char *points =
        cells_count(position->box.holes) == 1
            ? HOLE_POINTS[direction_on_screen(way_out(position->box), position->turn)]
            : TOP_POINTS[direction_on_screen(UP, position->turn)];
    Phrase turned = phrase_of(_(TURNED[move]), entry->moves, entry->step);
    /* TRANSLATORS: joins "Move 1 (+): turned clockwise" and "the hole points left". */
    Phrase words = phrase_of(C_("two statements", "%s; %s."), turned.string, _(points));
    Position before = history_at(history, entry->moves - 1).position;
    int left = box_shmobles_left(position);
    int out = box_shmobles_left(&before) - left;
    if (out > 0)
        phrase_add(&words, " %s",
                   phrase_of(BY_COUNT(out, "%d shmoble dropped out, leaving %d.",
                                      "%d shmobles dropped out, leaving %d."),
                             out, left)
                       .string);
    FOR_KINDS (kind, 0) {
        if (PIECES[kind].role == ROLE_LOG &&
            cells_count(position->pieces[kind]) < cells_count(before.pieces[kind]))
            /* TRANSLATORS: %s is a subject, such as "The log". */
            phrase_add(&words, " %s",
                       phrase_of(_("%s dropped out."), _(PIECES[kind].subject)).string);
    }
    return words;
}

Phrase words_refusal(const Position *position, Move move, Outcome outcome)
{
    if (outcome == OUTCOME_WALL)
        return phrase_of(_("A wall is in the way."));
    if (outcome == OUTCOME_NO_STOT)
        return phrase_of(_("This box has no stot. Only turns can win it."));
    if (outcome == OUTCOME_HOLE)
        return phrase_of(_("The stot cannot leave by the hole."));
    bool is_pinned = outcome == OUTCOME_PINNED;
    Cells cell = is_pinned ? box_pin(position)
                           : cells_shift(position->pieces[PIECE_STOT], move_direction(move));
    /* TRANSLATORS: in these two, %s is a subject, such as "A shmoble". */
    return phrase_of(is_pinned ? _("%s is resting on the stot. Turn the box first.")
                               : _("%s is in the way. The stot cannot push."),
                     _(PIECES[box_kind(position, cell)].subject));
}

static Phrase way_back(const Game *game)
{
    return words_name_keys(game, CONTEXT_BOX,
                           game->front.plain ? _("Type {undo} to undo, or {restart} to restart.")
                                             : _("Press {undo} to undo, or {restart} to restart."));
}

Phrase words_game_over(const Game *game)
{
    if (box_is_lost(game_position(game)))
        return phrase_of("%s %s", _("This game is lost."), way_back(game).string);
    return words_name_keys(
        game, CONTEXT_BOX,
        game->front.plain ? _("This game is won. {next} goes on, and {undo} undoes a move.")
                          : _("This game is won. {onward} goes on, and {undo} undoes a move."));
}

static Phrase win_verdict(const History *history, bool new_best)
{
    size_t moves = history_moves_to_win(history);
    if (history->present.helped)
        return phrase_of(
            BY_COUNT(moves, "You won in %zu move, with help.", "You won in %zu moves, with help."),
            moves);
    if (moves == (size_t)history->puzzle.par)
        return phrase_of(BY_COUNT(moves, "You won in %zu move, which is par. Perfect!",
                                  "You won in %zu moves, which is par. Perfect!"),
                         moves);
    return phrase_of(new_best ? BY_COUNT(moves, "You won in %zu moves, your best.",
                                         "You won in %zu moves, your best.")
                              : BY_COUNT(moves, "You won in %zu move.", "You won in %zu moves."),
                     moves);
}

/* What to do after a win. */
static const char *way_onward(const Game *game)
{
    const Puzzle *puzzle = game_puzzle(game);
    const Level *level = game_level(game);
    if (game->front.plain)
        return level ? _("{next}: next level.") : _("{next}: next puzzle.");
    if (game_day(game))
        return _("{calendar}: your line to share.");
    if (level && !level_after(level) && !level_collection(level)->is_ours)
        return _("{quit} quits, with a line to send back.");
    if (history_moves_to_win(&game->play.history) > (size_t)puzzle->par)
        return _("{onward}: go on.");
    if (level && level_ends_chapter(level) && level_after(level) && !level_ends_path(level))
        return _("{onward}: next chapter.");
    return puzzle->origin.kind == ORIGIN_SEED ? _("{onward}: next puzzle.")
                                              : _("{onward}: next level.");
}

static Phrase end_of_the_path(const Game *game)
{
    int more = levels_numbered()->count - levels_path_length();
    return words_keyed(game, CONTEXT_BOX,
                       BY_COUNT(more,
                                "That ends the path! {level} has %d more level, {daily} a puzzle a "
                                "day, and {new} ever more.",
                                "That ends the path! {level} has %d more levels, {daily} a puzzle "
                                "a day, and {new} ever more."),
                       more);
}

static Phrase win_news(const Game *game, bool new_best)
{
    const History *history = &game->play.history;
    const Puzzle *puzzle = &history->puzzle;
    Phrase news = win_verdict(history, new_best);
    if (game->play.ends_the_path)
        return phrase_of("%s %s", news.string, end_of_the_path(game).string);
    if (puzzle->par != DISTANCE_UNKNOWN && history_moves_to_win(history) > (size_t)puzzle->par)
        phrase_add(&news, " %s", _("{back}: back to where par slipped."));
    phrase_add(&news, " %s", way_onward(game));
    return words_name_keys(game, CONTEXT_BOX, news.string);
}

Phrase words_outcome(const Game *game, bool new_best, Tone *tone)
{
    const Position *position = game_position(game);
    *tone = box_is_won(position) ? TONE_GOOD : TONE_BAD;
    if (box_is_won(position))
        return win_news(game, new_best);
    if (box_is_lost(position))
        return phrase_of("%s %s", _("A smole fell out: the game is lost."), way_back(game).string);
    if (game_puzzle(game)->par == DISTANCE_NO_WIN)
        return phrase_of(_("This start has no win: it is a dead end from the first move."));
    if (game->play.distance == DISTANCE_NO_WIN)
        return words_name_keys(
            game, CONTEXT_BOX,
            _("This is a dead end. {back} goes back to the last position that could win."));
    return (Phrase){{0}};
}
