#include "saves/file.h"

#include <inttypes.h>
#include <string.h>

#include "util/text.h"

bool save_refuse_keyword(Span keyword, Error *error)
{
    return error_input(error, _("'%s' has no meaning here"), text_excerpt(keyword).string);
}

/* The version in the first line, or 0. */
static uint64_t take_version(const SaveFormat *format, Span *text)
{
    Span line = span_take_line(text);
    uint64_t version;
    bool ours =
        span_is(text_take_word(&line), "shmoble") && span_is(text_take_word(&line), format->name);
    return ours && span_to_number(text_take_word(&line), &version) ? version : 0;
}

/* A journal up to its last "end" line. Zeros end it too: a power cut can leave them there. */
static Span finished_part(Span journal)
{
    static const char END[] = "\nend\n";
    journal.length = strnlen(journal.at, journal.length);
    while (journal.length >= strlen(END) &&
           !span_is(span_after(journal, journal.length - strlen(END)), END))
        journal.length--;
    return journal.length >= strlen(END) ? journal : span_of("");
}

/*
 * A time for a file in an old format that has none. Such files are ordered by modification time,
 * scaled down to come before any real time, as one may just have been restored from a backup. A
 * journal gets a short lead, since copying a folder modifies its files at nearly the same time.
 */
static Timestamp time_of_old_file(SavedFile file)
{
    enum { LEAD_NS = 10 * 1000 * 1000, LONG_BEFORE = 10 };
    return (file.modified + (file.is_journal ? LEAD_NS : 0)) / LONG_BEFORE;
}

static bool take_lines(const SaveFormat *format, SavedFile file, void *state, Error *error)
{
    Timestamp time = 0;
    for (size_t number = 2; file.text.length > 0; number++) {
        Span line = span_take_line(&file.text);
        Span keyword = text_take_word(&line);
        bool is_end = span_is(keyword, "end");
        if (is_end && !file.is_journal)
            return text_trim(file.text).length == 0 ||
                   error_input(error, _("there is more after its end"));
        bool ok = span_is(keyword, "time")
                      ? error_unless_number(line, _("the time"), 1, INT64_MAX, &time, error)
                      : is_end || keyword.length == 0 ||
                            format->take(state, keyword, line,
                                         time ? time : time_of_old_file(file) + number, error);
        if (!ok)
            return error_at(error, _("line %zu"), number);
    }
    return file.is_journal || error_input(error, _("it has no end"));
}

bool save_parse(const SaveFormat *format, SavedFile file, void *state, Error *error)
{
    if (file.is_journal && (file.text = finished_part(file.text)).length == 0)
        return true;
    uint64_t version = take_version(format, &file.text);
    if (version > (uint64_t)format->version)
        /* TRANSLATORS: %s is a file's name: progress, panels or history. */
        return error_system(error, _("the saved %s is from a newer version, and is left untouched"),
                            format->name);
    if (version == 0)
        return error_input(error, _("line 1 is not 'shmoble %s' and a version"), format->name);
    return take_lines(format, file, state, error);
}

void save_write_first_line(const SaveFormat *format, Buffer *text)
{
    buffer_format(text, "shmoble %s %d\n", format->name, format->version);
}

void save_write_time(Timestamp time, Buffer *lines)
{
    buffer_format(lines, "time %" PRIu64 "\n", time);
}
