#include "util/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/text.h"

Reader reader_open(int descriptor)
{
    return (Reader){.descriptor = descriptor};
}

void reader_close(Reader *reader)
{
    buffer_free(&reader->raw);
    buffer_free(&reader->text);
    if (reader->is_utf16)
        iconv_close(reader->from_utf16);
}

static bool refuse_encoding(Error *error)
{
    return error_input(error, _("the text's encoding is neither UTF-8 nor UTF-16 with a byte-order "
                                "mark; save it as UTF-8"));
}

bool reader_check_utf8(Span text, Error *error)
{
    while (text.length > 0) {
        uint32_t character = text_take(&text);
        if (character == TEXT_INVALID || character == 0)
            return refuse_encoding(error);
    }
    return true;
}

/* Takes off any byte-order mark. Text in other wide encodings has a NUL beside its first letter. */
static bool begin(Reader *reader, Error *error)
{
    Span raw = buffer_span(&reader->raw);
    if (raw.length < 4 && !reader->ended && !span_has(raw, '\n'))
        return true;
    reader->has_begun = true;
    const char *utf16 = span_take_prefix(&raw, "\xff\xfe")   ? "UTF-16LE"
                        : span_take_prefix(&raw, "\xfe\xff") ? "UTF-16BE"
                                                             : NULL;
    span_take_prefix(&raw, "\xef\xbb\xbf");
    bool is_wide = raw.length >= 4 && (utf16 ? !raw.at[0] && !raw.at[1]
                                             : span_has((Span){raw.at, 2}, '\0') &&
                                                   (raw.at[0] | raw.at[1] | raw.at[2] | raw.at[3]));
    if (is_wide)
        return refuse_encoding(error);
    buffer_drop(&reader->raw, reader->raw.length - raw.length);
    if (utf16)
        reader->from_utf16 = iconv_open("UTF-8", utf16);
    reader->is_utf16 = utf16 && (intptr_t)reader->from_utf16 != -1;
    return !utf16 || reader->is_utf16 || error_errno(error, _("cannot read the input"));
}

/* Moves the whole characters of `raw` into the text. */
static bool decode(Reader *reader, Error *error)
{
    char *next = reader->raw.bytes;
    size_t left = reader->is_utf16 ? reader->raw.length : 0;
    if (!reader->is_utf16)
        buffer_add(&reader->text, buffer_span(&reader->raw));
    int failure = E2BIG;
    while (left > 0 && failure == E2BIG) {
        char piece[1 << 12];
        char *end = piece;
        size_t room = sizeof piece;
        failure = iconv(reader->from_utf16, &next, &left, &end, &room) == SIZE_MAX ? errno : 0;
        buffer_add(&reader->text, (Span){piece, (size_t)(end - piece)});
    }
    bool is_bad = left > 0 && (failure == EILSEQ || reader->ended);
    buffer_drop(&reader->raw, reader->raw.length - left);
    return !is_bad || error_input(error, _("the input is UTF-16 with a broken character in it"));
}

/* Waits for one more piece of the stream and adds it to the text. */
static bool read_more(Reader *reader, Error *error)
{
    char piece[1 << 16];
    ssize_t count;
    do
        count = read(reader->descriptor, piece, sizeof piece);
    while (count < 0 && errno == EINTR);
    if (count < 0)
        return error_errno(error, _("cannot read the input"));
    reader->ended = count == 0;
    buffer_add(&reader->raw, (Span){piece, (size_t)count});
    return (reader->has_begun || begin(reader, error)) &&
           (!reader->has_begun || decode(reader, error));
}

bool reader_is_ready(Reader *reader)
{
    const char *text = buffer_string(&reader->text);
    if (reader->after_cr && reader->taken < reader->text.length) {
        reader->after_cr = false;
        if (text[reader->taken] == '\n')
            reader->searched = ++reader->taken;
    }
    /* strcspn stops at a NUL too: the buffer's last, or one that is part of the line. */
    for (; reader->searched < reader->text.length; reader->searched++) {
        reader->searched += strcspn(text + reader->searched, "\r\n");
        if (reader->searched == reader->text.length)
            break;
        if (text[reader->searched] != '\0')
            return true;
    }
    return reader->ended || reader->searched - reader->taken > READER_MAX_BYTES;
}

bool reader_fill(Reader *reader, Error *error)
{
    buffer_drop(&reader->text, reader->taken);
    reader->searched -= reader->taken;
    reader->taken = 0;
    return read_more(reader, error);
}

ReadResult reader_line(Reader *reader, Span *line, Error *error)
{
    while (!reader_is_ready(reader)) {
        if (!reader_fill(reader, error))
            return READ_FAILED;
    }
    if (reader->taken == reader->text.length)
        return READ_END;
    *line = (Span){reader->text.bytes + reader->taken, reader->searched - reader->taken};
    if (line->length > READER_MAX_BYTES) {
        error_input(error, _("the line is longer than the limit of %d MB"), READER_MAX_MEGABYTES);
        return READ_FAILED;
    }
    if (reader->searched < reader->text.length)
        reader->after_cr = reader->text.bytes[reader->searched++] == '\r';
    reader->taken = reader->searched;
    return READ_LINE;
}

static bool refuse(size_t limit, Error *error)
{
    return error_input(error, _("the input is longer than the limit of %zu MB"), limit >> 20);
}

bool reader_refuse_length(Error *error)
{
    return refuse(READER_MAX_BYTES, error);
}

static bool read_whole(int descriptor, size_t limit, Buffer *text, Error *error)
{
    Reader reader = reader_open(descriptor);
    bool ok = true;
    while (ok && !reader.ended) {
        ok = read_more(&reader, error);
        if (ok && reader.text.length > limit)
            ok = refuse(limit, error);
    }
    *text = reader.text;
    reader.text = (Buffer){0};
    reader_close(&reader);
    return ok;
}

bool reader_whole(int descriptor, Buffer *text, Error *error)
{
    return read_whole(descriptor, READER_MAX_BYTES, text, error);
}

bool reader_file(const char *path, size_t limit, Buffer *text, Error *error)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return error_errno(error, _("cannot open %s"), path);
    struct stat status;
    bool ok = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)
                  ? read_whole(descriptor, limit, text, error)
                  : error_system(error, _("not an ordinary file"));
    close(descriptor);
    return ok || error_at(error, "%s", path);
}
