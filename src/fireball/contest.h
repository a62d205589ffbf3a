/* The limits of the original contest's inputs, which are narrower than what this program takes. */
#ifndef SHMOBLE_FIREBALL_CONTEST_H
#define SHMOBLE_FIREBALL_CONTEST_H

#include "fireball/parse.h"
#include "util/random.h"

enum {
    CONTEST_LEAST_SIZE = 4,
    CONTEST_MOST_SIZE = 50,
    CONTEST_MOST = 1000 /* steps, mass and speed */
};

/* Why the contest would never give this input, as in "two fireballs on one square"; or NULL. */
const char *contest_objection(const Problem *problem);

/* The parameters of a random input. */
typedef struct {
    int size, count, steps;
    int most_mass, most_speed;
} Mix;

/* Makes a random input, sorted by square. False without memory. Free the grid either way. */
bool contest_random(Random *random, Mix mix, Problem *problem);

#endif
