/*
 * The real program on a pseudo-terminal, with libvterm as the screen. There is one at a time. Tests
 * wait for what the screen shows, never for a time; a watchdog only turns a hang into a failure.
 *
 * A wait proves nothing if it was over before the keys were pressed, so such a wait fails. Keys,
 * clicks and pastes with no wait between them count as one input.
 */
#ifndef SHMOBLE_TESTS_SUPPORT_TERM_H
#define SHMOBLE_TESTS_SUPPORT_TERM_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include <vterm.h>

#include "support/sandbox.h"

#define ON_SCREEN(test) cmocka_unit_test_setup_teardown(test, sandbox_enter, term_teardown)

#define UP_KEY "\033OA"
#define DOWN_KEY "\033OB"
#define RIGHT_KEY "\033OC"
#define LEFT_KEY "\033OD"
#define ESC_KEY "\033"

enum { TERM_ROWS = 24, TERM_COLUMNS = 80 };

/* Starts a shell command in a window of that size, or of another. $SHMOBLE is the program. */
void term_run(const char *command);
void term_run_sized(int rows, int columns, const char *command);

/* Starts the program with these arguments, in a shell's words, and waits for its first screen. */
void term_play(const char *arguments);

/* The same in a window too narrow for the side panels, where only motion has half blocks. */
void term_play_box_alone(const char *arguments);

int term_teardown(void **state);

void term_keys(const char *bytes);
void term_resize(int rows, int columns);
pid_t term_process(void);

/*
 * Makes every write to the terminal block, as a full line does; then presses keys, and waits until
 * one is read.
 */
void term_block_and_press(const char *bytes);

/* Closes the terminal under the program. */
void term_hang_up(void);

/* Wait for the latest input to bring text that was not there, or to take away text that was. */
void term_see(const char *text);
void term_lose(const char *text);

/* Presses keys, and waits for text. */
void term_do(const char *keys, const char *text);

/* Waits until the program has taken all input and drawn the result. It may still be moving. */
void term_catch_up(void);

/*
 * Waits until its animations and jobs are over too, so that only input can change the screen; or
 * until it has ended. Skips the test on a system that does not tell.
 */
void term_rest(void);

/* Assert what the screen holds at rest, whether or not the latest input changed that. */
void term_shows(const char *text);
void term_lacks(const char *text);

/* Waits for the program to end. Returns its exit status, or 128 and its signal. */
int term_wait(void);

/* The rows of the screen, each with a newline, and all that the program has sent. */
const char *term_text(void);
const char *term_output(void);

/* Where text first stands on the screen, once it does, and the cell there. */
VTermPos term_find(const char *text);
VTermScreenCell term_cell(VTermPos position);
VTermPos term_cursor(void);

/* Are the line settings, the screen, the cursor and the modes all as they were at the start? */
bool term_is_restored(void);

/* Presses and releases the left button on a cell. */
void term_click(VTermPos position);

/*
 * Turns the wheel over a cell by one notch: up for a negative way, and otherwise down. Like most
 * terminals, this one sends an arrow key for it unless the program has asked otherwise.
 */
void term_wheel(VTermPos position, int way);

/* Pastes text as a terminal does: marked, if the program has asked for that. */
void term_paste(const char *text);

/* Has the program asked to be told of clicks? */
bool term_reports_clicks(void);

#endif
