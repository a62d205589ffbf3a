/* The verdict in words, for standard error. */
#ifndef SHMOBLE_JUDGE_EXPLAIN_REPORT_H
#define SHMOBLE_JUDGE_EXPLAIN_REPORT_H

#include "judge/process/program.h"
#include "judge/trials.h"

/*
 * Says what went wrong and why. It runs the program again first, since it may not be a mistake of
 * logic at all.
 */
void report_fault(Trials *trials, Buffer *lines);

/* Warns if a program without a fault was past the original judge's limits. */
void report_limits(const Trials *trials, Language language, Buffer *lines);

/* Gives the most time and memory that any run took. */
void report_costs(const Trials *trials, Buffer *lines);

/* Adds someone else's text, made safe. One line goes beside the label, and several below it. */
void report_quote(const char *label, Span text, size_t most_lines, Buffer *lines);

#endif
