/* Turns the sequences from keyboard.h into named keys, clicks and pastes. */
#ifndef SHMOBLE_UI_TERMINAL_KEYS_H
#define SHMOBLE_UI_TERMINAL_KEYS_H

#include <stdbool.h>
#include <stddef.h>

#include "keys/bindings.h"
#include "ui/terminal/sequence.h"
#include "util/phrase.h"

enum { KEY_MAX_BYTES = 32 };

typedef enum {
    KEY_KIND_KEY,
    KEY_KIND_MOUSE,
    KEY_KIND_PASTE,
    KEY_KIND_PASTE_TOO_LONG,
    KEY_KIND_PASTE_UNFINISHED,
    KEY_KIND_NOTHING /* a report that the game ignores */
} KeyKind;

typedef struct {
    KeyKind kind;
    char name[KEY_NAME_SIZE];  /* "a", "Left", "C-l", "Alt-a"; empty for a key that has none */
    char bytes[KEY_MAX_BYTES]; /* what the terminal sent, which is what readline wants */
    size_t length;
    Phrase alias;      /* the keys to press in its place, if this key is not bound */
    int64_t repeat_ms; /* since the key before, if that was the same key; otherwise INT64_MAX */
    MouseEvent mouse;
    Span pasted; /* with newlines for line ends; valid until the next key is read */
} Key;

/* Call once curses has started. */
void keys_start(void);

/* Takes the next key, if one is waiting. A whole paste is one key. */
bool keys_read(Key *key);

#endif
