/*
 * Tries a program on a subject's inputs until it fails, and then has the subject shrink that input.
 * Every input is text, and is run only once.
 */
#ifndef SHMOBLE_JUDGE_RUNS_H
#define SHMOBLE_JUDGE_RUNS_H

#include "judge/runner.h"
#include "util/random.h"

enum { RUNS_SHRINKING_SECONDS = 15 };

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

typedef struct Runs Runs;

/* One of the three puzzles. */
typedef struct {
    /* Adds the input of this number, or returns false if the chosen ones have run out. */
    bool (*choose)(int number, Buffer *input);
    /* Adds a random input. `size` goes from 0 to 100 from the first to the last. */
    void (*draw)(Random *random, int size, Buffer *input);
    void (*answer)(Span input, Buffer *output);
    void (*shrink)(Runs *runs);                 /* may be NULL */
    void (*explain)(Runs *runs, Buffer *lines); /* may be NULL */
} Subject;

extern const Subject FIREBALL_SUBJECT, BOX_SUBJECT, BOX_PICTURE_SUBJECT, SCALE_SUBJECT;

struct Runs {
    const Subject *subject;
    Runner runner;
    Random random;
    int64_t limit_ms;
    void (*show)(void *context, const Runs *runs); /* progress, before each run */
    void *context;
    /* The rest starts as zeros. */
    Trial *trials;
    size_t count, capacity;
    size_t failure; /* the smallest trial that fails as the first did, counted from 1; or 0 */
    int64_t deadline_ms, patience_ms; /* of the shrinking, and for one run of it */
    bool cannot_run;                  /* to run the program at all, */
    Error error;                      /* for this reason */
};

/* Tries the chosen inputs, and then so many random ones. False if that could not be done. */
bool runs_try_all(Runs *runs, uint64_t random_count);
void runs_free(Runs *runs);

const Trial *runs_failure(const Runs *runs);

/* For a subject. The trial is valid until the next; NULL once there is no time left for it. */
const Trial *runs_try(Runs *runs, Span input);

/* Tries a smaller input, which becomes the failure if it fails in the same way. Frees it. */
bool runs_still_fails(Runs *runs, Buffer *input);

bool runs_has_time(const Runs *runs);

#endif
