#include "util/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "util/text.h"

Phrase phrase_of(const char *format, ...)
{
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    text_format(phrase.string, sizeof phrase.string, format, arguments);
    va_end(arguments);
    return phrase;
}

Phrase phrase_of_span(Span text)
{
    return phrase_of("%.*s", text.length < sizeof(Phrase) ? (int)text.length : (int)sizeof(Phrase),
                     text.at);
}

void phrase_add(Phrase *phrase, const char *format, ...)
{
    size_t length = strlen(phrase->string);
    va_list arguments;
    va_start(arguments, format);
    size_t room = sizeof phrase->string - length;
    if (vsnprintf(phrase->string + length, room, format, arguments) >= (int)room)
        text_mark_cut(phrase->string, sizeof phrase->string);
    va_end(arguments);
}

Phrase phrase_padded(const char *text, int width)
{
    return phrase_of("%s%*s", text, max_int(width - text_width(span_of(text)), 0), "");
}
