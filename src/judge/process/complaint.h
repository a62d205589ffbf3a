/* What matters in the standard error of a program that has crashed. */
#ifndef SHMOBLE_JUDGE_PROCESS_COMPLAINT_H
#define SHMOBLE_JUDGE_PROCESS_COMPLAINT_H

#include "util/buffer.h"

/* Adds the line that names the error, and the place if one is given. Failing that, the last few. */
void complaint_gist(Span complaint, Buffer *gist);

#endif
