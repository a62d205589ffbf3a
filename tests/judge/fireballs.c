/*
 * A solution of the fireballs as a contestant might write it, for `shmoble judge` to try. Its one
 * argument names the mistake that it is to make, if any.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST = 50, MOST = 4 * LARGEST * LARGEST };

typedef struct {
    int row, column, mass, speed, direction;
} Ball;

typedef struct {
    int count, mass, speed, odd, directions;
    Ball last;
} Square;

static const char *mistake = "";
static Ball balls[MOST];
static Square squares[LARGEST][LARGEST];
static int size, count;
static long mass_of_all_steps;

static bool makes(const char *name)
{
    return mistake[0] == name[0] && !strcmp(mistake, name);
}

static int read_number(void)
{
    char word[16];
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

static int wrap(int x)
{
    return makes("plus-n") || makes("unchecked") ? (x + size) % size
           : makes("wrap")                       ? abs(x % size)
           : makes("drops")                      ? x
           : makes("gives-n") && x < 0           ? size - abs(x) % size
                                                 : (x % size + size) % size;
}

static bool is_inside(int x)
{
    return x >= 0 && x < size;
}

static void move(Ball ball)
{
    static const int ROWS[] = {-1, -1, 0, 1, 1, 1, 0, -1};
    static const int COLUMNS[] = {0, 1, 1, 1, 0, -1, -1, -1};
    if (!makes("crossing") || squares[ball.row][ball.column].count == 0) {
        int row = ball.row + ROWS[ball.direction] * ball.speed;
        int column = ball.column + COLUMNS[ball.direction] * ball.speed;
        ball.row = wrap(row);
        ball.column = makes("one-axis") && !is_inside(row) ? column : wrap(column);
    }
    /* In a fixed array, a bad column is only another row's spare room, but a bad row is fatal. */
    if ((makes("unchecked") || makes("gives-n")) && !is_inside(ball.row))
        abort();
    if (!is_inside(ball.row) || !is_inside(ball.column))
        return;
    Square *square = &squares[ball.row][ball.column];
    square->count++;
    square->mass += makes("divide-first") ? ball.mass / 5 * 5 : ball.mass;
    square->mass = makes("short") ? (short)square->mass : square->mass;
    square->speed += makes("modulo") ? ball.speed % size : ball.speed;
    square->odd += ball.direction % 2;
    square->mass += makes("two-events") && square->count == 3 && ball.speed > size ? 5 : 0;
    square->directions |= 1 << ball.direction;
    square->last = ball;
}

static void split(const Square *square)
{
    bool mixed = square->odd > 0 && square->odd < square->count;
    if (makes("parity"))
        mixed = square->odd % 2;
    if (makes("same-direction"))
        mixed = square->directions != 1 << square->last.direction;
    Ball piece = square->last;
    piece.mass = (square->mass + (makes("rounds-up") ? 4 : 0)) / 5;
    piece.speed = square->speed / (makes("divisor") ? 4 : square->count);
    for (piece.direction = mixed; piece.direction < 8 && (piece.mass > 0 || makes("ghosts"));
         piece.direction += 2)
        balls[count++] = piece;
}

static void step(void)
{
    int before = count;
    int carried = 0;
    memset(squares, 0, sizeof squares);
    for (int i = 0; i < count; i++)
        move(balls[i]);
    count = 0;
    for (int i = 0; i < size * size; i++) {
        Square *square = &squares[i / size][i % size];
        if (square->count > 1 && makes("carries"))
            carried = square->mass += carried;
        if (square->count == 1)
            balls[count++] = square->last;
        else if (square->count > 1)
            split(square);
    }
    if (count == 0 && makes("revives"))
        count = before;
    for (int i = 0; i < count; i++)
        mass_of_all_steps += balls[i].mass;
}

int main(int argc, char **argv)
{
    mistake = argc > 1 ? argv[1] : "";
    size = read_number();
    count = read_number();
    int steps = read_number();
    if (size < 1 || size > LARGEST || count > MOST)
        return EXIT_FAILURE;
    for (int i = 0; i < count; i++) {
        balls[i].row = read_number() - 1;
        balls[i].column = read_number() - 1;
        balls[i].mass = read_number();
        balls[i].speed = read_number();
        balls[i].direction = read_number();
    }
    while (steps-- > 0)
        step();
    long mass = 0;
    for (int i = 0; i < count; i++)
        mass += balls[i].mass;
    printf("%ld\n", makes("every-step") ? mass_of_all_steps : mass);
    return 0;
}
