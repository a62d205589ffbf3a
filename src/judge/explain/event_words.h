/* Each event in words: what happens, to follow "fails when: ", and where to look in a program. */
#ifndef SHMOBLE_JUDGE_EXPLAIN_EVENT_WORDS_H
#define SHMOBLE_JUDGE_EXPLAIN_EVENT_WORDS_H

#include "judge/explain/events.h"

const char *event_when(Event event);
const char *event_advice(Event event);

#endif
