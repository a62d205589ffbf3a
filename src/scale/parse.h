/* Reads notes as numbers or letters, with any separators or none, and a sample's answer after. */
#ifndef SHMOBLE_SCALE_PARSE_H
#define SHMOBLE_SCALE_PARSE_H

#include "scale/scale.h"
#include "util/span.h"

/* Adds the notes in `text` to a tune, which need not be whole afterwards. */
bool scale_parse_notes(Span text, Tune *tune, Error *error);

/* Reads a whole tune. */
bool scale_parse(Span text, Tune *tune, Error *error);

/* Is this line a title, which the parser skips if notes follow it? */
bool scale_is_title(Span line);

#endif
