/* A key becomes its bound line. A line is a command, or else moves, a puzzle, a grid or a tune. */
#include "views/input.h"

#include <ctype.h>
#include <unistd.h>

#include "box/parse.h"
#include "box/signs.h"
#include "commands/table.h"
#include "scale/parse.h"
#include "scale/solfege.h"
#include "util/paths.h"
#include "util/text.h"
#include "views/box/moves.h"
#include "views/fireballs/edits.h"
#include "views/levels/collections.h"
#include "views/scale/notes.h"

/* A line is taken for moves if it starts with a move's sign, unless that is the v of a word. */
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

/* Dismisses a question and stops the jobs that change the box, unless the command keeps them. */
static void interrupt(Game *game, const Command *command)
{
    if (!command || !(command->flags & COMMAND_KEEPS_QUESTION))
        game->question.if_yes = NULL;
    if (!command || !(command->flags & COMMAND_KEEPS_REPLAY)) {
        game_stop(game, JOB_REPLAY);
        game_stop(game, JOB_NEW_BOX);
        game_stop(game, JOB_BETTER_START);
    }
}

bool input_names_a_file(Span line)
{
    Path path;
    return path_typed(line, &path, &(Error){0}) && path.string[0] == '/' &&
           access(path.string, F_OK) == 0;
}

/* The function for a line that is not a command, such as moves or a state; NULL for a command. */
static CommandFunction *reader_of(const Game *game, Span text)
{
    Span rest = text;
    Span first = text_take_word(&rest);
    Error unknown;
    if (span_has(text, '\n') && !span_is_like(first, "load") && collection_resembles(text))
        return command_load;
    if (input_names_a_file(text))
        return command_load;
    Error no_tune;
    bool has_numbers =
        span_has(text, '\n') ? !span_is(first, "fireballs") : isdigit((uint8_t)text.at[0]);
    if ((has_numbers || solfege_is_in(first)) && scale_parse(text, &(Tune){0}, &no_tune))
        return command_scale;
    if (has_numbers && fireball_resembles_input(text))
        return command_pasted_grid;
    if (resembles_moves(text))
        return command_moves;
    return !table_find(game, first, true, &unknown) && box_is_in(text) ? command_load : NULL;
}

/* `whole` is the line before it was trimmed. A picture's first row needs its indent. */
static bool obey_line(Game *game, Span whole, bool typed, Error *error)
{
    Span line = text_trim(whole);
    if (game->question.if_yes && (span_is(line, "y") || span_is(line, "n")))
        line = span_of(line.at[0] == 'y' ? "yes" : "no");
    CommandFunction *reader = reader_of(game, line);
    Span arguments = line;
    Span name = text_take_word(&arguments);
    const Command *command = reader ? NULL : table_find(game, name, typed, error);
    interrupt(game, command);
    if (reader)
        return reader(game, whole, error);
    if (command && command->flags & COMMAND_KEEPS_BLANKS && arguments.length > 0) {
        arguments = span_after(line, name.length);
        text_take(&arguments);
    }
    return command && command_check(command, arguments, error) &&
           (!command->check || command->check(game, error)) &&
           command->obey(game, arguments, error);
}

static bool conclude(Game *game, bool ok, const Error *error)
{
    game_report(game, ok, error);
    command_follow_up(game, ok);
    return ok;
}

bool input_line(Game *game, Span line, bool typed)
{
    Span trimmed = text_trim(line);
    if (trimmed.length > 0 && trimmed.at[0] == ':')
        line = span_after(trimmed, 1);
    bool is_empty = text_trim(line).length == 0;
    if (!is_empty || !game->question.if_yes) /* an empty line leaves a question standing */
        game->message = (Message){0};
    Error error;
    return is_empty || conclude(game, obey_line(game, line, typed, &error), &error);
}

void input_bound_line(Game *game, const char *line)
{
    Phrase copy = phrase_of("%s", line); /* the command may rebind this very key */
    game->front.is_from_a_key = true;
    input_line(game, span_of(copy.string), false);
    game->front.is_from_a_key = false;
}

bool input_advance(Game *game, JobKind kind)
{
    Error error;
    bool ok = game->jobs[kind].advance(game, &error);
    if (!ok)
        game_stop(game, kind);
    return conclude(game, ok, &error);
}

void input_key(Game *game, const char *key)
{
    Context context = game_context(game);
    const char *line = bindings_line(&game->bindings, context, key);
    Error error;
    const Command *bare = line ? table_find(game, span_of(line), false, &error) : NULL;
    if (bare && bare->flags & COMMAND_SILENT_KEY) {
        game->front.is_from_a_key = true;
        game_report(game, bare->obey(game, span_of(""), &error), &error);
        game->front.is_from_a_key = false;
        return;
    }
    /* A key that an overlay or a question does not bind closes it, and goes to the panel. */
    if (!context_is(context, game_panel_context(game)) &&
        !bindings_own(&game->bindings, context, key)) {
        game_close(game, game_overlay(game));
        game->question.if_yes = NULL;
        game->message = (Message){0};
        line = bindings_line(&game->bindings, game_context(game), key);
        if (!line)
            return;
    }
    if (line) {
        input_bound_line(game, line);
    } else if (context_is(context, CONTEXT_BOX) &&
               bindings_own(&game->bindings, CONTEXT_STILL, key)) {
        interrupt(game, NULL);
        command_say(game, context,
                    _("'%s' is for the still view. {set view toggle} switches to it."), key);
    } else {
        interrupt(game, NULL);
        command_say(game, context,
                    isupper((uint8_t)key[0]) && !key[1]
                        ? _("'%s' does nothing here. Is Caps Lock on? {help} shows the keys.")
                        : _("'%s' does nothing here. {help} shows the keys."),
                    key);
    }
}
