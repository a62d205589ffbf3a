/* The fireballs in words, for any front end. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_STEP_WORDS_H
#define SHMOBLE_VIEWS_FIREBALLS_STEP_WORDS_H

#include "util/phrase.h"
#include "views/fireballs/state.h"

/* "3,4", counted from 1. */
Phrase words_square(Square square);

/* A direction as an arrow, or in ASCII as one or two signs. */
const char *words_arrow(const Game *game, int direction);

/* Is this step K, whose mass is the answer? */
bool words_is_answer(const FireballHistory *history);

/* "step 1 of 6" and "mass 24". */
Phrase words_clock(const FireballHistory *history);
Phrase words_mass(const FireballHistory *history);

/* The step, the mass and the meetings, as one sentence. */
Phrase words_step(const FireballHistory *history);

/* How far a seek has come. */
Phrase words_seeking(const Seek *seek);

#endif
