#include "levels/collection.h"

#include <stdlib.h>
#include <string.h>

#include "util/reader.h"
#include "util/text.h"

enum { NAME_SIZE = 100, SENTENCE_SIZE = 240 };

/* A text that is safe to show. NULL if it is empty, or is not UTF-8, which is a fault. */
static char *copy_of(Collection *collection, Span text, size_t size)
{
    char safe[SENTENCE_SIZE];
    Error error;
    if (!reader_check_utf8(text, &error)) {
        parts_blame(&collection->parts, buffer_span(&collection->text), text.at, &error);
        return NULL;
    }
    text_copy_safely(safe, size, text);
    return *safe ? xstrdup(safe) : NULL;
}

/* `tags` holds, by kind, the latest of each tag that is not yet used. */
static void add_level(Collection *collection, const FilePart *part, const FilePart **tags,
                      int number)
{
    if (collection->chapter_count == 0 || tags[PART_CHAPTER]) {
        Chapter *chapter = &collection->chapters[collection->chapter_count++];
        *chapter = (Chapter){collection, .levels = &collection->levels[collection->count]};
        if (tags[PART_CHAPTER])
            chapter->name = copy_of(collection, tags[PART_CHAPTER]->text, NAME_SIZE);
        if (tags[PART_THEME])
            chapter->theme = copy_of(collection, tags[PART_THEME]->text, SENTENCE_SIZE);
        tags[PART_CHAPTER] = tags[PART_THEME] = NULL;
    }
    Chapter *chapter = &collection->chapters[collection->chapter_count - 1];
    chapter->count++;
    collection->levels[collection->count++] =
        (Level){part->start,
                chapter,
                copy_of(collection, part->name, NAME_SIZE),
                copy_of(collection, part->lesson, SENTENCE_SIZE),
                copy_of(collection, part->idea, SENTENCE_SIZE),
                number,
                part};
}

static void gather_levels(Collection *collection, const char *title)
{
    const FileParts *parts = &collection->parts;
    const FilePart *tags[PART_LEVEL] = {0};
    uint64_t number = 1;
    collection->levels = xcalloc((size_t)parts->level_count, sizeof(Level));
    collection->chapters = xcalloc((size_t)parts->level_count, sizeof(Chapter));
    for (size_t i = 0; i < parts->count; i++) {
        const FilePart *part = &parts->all[i];
        if (part->kind == PART_CHAPTER && tags[PART_CHAPTER])
            tags[PART_THEME] = NULL; /* it was of a chapter that has no levels */
        if (part->kind == PART_NUMBER && collection->is_ours)
            span_to_number(part->text, &number);
        /* Of two files that were joined, the first gives the title and the author. */
        if (part->kind < PART_LEVEL && !(part->kind <= PART_AUTHOR && tags[part->kind]))
            tags[part->kind] = part;
        if (part->kind == PART_LEVEL)
            add_level(collection, part, tags, (int)number);
        number += part->kind == PART_LEVEL || part->kind == PART_BAD_LEVEL;
    }
    char *given = tags[PART_TITLE] ? copy_of(collection, tags[PART_TITLE]->text, NAME_SIZE) : NULL;
    collection->has_title = tags[PART_TITLE] != NULL;
    text_copy_safely(collection->title.string, NAME_SIZE, span_of(given ? given : title));
    free(given);
    if (tags[PART_AUTHOR])
        collection->author = copy_of(collection, tags[PART_AUTHOR]->text, NAME_SIZE);
}

Collection *collection_read(Span text, const char *title, bool is_ours, Error *error)
{
    Collection *collection = xcalloc(1, sizeof *collection);
    collection->is_ours = is_ours;
    buffer_add(&collection->text, text);
    if (parts_read(buffer_span(&collection->text), &collection->parts, error)) {
        gather_levels(collection, title);
        if (collection->count > 0)
            return collection;
        if (!collection_has_fault(collection, error))
            error_set(ERROR_CUT_SHORT, error, _("there is no puzzle in it"));
    }
    collection_free(collection);
    return NULL;
}

bool collection_has_fault(const Collection *collection, Error *error)
{
    if (collection->parts.has_fault)
        *error = collection->parts.fault;
    return collection->parts.has_fault;
}

int collection_last_number(const Collection *collection)
{
    return max_int(collection->count, collection->parts.level_count);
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
    parts_free(&collection->parts);
    buffer_free(&collection->text);
    free(collection);
}

bool collection_resembles(Span text)
{
    FileParts parts;
    Error too_many;
    parts_read(text, &parts, &too_many);
    int good = 0;
    bool has_tag = false;
    for (size_t i = 0; i < parts.count; i++) {
        const FilePart *part = &parts.all[i];
        good += part->kind == PART_LEVEL;
        has_tag |= part->kind < PART_LEVEL || part->has_tags;
    }
    bool resembles = good > 0 && (has_tag || parts.level_count > 1);
    parts_free(&parts);
    return resembles;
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
