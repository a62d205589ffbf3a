/*
 * Tries a program on a subject's inputs until it fails, and then has the subject shrink that input.
 * Every input is text, and is run only once.
 */
#ifndef SHMOBLE_JUDGE_RUNS_H
#define SHMOBLE_JUDGE_RUNS_H

#include "judge/runner.h"
#include "util/random.h"

enum { COURT_SHRINKING_SECONDS = 15 };

typedef enum {
    VERDICT_RIGHT,
    VERDICT_WRONG,
    VERDICT_CRASH,
    VERDICT_TIME_OUT,
    VERDICT_FLOOD
} Verdict;

typedef struct {
    Buffer input, expected;
    Verdict verdict;
    Run run;
} Trial;

typedef struct Court Court;

/* One of the three puzzles. */
typedef struct {
    /* Adds the input of this number, or returns false if the chosen ones have run out. */
    bool (*choose)(int number, Buffer *input);
    /* Adds a random input. `size` goes from 0 to 100 over a hearing. */
    void (*draw)(Random *random, int size, Buffer *input);
    void (*answer)(Span input, Buffer *output);
    void (*shrink)(Court *court);                 /* may be NULL */
    void (*explain)(Court *court, Buffer *lines); /* may be NULL */
} Subject;

struct Court {
    const Subject *subject;
    Runner runner;
    Random random;
    int64_t limit_ms;
    void (*show)(void *context, const Court *court); /* progress, before each run */
    void *context;
    /* The rest starts as zeros. */
    Trial *trials;
    size_t count, capacity;
    size_t culprit; /* the smallest trial that fails as the first did, counted from 1; or 0 */
    int64_t deadline_ms, patience_ms; /* of the shrinking, and for one run of it */
    bool has_failed;                  /* to run the program at all, */
    Error error;                      /* for this reason */
};

/* Tries the chosen inputs, and then so many random ones. False if that could not be done. */
bool court_hear(Court *court, uint64_t random_count);
void court_free(Court *court);

const Trial *court_culprit(const Court *court);

/* For a subject. The trial is valid until the next; NULL once there is no time left for it. */
const Trial *court_try(Court *court, Span input);

/* Tries a smaller input, which becomes the culprit if it fails in the same way. Frees it. */
bool court_still_fails(Court *court, Buffer *input);

bool court_has_time(const Court *court);

#endif
