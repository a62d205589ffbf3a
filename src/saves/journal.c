#include "saves/journal.h"

#include <sys/stat.h>
#include <unistd.h>

#include "util/paths.h"
#include "util/phrase.h"

bool journal_needs_renewal(const Journal *journal)
{
    enum { SLACK = 1 << 20 };
    struct stat status;
    return journal->has_gap ||
           (journal->is_open && (journal->length > 2 * journal->first_length + SLACK ||
                                 fstat(journal->descriptor, &status) != 0 || status.st_nlink == 0));
}

static bool create(Journal *journal, const SaveFormat *format, Error *error)
{
    Path *path = &journal->path;
    if (!path_of_state(phrase_of("%s" JOURNAL_INFIX, format->name).string, path, error) ||
        !path_make_folders(path, error))
        return false;
    journal->descriptor = file_create(path);
    journal->is_open = journal->descriptor >= 0;
    return journal->is_open || error_errno(error, _("cannot write %s"), path->string);
}

static bool append(Journal *journal, const Buffer *text, Error *error)
{
    journal->length += text->length;
    return text->failed ? error_memory(error)
                        : file_add(journal->descriptor, buffer_span(text)) ||
                              error_errno(error, _("cannot write %s"), journal->path.string);
}

static void discard(Journal *journal)
{
    if (journal->is_open)
        unlink(journal->path.string);
    journal_close(journal);
}

/* Starts a new file with `lines`. The old file is removed only once the new one is complete. */
static bool renew(Journal *journal, const SaveFormat *format, const Buffer *lines, Error *error)
{
    Journal fresh = {.first_length = lines->length};
    Buffer first_line = {0};
    struct stat status;
    if (journal->is_open && fstat(journal->descriptor, &status) == 0 && status.st_nlink == 0)
        journal_close(journal); /* it was deleted, and the new file may reuse its name */
    save_write_first_line(format, &first_line);
    bool ok = create(&fresh, format, error) && append(&fresh, &first_line, error) &&
              append(&fresh, lines, error);
    buffer_free(&first_line);
    discard(ok ? journal : &fresh);
    if (ok)
        *journal = fresh;
    return ok;
}

bool journal_add(Journal *journal, const SaveFormat *format, Buffer *lines, bool afresh,
                 Error *error)
{
    buffer_add(lines, span_of("end\n"));
    bool ok = afresh || !journal->is_open ? renew(journal, format, lines, error)
                                          : append(journal, lines, error);
    journal->has_gap = !ok;
    return ok;
}

void journal_close(Journal *journal)
{
    if (journal->is_open)
        close(journal->descriptor);
    journal->is_open = false;
}
