#include "util/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "util/text.h"

/* Sets the text to the formatted words, followed by `cause` if there is one. */
static void set_text(Error *error, const char *cause, const char *format, va_list arguments)
{
    char words[2 * ERROR_TEXT_SIZE];
    text_format(words, sizeof words, format, arguments);
    if (!cause) {
        text_copy_sentence(error->text, sizeof error->text, span_of(words));
        return;
    }
    /* A place may be a very long path, and must not crowd out the cause. */
    char place[ERROR_TEXT_SIZE / 2];
    text_copy_safely(place, sizeof place, span_of(words));
    snprintf(words, sizeof words, "%s: %s", place, cause);
    text_copy_sentence(error->text, sizeof error->text, span_of(words));
}

bool error_set(ErrorKind kind, Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_text(error, NULL, format, arguments);
    va_end(arguments);
    error->kind = kind;
    return false;
}

bool error_at(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_text(error, error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool error_memory(Error *error)
{
    return error_system(error, _("out of memory"));
}

bool error_errno(Error *error, const char *format, ...)
{
    const char *cause = strerror(errno);
    va_list arguments;
    va_start(arguments, format);
    set_text(error, cause, format, arguments);
    va_end(arguments);
    error->kind = ERROR_SYSTEM;
    return false;
}

bool error_at_line(Error *error, Span text, const char *offender)
{
    size_t line = 1;
    for (span_take_line(&text); text.length > 0 && text.at <= offender; span_take_line(&text))
        line++;
    return error_at(error, _("line %zu"), line);
}

bool error_join(bool ok, Error *error, bool second_ok, const Error *second)
{
    if (!ok && !second_ok)
        error_system(error, "%s. %s", error->text, second->text);
    else if (!second_ok)
        *error = *second;
    return ok && second_ok;
}

bool error_unless_number(Span word, const char *what, uint64_t low, uint64_t high, uint64_t *number,
                         Error *error)
{
    if (span_to_number(text_unquote(word), number) && *number >= low && *number <= high)
        return true;
    unsigned long long least = low;
    unsigned long long most = high;
    if (word.length == 0) {
        /* TRANSLATORS: %s names a number, as "the level" does. It may stand as a label. */
        return error_input(error, _("%s is missing: give a number from %llu to %llu"), what, least,
                           most);
    }
    /* TRANSLATORS: the first %s names a number, as "the level" does. The second was typed. */
    return error_input(error, _("%s is '%s', but must be a number from %llu to %llu"), what,
                       text_excerpt(word).string, least, most);
}
