#include "levels/rewrite.h"

#include "box/signs.h"
#include "levels/lines.h"
#include "util/text.h"

static Span text_before(const Level *level)
{
    return span_before(buffer_span(&level_collection(level)->text), level->lines);
}

static Span text_after(const Level *level)
{
    return span_after(buffer_span(&level_collection(level)->text),
                      text_before(level).length + level->lines.length);
}

/* Ends what has been written with an empty line, so that a picture cannot run on into the next. */
static void end_paragraph(Buffer *text)
{
    if (text->length > 0 && text->bytes[text->length - 1] != '\n')
        buffer_add_byte(text, '\n');
    Span last = span_last_lines(buffer_span(text), 1);
    LineKind kind = line_take(&last, false).kind;
    if (kind != LINE_EMPTY && kind != LINE_FIELD)
        buffer_add_byte(text, '\n');
}

/* Adds the rest of a file, after a puzzle or the place of one. */
static void add_rest(Span rest, Buffer *text)
{
    Span peek = rest;
    if (rest.length > 0 && line_take(&peek, false).kind != LINE_EMPTY)
        end_paragraph(text);
    buffer_add(text, rest);
}

static void add_puzzle(const Position *start, Buffer *text)
{
    BoxText state = box_state(start);
    for (const char *sign = state.string; *sign; sign++)
        buffer_add_byte(text, (char)(*sign == '/' ? '\n' : *sign));
    buffer_add_byte(text, '\n');
}

void rewrite_adding(Span old, const char *name, const Position *start, Buffer *text)
{
    buffer_add(text, old.length > 0 ? old : span_of("Title: " TITLE_OF_MINE "\n"));
    if (text->length > 0 && text->bytes[text->length - 1] != '\n')
        buffer_add_byte(text, '\n');
    if (text_trim(span_last_lines(buffer_span(text), 1)).length > 0)
        buffer_add_byte(text, '\n');
    buffer_format(text, "Level: %s\n", name);
    add_puzzle(start, text);
}

/* Adds a level's lines but its name and its puzzle, and returns the puzzle's lines. */
static Span add_other_lines(const Level *level, bool keeps_sentences, Buffer *text)
{
    bool has_name = false;
    for (Span rest = level->lines; rest.length > 0;) {
        Span from = rest;
        Line line = line_take(&rest, false);
        Span next = rest;
        if (line.kind >= LINE_ROW)
            return from;
        bool is_name = line.field == FIELD_LEVEL || (!has_name && line.kind == LINE_WORDS &&
                                                     line_take(&next, false).kind >= LINE_ROW);
        has_name |= is_name;
        if (!is_name && (keeps_sentences || line.field == FIELD_UNKNOWN))
            buffer_add(text, span_before(from, rest));
    }
    return span_of("");
}

void rewrite_changing(const Level *level, const char *name, const Position *start, Buffer *text)
{
    buffer_add(text, text_before(level));
    buffer_format(text, "Level: %s\n", name);
    Span puzzle = add_other_lines(level, true, text);
    if (box_equal(start, &level->start))
        buffer_add(text, puzzle);
    else
        add_puzzle(start, text);
    add_rest(text_after(level), text);
}

void rewrite_removing(const Level *level, Buffer *text)
{
    Span rest = text_after(level);
    Span below = rest;
    buffer_add(text, text_before(level));
    add_other_lines(level, false, text);
    bool has_gap = text_trim(span_last_lines(buffer_span(text), 1)).length == 0;
    add_rest(has_gap && text_trim(span_take_line(&below)).length == 0 ? below : rest, text);
}

void rewrite_swapping(const Level *level, Buffer *text)
{
    const Level *next = level_after(level);
    buffer_add(text, text_before(level));
    end_paragraph(text);
    buffer_add(text, next->lines);
    add_rest(span_before(text_after(level), next->lines), text);
    end_paragraph(text);
    buffer_add(text, level->lines);
    add_rest(text_after(next), text);
}
