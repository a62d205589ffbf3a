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
}

static bool is_utf32(Span raw)
{
    Span mark = {raw.at, 4};
    return raw.length >= 4 && (span_equals(mark, (Span){"\xff\xfe\0\0", 4}) ||
                               span_equals(mark, (Span){"\0\0\xfe\xff", 4}));
}

/* Tells the encoding from a byte-order mark, or from the NUL that UTF-16 puts beside ASCII. */
static bool detect_encoding(Reader *reader, Error *error)
{
    static const struct {
        const char *mark;
        Encoding encoding;
    } MARKS[] = {{"\xef\xbb\xbf", ENCODING_UTF8},
                 {"\xff\xfe", ENCODING_UTF16_LE},
                 {"\xfe\xff", ENCODING_UTF16_BE}};
    Span raw = buffer_span(&reader->raw);
    if (raw.length < 4 && !reader->ended && !span_has(raw, '\n'))
        return true;
    if (is_utf32(raw))
        return error_input(error, _("the input is in UTF-32; save it as UTF-8"));
    reader->encoding = ENCODING_UTF8;
    if (raw.length >= 4 && !raw.at[0] != !raw.at[1] && !raw.at[0] == !raw.at[2] &&
        !raw.at[1] == !raw.at[3])
        reader->encoding = raw.at[0] ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        if (span_starts_with(raw, MARKS[i].mark)) {
            reader->encoding = MARKS[i].encoding;
            buffer_drop(&reader->raw, strlen(MARKS[i].mark));
            break;
        }
    }
    return true;
}

static uint32_t utf16_unit(const Reader *reader, size_t offset)
{
    const uint8_t *bytes = (const uint8_t *)reader->raw.bytes + offset;
    size_t high = reader->encoding == ENCODING_UTF16_LE ? 1 : 0;
    return (uint32_t)bytes[high] << 8 | bytes[1 - high];
}

/* Decodes the whole characters in `raw`, and returns how many bytes they took. */
static size_t decode_utf16(Reader *reader)
{
    enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATE_MASK = 0xfc00 };
    size_t used = 0;
    while (used + 2 <= reader->raw.length) {
        uint32_t character = utf16_unit(reader, used);
        if ((character & SURROGATE_MASK) == HIGH_SURROGATE) {
            if (used + 4 > reader->raw.length)
                break;
            uint32_t low = utf16_unit(reader, used + 2);
            if ((low & SURROGATE_MASK) == LOW_SURROGATE) {
                character = 0x10000 + ((character - HIGH_SURROGATE) << 10) + low - LOW_SURROGATE;
                used += 2;
            }
        }
        used += 2;
        char bytes[TEXT_MAX_BYTES];
        buffer_add(&reader->text, (Span){bytes, text_encode(character, bytes)});
    }
    return used;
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
    if (reader->encoding == ENCODING_UNKNOWN && !detect_encoding(reader, error))
        return false;
    if (reader->encoding == ENCODING_UTF8) {
        buffer_add(&reader->text, buffer_span(&reader->raw));
        buffer_drop(&reader->raw, reader->raw.length);
    } else if (reader->encoding != ENCODING_UNKNOWN) {
        buffer_drop(&reader->raw, decode_utf16(reader));
    }
    if (reader->ended && reader->raw.length > 0)
        return error_input(error, _("the input is UTF-16 that stops in the middle of a character"));
    return true;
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
    buffer_free(&reader.raw);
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
