#include "cli/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "util/paths.h"
#include "util/reader.h"
#include "util/text.h"
#include "util/wait.h"

void cli_start(const char *program)
{
    path_note_program(program);
    signal(SIGXFSZ, SIG_IGN); /* so that a file too large is an error to report, and no crash */
    /* Put /dev/null in a closed stream's place, so no file takes it. Using it still fails. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
    Path beside;
    translation_begin(path_beside_program("locale", &beside) ? beside.string : "");
}

void cli_print_wrapped(const char *lead, const char *text)
{
    enum { WIDTH = 80 };
    Buffer lines = {0};
    text_wrap(lead, text, WIDTH, &lines);
    fputs(buffer_string(&lines), stdout);
    buffer_free(&lines);
}

void cli_report(const Error *error)
{
    fprintf(stderr, "shmoble: %s\n", error->text);
}

int cli_fail(const Error *error)
{
    cli_report(error);
    return error->kind != ERROR_SYSTEM ? EXIT_MALFORMED : EXIT_FAILURE;
}

/* A long paste comes a line at a time, and asking after each would take quadratic time. */
static bool is_worth_asking(const Buffer *text)
{
    enum { SHORT = 4096 };
    return text->length < SHORT || !wait_to_read(STDIN_FILENO, -1, 0);
}

bool cli_read_input(bool (*is_enough)(Span text), Buffer *text, Error *error)
{
    if (!isatty(STDIN_FILENO))
        return reader_whole(STDIN_FILENO, text, error);
    Reader reader = reader_open(STDIN_FILENO);
    ReadResult result;
    for (Span line; (result = reader_line(&reader, &line, error)) == READ_LINE;) {
        buffer_add(text, line);
        buffer_add_byte(text, '\n');
        if (text->length > READER_MAX_BYTES ||
            (is_worth_asking(text) && is_enough(buffer_span(text))))
            break;
    }
    reader_close(&reader);
    return result != READ_FAILED &&
           (text->length <= READER_MAX_BYTES || reader_refuse_length(error));
}

bool cli_read_file(const char *path, bool (*is_enough)(Span text), Buffer *text, Error *error)
{
    if (!strcmp(path, "-"))
        return cli_read_input(is_enough, text, error);
    int descriptor = open(path, O_RDONLY | O_NOCTTY);
    if (descriptor < 0)
        return error_errno(error, _("cannot open %s"), path);
    bool ok = reader_whole(descriptor, text, error) || error_at(error, "%s", path);
    close(descriptor);
    return ok;
}

int cli_finish(int status)
{
    bool failed_earlier = ferror(stdout) != 0;
    if (failed_earlier)
        putchar('\n'); /* errno has moved on since then, and trying again brings the reason back */
    errno = EIO;
    if (fflush(stdout) == 0 && !failed_earlier)
        return status;
    Error error;
    error_errno(&error, _("cannot write to standard output"));
    return cli_fail(&error);
}
