/* The tune in words. */
#ifndef SHMOBLE_VIEWS_SCALE_WORDS_H
#define SHMOBLE_VIEWS_SCALE_WORDS_H

#include "scale/scale.h"
#include "util/phrase.h"

/* The verdict on a whole tune, or else the notes that remain. */
Phrase words_verdict(const Tune *tune);

/* The notes and the verdict, as a sentence. */
Phrase words_tune(const Tune *tune);

/* A note's name in the player's language. */
const char *words_note(int note);

/* For a whole tune that is mixed, what happened: "e is lower than g". Otherwise it is empty. */
Phrase words_turn(const Tune *tune);

#endif
