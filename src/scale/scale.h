/* Tunes: the eight notes c d e f g a b C, numbered 1 to 8, each played once. */
#ifndef SHMOBLE_SCALE_SCALE_H
#define SHMOBLE_SCALE_SCALE_H

#include <stdbool.h>
#include <stdint.h>

#include "util/error.h"

enum { SCALE_NOTES = 8 };

/* A tune, whole or begun. */
typedef struct {
    int count;
    uint8_t notes[SCALE_NOTES];
} Tune;

char scale_note_name(int note);

/* Where in the tune a note is, counted from 1, or 0 if it has not been played. */
int scale_find(const Tune *tune, int note);

/* Adds a note, unless it has been played already. */
bool scale_add(Tune *tune, int note, Error *error);

/* The first note, counted from 1, at which a rising tune falls or a falling one rises; or 0. */
int scale_first_turn(const Tune *tune);

/* "ascending", "descending" or "mixed"; NULL until the tune is whole. */
const char *scale_verdict(const Tune *tune);

#endif
