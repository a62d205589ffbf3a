/* A tune cannot be shrunk. The two scales come first, then each with two notes swapped. */
#include "judge/trials.h"
#include "scale/parse.h"

static void swap(Tune *tune, int a, int b)
{
    uint8_t note = tune->notes[a];
    tune->notes[a] = tune->notes[b];
    tune->notes[b] = note;
}

static Tune scale_going(bool up)
{
    Tune tune = {.count = SCALE_NOTES};
    for (int i = 0; i < SCALE_NOTES; i++)
        tune.notes[i] = (uint8_t)(up ? i + 1 : SCALE_NOTES - i);
    return tune;
}

static void write_tune(const Tune *tune, Buffer *input)
{
    for (int i = 0; i < SCALE_NOTES; i++)
        buffer_format(input, "%d%c", tune->notes[i], i + 1 < SCALE_NOTES ? ' ' : '\n');
}

static bool choose(int number, Buffer *input)
{
    Tune tune = scale_going(number % 2 == 0);
    int gap = number / 2 / SCALE_NOTES;
    int first = number / 2 % SCALE_NOTES;
    if (gap > SCALE_NOTES / 2)
        return false;
    swap(&tune, first, (first + gap) % SCALE_NOTES);
    write_tune(&tune, input);
    return true;
}

static void draw(Random *random, int size UNUSED, Buffer *input)
{
    Tune tune = scale_going(true);
    for (int i = 1; i < SCALE_NOTES; i++)
        swap(&tune, i, random_between(random, 0, i));
    write_tune(&tune, input);
}

static void answer(Span input, Buffer *output)
{
    Tune tune;
    Error never;
    if (scale_parse(input, &tune, &never))
        buffer_format(output, "%s\n", scale_verdict(&tune));
}

const Subject SCALE_SUBJECT = {choose, draw, .answer = answer};
