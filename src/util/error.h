/*
 * An error is a value: one line of text that names the place and the cause, safe to print. A
 * function that can fail takes an `Error *` last and returns false. So do the functions here, which
 * lets a failure read `return error_input(error, ...)`. They translate nothing that they are given:
 * the caller passes _("...").
 */
#ifndef SHMOBLE_UTIL_ERROR_H
#define SHMOBLE_UTIL_ERROR_H

#include <stdbool.h>
#include <stdint.h>

#include "util/common.h"
#include "util/span.h"

enum { ERROR_TEXT_SIZE = 1024 };

typedef enum {
    ERROR_SYSTEM,
    ERROR_INPUT,     /* the input is malformed */
    ERROR_CUT_SHORT, /* the input is malformed, but more input could complete it */
} ErrorKind;

typedef struct {
    ErrorKind kind;
    char text[ERROR_TEXT_SIZE];
} Error;

bool error_set(ErrorKind kind, Error *error, const char *format, ...) PRINTF_LIKE(3);
#define error_input(...) error_set(ERROR_INPUT, __VA_ARGS__)
#define error_system(...) error_set(ERROR_SYSTEM, __VA_ARGS__)
bool error_memory(Error *error);

/* Sets a system error: the formatted words, which must stand alone, a colon, and errno's. */
bool error_errno(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts a place, such as "line 3", or a whole clause, and a colon in front of an error. */
bool error_at(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* The same, with the line of `text` that `offender` points into. */
bool error_at_line(Error *error, Span text, const char *offender);

/* Combines two results. True if both succeeded; otherwise `error` describes each failure. */
bool error_join(bool ok, Error *error, bool second_ok, const Error *second);

/*
 * Reads a whole number in low..high, or fails with an error that calls it `what`. That is a noun,
 * already translated, as _("the level").
 */
bool error_unless_number(Span word, const char *what, uint64_t low, uint64_t high, uint64_t *number,
                         Error *error);

#endif
