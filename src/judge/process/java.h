/* Java wants its file named after the public class, and to be told the class to run. */
#ifndef SHMOBLE_JUDGE_PROCESS_JAVA_H
#define SHMOBLE_JUDGE_PROCESS_JAVA_H

#include "util/phrase.h"

/* Either is empty if there is none. */
typedef struct {
    Phrase public_class;
    Phrase main_class; /* with its package */
} JavaNames;

JavaNames java_names(Span source);

#endif
