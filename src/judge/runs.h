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

/* How to judge programs for one of the three puzzles. */
typedef struct {
    /* Adds the fixed input of this number, or returns false if there are no more. */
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
    void (*show)(void *context, const Runs *runs); /* shows progress; called before each run */
    void *context;
    /* The rest starts as zeros. */
    Trial *trials;
    size_t count, capacity;
    size_t failure; /* the smallest trial that fails as the first did, counted from 1; or 0 */
    int64_t deadline_ms, patience_ms; /* when shrinking must end; and its limit for one run */
    bool cannot_run;                  /* the program could not be run at all */
    Error error;                      /* why, if `cannot_run` */
};

/* Tries the fixed inputs, then `random_count` random ones. False if the program cannot be run. */
bool runs_try_all(Runs *runs, uint64_t random_count);
void runs_free(Runs *runs);

const Trial *runs_failure(const Runs *runs);

/* Runs one input for a subject. The trial is valid until the next call; NULL if time is up. */
const Trial *runs_try(Runs *runs, Span input);

/* Tries a smaller input, and frees it. If it fails in the same way, it becomes the failure. */
bool runs_still_fails(Runs *runs, Buffer *input);

bool runs_has_time(const Runs *runs);

#endif
