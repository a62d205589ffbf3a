/*
 * Curses would give up on a sequence that is slow or unknown, and hand its bytes over as keys. Its
 * mouse reports are lost or reordered too. So the bytes are read here, one at a time, since what
 * follows the last key is meant for the shell.
 */
#include "ui/keyboard.h"

#include <curses.h>
#include <poll.h>
#include <stdint.h>
#include <unistd.h>

#include "ui/sequence.h"
#include "util/buffer.h"
#include "util/clock.h"

enum { NONE = -1, LONGEST = 4096, TORN_MS = 500, STALLED_MS = 10 * 1000 };

static struct {
    int held; /* the byte that cut the last sequence short */
    Buffer bytes;
    bool is_taken;
    int64_t heard_ms;
} input = {.held = NONE};

static bool comes_within(int milliseconds)
{
    return input.held != NONE ||
           poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) > 0;
}

bool keyboard_has_more(void)
{
    return comes_within(get_escdelay());
}

bool keyboard_holds_byte(void)
{
    return input.held != NONE;
}

int keyboard_take_byte(void)
{
    int held = input.held;
    uint8_t byte;
    input.held = NONE;
    return held != NONE ? held : comes_within(0) && read(STDIN_FILENO, &byte, 1) == 1 ? byte : NONE;
}

/* A terminal's own keys need not keep to the usual grammar. */
static bool is_whole(void)
{
    Span bytes = buffer_span(&input.bytes);
    int code = sequence_is_mouse(bytes) || span_has(bytes, '\0') ? 0 : key_defined(bytes.at);
    return code > 0 || bytes.length == LONGEST || (code == 0 && sequence_is_whole(bytes));
}

/* These are keys in themselves, unless more follows at once. */
static bool could_be_key(Span bytes)
{
    return bytes.length > 0 && bytes.length <= 2 && bytes.at[0] == ESCAPE &&
           (uint8_t)bytes.at[bytes.length - 1] < 0x80;
}

/* A slow line can tear a report after its Esc. That has acted by then, but the rest must not. */
static bool goes_on(char next)
{
    Span bytes = buffer_span(&input.bytes);
    int64_t pause = clock_ms() - input.heard_ms;
    if (!input.is_taken)
        return bytes.length <= 2 || pause < STALLED_MS;
    return pause < TORN_MS && (span_is(bytes, "\033[") || (span_is(bytes, "\033") && next == '['));
}

Span keyboard_take(void)
{
    Buffer *bytes = &input.bytes;
    for (int byte; (byte = keyboard_take_byte()) != NONE;) {
        bool follows = bytes->length > 0 && goes_on((char)byte);
        if (follows && !sequence_takes(buffer_span(bytes), (char)byte)) {
            follows = false;
            if (!input.is_taken && could_be_key(buffer_span(bytes))) {
                input.held = byte;
                input.is_taken = true;
                return buffer_span(bytes);
            }
        }
        if (!follows)
            buffer_clear(bytes);
        buffer_add_byte(bytes, (char)byte);
        input.heard_ms = clock_ms();
        input.is_taken = bytes->failed || is_whole() ||
                         (could_be_key(buffer_span(bytes)) && !keyboard_has_more());
        if (input.is_taken)
            return buffer_span(bytes);
    }
    return (Span){0};
}
