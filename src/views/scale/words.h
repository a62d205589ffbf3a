/* The tune in words. */
#ifndef SHMOBLE_VIEWS_SCALE_WORDS_H
#define SHMOBLE_VIEWS_SCALE_WORDS_H

#include "scale/scale.h"
#include "util/phrase.h"

/* The verdict on a whole tune, or else the notes that remain. */
Phrase words_verdict(const Tune *tune);

/* The notes and the verdict, as a sentence. */
Phrase words_tune(const Tune *tune);

#endif
