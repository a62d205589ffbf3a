#include "saves/file.h"

#include <inttypes.h>
#include <string.h>

#include "util/text.h"

#define END "end\n"

/* A journal up to its last "end" line. Zeros end it too: a power cut can leave them there. */
static Span finished_part(Span journal)
{
    size_t length = strlen("\n" END);
    journal.length = strnlen(journal.at, journal.length);
    while (journal.length >= length &&
           !span_is(span_after(journal, journal.length - length), "\n" END))
        journal.length--;
    return journal.length >= length ? journal : span_of("");
}

static bool has_end(Span text)
{
    while (text.length > 0 && text_is_blank((uint8_t)text.at[text.length - 1]))
        text.length--;
    return text.length > strlen("end") &&
           span_is(span_after(text, text.length - strlen("\nend")), "\nend");
}

bool save_take_line(SavedFile *file, Span *word, Span *rest)
{
    while (file->text.length > 0) {
        *rest = span_take_line(&file->text);
        *word = text_take_word(rest);
        if (word->length > 0 && !span_is(*word, "end"))
            return true;
    }
    return false;
}

/* Copies a word into a string, if it fits. */
static bool copy_word(Span word, char *string, size_t size)
{
    bool fits = word.length > 0 && word.length < size && !span_has(word, '\0');
    if (fits) {
        memcpy(string, word.at, word.length);
        string[word.length] = '\0';
    }
    return fits;
}

static bool read_field(Span name_word, Span line, Records *records)
{
    enum { LONGEST = 64 };
    char name[LONGEST];
    char id[LONGEST];
    if (!copy_word(name_word, name, sizeof name) ||
        !copy_word(text_take_word(&line), id, sizeof id))
        return false;
    Timestamp stamp;
    uint64_t kept = 0;
    Span rest = line;
    text_skip(&rest, text_is_digit);
    bool ok = span_to_number(span_before(line, rest), &stamp) && stamp <= INT64_MAX;
    if (span_take_prefix(&rest, "+")) {
        line = rest;
        text_skip(&rest, text_is_digit);
        ok = ok && span_to_number(span_before(line, rest), &kept) &&
             kept <= records_value(records, id, name).length;
    }
    if (!ok || (rest.length > 0 && !span_take_prefix(&rest, " ")))
        return false;
    if (kept > 0)
        records_write(records, id, name, stamp, (size_t)kept, rest);
    else
        records_offer(records, id, name, stamp, rest);
    return true;
}

static void read_fields(SavedFile *file, Records *records)
{
    for (Span name, rest; save_take_line(file, &name, &rest);)
        file->lost += !read_field(name, rest, records);
}

/* The version in the line that names the format, or 0. That is the first, but for any damage. */
static uint64_t take_version(const SaveFormat *format, SavedFile *file)
{
    SavedFile rest = *file;
    uint64_t version;
    for (Span word, line; save_take_line(&rest, &word, &line); rest.lost++) {
        if (span_is(word, "shmoble") && span_is(text_take_word(&line), format->name) &&
            span_to_number(text_take_word(&line), &version)) {
            *file = rest;
            return version;
        }
    }
    return 0;
}

static bool is_valid(const SaveFormat *format, const Field *field)
{
    bool is = format->is_valid(field);
    for (const View *const *view = format->views; !is && view && *view; view++)
        is = (*view)->saving.is_valid && (*view)->saving.is_valid(field);
    return is;
}

static void merge_valid(const SaveFormat *format, SavedFile *file, Records *read, Records *records)
{
    for (size_t i = 0; i < read->count; i++) {
        for (const Field *field = read->all[i].fields; field; field = field->next) {
            if (is_valid(format, field))
                records_offer(records, field->id, field->name, field->stamp,
                              buffer_span(&field->value));
            else
                file->lost++;
        }
    }
    records_free(read);
}

bool save_read(const SaveFormat *format, SavedFile *file, Records *records, Error *error)
{
    if (file->is_journal && (file->text = finished_part(file->text)).length == 0)
        return true;
    bool is_cut = !has_end(file->text);
    uint64_t version = take_version(format, file);
    if (version > SAVE_VERSION)
        /* TRANSLATORS: %s is a file's name: progress or panels. */
        return error_system(error, _("the saved %s is from a newer version, and is left untouched"),
                            format->name);
    while (is_cut && file->text.length > 0 && file->text.at[file->text.length - 1] != '\n')
        file->text.length--;
    Records read = {0};
    SavedFile as_old = *file;
    if (version == 0 || version == SAVE_VERSION)
        read_fields(file, &read);
    if (version != SAVE_VERSION && (version > 0 || read.count == 0)) {
        *file = as_old;
        format->read_old(file, &read);
    }
    merge_valid(format, file, &read, records);
    file->lost += is_cut;
    return true;
}

static void write_field(const Field *field, size_t kept, Buffer *text)
{
    buffer_format(text, kept > 0 ? "%s %s %" PRIu64 "+%zu " : "%s %s %" PRIu64 " ", field->name,
                  field->id, field->stamp, kept);
    buffer_add(text, span_after(buffer_span(&field->value), kept));
    buffer_add_byte(text, '\n');
}

static void write_first_line(const SaveFormat *format, Buffer *text)
{
    buffer_format(text, "shmoble %s %d\n", format->name, SAVE_VERSION);
}

void save_write_all(const SaveFormat *format, const Records *records, bool has_erasures,
                    Buffer *text)
{
    write_first_line(format, text);
    for (size_t i = 0; i < records->count; i++) {
        for (const Field *field = records->all[i].fields; field; field = field->next) {
            if (has_erasures || field->value.length > 0)
                write_field(field, 0, text);
        }
    }
    buffer_add(text, span_of(END));
}

void save_write_changes(const SaveFormat *format, const Records *records, bool is_first,
                        Buffer *text)
{
    if (is_first)
        write_first_line(format, text);
    for (size_t i = 0; i < records->changed_count; i++)
        write_field(records->changed[i], records->changed[i]->saved, text);
    buffer_add(text, span_of(END));
}
