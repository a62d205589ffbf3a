/* The three puzzles, as things to judge a program on. */
#ifndef SHMOBLE_JUDGE_SUBJECTS_H
#define SHMOBLE_JUDGE_SUBJECTS_H

#include "judge/runs.h"

extern const Subject FIREBALL_SUBJECT, BOX_SUBJECT, BOX_PICTURE_SUBJECT, SCALE_SUBJECT;

#endif
