#include "words/hints.h"

#include <stdlib.h>

#include "box/signs.h"
#include "levels/levels.h"
#include "words/keys.h"
#include "words/turns.h"

Phrase words_hint(const Game *game, Move move)
{
    /* For keys and for plain play, in the order of the moves as the screen shows them. */
    static const char *const HINTS[MOVE_COUNT][2] = {
        {"Hint: turn the box clockwise (press {turn +}).",
         "Hint: turn the box clockwise (type {turn +})."},
        {"Hint: turn the box by half (press {turn |}).",
         "Hint: turn the box by half (type {turn |})."},
        {"Hint: turn the box counter-clockwise (press {turn -}).",
         "Hint: turn the box counter-clockwise (type {turn -})."},
        {"Hint: slide the stot down (press {slide down} or %s).",
         "Hint: slide the stot down (type {slide down} or %s)."},
        {"Hint: slide the stot right (press {slide right} or %s).",
         "Hint: slide the stot right (type {slide right} or %s)."},
        {"Hint: slide the stot up (press {slide up} or %s).",
         "Hint: slide the stot up (type {slide up} or %s)."},
        {"Hint: slide the stot left (press {slide left} or %s).",
         "Hint: slide the stot left (type {slide left} or %s)."},
    };
    static const char *const TILTS[] = {"Hint: let everything fall down (press {tilt down}).",
                                        "Hint: let everything fall right (press {tilt right}).",
                                        "Hint: let everything fall up (press {tilt up}).",
                                        "Hint: let everything fall left (press {tilt left})."};
    if (game_is_still(game) && move_is_turn(move))
        return words_name_keys(game, CONTEXT_BOX,
                               TILTS[(game_position(game)->turn + (int)move + 1) % BOX_TURNS]);
    int turn = game_shown_turn(game);
    Move seen =
        move_is_turn(move) ? move : move_sliding(direction_on_screen(move_direction(move), turn));
    Phrase by_sign = words_key(game, CONTEXT_BOX, phrase_of("slide %c", move_sign(move)).string);
    return words_keyed(game, CONTEXT_BOX, HINTS[seen][game->front.plain], by_sign.string);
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
        return "beside a hole";
    if (cells_count(ways) <= 2)
        return cells_count(ways) < 2 ? "in a pocket" : is_straight ? "in a passage" : "in a corner";
    if (!(cell & rooms))
        return "at a junction";
    return cell & box_chutes(box)   ? "in the chute"
           : cells_count(ways) == 3 ? "by a wall"
                                    : "in the open";
}

/* "in a pocket at the top left", as the screen shows the box now; in plain play, "in cell 7". */
static Phrase place_of(const Game *game, Cells cell)
{
    static const char *const REGIONS[3][3] = {
        {"%s at the top left", "%s at the top", "%s at the top right"},
        {"%s on the left", "%s in the middle", "%s on the right"},
        {"%s at the bottom left", "%s at the bottom", "%s at the bottom right"}};
    const Position *position = game_position(game);
    if (game->front.plain)
        return phrase_of("in cell %d", cell_number(position->box.cells, cell));
    int turn = game_shown_turn(game);
    Bounds bounds = cells_bounds(position->box.cells);
    Place one = place_turned(bounds.first, turn);
    Place other = place_turned(bounds.last, turn);
    Place at = place_turned(cell_place(cell), turn);
    int row = (6 * (at.row - min_int(one.row, other.row)) + 3) / (2 * abs(one.row - other.row) + 2);
    int column = (6 * (at.column - min_int(one.column, other.column)) + 3) /
                 (2 * abs(one.column - other.column) + 2);
    return phrase_of(REGIONS[row][column], landmark(position->box, cell));
}

Phrase words_reason(const Game *game, Reason reason)
{
    static const char *const REASONS[REASON_KINDS][ROLE_COUNT] = {
        [REASON_DROPS] = {"That lets a shmoble out."},
        [REASON_LINES_UP] = {"That lines a shmoble up with a hole."},
        [REASON_FREES_STOT] = {"That takes the weight off the stot, so that it can slide."},
        [REASON_STOPS] = {"The stot will stop a shmoble where it is needed.",
                          "The stot will hold a smole back.",
                          "The stot will stop the log where it is needed."},
        [REASON_PROPS] = {NULL, "A smole will stop a shmoble where it is needed.",
                          "The log will stop a shmoble where it is needed."},
        [REASON_CLEARS_WAY] = {"That clears the way for the stot."},
        [REASON_MOVES] = {"That leaves a shmoble %s, ready for the next move.",
                          "That leaves a smole %s, ready for the next move.",
                          "That leaves the log %s, ready for the next move."},
        [REASON_WILL_SAVE] = {"Left where it is, it would let a smole fall out."},
        [REASON_WILL_STOP] = {"It is needed that way, to stop a shmoble.",
                              "It is needed that way, to stop a smole.",
                              "It is needed that way, to stop the log."},
        [REASON_MAKES_WAY] = {"Left where it is, it would be in a shmoble's way.",
                              "Left where it is, it would be in a smole's way.",
                              "Left where it is, it would be in the log's way."},
        [REASON_ON_ITS_WAY] = {"It must get past here while it is free to."},
    };
    return phrase_of(REASONS[reason.kind][reason.role],
                     reason.square ? landmark(game_position(game)->box, reason.square) : "");
}

static Phrase purpose_of(const Goal *goal)
{
    const char *place = landmark(goal->position.box, goal->next);
    if (goal->kind == GOAL_LINE_UP)
        return phrase_of("From there one turn lets it out.");
    if (goal->saves)
        return phrase_of("The stot keeps a smole from falling out.");
    if (goal->subject & box_props(&goal->position))
        return phrase_of("There it stops a shmoble in its turn.");
    if (goal->next_props)
        return phrase_of("The next turn leaves it %s, to stop a shmoble.", place);
    if (goal->next == goal->subject)
        return phrase_of("It waits there while the others move.");
    Role role = box_role(&goal->position, goal->subject);
    if (role == ROLE_LOG && goal->next & goal->position.box.holes)
        return phrase_of("Then it can drop out of the way.");
    return role != ROLE_SHMOBLE ? phrase_of("Then it can be parked %s.", place)
                                : phrase_of("Then it can go on, to end up %s.", place);
}

static Phrase idea_of(const Game *game, const Goal *goal)
{
    static const char *const STAGES[GOAL_KINDS][ROLE_COUNT] = {
        [GOAL_ARRANGE] = {"Get a shmoble to rest %s.", "Get a smole to rest %s.",
                          "Get the log to rest %s."},
        [GOAL_STOP] = {"Let the stot stop a shmoble %s.", "Let the stot stop a smole %s.",
                       "Let the stot stop the log %s."},
        [GOAL_PROP] = {NULL, "Let a smole stop a shmoble %s.", "Let the log stop a shmoble %s."},
        [GOAL_LINE_UP] = {"Get a shmoble to stop %s."},
        [GOAL_DROP] = {"A shmoble can get out from its place %s."},
    };
    if (!goal->subject)
        return phrase_of("First free the stot.");
    Cells actor = goal->kind == GOAL_PROP      ? box_props(&goal->position)
                  : goal->kind >= GOAL_LINE_UP ? 0
                                               : goal->subject;
    Phrase idea = phrase_of(STAGES[goal->kind][box_role(&goal->position, actor)],
                            place_of(game, goal->subject).string);
    if (goal->kind != GOAL_DROP)
        phrase_add(&idea, " %s", purpose_of(goal).string);
    return idea;
}

/* "clockwise (+)", as the screen would show the move. */
static Phrase move_named(const Game *game, const Position *position, char sign)
{
    static const char *const SLIDES[] = {"slide down", "slide right", "slide up", "slide left"};
    Move move = move_signed(sign);
    int turn = game_is_still(game) ? 0 : position->turn;
    return phrase_of("%s (%c)",
                     move_is_turn(move) ? words_turn_name(game, position, move)
                                        : SLIDES[direction_on_screen(move_direction(move), turn)],
                     sign);
}

Phrase words_parting(const Game *game, size_t shared, char sign)
{
    const History *history = &game->play.history;
    size_t index = history->index - game_entry(game)->moves + shared;
    Position position = history_at(history, index).position;
    return phrase_of("The two lines part at move %zu. You: %s. The solution: %s.", shared + 1,
                     move_named(game, &position, history_at(history, index + 1).step).string,
                     move_named(game, &position, sign).string);
}

static const char *way_on(const Game *game)
{
    return game->front.plain ? "{next} goes on." : "{onward} goes on.";
}

Phrase words_comparison(const Game *game, Phrase parting)
{
    Phrase words = *parting.string
                       ? phrase_of("That took %d moves, and you took %u. %s ",
                                   game_puzzle(game)->par, game_entry(game)->moves, parting.string)
                       : phrase_of("That was your own win again: none is shorter. ");
    phrase_add(&words, "%s", words_name_keys(game, CONTEXT_BOX, way_on(game)).string);
    return words;
}

Phrase words_best_played(const Game *game, size_t moves)
{
    Phrase words = words_keyed(
        game, CONTEXT_BOX,
        BY_COUNT(moves, "That was your best, of %zu move. {export} FILE.gif writes it. ",
                 "That was your best, of %zu moves. {export} FILE.gif writes it. "),
        moves);
    phrase_add(&words, "%s", words_name_keys(game, CONTEXT_BOX, way_on(game)).string);
    return words;
}

Phrase words_goal(const Game *game)
{
    const Goal *goal = &game->play.goal;
    const Level *level = game_level(game);
    if (level && !level->idea && level_collection(level)->is_ours) /* the path borrows its ideas */
        level = collection_with_start(levels_numbered(), &level->start);
    Phrase idea = level && level->idea ? phrase_of("%s", level->idea) : idea_of(game, goal);
    if (game->front.plain)
        return phrase_of(
            BY_COUNT(goal->moves, "%s Aim for this, %d move on:", "%s Aim for this, %d moves on:"),
            idea.string, goal->moves);
    if (box_is_won(&goal->position))
        return phrase_of(
            BY_COUNT(goal->moves, "%s The win is %d move on.", "%s The win is %d moves on."),
            idea.string, goal->moves);
    return phrase_of(BY_COUNT(goal->moves, "%s Aim for the ghosts, %d move on.",
                              "%s Aim for the ghosts, %d moves on."),
                     idea.string, goal->moves);
}
