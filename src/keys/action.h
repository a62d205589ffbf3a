/*
 * What keys are for, and which do it by default. Each command's record lists its own. A key is
 * known by its name: a character, "Left", "S-Left" (with Shift) or "C-l" (with Ctrl).
 */
#ifndef SHMOBLE_KEYS_ACTION_H
#define SHMOBLE_KEYS_ACTION_H

#include <stdbool.h>
#include <string.h>

/* The name of a set of keys, as `bind` takes it. Each view has one, and may bring its own. */
typedef const char *Context;

/* These are named outside their own views. The box's keys apply in the still view too. */
#define CONTEXT_BOX "box"
#define CONTEXT_STILL "still"
#define CONTEXT_FIREBALLS "fireballs"
#define CONTEXT_SCALE "scale"
#define CONTEXT_LEVELS "levels"
#define CONTEXT_QUESTION "question"
#define CONTEXT_EVERYWHERE "everywhere" /* for keys that the present context does not bind */

static inline bool context_is(Context context, Context other)
{
    return !strcmp(context, other);
}

enum { ACTION_MAX_LINES = 8 };

/*
 * One thing that a player does, such as sliding, with a command line for each way to do it. In a
 * command's record, `lines` and `help` may be left out, and are then that command's name and help.
 */
typedef struct {
    Context context;
    const char *keys; /* key names between blanks. The nth runs the nth line, wrapping round */
    const char *lines[ACTION_MAX_LINES];
    const char *help;
    bool needs_stot; /* the action is not offered in a box without a stot */
} Action;

#endif
