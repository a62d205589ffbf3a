/* What is judged: a command as it is given, or a source file, built as the real judge builds it. */
#ifndef SHMOBLE_JUDGE_PROCESS_PROGRAM_H
#define SHMOBLE_JUDGE_PROCESS_PROGRAM_H

#include "util/buffer.h"
#include "util/file.h"
#include "util/phrase.h"

/* The original judge gave these different limits. */
typedef enum { LANGUAGE_OTHER, LANGUAGE_JAVA, LANGUAGE_PYTHON, LANGUAGE_NODE } Language;

typedef struct {
    char **words; /* the command, up to a NULL */
    Language language;
    /* The rest is for a source file. */
    Path folder, source, product;
    Phrase option; /* that depends on where the source or the folder is */
    const char *encoding;
} Program;

bool program_is_source(const char *name);

/* If a build fails, `report` gets what the compiler said. Close the program either way. */
bool program_open(Program *program, char **words, Buffer *report, Error *error);

/* Removes all that was built. */
void program_close(Program *program);

/* Takes the folder of the build out of the file names in a text. */
void program_shorten_names(const Program *program, Buffer *text);

#endif
