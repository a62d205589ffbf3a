/* The mistakes that fireball programs make, and one plain stepper that can make any of them. */
#ifndef SHMOBLE_JUDGE_MISTAKES_H
#define SHMOBLE_JUDGE_MISTAKES_H

#include "fireball/parse.h"

typedef struct {
    const char *name; /* also of the scenario that exposes it */
    const char *sentence;
    /* The ways in which a program can make it, as the stepper's switches. 0 ends them. */
    unsigned ways[7];
} Mistake;

/* One without a name ends the list. */
extern const Mistake MISTAKES[];

enum { MISTAKE_CRASHES = -1, MISTAKE_NO_MEMORY = -2 };

/* The answer to a legal input for the judge, or one of those two. Without switches it is right. */
int64_t mistake_answer(const Problem *problem, unsigned switches);
/* Could it crash on the input? One that writes outside an array is not sure to. */
bool mistake_may_crash(const Problem *problem, unsigned switches);

#endif
