#include "util/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Makes room for `count` more bytes and a NUL. */
static void make_room(Buffer *buffer, size_t count)
{
    buffer->bytes = array_reserve(buffer->bytes, &buffer->capacity, buffer->length + count + 1, 1);
}

void buffer_add(Buffer *buffer, Span text)
{
    if (text.length == 0)
        return;
    make_room(buffer, text.length);
    memcpy(buffer->bytes + buffer->length, text.at, text.length);
    buffer->length += text.length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_byte(Buffer *buffer, char byte)
{
    buffer_add(buffer, (Span){&byte, 1});
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        return;
    make_room(buffer, (size_t)length);
    va_start(arguments, format);
    vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

Span buffer_span(const Buffer *buffer)
{
    return (Span){buffer_string(buffer), buffer->length};
}

const char *buffer_string(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

void buffer_drop(Buffer *buffer, size_t count)
{
    if (count == 0)
        return;
    buffer->length -= count;
    memmove(buffer->bytes, buffer->bytes + count, buffer->length + 1);
}

void buffer_cut(Buffer *buffer, size_t length)
{
    if (length < buffer->length)
        buffer->bytes[buffer->length = length] = '\0';
}

void buffer_clear(Buffer *buffer)
{
    buffer_cut(buffer, 0);
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
