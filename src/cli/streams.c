#include "cli/streams.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/subcommand.h"
#include "util/reader.h"

void cli_start(void)
{
    signal(SIGXFSZ, SIG_IGN); /* so that a file too large is an error to report, and no crash */
}

void cli_report(const Error *error)
{
    fprintf(stderr, "shmoble: %s\n", error->text);
}

int cli_fail(const Error *error)
{
    cli_report(error);
    return error->is_input ? EXIT_MALFORMED : EXIT_FAILURE;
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
        if (text->failed || is_enough(buffer_span(text)))
            break;
    }
    reader_close(&reader);
    return result != READ_FAILED && (!text->failed || error_memory(error));
}

int cli_finish(int status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    Error error;
    error_file(&error, "write", "to standard output");
    return cli_fail(&error);
}
