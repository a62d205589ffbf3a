#include "game/input.h"

#include <string.h>

#include "box/parse.h"
#include "box/signs.h"
#include "game/box_commands.h"
#include "game/commands.h"
#include "game/puzzle_commands.h"
#include "util/text.h"

/* A line that starts with a move's sign, and not with a word, is moves, if perhaps with a slip. */
static bool resembles_moves(Span line)
{
    text_skip(&line, text_is_quote);
    bool after_v = false;
    for (; text_peek(line) == 'v' || text_peek(line) == 'V'; after_v = true)
        text_take(&line);
    uint32_t next = text_peek(line);
    if (after_v)
        return !text_is_letter(next);
    return next == TEXT_LONG_DASH || (next < 0x80 && move_signed((char)next) != MOVE_COUNT);
}

static bool run_line(Game *game, Span line, bool typed, Error *error)
{
    if (resembles_moves(line))
        return command_moves(game, line, error);
    Span arguments = line;
    const Command *command = command_find(span_take_word(&arguments), typed, error);
    if (!command)
        return box_resembles_state(line) && command_load(game, line, error);
    if (!*command->usage && arguments.length > 0)
        return error_input(error, "%s takes no arguments, but '%s' follows it", command->name,
                           text_excerpt(arguments).string);
    return command->run(game, arguments, error);
}

bool input_line(Game *game, Span line, bool typed)
{
    game->message = (Message){0};
    line = span_trim(line);
    if (line.length > 0 && line.at[0] == ':')
        line = span_trim(span_after(line, 1));
    Error error;
    return line.length == 0 || game_report(game, run_line(game, line, typed, &error), &error);
}

void input_key(Game *game, const char *key)
{
    Context context = game_context(game);
    const char *line = bindings_line(&game->bindings, context, key);
    if (line && !strcmp(line, "refresh")) {
        game->request = REQUEST_REFRESH; /* and nothing else changes, not even the message */
        return;
    }
    /* A key that an overlay has no use for closes it, and goes to the panel underneath. */
    if (game->overlay != OVERLAY_NONE && !bindings_own(&game->bindings, context, key)) {
        game->overlay = OVERLAY_NONE;
        line = bindings_line(&game->bindings, game_context(game), key);
        if (!line)
            return;
    }
    if (line) {
        Phrase copy = phrase_of("%s", line); /* the command may rebind this very key */
        input_line(game, span_of(copy.string), false);
    } else {
        game_say(game, TONE_PLAIN, "'%s' does nothing here. %s shows the keys.", key,
                 bindings_advice(&game->bindings, context, "help").string);
    }
}
