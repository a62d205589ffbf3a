/* The mistakes that fireball programs make, and one plain stepper that can make any of them. */
#ifndef SHMOBLE_JUDGE_EXPLAIN_MISTAKES_H
#define SHMOBLE_JUDGE_EXPLAIN_MISTAKES_H

#include "fireball/parse.h"

typedef struct {
    const char *name; /* also the name of the scenario that exposes the mistake */
    const char *sentence;
    /* Each way to make the mistake, as a set of the switches in mistakes.c. 0 ends the list. */
    unsigned ways[7];
} Mistake;

/* One without a name ends the list. */
extern const Mistake MISTAKES[];

enum { MISTAKE_CRASHES = -1 };

/* What a program with these switches answers, or a MISTAKE_ code. With none, the right answer. */
int64_t mistake_answer(const Problem *problem, unsigned switches);

#endif
