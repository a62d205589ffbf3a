#include "util/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Phrase phrase_of(const char *format, ...)
{
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.string, sizeof phrase.string, format, arguments);
    va_end(arguments);
    return phrase;
}

void phrase_add(Phrase *phrase, const char *format, ...)
{
    size_t length = strlen(phrase->string);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->string + length, sizeof phrase->string - length, format, arguments);
    va_end(arguments);
}
