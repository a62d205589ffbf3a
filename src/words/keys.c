#include "words/keys.h"

#include <stdarg.h>
#include <string.h>

#include "util/text.h"

/* In the still view, some of the box's keys have given way. */
static Context in_force(const Game *game, Context context)
{
    return game_is_still(game) && context_is(context, CONTEXT_BOX) ? CONTEXT_STILL : context;
}

Phrase words_key(const Game *game, Context context, const char *line)
{
    context = in_force(game, context);
    if (game->front.plain)
        return phrase_of("'%s'", line);
    const char *key = bindings_key(&game->bindings, context, line, 0);
    return phrase_of(TEXT_KEY_BEGINS "%s%s" TEXT_KEY_ENDS, key ? "" : ":", key ? key : line);
}

Phrase words_mark_keys(Phrase keys)
{
    Phrase marked = {{0}};
    for (Span rest = span_of(keys.string); rest.length > 0;) {
        Phrase word = phrase_of_span(text_take_word(&rest));
        phrase_add(&marked, TEXT_KEY_BEGINS "%s" TEXT_KEY_ENDS "%s", word.string,
                   rest.length > 0 ? " " : "");
    }
    return marked;
}

static Phrase action_keys(const Game *game, Context context, Span line)
{
    context = in_force(game, context);
    const Action *action = bindings_action(&game->bindings, context, phrase_of_span(line).string);
    Phrase keys = bindings_describe_all(&game->bindings, context, action, words_mark_keys);
    if (*keys.string && !game->front.plain)
        return keys;
    return words_key(game, context, phrase_of_span(text_take_word(&line)).string);
}

static Phrase keys_in_braces(const Game *game, Context context, Span line)
{
    static const char ALL[] = "...";
    size_t dots = strlen(ALL);
    if (line.length > dots && span_is(span_after(line, line.length - dots), ALL))
        return action_keys(game, context, (Span){line.at, line.length - dots});
    return words_key(game, context, phrase_of_span(line).string);
}

/* `percent` is how to write a key that is the percent sign. */
static Phrase fill_braces(const Game *game, Context context, const char *text, const char *percent)
{
    Phrase filled = {{0}};
    for (const char *open, *close; (open = strchr(text, '{')) && (close = strchr(open, '}'));
         text = close + 1) {
        Phrase keys = keys_in_braces(game, context, (Span){open + 1, (size_t)(close - open - 1)});
        phrase_add(&filled, "%.*s", (int)(open - text), text);
        for (const char *next = keys.string; *next; next++)
            phrase_add(&filled, "%s", *next == '%' ? percent : (char[]){*next, '\0'});
    }
    phrase_add(&filled, "%s", text);
    return filled;
}

Phrase words_name_keys(const Game *game, Context context, const char *sentence)
{
    return fill_braces(game, context, sentence, "%");
}

/* The keys go in before the arguments do, so that braces in a user's text stay text. */
Phrase words_keyed(const Game *game, Context context, const char *format, ...)
{
    Phrase sentence;
    va_list arguments;
    va_start(arguments, format);
    text_format(sentence.string, sizeof sentence.string,
                fill_braces(game, context, format, "%%").string, arguments);
    va_end(arguments);
    return sentence;
}
