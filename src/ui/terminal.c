#include "ui/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "ui/keys.h"
#include "ui/paint.h"
#include "util/text.h"

static SCREEN *screen;

bool terminal_is_present(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static bool refuse(const char *reason, Error *error)
{
    const char *name = getenv("TERM");
    if (!name || !*name)
        return error_system(error, "TERM is not set; try TERM=xterm");
    return error_system(error, "the terminal '%s' %s; try TERM=xterm",
                        text_excerpt(span_of(name)).string, reason);
}

static void adopt_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
}

bool terminal_open(Error *error)
{
    setlocale(LC_CTYPE, "");
    screen = newterm(NULL, stdout, stdin);
    if (!screen)
        return refuse("is unknown", error);
    if (!tigetstr("cup")) {
        terminal_close();
        return refuse("cannot move its cursor", error);
    }
    paint_start(!strcmp(nl_langinfo(CODESET), "UTF-8"));
    keys_start();
    typeahead(
        -1); /* the loop reads all the keys before it draws, and a screen is never half done */
    adopt_size();
    return true;
}

void terminal_close(void)
{
    terminal_leave();
    delscreen(screen);
}

void terminal_leave(void)
{
    endwin();
}

void terminal_return(void)
{
    /* Back in the background, this waits for `fg`, as curses' own attempt would not. */
    tcdrain(STDOUT_FILENO);
    reset_prog_mode();
    terminal_refresh();
}

void terminal_refresh(void)
{
    adopt_size();
    clearok(curscr, TRUE);
}
