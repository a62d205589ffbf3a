#include "ui/terminal/paste.h"

#include <string.h>

#include "ui/terminal/keyboard.h"
#include "ui/terminal/sequence.h"
#include "util/clock.h"
#include "util/reader.h"

#define PASTE_ENDS "\033[201~"

static struct {
    bool open;
    bool after_cr;
    bool is_too_long;
    int64_t stalled_ms;             /* when the bytes ran out, or 0 if more have come since */
    char latest[sizeof PASTE_ENDS]; /* the last few bytes, kept even past the size limit */
    Buffer text;
} paste;

void paste_open(void)
{
    buffer_free(&paste.text);
    memset(&paste, 0, sizeof paste);
    paste.open = true;
}

bool paste_is_open(void)
{
    return paste.open;
}

static void add(char byte)
{
    bool second_half = paste.after_cr && byte == '\n';
    paste.after_cr = byte == '\r';
    paste.is_too_long |= paste.text.length == READER_MAX_BYTES + strlen(PASTE_ENDS);
    memmove(paste.latest, paste.latest + 1, sizeof paste.latest - 2);
    paste.latest[sizeof paste.latest - 2] = byte;
    if (byte && !second_half && !paste.is_too_long)
        buffer_add_byte(&paste.text, (char)(byte == '\r' ? '\n' : byte));
}

/* If the end mark has just come, takes it off the text and returns true. */
static bool take_end(void)
{
    bool has_ended = !strcmp(paste.latest, PASTE_ENDS);
    if (has_ended && !paste.is_too_long)
        buffer_cut(&paste.text, paste.text.length - strlen(PASTE_ENDS));
    return has_ended;
}

/* Is this byte a key that the player pressed because the end mark never came? */
static bool ends_paste(char byte)
{
    enum { SILENCE_MS = 900 };
    bool is_way_out = byte == ESCAPE || byte == INTERRUPT;
    bool is_pressed = paste.stalled_ms &&
                      (is_way_out || clock_ms() - paste.stalled_ms > SILENCE_MS) &&
                      !keyboard_has_more();
    if (is_pressed && !is_way_out)
        keyboard_put_back((Span){&byte, 1});
    paste.stalled_ms = 0;
    return is_pressed;
}

PasteState paste_take(Span *text)
{
    enum { SLICE_BYTES = 100 * 1000 };
    int count = 0;
    for (int byte; paste.open && count < SLICE_BYTES; count++) {
        if ((byte = keyboard_take_byte(true)) < 0) {
            paste.stalled_ms = paste.stalled_ms ? paste.stalled_ms : clock_ms();
            break;
        }
        bool is_pressed = ends_paste((char)byte);
        if (!is_pressed)
            add((char)byte);
        paste.open = !is_pressed && !take_end();
    }
    *text = buffer_span(&paste.text);
    if (paste.open)
        return count > 0 ? PASTE_UNFINISHED : PASTE_SILENT;
    return paste.is_too_long ? PASTE_TOO_LONG : PASTE_WHOLE;
}
