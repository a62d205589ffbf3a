#include "saves/journal.h"

#include <sys/stat.h>
#include <unistd.h>

#include "util/paths.h"
#include "util/phrase.h"

static bool is_deleted(const Journal *journal)
{
    struct stat status;
    return fstat(journal->descriptor, &status) != 0 || status.st_nlink == 0;
}

void journal_close(Journal *journal, bool is_folded)
{
    /* If it was deleted, another file may have its name by now. */
    if (journal->is_open && is_folded && !is_deleted(journal))
        unlink(journal->path.string);
    if (journal->is_open)
        close(journal->descriptor);
    journal->is_open = false;
}

static bool append(Journal *journal, Span text, Error *error)
{
    journal->length += text.length;
    return file_add(journal->descriptor, text) ||
           error_errno(error, _("cannot write %s"), journal->path.string);
}

/* Starts a new file with `text`. The old file is removed only once the new one is complete. */
static bool begin(Journal *journal, const SaveFormat *format, Span text, Error *error)
{
    Journal fresh = {.first_length = text.length};
    if (!path_of_state(phrase_of("%s" JOURNAL_INFIX, format->name).string, &fresh.path, error) ||
        !path_make_folders(&fresh.path, error))
        return false;
    fresh.descriptor = file_create(&fresh.path);
    fresh.is_open = fresh.descriptor >= 0;
    bool ok = fresh.is_open ? append(&fresh, text, error)
                            : error_errno(error, _("cannot write %s"), fresh.path.string);
    journal_close(ok ? journal : &fresh, true);
    if (ok)
        *journal = fresh;
    return ok;
}

bool journal_add(Journal *journal, const SaveFormat *format, Records *records, Error *error)
{
    enum { SLACK = 1 << 20 };
    bool is_afresh = journal->has_gap ||
                     (journal->is_open &&
                      (journal->length > 2 * journal->first_length + SLACK || is_deleted(journal)));
    Buffer text = {0};
    if (is_afresh)
        save_write_all(format, records, true, &text);
    else
        save_write_changes(format, records, !journal->is_open, &text);
    bool ok = is_afresh || !journal->is_open ? begin(journal, format, buffer_span(&text), error)
                                             : append(journal, buffer_span(&text), error);
    buffer_free(&text);
    records_forget_changes(records, ok);
    journal->has_gap = !ok;
    return ok;
}
