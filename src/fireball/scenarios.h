/* Inputs of our own: small ones with names, and random ones. */
#ifndef SHMOBLE_FIREBALL_SCENARIOS_H
#define SHMOBLE_FIREBALL_SCENARIOS_H

#include "fireball/parse.h"
#include "util/phrase.h"
#include "util/random.h"

typedef struct {
    const char *name;
    const char *title, *about; /* the name again, and a few words for the list; to be translated */
    const char *input;         /* as the judge would give it */
    const char *lesson;        /* what to watch for, in a line; in N_ */
} Scenario;

/*
 * The first teaches the rules, and a game opens on it. The first SCENARIOS_TO_WATCH are there to be
 * watched, and the rest to check a program. One without a name ends the list.
 */
extern const Scenario SCENARIOS[];
enum { SCENARIOS_TO_WATCH = 6 };

/* What to watch for at a step: the lesson, unless the scenario has a line for that step. */
const char *scenario_advice(const Scenario *scenario, int64_t step);

/* A legal input for the judge, in which something soon collides. False without memory. */
bool scenario_random(Random *random, int size, int count, Problem *problem);

/* NULL if there is none of that name. */
const Scenario *scenario_named(Span name);

#endif
