/*
 * Reads a stream as text: UTF-8, or UTF-16 with a byte-order mark, with any kind of line end. What
 * comes out is UTF-8.
 */
#ifndef SHMOBLE_UTIL_READER_H
#define SHMOBLE_UTIL_READER_H

#include <iconv.h>
#include <stdbool.h>
#include <stddef.h>

#include "util/buffer.h"
#include "util/error.h"

/* The most that a line, or an input that is read whole, may hold. */
enum { READER_MAX_MEGABYTES = 16, READER_MAX_BYTES = READER_MAX_MEGABYTES << 20 };

typedef struct {
    int descriptor;
    bool has_begun; /* the first bytes have told the encoding */
    bool is_utf16;
    iconv_t from_utf16;
    Buffer raw;  /* read, but too short yet to decode */
    Buffer text; /* decoded; the first `taken` bytes have been handed out */
    size_t taken;
    size_t searched; /* the text between `taken` and here has no line end */
    bool after_cr;   /* the last line ended in CR, so an LF that follows belongs to it */
    bool ended;
} Reader;

typedef enum { READ_LINE, READ_END, READ_FAILED } ReadResult;

/* The descriptor stays the caller's to close. */
Reader reader_open(int descriptor);
void reader_close(Reader *reader);

/* The next line, without its end. It is valid until the next call. */
ReadResult reader_line(Reader *reader, Span *line, Error *error);

/* Can reader_line answer without waiting for the stream? */
bool reader_is_ready(Reader *reader);

/* Reads from the stream once, blocking only if it is empty. For callers that wait by themselves. */
bool reader_fill(Reader *reader, Error *error);

/* Hands all that is left in a stream over to `text`, which is empty and the caller's to free. */
bool reader_whole(int descriptor, Buffer *text, Error *error);

/* The same for a file, which the error names. It refuses pipes and the like, which could block. */
bool reader_file(const char *path, size_t limit, Buffer *text, Error *error);

/* Fails, and names the encoding as the cause, unless all of a text that was read is UTF-8. */
bool reader_check_utf8(Span text, Error *error);

/* The error for an input that is longer than the limit. */
bool reader_refuse_length(Error *error);

#endif
