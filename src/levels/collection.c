/*
 * The file is read a line at a time. Keys and words are held until a puzzle comes, and then belong
 * to it. Only box/parse.h knows what a puzzle is: this finds where each begins and ends.
 */
#include "levels/collection.h"

#include <stdlib.h>
#include <string.h>

#include "box/parse.h"
#include "levels/lines.h"
#include "util/text.h"

enum { NAME_SIZE = 100, SENTENCE_SIZE = 240 };

typedef struct {
    Collection *collection;
    size_t level_capacity, chapter_capacity;
    Span fields[FIELD_COUNT]; /* those that await a puzzle */
    Span words;               /* the line before, if that was bare words */
    const char *first;        /* where the lines of the level to come begin; or NULL */
    int number;               /* of the latest puzzle */
    int puzzles;
    bool lacks_memory;
} Reading;

static char *copy_of(Reading *reading, Span text, size_t size)
{
    char safe[SENTENCE_SIZE];
    if (text.length == 0)
        return NULL;
    text_copy_safely(safe, size, text);
    char *copy = strdup(safe);
    reading->lacks_memory |= !copy;
    return copy;
}

static bool add_chapter(Reading *reading)
{
    Collection *collection = reading->collection;
    Chapter *chapters = array_reserve(collection->chapters, &reading->chapter_capacity,
                                      (size_t)collection->chapter_count + 1, sizeof *chapters);
    if (!chapters)
        return false;
    collection->chapters = chapters;
    chapters[collection->chapter_count++] =
        (Chapter){collection, copy_of(reading, reading->fields[FIELD_CHAPTER], NAME_SIZE),
                  .theme = copy_of(reading, reading->fields[FIELD_THEME], SENTENCE_SIZE)};
    reading->fields[FIELD_CHAPTER] = reading->fields[FIELD_THEME] = (Span){0};
    return true;
}

static bool add_level(Reading *reading, Position start, Span lines)
{
    Collection *collection = reading->collection;
    if ((collection->chapter_count == 0 || reading->fields[FIELD_CHAPTER].at) &&
        !add_chapter(reading))
        return false;
    Level *levels = array_reserve(collection->levels, &reading->level_capacity,
                                  (size_t)collection->count + 1, sizeof *levels);
    if (!levels)
        return false;
    Span name =
        reading->fields[FIELD_LEVEL].length > 0 ? reading->fields[FIELD_LEVEL] : reading->words;
    collection->levels = levels;
    collection->chapters[collection->chapter_count - 1].count++;
    levels[collection->count++] =
        (Level){start,
                NULL,
                copy_of(reading, name, NAME_SIZE),
                copy_of(reading, reading->fields[FIELD_LESSON], SENTENCE_SIZE),
                copy_of(reading, reading->fields[FIELD_IDEA], SENTENCE_SIZE),
                reading->number,
                lines};
    return true;
}

/* The whole of a puzzle, given its first line. It takes a picture's other rows off `text`. */
static Span take_puzzle(Line first, Span *text)
{
    Span puzzle = first.value;
    for (Span rest = *text; first.kind == LINE_ROW && rest.length > 0; *text = rest) {
        Line next = line_take(&rest, true);
        if (next.kind != LINE_ROW)
            break;
        puzzle.length = (size_t)(next.value.at + next.value.length - puzzle.at);
    }
    return puzzle;
}

static void read_puzzle(Reading *reading, Line first, const char *line_start, Span *text)
{
    Collection *collection = reading->collection;
    Span rest = take_puzzle(first, text);
    const char *from = reading->first ? reading->first : line_start;
    Position start;
    Error error;
    reading->number++;
    reading->puzzles++;
    if (box_parse_start(&rest, &start, &error)) {
        reading->lacks_memory |=
            !add_level(reading, start, (Span){from, (size_t)(text->at - from)});
    } else if (collection->bad_count++ == 0) {
        error_at_line(&error, buffer_span(&collection->text), rest.at);
        collection->fault = error;
    }
    reading->fields[FIELD_LEVEL] = reading->fields[FIELD_LESSON] = reading->fields[FIELD_IDEA] =
        (Span){0};
    reading->first = NULL;
}

static void read_field(Reading *reading, Line line, const char *line_start)
{
    uint64_t number;
    if (line.field >= FIELD_TITLE && reading->puzzles > 0 && line.field <= FIELD_AUTHOR &&
        reading->fields[line.field].at)
        return; /* of two files that were joined, the first gives the title */
    reading->fields[line.field] = line.value;
    if (line.field == FIELD_NUMBER && reading->collection->is_ours &&
        span_to_number(line.value, &number))
        reading->number = (int)number - 1;
    if (line.field >= FIELD_TITLE)
        reading->first = NULL;
    else if (!reading->first && line.field != FIELD_UNKNOWN)
        reading->first = line_start;
}

static void read_lines(Reading *reading)
{
    Span text = buffer_span(&reading->collection->text);
    for (const char *words_start = NULL;
         text.length > 0 && reading->puzzles <= COLLECTION_MAX_LEVELS;) {
        const char *line_start = text.at;
        Line line = line_take(&text, false);
        if (line.kind == LINE_FIELD)
            read_field(reading, line, line_start);
        if (line.kind >= LINE_ROW)
            read_puzzle(reading, line, reading->words.at ? words_start : line_start, &text);
        /* A name may stand above a code fence. */
        if (line.kind != LINE_EMPTY || line.value.length == 0 || !reading->words.at) {
            reading->words = line.kind == LINE_WORDS ? line.value : (Span){0};
            words_start = line_start;
        } else {
            words_start = text.at;
        }
    }
}

static void link_chapters(Collection *collection)
{
    Level *level = collection->levels;
    for (Chapter *chapter = collection->chapters;
         chapter < collection->chapters + collection->chapter_count; chapter++) {
        chapter->levels = level;
        for (int i = 0; i < chapter->count; i++)
            level++->chapter = chapter;
    }
}

Collection *collection_read(Span text, const char *title, bool is_ours, Error *error)
{
    Collection *collection = calloc(1, sizeof *collection);
    if (!collection) {
        error_memory(error);
        return NULL;
    }
    Reading reading = {.collection = collection};
    collection->is_ours = is_ours;
    buffer_add(&collection->text, text);
    read_lines(&reading);
    Span given = reading.fields[FIELD_TITLE];
    text_copy_safely(collection->title.string, NAME_SIZE,
                     given.length > 0 ? given : span_of(title));
    collection->author = copy_of(&reading, reading.fields[FIELD_AUTHOR], NAME_SIZE);
    if (reading.lacks_memory || collection->text.failed) {
        error_memory(error);
    } else if (reading.puzzles > COLLECTION_MAX_LEVELS) {
        error_input(error, _("there are more than the limit of %d levels"), COLLECTION_MAX_LEVELS);
    } else if (collection->count > 0) {
        link_chapters(collection);
        return collection;
    } else if (collection->bad_count > 0) {
        *error = collection->fault;
    } else {
        error_set(ERROR_CUT_SHORT, error, _("there is no puzzle in it"));
    }
    collection_free(collection);
    return NULL;
}

void collection_free(Collection *collection)
{
    if (!collection)
        return;
    for (int i = 0; i < collection->count; i++) {
        free(collection->levels[i].name);
        free(collection->levels[i].lesson);
        free(collection->levels[i].idea);
    }
    for (int i = 0; i < collection->chapter_count; i++) {
        free(collection->chapters[i].name);
        free(collection->chapters[i].theme);
    }
    free(collection->levels);
    free(collection->chapters);
    free(collection->author);
    buffer_free(&collection->text);
    free(collection);
}

bool collection_resembles(Span text)
{
    int puzzles = 0;
    bool has_key = false;
    while (text.length > 0 && puzzles + has_key < 2) {
        Line line = line_take(&text, false);
        has_key |= line.kind == LINE_FIELD && line.field != FIELD_UNKNOWN;
        if (line.kind < LINE_ROW)
            continue;
        Span puzzle = take_puzzle(line, &text);
        puzzles += line.kind == LINE_PUZZLE || span_has(puzzle, '*');
    }
    return puzzles + has_key >= 2;
}

const Level *collection_numbered(const Collection *collection, int number)
{
    if (number >= 1 && number <= collection->count &&
        collection->levels[number - 1].number == number)
        return &collection->levels[number - 1];
    for (int i = 0; i < collection->count; i++) {
        if (collection->levels[i].number == number)
            return &collection->levels[i];
    }
    return NULL;
}

const Level *collection_with_start(const Collection *collection, const Position *start)
{
    for (int i = 0; i < collection->count; i++) {
        if (box_equal(&collection->levels[i].start, start))
            return &collection->levels[i];
    }
    return NULL;
}

const Level *collection_named(const Collection *collection, const char *name)
{
    for (int i = 0; i < collection->count; i++) {
        if (collection->levels[i].name && !strcmp(collection->levels[i].name, name))
            return &collection->levels[i];
    }
    return NULL;
}

const Level *level_after(const Level *level)
{
    const Collection *collection = level_collection(level);
    return level + 1 < collection->levels + collection->count ? level + 1 : NULL;
}

bool level_ends_chapter(const Level *level)
{
    return level + 1 == level->chapter->levels + level->chapter->count;
}

const char *collection_words(const Collection *collection, const char *text)
{
    bool is_our_title = text && (!strcmp(text, TITLE_OF_MINE) || !strcmp(text, TITLE_OF_A_PASTE));
    return text && (collection->is_ours || is_our_title) ? _(text) : text;
}

Phrase level_name(const Level *level)
{
    return level->name ? phrase_of("%s", collection_words(level_collection(level), level->name))
                       : phrase_of("%d", level->number);
}

const char *chapter_name(const Chapter *chapter)
{
    return collection_words(chapter->collection,
                            chapter->name ? chapter->name : chapter->collection->title.string);
}
