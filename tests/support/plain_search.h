/* Plain breadth-first search: the solver's oracle in the tests, and its rival in the benchmark. */
#ifndef SHMOBLE_TESTS_SUPPORT_PLAIN_SEARCH_H
#define SHMOBLE_TESTS_SUPPORT_PLAIN_SEARCH_H

#include "box/rules.h"

/* The fewest moves that win, using only the first `moves` kinds of move; or DISTANCE_NO_WIN. */
int plain_search(const Position *from, Move moves);

#endif
