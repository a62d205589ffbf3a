/* Makes a failing fireball input as small as it can, and keeps it legal for the judge. */
#ifndef SHMOBLE_JUDGE_FIREBALL_SHRINK_H
#define SHMOBLE_JUDGE_FIREBALL_SHRINK_H

#include "judge/trials.h"

void fireball_shrink(Trials *trials);

#endif
