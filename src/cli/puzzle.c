#include "cli/puzzle.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "box/parse.h"
#include "box/signs.h"
#include "cli/streams.h"
#include "util/reader.h"
#include "util/text.h"

/* Has enough been typed? Yes after the line of moves, even an empty one, or a malformed state. */
static bool has_moves_line(Span text)
{
    Span last = span_last_lines(text, 1);
    Span before = span_before(text, last);
    Line line = line_take(&last, NULL);
    if (line.kind == LINE_ROW && line.rest.length == 0)
        return false;
    Position start;
    Buffer moves = {0};
    Error error;
    bool is_enough = box_is_in(before) ||
                     (box_parse(text, &start, &moves, &error) ? moves.length > 0 : box_is_in(text));
    buffer_free(&moves);
    return is_enough;
}

bool puzzle_read(const Arguments *arguments, Position *start, Buffer *moves, Error *error)
{
    if (arguments->count > 0)
        return box_parse(span_of(arguments->operands[0]), start, moves, error) &&
               (arguments->count < 2 ||
                box_parse_moves(span_of(arguments->operands[1]), moves, error));
    Buffer text = {0};
    bool ok = cli_read_input(has_moves_line, &text, error) &&
              box_parse(buffer_span(&text), start, moves, error);
    buffer_free(&text);
    return ok;
}

bool puzzle_read_date(const Arguments *arguments, const char *first, Date *date, Error *error)
{
    Phrase words = phrase_of("%s", first ? first : arguments->count == 0 ? "today" : "");
    for (int i = 0; i < arguments->count; i++)
        phrase_add(&words, " %s", arguments->operands[i]);
    return date_parse(span_of(words.string), date, error);
}

bool puzzle_play(Position *position, Span moves, size_t line)
{
    Error why;
    if (box_play(position, moves, &why))
        return true;
    if (line > 0)
        error_at(&why, _("line %zu"), line);
    cli_report(&why);
    puts("!");
    return false;
}

/* A line of a batch that cannot be answered still gets a line. */
static int play_and_answer(Position position, Span moves, size_t line, PuzzleAnswer *answer)
{
    Error error;
    if (!puzzle_play(&position, moves, line) || answer(&position, &error))
        return EXIT_SUCCESS;
    if (line > 0) {
        puts("?");
        error_at(&error, _("line %zu"), line);
    }
    return cli_fail(&error);
}

static int answer_line(Span text, size_t line, Buffer *moves, PuzzleAnswer *answer)
{
    Position start;
    Error error;
    buffer_clear(moves);
    if (box_parse(text, &start, moves, &error))
        return play_and_answer(start, buffer_span(moves), line, answer);
    puts("?");
    error_at(&error, _("line %zu"), line);
    return cli_fail(&error);
}

static int answer_batch(PuzzleAnswer *answer)
{
    Reader reader = reader_open(STDIN_FILENO);
    Buffer moves = {0};
    int status = EXIT_SUCCESS;
    for (size_t line = 1;; line++) {
        /* Whoever feeds the lines may be waiting for the answers so far. */
        if (!reader_is_ready(&reader))
            fflush(stdout);
        Span text;
        Error error;
        ReadResult result = ferror(stdout) ? READ_END : reader_line(&reader, &text, &error);
        if (result == READ_FAILED) {
            error_at(&error, _("line %zu"), line);
            status = cli_fail(&error);
        }
        if (result != READ_LINE)
            break;
        int answered = answer_line(text, line, &moves, answer);
        if (answered != EXIT_SUCCESS && status != EXIT_FAILURE)
            status = answered;
    }
    buffer_free(&moves);
    reader_close(&reader);
    return status;
}

int puzzle_answer(const Arguments *arguments, bool batch, PuzzleAnswer *answer)
{
    Error error;
    if (batch && arguments->count > 0) {
        error_input(&error, _("--batch reads standard input, and takes no state as an argument"));
        return cli_fail(&error);
    }
    if (batch)
        return answer_batch(answer);
    Position start;
    Buffer moves = {0};
    int status = puzzle_read(arguments, &start, &moves, &error)
                     ? play_and_answer(start, buffer_span(&moves), 0, answer)
                     : cli_fail(&error);
    buffer_free(&moves);
    return status;
}
