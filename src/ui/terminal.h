/* Taking the terminal over, and giving it back as it was. */
#ifndef SHMOBLE_UI_TERMINAL_H
#define SHMOBLE_UI_TERMINAL_H

#include <stdbool.h>

#include "util/error.h"

/* Is there a terminal on both standard input and standard output? */
bool terminal_is_present(void);

/* Adopts the user's locale for characters, and returns whether the terminal takes UTF-8. */
bool terminal_adopt_locale(void);

/* Starts curses, or says why this terminal will not do. Without `unicode` it shows only ASCII. */
bool terminal_open(bool unicode, Error *error);
void terminal_close(void);

/* False while the game is a background job, when touching the terminal would stop it. */
bool terminal_is_ours(void);

/* Gives the terminal back for a while, and takes it again. */
void terminal_leave(void);
void terminal_return(void);

/* Adopts the window's present size, and has the next screen drawn from scratch. */
void terminal_refresh(void);

#endif
