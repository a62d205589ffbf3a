#include "ui/terminal/keys.h"

#include <curses.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "keys/layouts.h"
#include "ui/terminal/keyboard.h"
#include "ui/terminal/paste.h"
#include "util/clock.h"
#include "util/text.h"

enum { DELETE = 0x7f, ESCAPE_DELAY_MS = 25 };

/*
 * Terminals do not always send what their terminfo entry says, so the usual sequences are taught to
 * curses as well, where it knows them as nothing else.
 */
static const struct {
    int code;
    const char *name;
    const char *sequences[3];
} NAMED[] = {
    {KEY_UP, "Up", {"\033[A", "\033OA"}},
    {KEY_DOWN, "Down", {"\033[B", "\033OB"}},
    {KEY_RIGHT, "Right", {"\033[C", "\033OC"}},
    {KEY_LEFT, "Left", {"\033[D", "\033OD"}},
    {KEY_SR, "S-Up", {"\033[1;2A", "\033[a"}},
    {KEY_SF, "S-Down", {"\033[1;2B", "\033[b"}},
    {KEY_SRIGHT, "S-Right", {"\033[1;2C", "\033[c"}},
    {KEY_SLEFT, "S-Left", {"\033[1;2D", "\033[d"}},
    {KEY_HOME, "Home", {"\033[H", "\033OH", "\033[1~"}},
    {KEY_END, "End", {"\033[F", "\033OF", "\033[4~"}},
    {KEY_PPAGE, "PageUp", {"\033[5~"}},
    {KEY_NPAGE, "PageDown", {"\033[6~"}},
    {KEY_IC, "Insert", {"\033[2~"}},
    {KEY_DC, "Delete", {"\033[3~"}},
    {KEY_BTAB, "S-Tab", {"\033[Z"}},
    {KEY_BACKSPACE, "Backspace", {NULL}},
    {DELETE, "Backspace", {NULL}},
    {'\b', "Backspace", {NULL}},
    {'\r', "Enter", {NULL}},
    {'\n', "Enter", {NULL}},
    {'\t', "Tab", {NULL}},
    {' ', "Space", {NULL}},
    {ESCAPE, "Esc", {NULL}},
};

void keys_start(void)
{
    raw(); /* Ctrl-C and Ctrl-Z come as keys, in order with the others */
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        for (size_t j = 0; j < COUNT_OF(NAMED[i].sequences) && NAMED[i].sequences[j]; j++) {
            if (key_defined(NAMED[i].sequences[j]) == 0)
                define_key(NAMED[i].sequences[j], NAMED[i].code);
        }
    }
}

/* In the mode that curses asks for, the numeric keypad sends Esc O and a letter. PuTTY's + is l. */
static void read_keypad(Key *key)
{
    static const char LETTERS[] = "Mjklmnopqrstuvwxy";
    static const char MEANINGS[] = "\r*++-./0123456789";
    const char *letter = key->length == 3 && key->bytes[1] == 'O' && key->bytes[0] == ESCAPE
                             ? strchr(LETTERS, key->bytes[2])
                             : NULL;
    if (letter && *letter)
        *key = (Key){.bytes = {MEANINGS[letter - LETTERS]}, .length = 1};
    else if (!strcmp(key->bytes, "\033OS")) /* PuTTY's keypad - is other terminals' F4 */
        *key = (Key){.bytes = "\033OS", .length = 3, .name = "F4", .alias = {"-"}};
}

static void name_code(int code, Key *key)
{
    enum { FUNCTION_KEYS = 12, CONTROL_BIT = 0x40 };
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (NAMED[i].code == code) {
            snprintf(key->name, sizeof key->name, "%s", NAMED[i].name);
            return;
        }
    }
    if (code > KEY_F0 && code <= KEY_F(FUNCTION_KEYS))
        snprintf(key->name, sizeof key->name, "F%d", code - KEY_F0);
    else if (code < ' ')
        snprintf(key->name, sizeof key->name, "C-%c",
                 code >= 1 && code <= 26 ? 'a' + code - 1 : code | CONTROL_BIT);
    else if (code <= UINT8_MAX)
        memcpy(key->name, key->bytes, TEXT_MAX_BYTES);
}

static Key key_of(Span bytes)
{
    Key key = {.length = bytes.length};
    memcpy(key.bytes, bytes.at, bytes.length);
    read_keypad(&key);
    Span rest = {key.bytes, key.length};
    uint32_t first = text_take(&rest);
    int code = first ? key_defined(key.bytes) : 0;
    if (code > 0 || rest.length == 0)
        name_code(code > 0 ? code : (uint8_t)key.bytes[0], &key);
    else if (first == ESCAPE && !text_is_control(text_take(&rest)) && rest.length == 0)
        snprintf(key.name, sizeof key.name, "Alt-%.4s", key.bytes + 1);
    if (first != ESCAPE)
        key.alias = layout_keys(first);
    return key;
}

/*
 * PuTTY and rxvt send Alt with an arrow as Esc and the arrow. Given an Esc, this returns such a key
 * as xterm would send it, which readline knows, or else the Esc.
 */
static Span with_alt_key(Span escape)
{
    static char xterm_form[] = "\033[1;3?";
    Span next = keyboard_holds_byte() ? keyboard_take() : (Span){0};
    if (next.length > 2 && !sequence_is_mouse(next) && key_defined(next.at) > 0 &&
        !span_is(next, PASTE_BEGINS)) {
        xterm_form[sizeof xterm_form - 2] = next.at[next.length - 1];
        return span_of(xterm_form);
    }
    if (next.length > 0)
        keyboard_put_back(next);
    return escape;
}

/* A terminal does not say that a key is held. It only sends the key again. */
static void time_repeat(Key *key)
{
    static char last[KEY_NAME_SIZE];
    static int64_t last_ms;
    key->repeat_ms = *key->name && !strcmp(key->name, last) ? clock_ms() - last_ms : INT64_MAX;
    memcpy(last, key->name, sizeof last);
    last_ms = clock_ms();
}

static bool read_paste(Key *key)
{
    static const KeyKind KINDS[] = {[PASTE_WHOLE] = KEY_KIND_PASTE,
                                    [PASTE_TOO_LONG] = KEY_KIND_PASTE_TOO_LONG,
                                    [PASTE_UNFINISHED] = KEY_KIND_PASTE_UNFINISHED};
    *key = (Key){.repeat_ms = INT64_MAX};
    PasteState state = paste_take(&key->pasted);
    key->kind = state == PASTE_SILENT ? KEY_KIND_NOTHING : KINDS[state];
    return state != PASTE_SILENT;
}

bool keys_read(Key *key)
{
    if (paste_is_open())
        return read_paste(key);
    Span bytes = keyboard_take();
    if (span_is(bytes, "\033"))
        bytes = with_alt_key(span_of("\033"));
    *key = (Key){.kind = KEY_KIND_NOTHING};
    if (bytes.length == 0)
        return false;
    if (span_is(bytes, PASTE_BEGINS))
        paste_open();
    else if (sequence_is_mouse(bytes))
        key->kind = sequence_read_mouse(bytes, &key->mouse) ? KEY_KIND_MOUSE : KEY_KIND_NOTHING;
    else if (bytes.length < KEY_MAX_BYTES)
        *key = key_of(bytes);
    time_repeat(key);
    return true;
}
