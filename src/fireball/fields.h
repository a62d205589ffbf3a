/* A line of whole numbers, as people and spreadsheets write it: any separators, and a # comment. */
#ifndef SHMOBLE_FIREBALL_FIELDS_H
#define SHMOBLE_FIREBALL_FIELDS_H

#include <stddef.h>
#include <stdint.h>

#include "util/error.h"
#include "util/span.h"

typedef struct {
    size_t numbers, words;
    size_t labelled; /* of the words, those like m=5 */
    Span first_word;
} FieldCount;

/* What a number must be, and what an error calls it. */
typedef struct {
    const char *name; /* in N_ */
    int64_t low, high;
} Range;

FieldCount fields_count(Span line);

/* Is this an empty line, a title or column names, as opposed to numbers with a slip among them? */
bool fields_are_heading(FieldCount found);

/* Refuses column names whose initials are those of `order`, but in another order. */
bool fields_check_names(Span line, const char *order, Error *error);

/* Refuses 1 2 1,500 3 and 1'500 and "1,500", where one number would be read as two. */
bool fields_check_gaps(Span line, Error *error);

/* Takes one number in each range off a line. */
bool fields_take_numbers(Span *line, const Range *ranges, size_t count, int64_t *values,
                         Error *error);

#endif
