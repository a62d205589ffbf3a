/*
 * Reads a start from its signs: the 29 cells of the original box, or the upright picture of any, a
 * row a line or between slashes. # and a blank are solid. The signs may be spaced out, in quotes,
 * or in a spreadsheet's fields.
 */
#ifndef SHMOBLE_BOX_ROWS_H
#define SHMOBLE_BOX_ROWS_H

#include "box/rules.h"
#include "util/error.h"
#include "util/span.h"

/* On failure the error names the place and the cause, and `*offender` points into that row. */
bool rows_read(Span signs, Position *start, const char **offender, Error *error);

#endif
