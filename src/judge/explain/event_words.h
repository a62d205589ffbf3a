/* Each event in words, to follow "fails when: ". */
#ifndef SHMOBLE_JUDGE_EXPLAIN_EVENT_WORDS_H
#define SHMOBLE_JUDGE_EXPLAIN_EVENT_WORDS_H

#include "judge/explain/events.h"

const char *event_when(Event event);

#endif
