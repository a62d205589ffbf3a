/*
 * One loop: take the signals and the keys, give the jobs their turns, draw, and sleep
 * until there is a key, a signal, or a frame or a job due. While nothing moves, nothing wakes it.
 *
 * A frame shows the game as it is by the clock. So when a slow terminal blocks a write, the frames
 * that were due meanwhile are never drawn.
 */
#include "ui/loop.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "saves/autosave.h"
#include "screen/screen.h"
#include "ui/prompt/prompt.h"
#include "ui/route.h"
#include "ui/terminal/keyboard.h"
#include "ui/terminal/keys.h"
#include "ui/terminal/signals.h"
#include "ui/terminal/terminal.h"
#include "util/clock.h"
#include "util/wait.h"
#include "views/input.h"

enum { FRAME_MS = 42, NEVER = -1 };

/* A key that repeats this fast is being held. It is not animated, and forces no extra frame. */
enum { HELD_KEY_MS = 80 };

typedef struct {
    Game *game;
    bool over;
    bool away; /* the game has been stopped, and has not yet taken the terminal again */
    int fatal_signal;
    bool stale; /* the screen may be out of date */
    int64_t drawn_at;
    int64_t frame_due;          /* or NEVER */
    int64_t moved_at;           /* when the move being animated was made, or NEVER */
    int64_t job_due[JOB_COUNT]; /* NEVER until a job has been noticed */
} Loop;

static void save(Loop *loop)
{
    Error error;
    if (autosave_keep(loop->game, &error))
        return;
    game_warn(loop->game, error.text);
    loop->stale = true;
}

/* Stops the game, as for Ctrl-Z. attend_to_signals takes the terminal again afterwards. */
static void suspend(Loop *loop, bool whole_group)
{
    save(loop);
    terminal_leave();
    signal_stop_process(whole_group);
    loop->away = true;
}

static void end_by(Loop *loop, int signal_number)
{
    loop->over = true;
    loop->fatal_signal = signal_number;
}

/* Ctrl-C cancels the prompt if it is open, or else the running jobs, or else ends the game. */
static void interrupt(Loop *loop)
{
    if (line_input_is_open())
        line_input_cancel();
    else if (!game_interrupt(loop->game))
        end_by(loop, SIGINT);
}

/* Handles the waiting signals. Returns whether SIGCONT was among them. */
static bool take_signals(Loop *loop)
{
    bool continued = false;
    for (int number; (number = signal_pipe_take()) != 0;) {
        loop->stale = true;
        if (number == SIGWINCH)
            terminal_refresh();
        else if (number == SIGCONT)
            continued = loop->away = true;
        else if (number == SIGTSTP)
            suspend(loop, false);
        else if (number == SIGINT && line_input_is_open())
            line_input_cancel();
        else
            end_by(loop, number);
    }
    return continued;
}

/* After `bg` the game stops again, to wait for `fg`; but `kill` must still be able to end it. */
static void attend_to_signals(Loop *loop)
{
    take_signals(loop);
    while (loop->away && !loop->over && !terminal_is_ours()) {
        signal_stop_process(false);
        if (!take_signals(loop))
            end_by(loop, SIGHUP); /* it could not even stop, so no shell is left to bring it back */
    }
    loop->stale |= loop->away;
    if (loop->away && !loop->over)
        terminal_return();
    loop->away = false;
    loop->game->front.window = terminal_window();
}

/* Does what the latest command left for the front end to do. */
static void follow_up(Loop *loop)
{
    Game *game = loop->game;
    if (game->pending.just_moved)
        loop->moved_at = clock_ms();
    if (game->pending.request == REQUEST_QUIT)
        loop->over = true;
    else if (game->pending.request == REQUEST_PROMPT)
        prompt_open(game, span_of(game->pending.prompt_text.string));
    else if (game->pending.request == REQUEST_SHOW)
        terminal_refresh();
    game->front.window = terminal_window();
    loop->stale = true;
    game->pending.just_moved = false;
    game->pending.request = REQUEST_NONE;
}

static void obey(Loop *loop, const Key *key)
{
    if (key->kind == KEY_KIND_NOTHING)
        return;
    if (!strcmp(key->name, "C-c"))
        interrupt(loop);
    else if (!strcmp(key->name, "C-z"))
        suspend(loop, true);
    else if (route_key(loop->game, key))
        loop->moved_at = NEVER;
    follow_up(loop);
    if (key->repeat_ms < HELD_KEY_MS) {
        loop->moved_at = NEVER;
        loop->stale = false;
        loop->frame_due = loop->drawn_at + FRAME_MS;
    }
}

/* Handles waiting keys, with a time limit so that the screen cannot freeze. True if it was hit. */
static bool take_keys(Loop *loop)
{
    int64_t deadline = clock_ms() + (int64_t)2 * FRAME_MS;
    for (Key key; !loop->over && !loop->away && keys_read(&key);) {
        obey(loop, &key);
        if (clock_ms() >= deadline)
            return true;
    }
    if (keyboard_has_ended() && !loop->over)
        end_by(loop, SIGHUP);
    return false;
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a == NEVER || (b != NEVER && b < a) ? b : a;
}

/* Advances each job that is due. Returns when the next job is due, or NEVER. */
static int64_t advance_jobs(Loop *loop)
{
    int64_t next = NEVER;
    for (JobKind kind = 0; kind < JOB_COUNT; kind++) {
        const Job *job = &loop->game->jobs[kind];
        int64_t *due = &loop->job_due[kind];
        if (job->advance && *due != NEVER && clock_ms() >= *due) {
            input_advance(loop->game, kind);
            follow_up(loop);
            *due = NEVER;
        }
        if (!job->advance)
            *due = NEVER;
        else if (*due == NEVER)
            *due = clock_ms() + job->pause_ms;
        next = earlier(next, *due);
    }
    return next;
}

static void draw_frame(Loop *loop)
{
    Game *game = loop->game;
    paint_set_signs(game_signs(game));
    PromptLine prompt = line_input_view();
    terminal_report_clicks(game->settings.mouse);
    bool animates = loop->moved_at != NEVER && game->settings.animation;
    bool will_change =
        screen_draw(game, &prompt, animates ? clock_ms() - loop->moved_at : LONG_AGO);
    terminal_send_frame();
    loop->stale = false;
    loop->drawn_at = clock_ms();
    loop->frame_due = will_change ? loop->drawn_at + FRAME_MS : NEVER;
    if (!will_change)
        loop->moved_at = NEVER;
}

/* Returns when the next frame is due, or NEVER. */
static int64_t draw(Loop *loop)
{
    if (loop->stale || (loop->frame_due != NEVER && clock_ms() >= loop->frame_due))
        draw_frame(loop);
    return loop->frame_due;
}

static void sleep_until(int64_t due)
{
    wait_to_read(STDIN_FILENO, signal_pipe_descriptor(),
                 due == NEVER ? WAIT_FOR_EVER : max_int((int)(due - clock_ms()), 0));
}

bool loop_play(Game *game, int *fatal_signal, Error *error)
{
    Phrase notice = {{0}};
    game->front.signs = terminal_adopt_locale();
    if (!signals_start(error) || !terminal_open(&notice, error))
        return false;
    if (*notice.string)
        game_warn(game, notice.string);
    Loop loop = {.game = game, .moved_at = NEVER};
    for (JobKind kind = 0; kind < JOB_COUNT; kind++)
        loop.job_due[kind] = NEVER;
    game->front.window = terminal_window();
    draw_frame(&loop); /* the first screen waits for no disk */
    for (bool flooded = false; !loop.over;) {
        int64_t due = advance_jobs(&loop);
        save(&loop); /* so that whatever the player has seen is safe */
        due = earlier(due, draw(&loop));
        sleep_until(flooded || keyboard_holds_byte() ? clock_ms() : due);
        attend_to_signals(&loop);
        flooded = take_keys(&loop) || loop.away;
        attend_to_signals(&loop);
    }
    line_input_stop();
    terminal_close();
    *fatal_signal = loop.fatal_signal;
    return true;
}
