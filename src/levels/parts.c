/*
 * The file is read a line at a time, by box/line.h. A level's tags, and any words that may be its
 * name, are held until its puzzle comes.
 */
#include "levels/parts.h"

#include <stdlib.h>
#include <string.h>

#include "box/parse.h"
#include "box/signs.h"
#include "util/text.h"

static const char *const TAGS[PART_LEVEL] = {"Title", "Author", "Chapter", "Theme", "Number"};

typedef struct {
    FileParts *parts;
    Span text;
    FilePart level;          /* the one to come */
    Span words;              /* their first line names it, unless something else does */
    size_t just_above;       /* the level that ends this paragraph so far, counted from 1; or 0 */
    Span its_words;          /* the line of words that has named that level, if one has */
    const char *stray_title; /* a second Title, which names no level */
    bool has_title, has_level_tag;
} Reading;

void parts_free(FileParts *parts)
{
    for (size_t i = 0; i < parts->count; i++)
        buffer_free(&parts->all[i].other_tags);
    free(parts->all);
    *parts = (FileParts){0};
}

void parts_blame(FileParts *parts, Span text, const char *offender, const Error *cause)
{
    if (parts->has_fault)
        return;
    parts->has_fault = true;
    parts->fault = *cause;
    error_at_line(&parts->fault, text, offender);
}

static void add(FileParts *parts, FilePart part)
{
    parts->all = array_reserve(parts->all, &parts->capacity, parts->count + 1, sizeof part);
    parts->all[parts->count++] = part;
    parts->level_count += part.kind == PART_LEVEL || part.kind == PART_BAD_LEVEL;
}

/* Extends some lines by those that come straight after them, if they do. */
static bool join_lines(Span *lines, Span more)
{
    if (lines->length == 0 || lines->at >= more.at)
        return false;
    Span between = span_after(span_before(*lines, more), lines->length);
    if (span_take_line(&between).length > 0 || between.length > 0)
        return false;
    lines->length = span_before(*lines, more).length + more.length;
    return true;
}

/* A paragraph of remarks is one part. */
static void add_remark(FileParts *parts, Span lines)
{
    FilePart *last = parts->count > 0 ? &parts->all[parts->count - 1] : NULL;
    if (lines.length > 0 && !(last && last->kind == PART_REMARK && join_lines(&last->text, lines)))
        add(parts, (FilePart){PART_REMARK, lines, .name = {0}});
}

/* The words that were held are no name after all. `words` are held in their place. */
static void hold_words(Reading *reading, Span words)
{
    add_remark(reading->parts, reading->words);
    reading->words = words;
}

/* A rule or an unknown tag may stand between a name and its puzzle. */
static void pass_over(Reading *reading, Span line)
{
    if (!join_lines(&reading->words, line))
        add_remark(reading->parts, line);
}

static bool is_around_name(uint32_t character)
{
    return text_is_separator(character) || character == ':' || character == '-';
}

/* Words as a name, without the semicolon of Sokoban's files, or what sets them off from a puzzle.
 */
static Span name_in(Span words)
{
    words = text_trim(words);
    while (span_take_prefix(&words, ";") || span_take_prefix(&words, "- "))
        words = text_trim(words);
    return words;
}

static Span label_in(Span before_puzzle)
{
    Span label = {before_puzzle.at, 0};
    for (Span rest = before_puzzle; rest.length > 0;) {
        if (!is_around_name(text_take_plain(&rest)))
            label = span_before(before_puzzle, rest);
    }
    return span_is(name_in(label), "shmoble") ? (Span){0} : label; /* the editor's line to share */
}

static void end_level(Reading *reading, PartKind kind)
{
    reading->level.kind = kind;
    add(reading->parts, reading->level);
    reading->level = (FilePart){0};
}

/* A name that no puzzle follows is a bad level. */
static void end_name(Reading *reading)
{
    Error error;
    if (reading->level.name.length == 0)
        return;
    error_input(&error, _("no puzzle follows the name '%s'"),
                text_excerpt(reading->level.name).string);
    parts_blame(reading->parts, reading->text, reading->level.name.at, &error);
    end_level(reading, PART_BAD_LEVEL);
}

static void read_level_tag(Reading *reading, Span name)
{
    hold_words(reading, (Span){0});
    end_name(reading);
    reading->level.name = name;
    reading->has_level_tag = reading->level.has_tags = true;
    reading->just_above = 0;
}

/* Gives the level to come a name if it has none, and otherwise keeps the words as a remark. */
static void offer_name(Reading *reading, Span words)
{
    if (reading->level.name.length > 0) {
        add_remark(reading->parts, words);
    } else if (words.length > 0) {
        reading->level.name = name_in(words);
        reading->its_words = words;
    }
}

/* Words may follow a puzzle on its line. Moves may not, nor more signs. */
static bool is_remark(Span rest)
{
    Span words = rest;
    text_skip(&words, is_around_name);
    span_take_prefix(&words, "(");
    return text_is_separator(text_peek(rest)) && !box_is_in(words) && words.length > 0 &&
           text_is_letter(text_take(&words)) && text_is_letter(text_peek(words));
}

static void read_puzzle(Reading *reading, const Line *first, Found found, Error *error)
{
    bool has_tag = span_is_like(first->tag, "level");
    Span label = label_in(span_before(has_tag ? first->value : first->whole, first->signs));
    Span after = found.rest;
    text_skip(&after, text_is_separator);
    if (!found.offender && after.length > 0 && !is_remark(found.rest)) {
        error_input(error, _("'%s' is no part of a puzzle"), text_excerpt(after).string);
        found.offender = after.at;
    }
    reading->its_words = (Span){0};
    if (has_tag)
        read_level_tag(reading, label);
    else
        offer_name(reading, label);
    if (reading->words.length > 0)
        offer_name(reading, span_take_line(&reading->words));
    hold_words(reading, (Span){0});
    if (found.offender) {
        parts_blame(reading->parts, reading->text, found.offender, error);
        reading->level.text = found.signs;
        reading->level.text.length =
            span_before(found.signs, found.rest).length + found.rest.length;
    } else {
        offer_name(reading, after);
        reading->level.start = found.start;
    }
    end_level(reading, found.offender ? PART_BAD_LEVEL : PART_LEVEL);
    reading->just_above = reading->parts->count;
}

static bool is_above_puzzle(Span below)
{
    Line line = line_take(&below, NULL);
    return box_take_puzzle(&line, &below, false, &(Found){0}, &(Error){0});
}

/*
 * Sokoban's files may name a level in a line below it. That is only so if no puzzle comes straight
 * after the line. A Title takes the place of a name that was only words, such as "; 12".
 */
static bool names_level_above(Reading *reading, Span name, bool is_title, Span below)
{
    FilePart *level = reading->just_above ? &reading->parts->all[reading->just_above - 1] : NULL;
    if (!level || (level->name.length > 0 && !(is_title && reading->its_words.length > 0)) ||
        is_above_puzzle(below))
        return false;
    level->name = name;
    add_remark(reading->parts, reading->its_words);
    reading->just_above = 0;
    return true;
}

static void read_tag(Reading *reading, const Line *line, Span below)
{
    FilePart *level = &reading->level;
    PartKind kind = PART_TITLE;
    while (kind < PART_LEVEL && !span_is_like(line->tag, TAGS[kind]))
        kind++;
    Span *sentence = span_is_like(line->tag, "lesson") ? &level->lesson
                     : span_is_like(line->tag, "idea") ? &level->idea
                                                       : NULL;
    if (span_is_like(line->tag, "level")) {
        read_level_tag(reading, line->value);
    } else if (sentence || (kind == PART_LEVEL && level->has_tags)) {
        buffer_add(&level->other_tags, text_trim(line->whole));
        buffer_add_byte(&level->other_tags, '\n');
        level->has_tags = true;
        if (sentence)
            *sentence = line->value;
    } else if (kind == PART_LEVEL) {
        pass_over(reading, line->whole);
    } else if (kind != PART_TITLE || !names_level_above(reading, line->value, true, below)) {
        if (kind != PART_AUTHOR)
            hold_words(reading, (Span){0});
        if (kind == PART_TITLE && (reading->has_title || reading->just_above))
            reading->stray_title = reading->stray_title ? reading->stray_title : line->tag.at;
        reading->has_title |= kind == PART_TITLE;
        add(reading->parts, (FilePart){kind, line->value, .name = {0}});
    }
}

/* The value of any tag but Level is text, even if there is a puzzle in it. */
static bool has_text(const Line *line)
{
    bool has = span_is_like(line->tag, "lesson") || span_is_like(line->tag, "idea");
    for (PartKind kind = 0; kind < PART_LEVEL; kind++)
        has |= span_is_like(line->tag, TAGS[kind]);
    return has;
}

static bool is_comment(Span words)
{
    return text_peek(text_trim(words)) == ';';
}

static void read_line(Reading *reading, Span *text)
{
    Line line = line_take(text, NULL);
    Found found;
    Error error;
    if (line.kind == LINE_KEY || (line.kind == LINE_PUZZLE && has_text(&line))) {
        read_tag(reading, &line, *text);
    } else if (box_take_puzzle(&line, text, false, &found, &error)) {
        read_puzzle(reading, &line, found, &error);
    } else if (line.kind == LINE_EMPTY) {
        reading->just_above = 0;
        /* Sokoban's files may leave an empty line between a comment and its level. */
        if (!is_comment(reading->words) || !is_above_puzzle(*text))
            hold_words(reading, (Span){0});
    } else if (line.kind == LINE_RULE) {
        pass_over(reading, line.whole);
    } else if (!is_comment(line.whole) ||
               !names_level_above(reading, name_in(line.whole), false, *text)) {
        hold_words(reading, line.whole);
    }
}

bool parts_read(Span text, FileParts *parts, Error *error)
{
    enum { MOST_PARTS = 20 * COLLECTION_MAX_LEVELS };
    Reading reading = {parts, text, .has_title = false};
    *parts = (FileParts){0};
    while (text.length > 0 && parts->level_count <= COLLECTION_MAX_LEVELS &&
           parts->count <= MOST_PARTS)
        read_line(&reading, &text);
    hold_words(&reading, (Span){0});
    end_name(&reading);
    if (reading.level.has_tags)
        end_level(&reading, PART_LEFT_OVER);
    /* With Level tags, a second title is that of another file, which was joined to this one. */
    if (reading.stray_title && !reading.has_level_tag) {
        error_input(error, _("this Title could name the level above it or the one below; write "
                             "Level: and the name above the puzzle"));
        parts_blame(parts, reading.text, reading.stray_title, error);
    }
    return (parts->level_count <= COLLECTION_MAX_LEVELS && parts->count <= MOST_PARTS) ||
           error_input(error, _("there are more than the limit of %d levels"),
                       COLLECTION_MAX_LEVELS);
}

static void write_tag(const char *tag, Span value, Buffer *text)
{
    buffer_format(text, value.length > 0 ? "%s: " : "%s:", tag);
    buffer_add(text, value);
    buffer_add_byte(text, '\n');
}

/* A level without a name has an empty Level tag, so that no words above it can pass for one. */
void part_write(const FilePart *part, Buffer *text)
{
    if (part->kind < PART_LEVEL) {
        write_tag(TAGS[part->kind], part->text, text);
        return;
    }
    if (part->kind != PART_REMARK)
        write_tag("Level", part->name, text);
    buffer_add(text, buffer_span(&part->other_tags));

    BoxText state = part->kind == PART_LEVEL ? box_state(&part->start) : (BoxText){{0}};
    for (char *slash = state.string; (slash = strchr(slash, '/'));)
        *slash = '\n';
    for (Span lines = *state.string ? span_of(state.string) : part->text; lines.length > 0;) {
        buffer_add(text, span_take_line(&lines));
        buffer_add_byte(text, '\n');
    }
}

void part_retag(const FilePart *level, const char *tag, Span value, Buffer *tags)
{
    for (Span rest = buffer_span(&level->other_tags); rest.length > 0;) {
        Line line = line_take(&rest, NULL);
        if (span_is_like(line.tag, tag))
            continue;
        buffer_add(tags, line.whole);
        buffer_add_byte(tags, '\n');
    }
    if (value.length > 0)
        write_tag(tag, value, tags);
}

uint64_t part_hash(const FilePart *part)
{
    Buffer text = {0};
    part_write(part, &text);
    uint64_t hash = span_hash(buffer_span(&text), 0);
    buffer_free(&text);
    return hash;
}
