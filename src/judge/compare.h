/* Compares a program's output with the right answer. */
#ifndef SHMOBLE_JUDGE_COMPARE_H
#define SHMOBLE_JUDGE_COMPARE_H

#include "util/span.h"

typedef enum {
    VERDICT_RIGHT,
    VERDICT_WRONG,
    VERDICT_EXTRA_OUTPUT, /* the right answer comes first or last, with something else */
    VERDICT_UNSEEN,       /* the two differ only in what cannot be seen */
    VERDICT_CRASH,
    VERDICT_TIME_OUT,
    VERDICT_FLOOD
} Verdict;

/* One of the first four. Blanks at the ends of lines do not count, nor empty lines at the end. */
Verdict compare_output(Span expected, Span output);

/* The first character of an output that cannot be seen. */
uint32_t compare_first_unseen(Span output);

#endif
