#include "views/fireballs/cursor.h"

#include "util/text.h"
#include "views/fireballs/panel.h"
#include "views/fireballs/step_words.h"

void inspector_begin(Game *game)
{
    const Grid *grid = &fireballs_of(game)->history.moment.grid;
    Fireball heaviest = {0};
    for (size_t i = 0; i < grid->count; i++)
        heaviest = grid->balls[i].mass > heaviest.mass ? grid->balls[i] : heaviest;
    fireballs_of(game)->cursor = heaviest.at;
    fireballs_of(game)->cursor_moved = false;
}

/* Goes with the fireball that has just left the cursor's square, or come back to it by undo. */
static void ride_along(Game *game)
{
    const Grid *shown = fireball_history_shown(&fireballs_of(game)->history);
    int steps = fireballs_of(game)->stride.halves < 0 ? 1 : -1;
    for (size_t i = 0; i < shown->count; i++) {
        if (square_equal(fireball_landing(&shown->balls[i], shown->size, steps),
                         fireballs_cursor(game))) {
            fireballs_of(game)->cursor = shown->balls[i].at;
            return;
        }
    }
    if (grid_crowd(shown, fireballs_cursor(game)).count == 0)
        inspector_begin(game);
}

void inspector_follow(Game *game, bool must)
{
    /* On a larger grid there is always a meeting, and the cursor would jump about. */
    enum { SMALL = 16 };
    const Grid *landed = fireball_history_landed(&fireballs_of(game)->history);
    size_t from = 0;
    Fireball followed;
    fireballs_of(game)->scroll = 0;
    if (fireball_history_followed(&fireballs_of(game)->history, &followed)) {
        fireballs_of(game)->cursor = followed.at;
        return;
    }
    if (!must && (fireballs_of(game)->cursor_moved || fireballs_size(game) > SMALL))
        return;
    Crowd meeting = grid_next_meeting(landed, &from);
    if (meeting.count > 0 && grid_crowd(landed, fireballs_cursor(game)).count < 2)
        fireballs_of(game)->cursor = meeting.balls->at;
    if (meeting.count == 0)
        ride_along(game);
}

/* The next square with a meeting, or failing that a fireball, in reading order and round again. */
static Square next_of_interest(const Game *game)
{
    const Grid *landed = fireball_history_landed(&fireballs_of(game)->history);
    const Grid *shown = fireball_history_shown(&fireballs_of(game)->history);
    Square cursor = fireballs_cursor(game);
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

static const Choice WAYS[] = {{"down", DOWNWARD},
                              {"right", RIGHTWARD},
                              {"up", UPWARD},
                              {"left", LEFTWARD},
                              {"next", WAY_NEXT},
                              {"back", UPWARD | BY_A_SCREEN},
                              {"on", DOWNWARD | BY_A_SCREEN},
                              {0}};

/* A move by a screen stops at the grid's edge, whereas a move by one square wraps round. */
static Square a_screen_away(const Game *game, int way)
{
    Square at = fireballs_cursor(game);
    int size = fireballs_size(game);
    int rows = fireballs_panel_measure(game).rows;
    int columns = fireballs_panel_measure(game).columns;
    return (Square){
        (uint16_t)clamp_int(at.row + rows * ((way == DOWNWARD) - (way == UPWARD)), 0, size - 1),
        (uint16_t)clamp_int(at.column + columns * ((way == RIGHTWARD) - (way == LEFTWARD)), 0,
                            size - 1)};
}

static bool read_square(const Game *game, Span arguments, Square *square, Error *error)
{
    int size = fireballs_size(game);
    int way;
    if (!text_is_letter(text_peek(arguments)))
        return fireball_parse_square(arguments, size, square, error);
    bool far;
    if (!command_choose_way(arguments, WAYS, &way, &far, error))
        return false;
    if ((far || way & BY_A_SCREEN) && way != WAY_NEXT) {
        *square = a_screen_away(game, way & ~BY_A_SCREEN);
        return true;
    }
    Fireball flying = {.speed = 1, .at = fireballs_cursor(game), .direction = (uint8_t)way};
    *square = way == WAY_NEXT ? next_of_interest(game) : fireball_landing(&flying, size, 1);
    return true;
}

static bool command_cursor(Game *game, Span arguments, Error *error)
{
    Square square;
    if (!read_square(game, arguments, &square, error))
        return false;
    fireballs_of(game)->cursor = square;
    fireballs_of(game)->scroll = 0;
    fireballs_of(game)->cursor_moved = true;
    game_focus(game, PANEL_FIREBALLS);
    return true;
}

/* Repeated on one square, `follow` takes each fireball there in turn, and then stops following. */
static bool command_follow(Game *game, Span arguments UNUSED, Error *error)
{
    FireballHistory *history = &fireballs_of(game)->history;
    Crowd here = grid_crowd(fireball_history_shown(history), fireballs_cursor(game));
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
                           words_square(fireballs_cursor(game)).string);
    if (next == here.count) {
        trail_free(&history->trail);
        game_say(game, TONE_PLAIN, _("No fireball is followed now."));
        return true;
    }
    ball = here.balls[next];
    ball.at = fireball_landing(&ball, history->moment.grid.size, -history->halfway);
    fireballs_of(game)->scroll = 0;
    fireball_history_follow(history, ball);
    return true;
}

static const Choice SCROLLS[] = {{"up", -1}, {"down", 1}, {0}};

static bool command_inspector(Game *game, Span arguments, Error *error)
{
    int lines;
    if (!command_choose(arguments, SCROLLS, &lines, error))
        return false;
    fireballs_of(game)->scroll = clamp_int(fireballs_of(game)->scroll + lines, 0,
                                           fireballs_panel_measure(game).hidden_lines);
    return true;
}

/* clang-format off */
const Command INSPECTOR_COMMANDS[] = {
    {"cursor", "WAY [far]|R C", N_("move the cursor on the fireballs' grid"),
     command_cursor, COMMAND_NEEDS_STEP, .choices = WAYS,
     .keys = {{CONTEXT_FIREBALLS, "Left Down Up Right h j k l",
               {"cursor left", "cursor down", "cursor up", "cursor right"},
               .help = N_("move the cursor on the fireballs' grid")},
              {CONTEXT_FIREBALLS, "f", {"cursor next"},
               .help = N_("find the next meeting or fireball on the grid")},
              {CONTEXT_FIREBALLS, "S-Left S-Down S-Up S-Right",
               {"cursor left far", "cursor down far", "cursor up far", "cursor right far"},
               .help = N_("move the cursor by a screen")},
              {CONTEXT_FIREBALLS, "PageUp PageDown", {"cursor back", "cursor on"},
               .help = N_("move the cursor a screen up or down")}}},
    {"follow", "", N_("follow the fireball under the cursor, or stop"), command_follow,
     COMMAND_NEEDS_STEP,
     .keys = {{CONTEXT_FIREBALLS, .keys = "F 4"}}},
    {"inspector", "up|down", N_("scroll the text beside the grid"), command_inspector, .choices = SCROLLS,
     .keys = {{CONTEXT_FIREBALLS, "[ ]", {"inspector up", "inspector down"},
               .help = N_("scroll the text beside the grid")}}},
    {0},
};
/* clang-format on */
