/*
 * A command is one record: its name, its help, its completion, its flags and its default keys. A
 * view lists its own, this folder has those that serve every view, and table.c joins the lists.
 */
#ifndef SHMOBLE_COMMANDS_COMMAND_H
#define SHMOBLE_COMMANDS_COMMAND_H

#include "game/game.h"
#include "util/span.h"
#include "words/keys.h"

/* A word that an argument may be, and what it stands for. One without a word ends a list. */
typedef struct {
    const char *word;
    int value;
} Choice;

enum {
    COMMAND_TAKES_FILE = 1 << 0, /* after any of its choices, the rest of the line names a file */
    COMMAND_TAKES_KEY = 1 << 1,  /* it begins with [IN] KEY */
    COMMAND_IN_CONFIG = 1 << 2,  /* the config file may run it */
    COMMAND_KEEPS_QUESTION = 1 << 3, /* it does not dismiss a pending question */
    COMMAND_KEEPS_REPLAY = 1 << 4,   /* it does not stop a line that is being replayed */
    COMMAND_SILENT_KEY = 1 << 5,     /* its key disturbs nothing, not even the message */
    COMMAND_KEEPS_BLANKS = 1 << 6,   /* leading blanks are kept: they may be solid squares */
    COMMAND_NEEDS_STEP = 1 << 7,     /* it needs the fireballs to be at their saved step */
};

enum { COMMAND_MAX_ACTIONS = 5 };

/* One without a name ends a list. */
typedef struct Command {
    const char *name;
    const char *usage; /* its arguments; empty if it takes none */
    const char *help;
    CommandFunction *obey;
    unsigned flags;
    const Choice *choices; /* the words that complete its arguments, if `complete` is NULL */
    void (*complete)(const Game *game, Span before, Buffer *words);
    GameFunction *check; /* refuses the command where it makes no sense; may be NULL */
    Action keys[COMMAND_MAX_ACTIONS];
} Command;

/* Has each view follow a command up, and puts what has changed into the records. */
void command_follow_up(Game *game, bool announce);

/* Refuses arguments to a command that takes none. */
bool command_check(const Command *command, Span arguments, Error *error);

/* Finds `word` among the choices, in capitals or not, or fails with an error that lists them. */
bool command_choose(Span word, const Choice *choices, int *value, Error *error);

/* Reads WAY [far], where WAY is one of `choices`. */
bool command_choose_way(Span arguments, const Choice *choices, int *way, bool *far, Error *error);
extern const Choice COMMAND_FAR[];

/* The words that `focus` takes. The first three name the panels, and are indexed by Panel. */
extern const Choice FOCUSES[];

/* Says a sentence that names the keys of a context, as words_keyed does. */
#define command_say(game, ...) game_tell(game, TONE_PLAIN, words_keyed(game, __VA_ARGS__))

/* Fails with a sentence of words/ as the error. */
#define command_refuse(sentence, error) error_input(error, "%s", (sentence).string)

/* The errors for when there is nothing to undo, or to redo. */
bool command_refuse_undo(Error *error);
bool command_refuse_redo(Error *error);

/* The error for a word that is none of `words`, which are between blanks. */
bool command_refuse_word(Span word, const char *words, Error *error);

/* Adds the choices to `words`, each with a blank after it. */
void command_offer(const Choice *choices, Buffer *words);

enum { LONGEST_NAME = 80, LONGEST_SENTENCE = 230 }; /* in bytes */

/* Refuses a text that is to go into a file unless it is one line of at most so many bytes. */
bool command_check_text(Span text, int longest, Error *error);

/* A name for a level or a grid, as it was typed. */
bool command_read_name(Span typed, Phrase *name, Error *error);

#endif
