/* Notes by their syllables: do re mi, in Latin letters or in Hangul. */
#ifndef SHMOBLE_SCALE_SOLFEGE_H
#define SHMOBLE_SCALE_SOLFEGE_H

#include "scale/scale.h"
#include "util/span.h"

/* Does the text have a syllable? "fa" alone does not count, as it is also the notes f and a. */
bool solfege_is_in(Span text);

/* Adds the notes to a tune. The first "do" is the low one, unless the tune begins "do si". */
bool solfege_parse(Span text, Tune *tune, Error *error);

#endif
