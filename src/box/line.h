/*
 * The one grammar of text with puzzles in it: what a line is. The text may have come by mail or
 * chat, with words around the puzzles. What could be a mistyped row or puzzle counts as one, so
 * that it is refused and not passed over.
 */
#ifndef SHMOBLE_BOX_LINE_H
#define SHMOBLE_BOX_LINE_H

#include "util/span.h"

typedef enum {
    LINE_EMPTY,
    LINE_RULE, /* a code fence, or a line such as ----- or ===== */
    LINE_PROSE,
    LINE_KEY,    /* Key: value */
    LINE_ROW,    /* of a picture */
    LINE_PUZZLE, /* a whole puzzle, perhaps with a tag or words beside it */
} LineKind;

typedef struct {
    LineKind kind;
    LineKind or_else; /* what a row such as *** or 88 is if it fits no picture; or LINE_ROW */
    Span whole;       /* without its line end */
    Span tag, value;  /* empty without a tag */
    Span signs;       /* of a row or a puzzle, with any blanks before them */
    Span rest;        /* what follows the signs; in a line without any, the moves at its end */
} Line;

/* Takes the next line off `text`. `above` is the row that it may continue, or NULL. */
Line line_take(Span *text, const Line *above);

/* Is the character a sign of a picture? A word processor's ellipsis stands for three dots. */
bool line_is_sign(uint32_t character);

#endif
