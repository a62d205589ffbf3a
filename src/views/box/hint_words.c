#include "views/box/hint_words.h"

#include <stdlib.h>

#include "box/signs.h"
#include "levels/levels.h"
#include "words/keys.h"
#include "words/turns.h"

Phrase words_hint(const Game *game, Move move)
{
    /* For keys and for plain play, in the order of the moves as the screen shows them. */
    static const char *const HINTS[MOVE_COUNT][2] = {
        {N_("Hint: turn the box clockwise (press {turn +})."),
         N_("Hint: turn the box clockwise (type {turn +}).")},
        {N_("Hint: turn the box by half (press {turn |})."),
         N_("Hint: turn the box by half (type {turn |}).")},
        {N_("Hint: turn the box counter-clockwise (press {turn -})."),
         N_("Hint: turn the box counter-clockwise (type {turn -}).")},
        /* TRANSLATORS: in the hints to slide, %s is another key that does the same. */
        {N_("Hint: slide the stot down (press {slide down} or %s)."),
         N_("Hint: slide the stot down (type {slide down} or %s).")},
        {N_("Hint: slide the stot right (press {slide right} or %s)."),
         N_("Hint: slide the stot right (type {slide right} or %s).")},
        {N_("Hint: slide the stot up (press {slide up} or %s)."),
         N_("Hint: slide the stot up (type {slide up} or %s).")},
        {N_("Hint: slide the stot left (press {slide left} or %s)."),
         N_("Hint: slide the stot left (type {slide left} or %s).")},
    };
    static const char *const TILTS[] = {N_("Hint: let everything fall down (press {tilt down})."),
                                        N_("Hint: let everything fall right (press {tilt right})."),
                                        N_("Hint: let everything fall up (press {tilt up})."),
                                        N_("Hint: let everything fall left (press {tilt left}).")};
    if (game_is_still(game) && move_is_turn(move))
        return words_name_keys(game, CONTEXT_BOX,
                               _(TILTS[(game_position(game)->turn + (int)move + 1) % BOX_TURNS]));
    int turn = game_shown_turn(game);
    Move seen =
        move_is_turn(move) ? move : move_sliding(direction_on_screen(move_direction(move), turn));
    Phrase by_sign = words_key(game, CONTEXT_BOX, phrase_of("slide %c", move_sign(move)).string);
    return words_keyed(game, CONTEXT_BOX, _(HINTS[seen][game->front.plain]), by_sign.string);
}

/* What kind of place a cell is. These names hold however the box is turned. */
static const char *landmark(Box box, Cells cell)
{
    Cells ways = cells_around(cell) & box.cells;
    bool is_straight = cells_shift(ways, UP) & cell && cells_shift(ways, DOWN) & cell;
    is_straight |= cells_shift(ways, LEFT) & cell && cells_shift(ways, RIGHT) & cell;
    Cells pairs = box.cells & cells_shift(box.cells, LEFT);
    Cells rooms = pairs & cells_shift(pairs, UP); /* the top left corners of each 2 x 2 */
    rooms |= cells_shift(rooms, RIGHT);
    rooms |= cells_shift(rooms, DOWN);
    if (cell & cells_around(box.holes))
        /* TRANSLATORS: this and the next seven are places. Each fills the %s of a sentence such as
         * "Get a smole to rest %s.", alone or within "%s at the top left". */
        return _("beside a hole");
    if (cells_count(ways) <= 2)
        return cells_count(ways) < 2 ? _("in a pocket")
               : is_straight         ? _("in a passage")
                                     : _("in a corner");
    if (!(cell & rooms))
        return _("at a junction");
    return cell & box_chutes(box)   ? _("in the chute")
           : cells_count(ways) == 3 ? _("by a wall")
                                    : _("in the open");
}

/* "in a pocket at the top left", as the screen shows the box now; in plain play, "in cell 7". */
static Phrase place_of(const Game *game, Cells cell)
{
    static const char *const REGIONS[3][3] = {
        /* TRANSLATORS: in these nine, %s is a place such as "in a pocket". The result is a place
           too. */
        {N_("%s at the top left"), N_("%s at the top"), N_("%s at the top right")},
        {N_("%s on the left"), N_("%s in the middle"), N_("%s on the right")},
        {N_("%s at the bottom left"), N_("%s at the bottom"), N_("%s at the bottom right")}};
    const Position *position = game_position(game);
    if (game->front.plain)
        /* TRANSLATORS: a place, as "in a pocket" is. */
        return phrase_of(_("in cell %d"), cell_number(position->box.cells, cell));
    int turn = game_shown_turn(game);
    Bounds bounds = cells_bounds(position->box.cells);
    Place one = place_turned(bounds.first, turn);
    Place other = place_turned(bounds.last, turn);
    Place at = place_turned(cell_place(cell), turn);
    int row = (6 * (at.row - min_int(one.row, other.row)) + 3) / (2 * abs(one.row - other.row) + 2);
    int column = (6 * (at.column - min_int(one.column, other.column)) + 3) /
                 (2 * abs(one.column - other.column) + 2);
    return phrase_of(_(REGIONS[row][column]), landmark(position->box, cell));
}

Phrase words_reason(const Game *game, Reason reason)
{
    static const char *const REASONS[REASON_KINDS][ROLE_COUNT] = {
        [REASON_DROPS] = {N_("That lets a shmoble out.")},
        [REASON_LINES_UP] = {N_("That lines a shmoble up with a hole.")},
        [REASON_FREES_STOT] = {N_("That takes the weight off the stot, so that it can slide.")},
        [REASON_STOPS] = {N_("The stot will stop a shmoble where it is needed."),
                          N_("The stot will hold a smole back."),
                          N_("The stot will stop the log where it is needed.")},
        [REASON_PROPS] = {NULL, N_("A smole will stop a shmoble where it is needed."),
                          N_("The log will stop a shmoble where it is needed.")},
        [REASON_CLEARS_WAY] = {N_("That clears the way for the stot.")},
        /* TRANSLATORS: in these three, %s is a place such as "in a pocket". */
        [REASON_MOVES] = {N_("That leaves a shmoble %s, ready for the next move."),
                          N_("That leaves a smole %s, ready for the next move."),
                          N_("That leaves the log %s, ready for the next move.")},
        [REASON_WILL_SAVE] = {N_("Left where it is, it would let a smole fall out.")},
        [REASON_WILL_STOP] = {N_("It is needed that way, to stop a shmoble."),
                              N_("It is needed that way, to stop a smole."),
                              N_("It is needed that way, to stop the log.")},
        [REASON_MAKES_WAY] = {N_("Left where it is, it would be in a shmoble's way."),
                              N_("Left where it is, it would be in a smole's way."),
                              N_("Left where it is, it would be in the log's way.")},
        [REASON_ON_ITS_WAY] = {N_("It must get past here while it is free to.")},
    };
    return phrase_of(_(REASONS[reason.kind][reason.role]),
                     reason.square ? landmark(game_position(game)->box, reason.square) : "");
}

static Phrase purpose_of(const Goal *goal)
{
    const char *place = landmark(goal->position.box, goal->next);
    if (goal->kind == GOAL_LINE_UP)
        return phrase_of(_("From there one turn lets it out."));
    if (goal->saves)
        return phrase_of(_("The stot keeps a smole from falling out."));
    if (goal->subject & box_props(&goal->position))
        return phrase_of(_("There it stops a shmoble in its turn."));
    if (goal->next_props)
        /* TRANSLATORS: %s is a place such as "in a pocket". */
        return phrase_of(_("The next turn leaves it %s, to stop a shmoble."), place);
    if (goal->next == goal->subject)
        return phrase_of(_("It waits there while the others move."));
    Role role = box_role(&goal->position, goal->subject);
    if (role == ROLE_LOG && goal->next & goal->position.box.holes)
        return phrase_of(_("Then it can drop out of the way."));
    /* TRANSLATORS: in these two, %s is a place such as "in a pocket". */
    return role != ROLE_SHMOBLE ? phrase_of(_("Then it can be parked %s."), place)
                                : phrase_of(_("Then it can go on, to end up %s."), place);
}

static Phrase idea_of(const Game *game, const Goal *goal)
{
    static const char *const STAGES[GOAL_KINDS][ROLE_COUNT] = {
        /* TRANSLATORS: in these ten, %s is a place such as "in a pocket at the top left". */
        [GOAL_ARRANGE] = {N_("Get a shmoble to rest %s."), N_("Get a smole to rest %s."),
                          N_("Get the log to rest %s.")},
        [GOAL_STOP] = {N_("Let the stot stop a shmoble %s."), N_("Let the stot stop a smole %s."),
                       N_("Let the stot stop the log %s.")},
        [GOAL_PROP] = {NULL, N_("Let a smole stop a shmoble %s."),
                       N_("Let the log stop a shmoble %s.")},
        [GOAL_LINE_UP] = {N_("Get a shmoble to stop %s.")},
        [GOAL_DROP] = {N_("A shmoble can get out from its place %s.")},
    };
    if (!goal->subject)
        return phrase_of(_("First free the stot."));
    Cells actor = goal->kind == GOAL_PROP      ? box_props(&goal->position)
                  : goal->kind >= GOAL_LINE_UP ? 0
                                               : goal->subject;
    Phrase idea = phrase_of(_(STAGES[goal->kind][box_role(&goal->position, actor)]),
                            place_of(game, goal->subject).string);
    if (goal->kind != GOAL_DROP)
        phrase_add(&idea, " %s", purpose_of(goal).string);
    return idea;
}

/* "clockwise (+)", as the screen would show the move. */
static Phrase move_named(const Game *game, const Position *position, char sign)
{
    static const char *const SLIDES[] = {NC_("a move", "slide down"), NC_("a move", "slide right"),
                                         NC_("a move", "slide up"), NC_("a move", "slide left")};
    Move move = move_signed(sign);
    int turn = game_is_still(game) ? 0 : position->turn;
    return phrase_of("%s (%c)",
                     move_is_turn(move)
                         ? words_turn_name(game, position, move)
                         : _(SLIDES[direction_on_screen(move_direction(move), turn)]),
                     sign);
}

Phrase words_parting(const Game *game, uint32_t shared, char sign)
{
    const History *history = &game->play.history;
    Position position = history_at(history, shared).position;
    /* TRANSLATORS: each %s names a move, as in "clockwise (+)". */
    return phrase_of(_("The two lines part at move %zu. You: %s. The solution: %s."),
                     (size_t)shared + 1,
                     move_named(game, &position, history_at(history, shared + 1).step).string,
                     move_named(game, &position, sign).string);
}

static const char *way_on(const Game *game)
{
    return game->front.plain ? _("{next} goes on.") : _("{onward} goes on.");
}

Phrase words_comparison(const Game *game, Phrase parting)
{
    int par = game_puzzle(game)->par;
    Phrase onward = words_name_keys(game, CONTEXT_BOX, way_on(game));
    if (!*parting.string)
        return phrase_of("%s %s", _("That was your own win again: none is shorter."),
                         onward.string);
    Phrase lengths = phrase_of(BY_COUNT(par, "That took %d moves, and you took %u.",
                                        "That took %d moves, and you took %u."),
                               par, game_entry(game)->moves);
    return phrase_of("%s %s %s", lengths.string, parting.string, onward.string);
}

Phrase words_best_played(const Game *game, size_t moves)
{
    Phrase words =
        words_keyed(game, CONTEXT_BOX,
                    BY_COUNT(moves, "That was your best, of %zu move. {export} FILE.gif writes it.",
                             "That was your best, of %zu moves. {export} FILE.gif writes it."),
                    moves);
    phrase_add(&words, " %s", words_name_keys(game, CONTEXT_BOX, way_on(game)).string);
    return words;
}

static Phrase distance_of(const Game *game, const Goal *goal)
{
    int moves = goal->moves;
    if (game->front.plain)
        return phrase_of(BY_COUNT(moves, "Aim for this, %d move on:", "Aim for this, %d moves on:"),
                         moves);
    if (box_is_won(&goal->position))
        return phrase_of(BY_COUNT(moves, "The win is %d move on.", "The win is %d moves on."),
                         moves);
    return phrase_of(
        BY_COUNT(moves, "Aim for the ghosts, %d move on.", "Aim for the ghosts, %d moves on."),
        moves);
}

Phrase words_goal(const Game *game)
{
    const Goal *goal = &game->play.goal;
    const Level *level = game_level(game);
    if (level && !level->idea && level_collection(level)->is_ours) /* the path borrows its ideas */
        level = collection_with_start(levels_numbered(), &level->start);
    Phrase idea = level && level->idea
                      ? phrase_of("%s", collection_words(level_collection(level), level->idea))
                      : idea_of(game, goal);
    return phrase_of("%s %s", idea.string, distance_of(game, goal).string);
}
