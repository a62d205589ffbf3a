/*
 * What a line of a collection's file is. The file may have come by mail or chat, with words around
 * the puzzles. A line that could be a mistyped row counts as a row, so that it is refused.
 */
#ifndef SHMOBLE_LEVELS_LINES_H
#define SHMOBLE_LEVELS_LINES_H

#include "util/span.h"

typedef enum {
    LINE_EMPTY, /* or a code fence */
    LINE_FIELD, /* Key: value */
    LINE_WORDS,
    LINE_ROW,    /* of a picture */
    LINE_PUZZLE, /* a whole puzzle on one line */
} LineKind;

typedef enum {
    FIELD_UNKNOWN,
    FIELD_LEVEL,
    FIELD_LESSON,
    FIELD_IDEA,
    FIELD_TITLE, /* from here on they are about more than one level */
    FIELD_AUTHOR,
    FIELD_CHAPTER,
    FIELD_THEME,
    FIELD_NUMBER,
    FIELD_COUNT
} Field;

typedef struct {
    LineKind kind;
    Field field;
    Span value; /* a key's value, or else the line; it is trimmed, unless it is a row */
} Line;

/* Takes the next line off `text`. Within a picture, only an empty line or a key is no row. */
Line line_take(Span *text, bool is_in_picture);

#endif
