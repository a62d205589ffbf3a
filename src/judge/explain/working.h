/* A small fireball input, worked out step by step with its sums. */
#ifndef SHMOBLE_JUDGE_EXPLAIN_WORKING_H
#define SHMOBLE_JUDGE_EXPLAIN_WORKING_H

#include "fireball/parse.h"
#include "util/buffer.h"

/* Adds nothing for an input that is too large to follow by eye. */
void working_write(const Problem *problem, Buffer *lines);

#endif
