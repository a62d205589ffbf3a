/* Finds what happens in the failing fireball input that the program got right nowhere else. */
#ifndef SHMOBLE_JUDGE_EXPLAIN_BLAME_H
#define SHMOBLE_JUDGE_EXPLAIN_BLAME_H

#include "judge/trials.h"

/* Adds the line "fails when: ...", and one on the evidence. It may run the program a few times. */
void blame_explain(Trials *trials, Buffer *lines);

#endif
