/* Taking the terminal over, and giving it back as it was. */
#ifndef SHMOBLE_UI_TERMINAL_TERMINAL_H
#define SHMOBLE_UI_TERMINAL_TERMINAL_H

#include <stdbool.h>

#include "game/game.h"
#include "util/error.h"

/* Is there a terminal on both standard input and standard output? */
bool terminal_is_present(void);

/* Adopts the user's locale for characters, and returns what the terminal can show. */
Signs terminal_adopt_locale(void);

/* Switches the C library to a UTF-8 locale, to match the program's text. Returns its name. */
const char *terminal_use_utf8(void);

/* The window's width, or 0 if it does not say. */
int terminal_columns(void);

/* Starts curses, or says why this terminal will not do. It may leave a `notice` for the player. */
bool terminal_open(Phrase *notice, Error *error);
void terminal_close(void);

/* False while the game is a background job, when touching the terminal would stop it. */
bool terminal_is_ours(void);

/* Gives the terminal back for a while, and takes it again. */
void terminal_leave(void);
void terminal_return(void);

/* Sends what has been drawn, marked so that a terminal can show all of it at once. */
void terminal_send_frame(void);

/* Turns mouse reports on, or off so that text can be selected. terminal_leave turns them off. */
void terminal_report_clicks(bool wanted);

/* Adopts the window's present size, and has the next screen drawn from scratch. */
void terminal_refresh(void);
Rect terminal_window(void);

/*
 * For plain play: the first turns off echo and line buffering, and the second restores them. In
 * between, a read returns 0 if no key comes within a tenth of a second.
 */
void terminal_take_keys(void);
void terminal_release_keys(void);

/* Is the terminal set up for the game, by curses or by terminal_take_keys? */
bool terminal_is_held(void);

/* Did the terminal echo when it was taken? One inside an editor does not. */
bool terminal_echoed(void);

/* Gives the terminal back, if it is held, by calls that are safe in a signal handler. */
void terminal_rescue(void);

#endif
