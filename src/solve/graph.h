/*
 * Every position that can be reached from some starts in one box, and its exact distance to a win.
 * The work is done in slices of any size, so that it need never hold anything up.
 */
#ifndef SHMOBLE_SOLVE_GRAPH_H
#define SHMOBLE_SOLVE_GRAPH_H

#include <stddef.h>

#include "box/rules.h"
#include "solve/distance.h"
#include "util/error.h"

enum { SURVEY_MAX_POSITIONS = 2 * 1000 * 1000 };

#define SURVEY_ABSENT SIZE_MAX

typedef enum {
    SURVEY_EXPLORING,
    SURVEY_MEASURING,
    SURVEY_DONE,
    SURVEY_TOO_LARGE,
    SURVEY_OUT_OF_MEMORY
} SurveyStage;

/* All zeros is ready for survey_begin. The positions are numbered from 0, the starts first. */
typedef struct {
    SurveyStage stage;
    size_t count;

    /* The rest is private. */
    Box box;
    size_t limit, capacity;
    struct SurveyKey *keys;
    uint32_t *slots; /* a hash table of the positions */
    size_t slot_count, hashed;
    size_t next; /* to explore, or in the queue */
    struct SurveyNode *nodes;
    int32_t *distances;
    uint32_t *queue;
    size_t queued;
} Survey;

/* Forgets the last survey, and keeps its memory if that is small. Past `limit` it gives up. */
void survey_begin(Survey *survey, Box box, size_t limit);
void survey_free(Survey *survey);

/* Both fail only for want of memory. All the starts must come before any work. */
bool survey_add_start(Survey *survey, const Position *start, Error *error);

/* Does about as much as it takes to deal with `budget` positions, or less if that finishes it. */
bool survey_work(Survey *survey, size_t budget, Error *error);

bool survey_is_over(const Survey *survey);

/* The rest is for a survey that is done. */

/* A position's number; SURVEY_ABSENT if it is lost or cannot be reached. */
size_t survey_find(const Survey *survey, const Position *position);

Position survey_position(const Survey *survey, size_t number);

/* Or DISTANCE_NO_WIN. */
int survey_distance(const Survey *survey, size_t number);

#endif
