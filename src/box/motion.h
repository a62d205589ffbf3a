/*
 * What moves where during a move. A scene is a function of the position before, the move and a
 * time, and is all that a picture of the box needs, on a terminal or anywhere else.
 */
#ifndef SHMOBLE_BOX_MOTION_H
#define SHMOBLE_BOX_MOTION_H

#include "box/rules.h"

/* In cells, on the 7 x 7 grid. A cell's centre has whole coordinates. */
typedef struct {
    double row, column;
} Point;

typedef enum {
    MOOD_CALM,
    MOOD_ALARMED, /* a smole that the next turn could drop */
    MOOD_FALLING,
    MOOD_LANDING,
    MOOD_DAZED,    /* a smole that has fallen out */
    MOOD_CHEERING, /* a shmoble that has got out */
    MOOD_COUNT
} Mood;

/* A piece, or half of a long one, in the upright box's frame. */
typedef struct {
    char sign;
    Point at;
    Cells origin; /* its cell in the position that the scene was made from */
    Mood mood;
    double squash; /* the share of its height that it has lost in landing */
    bool is_half;
    Direction mate; /* where the other half is */
} Sprite;

/* The piece in a cell, at rest. */
Sprite sprite_of(const Position *position, Cells cell);

static inline Role sprite_role(const Sprite *sprite)
{
    return piece_signed(sprite->sign)->role;
}

/* The middle of the whole piece. */
Point sprite_middle(const Sprite *sprite);

typedef struct {
    Box box;
    Point centre; /* the point that the box turns about: the middle of its cells */
    double turn;  /* in quarter turns clockwise */
    int count;
    Sprite sprites[BOX_SQUARES];
} Scene;

/* A stretch of wall one cell long, in the upright box's frame. */
typedef struct {
    Point from, to;
} Wall;

enum { SCENE_MAX_WALLS = 4 * BOX_SQUARES };

/* A position at rest. */
Scene scene_of(const Position *position);

/* The time at which a turn's box has stopped rotating, and the fall begins. */
#define MOTION_FALL_BEGINS 0.45

/* Where a creature comes to rest after a turn: a cell, or a hole. */
Cells motion_landing(const Position *before, Move turn, Cells creature);

/* The cells that pieces stand in before a move or after it, or fall through. */
Cells motion_swept(const Position *before, Move move);

/* The time, from 0 to 1, at which everything in a move has come to rest. */
double motion_end(const Position *before, Move move);

/* The scene during a legal move, at a time from 0 to 1. The box turns first, then things fall. */
Scene scene_during(const Position *before, Move move, double time);

/*
 * A move as the challenge's stepped animation shows it. The steps, from 0, are: the first quarter
 * if it is a half turn, the turned box, and then the fall, a cell at a time.
 */
int scene_step_count(const Position *before, Move move);
Scene scene_step(const Position *before, Move move, int step);

/* Where a point of the box is seen in a scene. The centre stays where it is. */
Point scene_project(const Scene *scene, Point point);

/* Lists the walls, which leave a gap for each hole, and returns how many there are. */
int scene_walls(const Scene *scene, Wall walls[SCENE_MAX_WALLS]);

/* The centre of a cell. */
Point point_of(Cells cell);

#endif
