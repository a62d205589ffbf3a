#include "saves/prompt_history.h"

static bool take(void *lines, Span keyword, Span rest, Error *error)
{
    if (!span_is(keyword, "line"))
        return save_take_end(keyword, error);
    buffer_add(lines, rest);
    buffer_add_byte(lines, '\n');
    return !((Buffer *)lines)->failed || error_memory(error);
}

static void keep_the_latest(void *lines, bool is_journal)
{
    (void)is_journal;
    Span all = buffer_span(lines);
    buffer_drop(lines, all.length - span_last_lines(all, PROMPT_HISTORY_MAX_LINES).length);
}

void prompt_history_write(Span line, Buffer *lines)
{
    if (line.length <= PROMPT_HISTORY_MAX_LINE_BYTES && !span_has(line, '\n') &&
        !span_has(line, '\r'))
        buffer_format(lines, "line %.*s\n", (int)line.length, line.at);
}

static void write_all(const void *state, Buffer *lines)
{
    for (Span rest = buffer_span(state); rest.length > 0;)
        prompt_history_write(span_take_line(&rest), lines);
}

static void clear(void *lines)
{
    buffer_free(lines);
}

const SaveFormat PROMPT_HISTORY_FORMAT = {
    .name = "history",
    .version = 1,
    .adds_up = true,
    .state_size = sizeof(Buffer),
    .take = take,
    .end_file = keep_the_latest,
    .write = write_all,
    .clear = clear,
};
