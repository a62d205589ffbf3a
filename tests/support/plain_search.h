/* Plain breadth-first search: the solver's oracle in the tests, and its rival in the benchmark. */
#ifndef SHMOBLE_TESTS_SUPPORT_PLAIN_SEARCH_H
#define SHMOBLE_TESTS_SUPPORT_PLAIN_SEARCH_H

#include <stddef.h>

#include "box/contacts.h"
#include "box/rules.h"

/*
 * In the original box, the fewest moves that win, using only the first `moves` kinds of move; or
 * DISTANCE_NO_WIN.
 */
int plain_search(const Position *from, Move moves);

/* In any box, the same with every kind of move. It goes on to count all that can be reached. */
int plain_survey(const Position *from, size_t *positions);

/* Is there a win that makes none of these contacts? */
bool plain_can_avoid(const Position *from, Contacts contacts);

#endif
