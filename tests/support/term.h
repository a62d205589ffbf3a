/*
 * The real program on a pseudo-terminal, with libvterm as the screen. There is one at a time. Tests
 * wait for what the screen shows, never for a time; a watchdog only turns a hang into a failure.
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

/* Starts a shell command in an 80 x 24 window. $SHMOBLE is the program. */
void term_run(const char *command);

/* Starts the program with these arguments, in a shell's words, and waits for its first screen. */
void term_play(const char *arguments);

int term_teardown(void **state);

void term_keys(const char *bytes);
void term_resize(int rows, int columns);
pid_t term_process(void);

/* Closes the terminal under the program. */
void term_hang_up(void);

/* Wait until the screen shows the text, or no longer does. */
void term_see(const char *text);
void term_lose(const char *text);

/* Presses keys, and waits for text. */
void term_do(const char *keys, const char *text);

/* Waits for the program to end. Returns its exit status, or 128 and its signal. */
int term_wait(void);

/* The rows of the screen, each with a newline, and all that the program has sent. */
const char *term_text(void);
const char *term_output(void);

/* Where text first stands on the screen, and the cell there. */
VTermPos term_find(const char *text);
VTermScreenCell term_cell(VTermPos position);
VTermPos term_cursor(void);

/* Are the line settings, the screen, the cursor and the modes all as they were at the start? */
bool term_is_restored(void);

/* Presses and releases the left button on a cell. */
void term_click(VTermPos position);

/* Pastes text as a terminal does: marked, if the program has asked for that. */
void term_paste(const char *text);

/* Has the program asked to be told of clicks? */
bool term_reports_clicks(void);

#endif
