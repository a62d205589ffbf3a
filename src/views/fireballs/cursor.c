#include "views/fireballs/cursor.h"

#include "util/text.h"
#include "views/fireballs/step_words.h"

void inspector_begin(Game *game)
{
    const Grid *grid = &game->fireballs.history.moment.grid;
    Fireball heaviest = {0};
    for (size_t i = 0; i < grid->count; i++)
        heaviest = grid->balls[i].mass > heaviest.mass ? grid->balls[i] : heaviest;
    game->fireballs.cursor = heaviest.at;
    game->fireballs.cursor_moved = false;
}

/* Goes with the fireball that has just left the cursor's square, or come back to it by undo. */
static void ride_along(Game *game)
{
    const Grid *shown = fireball_history_shown(&game->fireballs.history);
    int steps = game->fireballs.stride.halves < 0 ? 1 : -1;
    for (size_t i = 0; i < shown->count; i++) {
        if (square_equal(fireball_landing(&shown->balls[i], shown->size, steps),
                         game_cursor(game))) {
            game->fireballs.cursor = shown->balls[i].at;
            return;
        }
    }
    if (grid_crowd(shown, game_cursor(game)).count == 0)
        inspector_begin(game);
}

void inspector_follow(Game *game, bool must)
{
    /* On a larger grid there is always a meeting, and the cursor would jump about. */
    enum { SMALL = 16 };
    const Grid *landed = fireball_history_landed(&game->fireballs.history);
    size_t from = 0;
    Fireball followed;
    game->fireballs.scroll = 0;
    if (fireball_history_followed(&game->fireballs.history, &followed)) {
        game->fireballs.cursor = followed.at;
        game->pending.inspected = true;
        return;
    }
    if (!must && (game->fireballs.cursor_moved || game_grid_size(game) > SMALL))
        return;
    Crowd meeting = grid_next_meeting(landed, &from);
    game->pending.inspected = meeting.count > 0;
    if (meeting.count > 0 && grid_crowd(landed, game_cursor(game)).count < 2)
        game->fireballs.cursor = meeting.balls->at;
    if (meeting.count == 0)
        ride_along(game);
}

/* The next square with a meeting, or failing that a fireball, in reading order and round again. */
static Square next_of_interest(const Game *game)
{
    const Grid *landed = fireball_history_landed(&game->fireballs.history);
    const Grid *shown = fireball_history_shown(&game->fireballs.history);
    Square cursor = game_cursor(game);
    size_t from = grid_index_after(landed, cursor);
    Crowd meeting = grid_next_meeting(landed, &from);
    from = 0;
    if (meeting.count == 0)
        meeting = grid_next_meeting(landed, &from);
    if (meeting.count > 0 && meeting.balls != grid_crowd(landed, cursor).balls)
        return meeting.balls->at;
    return shown->count > 0 ? shown->balls[grid_index_after(shown, cursor) % shown->count].at
                            : cursor;
}

enum { UPWARD = 0, RIGHTWARD = 2, DOWNWARD = 4, LEFTWARD = 6, WAY_NEXT = FIREBALL_DIRECTIONS };
enum { BY_A_SCREEN = 1 << 4 }; /* added to a direction */

const Choice INSPECTOR_WAYS[] = {{"down", DOWNWARD},
                                 {"right", RIGHTWARD},
                                 {"up", UPWARD},
                                 {"left", LEFTWARD},
                                 {"next", WAY_NEXT},
                                 {"back", UPWARD | BY_A_SCREEN},
                                 {"on", DOWNWARD | BY_A_SCREEN},
                                 {0}};

static Extent extent_of(const Game *game)
{
    return game_view_in(game, PANEL_FIREBALLS)->measure(game);
}

/* A move by a screen stops at the grid's edge, whereas a move by one square wraps round. */
static Square a_screen_away(const Game *game, int way)
{
    Square at = game_cursor(game);
    int size = game_grid_size(game);
    int rows = extent_of(game).rows;
    int columns = extent_of(game).columns;
    return (Square){
        (uint16_t)clamp_int(at.row + rows * ((way == DOWNWARD) - (way == UPWARD)), 0, size - 1),
        (uint16_t)clamp_int(at.column + columns * ((way == RIGHTWARD) - (way == LEFTWARD)), 0,
                            size - 1)};
}

static bool read_square(const Game *game, Span arguments, Square *square, Error *error)
{
    int size = game_grid_size(game);
    int way;
    if (!text_is_letter(text_peek(arguments)))
        return fireball_parse_square(arguments, size, square, error);
    bool far;
    if (!command_choose_way(arguments, INSPECTOR_WAYS, &way, &far, error))
        return false;
    if ((far || way & BY_A_SCREEN) && way != WAY_NEXT) {
        *square = a_screen_away(game, way & ~BY_A_SCREEN);
        return true;
    }
    Fireball flying = {.speed = 1, .at = game_cursor(game), .direction = (uint8_t)way};
    *square = way == WAY_NEXT ? next_of_interest(game) : fireball_landing(&flying, size, 1);
    return true;
}

bool inspector_cursor(Game *game, Span arguments, Error *error)
{
    Square square;
    if (!read_square(game, arguments, &square, error))
        return false;
    game->fireballs.cursor = square;
    game->fireballs.scroll = 0;
    game->fireballs.cursor_moved = game->pending.inspected = true;
    game_focus(game, PANEL_FIREBALLS);
    return true;
}

/* Repeated on one square, `follow` takes each fireball there in turn, and then stops following. */
static bool command_follow(Game *game, Span arguments UNUSED, Error *error)
{
    FireballHistory *history = &game->fireballs.history;
    Crowd here = grid_crowd(fireball_history_shown(history), game_cursor(game));
    Fireball ball;
    bool is_following = fireball_history_followed(history, &ball);
    size_t next = 0;
    for (size_t i = 0; is_following && i < here.count; i++) {
        if (square_equal(ball.at, here.balls[i].at) && crowd_has((Crowd){&here.balls[i], 1}, &ball))
            next = i + 1;
    }
    game_stop(game, JOB_SEEK);
    game_focus(game, PANEL_FIREBALLS);
    if (next == here.count && !is_following)
        return error_input(error, _("There is no fireball at %s to follow."),
                           words_square(game_cursor(game)).string);
    if (next == here.count) {
        trail_free(&history->trail);
        game_say(game, TONE_PLAIN, _("No fireball is followed now."));
        return true;
    }
    ball = here.balls[next];
    ball.at = fireball_landing(&ball, history->moment.grid.size, -history->halfway);
    game->fireballs.scroll = 0;
    game->pending.inspected = true;
    fireball_history_follow(history, ball);
    return true;
}

static const Choice SCROLLS[] = {{"up", -1}, {"down", 1}, {0}};

static bool command_inspector(Game *game, Span arguments, Error *error)
{
    int lines;
    if (!command_choose(arguments, SCROLLS, &lines, error))
        return false;
    game->fireballs.scroll =
        clamp_int(game->fireballs.scroll + lines, 0, extent_of(game).hidden_lines);
    return true;
}

/* clang-format off */
const Command INSPECTOR_COMMANDS[] = {
    {"follow", "", N_("follow the fireball under the cursor, or stop"), command_follow,
     COMMAND_NEEDS_STEP,
     .keys = {{CONTEXT_FIREBALLS, .keys = "F"}}},
    {"inspector", "up|down", N_("scroll the inspector"), command_inspector, .choices = SCROLLS,
     .keys = {{CONTEXT_FIREBALLS, "[ ]", {"inspector up", "inspector down"},
               .help = N_("scroll the inspector")}}},
    {0},
};
/* clang-format on */
