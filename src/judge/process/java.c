#include "judge/process/java.h"

#include <ctype.h>

#include "util/text.h"

static bool ends_word(uint32_t character)
{
    return character < 0x80 && !isalnum((int)character) && character != '_' && character != '$' &&
           character != '.';
}

static void skip_past(Span *text, const char *end, bool has_escapes)
{
    while (text->length > 0 && !span_take_prefix(text, end))
        *text = span_after(*text, has_escapes && text->at[0] == '\\' && text->length > 1 ? 2 : 1);
}

/* A word, with any dots in it, or one sign. Comments and literals are passed over. */
static Span take_token(Span *text)
{
    for (text_skip(text, text_is_blank); text->length > 0; text_skip(text, text_is_blank)) {
        if (span_take_prefix(text, "//"))
            span_take_line(text);
        else if (span_take_prefix(text, "/*"))
            skip_past(text, "*/", false);
        else if (span_take_prefix(text, "\""))
            skip_past(text, "\"", true);
        else if (span_take_prefix(text, "'"))
            skip_past(text, "'", true);
        else
            break;
    }
    Span whole = *text;
    if (text->length > 0 && ends_word(text_take(text)))
        return span_before(whole, *text);
    while (text->length > 0 && !ends_word((uint8_t)text->at[0]))
        *text = span_after(*text, 1);
    return span_before(whole, *text);
}

JavaNames java_names(Span source)
{
    JavaNames names = {0};
    Phrase package = {{0}};
    Phrase class = {{0}};
    Span before = span_of("");
    bool is_public = false;
    int depth = 0;
    for (Span token; (token = take_token(&source)).length > 0; before = token) {
        depth += span_is(token, "{") - span_is(token, "}");
        if (depth == 0 && span_is(before, "package")) {
            package = phrase_of("%s.", phrase_of_span(token).string);
        } else if (depth == 0 && (span_is(before, "class") || span_is(before, "interface") ||
                                  span_is(before, "enum"))) {
            class = phrase_of_span(token);
            names.public_class = is_public ? class : names.public_class;
        } else if (depth == 1 && span_is(before, "void") && span_is(token, "main") &&
                   (is_public || !*names.main_class.string)) {
            names.main_class = phrase_of("%s%s", package.string, class.string);
        }
        if (depth == 0)
            is_public = span_is(token, "public") || (is_public && !span_is(token, "}"));
    }
    return names;
}
