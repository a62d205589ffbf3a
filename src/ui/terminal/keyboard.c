/*
 * Curses would give up on a sequence that is slow or unknown, and hand its bytes over as keys. Its
 * mouse reports are lost or reordered too. So the bytes are read here, and one at a time, since
 * what follows the last key is meant for the shell.
 *
 * A slow link can tear a sequence in two. The second part is joined to the first if it comes
 * within TORN_MS of the first byte. After that the first part is dropped, so that no input can
 * swallow the keys for longer.
 */
#include "ui/terminal/keyboard.h"

#include <curses.h>
#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

#include "ui/terminal/sequence.h"
#include "util/buffer.h"
#include "util/clock.h"
#include "util/wait.h"

enum { NONE = -1, LONGEST = 4096, TORN_MS = 800 };

static struct {
    char ahead[2 * LONGEST]; /* the last `ahead_count` bytes have been read, and not yet taken */
    size_t ahead_count;
    Buffer bytes; /* of the latest sequence */
    bool is_taken;
    int64_t began_ms;
    bool has_ended;
} input;

static bool comes_within(int milliseconds)
{
    return input.ahead_count > 0 || wait_to_read(STDIN_FILENO, -1, milliseconds);
}

bool keyboard_has_more(void)
{
    return comes_within(get_escdelay());
}

bool keyboard_holds_byte(void)
{
    return input.ahead_count > 0;
}

bool keyboard_has_ended(void)
{
    return input.has_ended;
}

void keyboard_put_back(Span bytes)
{
    input.ahead_count += bytes.length;
    memcpy(input.ahead + sizeof input.ahead - input.ahead_count, bytes.at, bytes.length);
}

int keyboard_take_byte(bool reads_ahead)
{
    if (input.ahead_count == 0 && comes_within(0)) {
        char bytes[LONGEST];
        ssize_t count = read(STDIN_FILENO, bytes, reads_ahead ? sizeof bytes : 1);
        input.has_ended = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
        keyboard_put_back((Span){bytes, count > 0 ? (size_t)count : 0});
    }
    return input.ahead_count > 0 ? (uint8_t)input.ahead[sizeof input.ahead - input.ahead_count--]
                                 : NONE;
}

/* Is the sequence complete? Terminfo is asked first, as its keys may break the usual grammar. */
static bool is_whole(void)
{
    Span bytes = buffer_span(&input.bytes);
    int code = sequence_is_mouse(bytes) || span_has(bytes, '\0') ? 0 : key_defined(bytes.at);
    return code > 0 || bytes.length == LONGEST || (code == 0 && sequence_is_whole(bytes));
}

/* Esc, and Alt with a character, are keys in themselves unless more follows at once. */
static bool could_be_key(Span bytes)
{
    return bytes.length > 0 && bytes.length <= 2 && bytes.at[0] == ESCAPE &&
           (uint8_t)bytes.at[bytes.length - 1] < 0x80;
}

/* May `next` continue the sequence? Even after an Esc was taken as a key, a late [ continues it. */
static bool may_go_on(char next)
{
    Span bytes = buffer_span(&input.bytes);
    return bytes.length > 0 && clock_ms() - input.began_ms < TORN_MS &&
           (!input.is_taken || span_is(bytes, "\033[") || (span_is(bytes, "\033") && next == '['));
}

Span keyboard_take(void)
{
    Buffer *bytes = &input.bytes;
    for (int byte; (byte = keyboard_take_byte(false)) != NONE;) {
        bool follows = may_go_on((char)byte);
        if (follows && !sequence_takes(buffer_span(bytes), (char)byte)) {
            keyboard_put_back((Span){&(char){(char)byte}, 1});
            if (!input.is_taken && could_be_key(buffer_span(bytes))) {
                input.is_taken = true;
                return buffer_span(bytes);
            }
            if (bytes->bytes[bytes->length - 1] == ESCAPE) /* that Esc begins the next sequence */
                keyboard_put_back(span_of("\033"));
            buffer_clear(bytes);
            continue;
        }
        if (!follows) {
            buffer_clear(bytes);
            input.began_ms = clock_ms();
        }
        buffer_add_byte(bytes, (char)byte);
        input.is_taken = is_whole() || (could_be_key(buffer_span(bytes)) && !keyboard_has_more());
        if (input.is_taken)
            return buffer_span(bytes);
    }
    return (Span){0};
}
