/*
 * Reads any puzzle from its upright picture: a row a line, or on one line between slashes. # and a
 * blank are solid. The signs may be spaced out, in quotes, or in a spreadsheet's fields.
 */
#ifndef SHMOBLE_BOX_ROWS_H
#define SHMOBLE_BOX_ROWS_H

#include "box/rules.h"
#include "util/error.h"
#include "util/span.h"

/* What the text looked like, whether or not it was a puzzle. */
typedef struct {
    bool is_picture;  /* it has a sign that no state of the original has */
    bool is_indented; /* some rows begin further in than others */
} RowsLook;

/*
 * Takes a start off `text`, which begins at the start of a line. On failure `text` begins in the
 * offending row, and the error names the row, the column and the cause.
 */
bool rows_take_start(Span *text, Position *start, RowsLook *look, Error *error);

/* Is this a line of nothing but one row of a picture? */
bool rows_is_row(Span line);

#endif
