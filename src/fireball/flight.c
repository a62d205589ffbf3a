#include "fireball/flight.h"

#include <math.h>

/* The share of a burst's time in which those that met close in. Then the pieces part. */
static const double CLOSING = 0.2;

typedef struct {
    size_t most_apart;
    SparkFunction *take;
    void *context;
} Visitor;

int flight_distance(const Fireball *ball, int size)
{
    return ball->speed <= size ? ball->speed : ball->speed % size;
}

Spot flight_spot(const Fireball *ball, int size, double share)
{
    double flown = share * flight_distance(ball, size);
    return (Spot){ball->at.row + flown * direction_down(ball->direction),
                  ball->at.column + flown * direction_right(ball->direction)};
}

static bool are_pieces(Crowd crowd)
{
    bool are = crowd.count == FIREBALL_PIECES;
    for (size_t i = 1; are && i < crowd.count; i++)
        are = crowd.balls[i].mass == crowd.balls->mass &&
              crowd.balls[i].direction == crowd.balls[i - 1].direction + 2;
    return are;
}

static void visit_crowd(const Visitor *visitor, Crowd crowd, double ahead)
{
    Spark spark = {SPARK_BALL, {crowd.balls->at.row, crowd.balls->at.column}, .ball = *crowd.balls};
    if (crowd.count > visitor->most_apart) {
        spark.kind = are_pieces(crowd) ? SPARK_PIECES : SPARK_HEAP;
        for (size_t i = 1; spark.kind == SPARK_HEAP && i < crowd.count; i++)
            spark.ball.mass += crowd.balls[i].mass;
        visitor->take(visitor->context, &spark);
        return;
    }
    spark.crowding = crowd.count > 1;
    spark.ahead = spark.crowding * ahead;
    for (size_t i = 0; i < crowd.count; i++) {
        spark.ball = crowd.balls[i];
        visitor->take(visitor->context, &spark);
    }
}

/* Each sets out from the front of a crowded square, and comes to rest at the back of one. */
static void visit_flying(const Visitor *visitor, Flight flight, Crowd crowd)
{
    int size = flight.before->size;
    for (const Fireball *ball = crowd.balls; ball < crowd.balls + crowd.count; ball++) {
        bool will_meet = grid_crowd(flight.landed, fireball_landing(ball, size, 1)).count > 1;
        double leaving = crowd.count > 1 ? 1 - flight.time : 0;
        double arriving = will_meet ? flight.time : 0;
        visitor->take(visitor->context, &(Spark){SPARK_BALL, flight_spot(ball, size, flight.time),
                                                 *ball, leaving * leaving + arriving * arriving,
                                                 .ahead = leaving - arriving});
    }
}

static void visit_meeting(const Visitor *visitor, Crowd met, double age)
{
    Merge merge = fireball_merge(met);
    Fireball pieces[FIREBALL_PIECES];
    for (int i = 0; i < FIREBALL_PIECES; i++)
        pieces[i] = fireball_piece(merge, met.balls->at, i);
    if (age < CLOSING)
        visit_crowd(visitor, met, age / CLOSING - 1);
    else if (merge.mass > 0)
        visit_crowd(visitor, (Crowd){pieces, FIREBALL_PIECES}, fmin((age - CLOSING) * 2, 1));
    if (age > 0)
        visitor->take(visitor->context, &(Spark){merge.mass > 0 ? SPARK_BURST : SPARK_FIZZLE,
                                                 {met.balls->at.row, met.balls->at.column},
                                                 pieces[0],
                                                 .age = age});
}

void flight_visit(Flight flight, size_t most_apart, SparkFunction *take, void *context)
{
    const Visitor visitor = {most_apart, take, context};
    const Grid *grid = flight.time < 1 ? flight.before : flight.landed;
    for (size_t i = 0; i < grid->count;) {
        Crowd crowd = grid_crowd_at(grid, i);
        i += crowd.count;
        if (flight.time > 0 && flight.time < 1)
            visit_flying(&visitor, flight, crowd);
        else if (flight.time >= 1 && crowd.count > 1)
            visit_meeting(&visitor, crowd, flight.time - 1);
        else
            visit_crowd(&visitor, crowd, 1);
    }
}
