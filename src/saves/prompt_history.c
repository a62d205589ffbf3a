#include "saves/prompt_history.h"

#include <inttypes.h>

enum { TIME_DIGITS = 20 };

static void add(PromptHistory *history, Timestamp time, Span text)
{
    buffer_format(&history->lines, "%0*" PRIu64, TIME_DIGITS, time);
    buffer_add(&history->lines, text);
    buffer_add_byte(&history->lines, '\n');
    history->latest = time;
}

/* Takes the first line off `lines`, and returns its time; UINT64_MAX if no line is left. */
static Timestamp take_line(Span *lines, Span *text)
{
    Timestamp time = UINT64_MAX;
    *text = span_take_line(lines);
    if (text->length >= TIME_DIGITS && span_to_number((Span){text->at, TIME_DIGITS}, &time))
        *text = span_after(*text, TIME_DIGITS);
    return time;
}

static bool take(void *state, Span keyword, Span rest, Timestamp time, Error *error)
{
    PromptHistory *history = state;
    if (!span_is(keyword, "line"))
        return save_refuse_keyword(keyword, error);
    add(history, time > history->latest ? time : history->latest + 1, rest);
    return !history->lines.failed || error_memory(error);
}

/* Merges two lists that are in order of time. Two lines with the same time are the same line. */
static bool merge(void *state, void *other)
{
    PromptHistory *history = state;
    PromptHistory both = {0};
    Span rests[] = {buffer_span(&history->lines), buffer_span(&((PromptHistory *)other)->lines)};
    Span texts[2];
    Timestamp times[] = {take_line(&rests[0], &texts[0]), take_line(&rests[1], &texts[1])};
    while (times[0] != UINT64_MAX || times[1] != UINT64_MAX) {
        int first = times[1] < times[0];
        if (times[first] > both.latest)
            add(&both, times[first], texts[first]);
        times[first] = take_line(&rests[first], &texts[first]);
    }
    Span all = buffer_span(&both.lines);
    buffer_drop(&both.lines, all.length - span_last_lines(all, PROMPT_HISTORY_MAX_LINES).length);
    buffer_free(&history->lines);
    *history = both;
    return !both.lines.failed;
}

void prompt_history_add(PromptHistory *history, Span line)
{
    if (line.length <= PROMPT_HISTORY_MAX_LINE_BYTES && !span_has(line, '\n') &&
        !span_has(line, '\r'))
        add(history, clock_stamp_after(history->latest), line);
}

void prompt_history_write(const PromptHistory *history, Timestamp since, Buffer *lines)
{
    for (Span text, rest = buffer_span(&history->lines); since < history->latest && rest.length;) {
        Timestamp time = take_line(&rest, &text);
        if (time > since) {
            save_write_time(time, lines);
            buffer_format(lines, "line %.*s\n", (int)text.length, text.at);
        }
    }
}

void prompt_history_list(const PromptHistory *history, Buffer *texts)
{
    for (Span text, rest = buffer_span(&history->lines); rest.length > 0;) {
        take_line(&rest, &text);
        buffer_format(texts, "%.*s\n", (int)text.length, text.at);
    }
}

static void write_all(const void *state, Buffer *lines)
{
    prompt_history_write(state, 0, lines);
}

static void clear(void *state)
{
    buffer_free(&((PromptHistory *)state)->lines);
}

const SaveFormat PROMPT_HISTORY_FORMAT = {
    .name = "history",
    .version = 2,
    .state_size = sizeof(PromptHistory),
    .take = take,
    .merge = merge,
    .write = write_all,
    .clear = clear,
};
