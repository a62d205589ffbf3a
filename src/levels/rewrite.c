#include "levels/rewrite.h"

#include <string.h>

#define NOWHERE SIZE_MAX

void rewrite_free(Rewrite *rewrite)
{
    buffer_free(&rewrite->before.lines);
    buffer_free(&rewrite->after.lines);
}

static size_t place_of(const Level *level)
{
    return (size_t)(level->part - level_collection(level)->parts.all);
}

/* `before` is the part that it comes after, or NULL. */
static Placed placed_at(const FilePart *part, size_t place, const FilePart *before)
{
    Placed result = {.place = place, .follows = before ? part_hash(before) : 0};
    if (part) {
        result.kind = part->kind;
        part_write(part, &result.lines);
    }
    return result;
}

static Rewrite swapping(const FileParts *parts, size_t place, const FilePart *old,
                        const FilePart *part)
{
    const FilePart *before = place > 0 ? &parts->all[place - 1] : NULL;
    return (Rewrite){placed_at(old, place, before), placed_at(part, place, before)};
}

Rewrite rewrite_adding(const FilePart *level)
{
    return (Rewrite){.after = placed_at(level, NOWHERE, NULL)};
}

Rewrite rewrite_replacing(const Level *old, const FilePart *level)
{
    return swapping(&level_collection(old)->parts, place_of(old), old->part, level);
}

/* The place of the nearest level or chapter before or after a place. */
static size_t next_stop(const FileParts *parts, size_t place, bool is_later)
{
    do
        place = is_later ? place + 1 : place - 1;
    while (place < parts->count && parts->all[place].kind != PART_LEVEL &&
           parts->all[place].kind != PART_CHAPTER);
    return place < parts->count ? place : NOWHERE;
}

const FilePart *rewrite_tag_of(const Level *level, PartKind kind)
{
    const FileParts *parts = &level_collection(level)->parts;
    size_t place = kind == PART_CHAPTER ? next_stop(parts, place_of(level), false) : 0;
    while (kind != PART_CHAPTER && place < parts->count && parts->all[place].kind != kind)
        place++;
    return place < parts->count && parts->all[place].kind == kind ? &parts->all[place] : NULL;
}

Rewrite rewrite_tagging(const Level *level, PartKind kind, Span text)
{
    const FileParts *parts = &level_collection(level)->parts;
    const FilePart *old = rewrite_tag_of(level, kind);
    bool follows_title = kind == PART_AUTHOR && parts->all[0].kind == PART_TITLE;
    size_t first = follows_title ? 1 : 0;
    size_t place = old                    ? (size_t)(old - parts->all)
                   : kind == PART_CHAPTER ? place_of(level)
                                          : first;
    return swapping(parts, place, old,
                    text.length > 0 ? &(FilePart){kind, text, .name = {0}} : NULL);
}

bool rewrite_moving(const Level *level, bool is_later, Rewrite *rewrite)
{
    const FileParts *parts = &level_collection(level)->parts;
    size_t place = next_stop(parts, place_of(level), is_later);
    bool is_chapter = place != NOWHERE && parts->all[place].kind == PART_CHAPTER;
    if (place == NOWHERE || (is_chapter && !is_later && next_stop(parts, place, false) == NOWHERE))
        return false;
    while (is_chapter && is_later && place + 1 < parts->count &&
           parts->all[place + 1].kind == PART_THEME)
        place++;
    *rewrite = rewrite_replacing(level, NULL);
    rewrite->after = placed_at(level->part, place,
                               is_later    ? &parts->all[place]
                               : place > 0 ? &parts->all[place - 1]
                                           : NULL);
    return true;
}

/* Of the parts with a hash, the nearest to a place. */
static size_t find(const FileParts *parts, uint64_t hash, size_t near)
{
    near = near < parts->count ? near : parts->count;
    for (size_t away = 0; away <= parts->count; away++) {
        if (near + away < parts->count && part_hash(&parts->all[near + away]) == hash)
            return near + away;
        if (away > 0 && away <= near && part_hash(&parts->all[near - away]) == hash)
            return near - away;
    }
    return NOWHERE;
}

const Level *rewrite_find(const Collection *collection, const Placed *placed)
{
    size_t place =
        placed->lines.length > 0
            ? find(&collection->parts, span_hash(buffer_span(&placed->lines), 0), placed->place)
            : NOWHERE;
    for (int i = 0; i < collection->count; i++) {
        if (place_of(&collection->levels[i]) == place)
            return &collection->levels[i];
    }
    return NULL;
}

/* A level goes before what is left over at the end, which would otherwise become its own. */
static size_t place_for(const FileParts *parts, const Placed *in)
{
    size_t end =
        parts->count - (parts->count && parts->all[parts->count - 1].kind == PART_LEFT_OVER);
    size_t before = in->follows ? find(parts, in->follows, in->place - 1) : NOWHERE;
    size_t place = before != NOWHERE ? before + 1 : in->place;
    return place < end ? place : end;
}

/* An empty line comes before each part but the first, and but a tag that goes on from another. */
static void set_apart(PartKind kind, PartKind *last, Buffer *text)
{
    if (text->length > 0 && (*last >= PART_LEVEL || kind >= PART_LEVEL || kind == PART_CHAPTER))
        buffer_add_byte(text, '\n');
    *last = kind;
}

/* Writes the parts up to a kind, with one more at a place. */
static void write_all(const FileParts *parts, PartKind most, size_t place, const Placed *added,
                      Buffer *text)
{
    PartKind last = PART_TITLE;
    for (size_t i = 0; i <= parts->count; i++) {
        if (i == place && added->lines.length > 0) {
            set_apart(added->kind, &last, text);
            buffer_add(text, buffer_span(&added->lines));
        }
        if (i < parts->count && parts->all[i].kind <= most) {
            set_apart(parts->all[i].kind, &last, text);
            part_write(&parts->all[i], text);
        }
    }
}

/* Has a text the tags and the good levels that were meant? */
static bool reads_back(Span text, Span meant, Error *error)
{
    FileParts parts;
    Buffer read = {0};
    bool ok = parts_read(text, &parts, error);
    write_all(&parts, PART_LEVEL, NOWHERE, &(Placed){0}, &read);
    ok = ok && (span_equals(meant, buffer_span(&read)) ||
                error_input(error, _("it would not read back the same; does the name look like a "
                                     "puzzle?")));
    buffer_free(&read);
    parts_free(&parts);
    return ok;
}

bool rewrite_apply(Span file, const Placed *out, const Placed *in, Buffer *text, Error *error)
{
    FileParts parts;
    size_t place = NOWHERE;
    bool ok = parts_read(file.length > 0 ? file : span_of("Title: " TITLE_OF_MINE), &parts, error);
    if (ok && out->lines.length > 0) {
        place = find(&parts, span_hash(buffer_span(&out->lines), 0), out->place);
        ok = place != NOWHERE || error_input(error, _("that level has been changed or removed"));
    }
    if (place != NOWHERE) {
        buffer_free(&parts.all[place].other_tags);
        memmove(&parts.all[place], &parts.all[place + 1],
                (--parts.count - place) * sizeof(FilePart));
    }
    if (place == NOWHERE || in->place != out->place)
        place = place_for(&parts, in);
    Buffer meant = {0};
    write_all(&parts, PART_REMARK, place, in, text);
    write_all(&parts, PART_LEVEL, place, in, &meant);
    ok = ok && reads_back(buffer_span(text), buffer_span(&meant), error);
    buffer_free(&meant);
    parts_free(&parts);
    return ok;
}
