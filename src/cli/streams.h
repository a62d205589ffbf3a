/* The standard streams and the exit status, as every subcommand uses them. */
#ifndef SHMOBLE_CLI_STREAMS_H
#define SHMOBLE_CLI_STREAMS_H

#include <stdbool.h>

#include "util/buffer.h"
#include "util/error.h"

enum { EXIT_MALFORMED = 2 };

/* Prepares the standard streams and the language. Call it before anything else, with argv[0]. */
void cli_start(const char *program);

/*
 * Prints `lead` and then `text` on standard output, wrapped to 80 columns, with each further line
 * indented as far as the lead reaches. A newline in the text begins a line.
 */
void cli_print_wrapped(const char *lead, const char *text);

/* Prints an error as one line on standard error. */
void cli_report(const Error *error);

/* Prints an error, and returns the exit status that goes with it. */
int cli_fail(const Error *error);

/*
 * Reads standard input to its end. From a terminal it stops as soon as `is_enough` says so of the
 * lines so far, so that nobody has to know about Ctrl-D.
 */
bool cli_read_input(bool (*is_enough)(Span text), Buffer *text, Error *error);

/* Reads a file to its end, or with "-" standard input. Unlike the game, it waits for a pipe. */
bool cli_read_file(const char *path, bool (*is_enough)(Span text), Buffer *text, Error *error);

/* Flushes standard output. Returns `status`, or reports a loss and returns failure. */
int cli_finish(int status);

#endif
