/*
 * Tries a program on a subject's inputs until it fails, and then has the subject shrink that input.
 * Every input is text, and only the failure is run twice.
 */
#ifndef SHMOBLE_JUDGE_TRIALS_H
#define SHMOBLE_JUDGE_TRIALS_H

#include "judge/compare.h"
#include "judge/process/launcher.h"
#include "judge/process/program.h"
#include "util/random.h"

enum { TRIALS_SHRINKING_SECONDS = 15 };

typedef struct {
    Buffer input, expected;
    Verdict verdict;
    Execution execution;
} Trial;

void trial_free(Trial *trial);

/* Did two runs end in the same way, and if they answered, with the same output? */
bool trial_ends_alike(const Trial *a, const Trial *b);

/* What the original judge allowed a language. 0 is not known. */
typedef struct {
    const char *languages; /* to be translated */
    int seconds, megabytes;
} Limits;

typedef struct Trials Trials;

/* How to judge programs for one of the three puzzles. */
typedef struct {
    /* Adds the fixed input of this number, or returns false if there are no more. */
    bool (*choose)(int number, Buffer *input);
    /* Adds a random input. `size` goes from 0 to 100 from the first to the last. */
    void (*draw)(Random *random, int size, Buffer *input);
    void (*answer)(Span input, Buffer *output);
    /* The rest may be NULL. */
    void (*shrink)(Trials *trials);
    void (*explain)(Trials *trials, Buffer *lines); /* a wrong answer */
    void (*guide)(Span input, Buffer *lines);       /* shows how to follow any failing input */
    bool (*is_large)(Span input);                   /* a right program may need a while for it */
    void (*begin)(Trials *trials); /* tries inputs of its own, before the fixed ones */
    /* As `choose`, for inputs that come last of all, so that a time-out hides no wrong answer. */
    bool (*choose_large)(int number, Buffer *input);
    const Limits *limits; /* by Language */
} Subject;

extern const Subject FIREBALL_SUBJECT, BOX_SUBJECT, BOX_PICTURE_SUBJECT, SCALE_SUBJECT;

struct Trials {
    const Subject *subject;
    const Program *program;
    Launcher launcher;
    Random random;
    int64_t limit_ms;                                  /* of processor time */
    void (*show)(void *context, const Trials *trials); /* shows progress; called before each run */
    void *context;
    /* The rest starts as zeros. */
    Trial *all;
    size_t count, capacity;
    size_t failure; /* the smallest trial that fails as the first did, counted from 1; or 0 */
    int64_t deadline_ms, patience_ms; /* when shrinking must end; and its limit for one run */
    bool cannot_start;                /* the program could not be run at all */
    Error error;                      /* why, if `cannot_start` */
};

/* Tries the subject's inputs, and so many random ones. False if the program cannot be run. */
bool trials_try_all(Trials *trials, uint64_t random_count);
void trials_free(Trials *trials);

const Trial *trials_failure(const Trials *trials);

/* Runs one input for a subject. The trial is valid until the next call; NULL if time is up. */
const Trial *trials_try(Trials *trials, Span input);

/* Runs an input, and frees it. If it fails, it is the failure. Returns whether to go on. */
bool trials_passes(Trials *trials, Buffer *input);

/* Runs the failure a few times more. If it ends otherwise, `other` is that run, for the caller to
 * free. */
bool trials_varies(Trials *trials, Trial *other);

/* Tries a smaller input, and frees it. If it fails in the same way, it becomes the failure. */
bool trials_still_fails(Trials *trials, Buffer *input);

/* After a failure, runs are started only for TRIALS_SHRINKING_SECONDS from the first of these. */
void trials_allow_time(Trials *trials);
bool trials_has_time(const Trials *trials);

#endif
