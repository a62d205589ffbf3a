/* Finds an event that tells the fireball inputs that a program fails from those that it passes. */
#ifndef SHMOBLE_JUDGE_EXPLAIN_BLAME_H
#define SHMOBLE_JUDGE_EXPLAIN_BLAME_H

#include "judge/trials.h"

/* Adds "fails when: ..." and the evidence, if it can show one. It runs the program some more. */
bool blame_explain(Trials *trials, Buffer *lines);

#endif
