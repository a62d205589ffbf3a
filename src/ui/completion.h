/* Readline's completion of command lines. It knows nothing of curses. */
#ifndef SHMOBLE_UI_COMPLETION_H
#define SHMOBLE_UI_COMPLETION_H

void completion_start(void);

#endif
