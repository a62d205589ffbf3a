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

/* Has the C library take text for UTF-8, as it always is inside. Returns the locale's name. */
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

/* Has clicks reported, or lets text be selected. Leaving the terminal stops them. */
void terminal_report_clicks(bool wanted);

/* Adopts the window's present size, and has the next screen drawn from scratch. */
void terminal_refresh(void);
Rect terminal_window(void);

/*
 * Without curses: has keys come one by one and unechoed, and then in lines again. In between, a
 * read that finds no key soon returns 0.
 */
void terminal_take_keys(void);
void terminal_release_keys(void);

/* Is the terminal set up for the game, in either way? */
bool terminal_is_held(void);

/* Did the terminal echo when it was taken? One inside an editor does not. */
bool terminal_echoed(void);

/* Gives the terminal back, if it is held, by calls that are safe in a signal handler. */
void terminal_rescue(void);

#endif
