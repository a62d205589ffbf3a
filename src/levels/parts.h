/*
 * A collection's file as a list of parts, which is read and can be written whole. Every line that
 * is not empty belongs to one part, so writing loses nothing. The manual gives the file's form.
 */
#ifndef SHMOBLE_LEVELS_PARTS_H
#define SHMOBLE_LEVELS_PARTS_H

#include "box/rules.h"
#include "util/buffer.h"
#include "util/error.h"

enum { COLLECTION_MAX_LEVELS = 10 * 1000 };

typedef enum {
    PART_TITLE, /* these five are one tag each */
    PART_AUTHOR,
    PART_CHAPTER,
    PART_THEME,
    PART_NUMBER,
    PART_LEVEL,
    PART_BAD_LEVEL, /* its puzzle is refused, or missing */
    PART_LEFT_OVER, /* a lesson or an idea at the end, with no level to belong to */
    PART_REMARK,    /* lines that mean nothing to the game */
} PartKind;

typedef struct {
    PartKind kind;
    Span text;     /* a tag's value, a remark's lines, or a bad puzzle's */
    bool has_tags; /* a level has a Level, a Lesson or an Idea */
    Span name, lesson, idea;
    Buffer other_tags; /* a level's lines with tags other than Level, whether we know them or not */
    Position start;
} FilePart;

typedef struct {
    FilePart *all;
    size_t count, capacity;
    int level_count; /* good and bad */
    bool has_fault;
    Error fault; /* the line and the cause of the first bad level, or of what is ambiguous */
} FileParts;

/* The parts point into `text`. It fails only past the limit, and they must be freed even then. */
bool parts_read(Span text, FileParts *parts, Error *error);
void parts_free(FileParts *parts);

/* Notes a fault that is at a place in the text, unless there is one already. */
void parts_blame(FileParts *parts, Span text, const char *offender, const Error *cause);

/* Adds a part's lines to a text. */
void part_write(const FilePart *part, Buffer *text);

/* Makes `tags` a level's `other_tags`, with a new value for one. An empty value leaves it out. */
void part_retag(const FilePart *level, const char *tag, Span value, Buffer *tags);

/* A number that tells a part from any that says something else. */
uint64_t part_hash(const FilePart *part);

#endif
