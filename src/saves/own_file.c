#include "saves/own_file.h"

#include <errno.h>
#include <unistd.h>

#include "util/paths.h"
#include "util/reader.h"

bool own_file_open(OwnFile *file, const char *path, size_t limit, Error *error)
{
    enum { PATIENCE_MS = 10 * 1000 };
    Path lock;
    *file = (OwnFile){path, limit, .lock = -1};
    snprintf(lock.string, PATH_SIZE, "%.*s.lock", (int)(path_base(path) - path), path);
    if (!path_make_folders(&lock, error))
        return false;
    if (!file_lock(lock.string, PATIENCE_MS, &file->lock))
        return error_system(error, _("another game is changing %s"), path);
    return (access(path, F_OK) != 0 && errno == ENOENT) ||
           reader_file(path, limit, &file->text, error);
}

void own_file_close(OwnFile *file)
{
    if (file->lock >= 0)
        close(file->lock);
    buffer_free(&file->text);
}

bool own_file_check_encoding(const OwnFile *file, Error *error)
{
    return reader_check_utf8(buffer_span(&file->text), error) ||
           error_at(error, _("%s is left as it is"), path_shortened(file->path).string);
}

bool own_file_back_up(const OwnFile *file, Error *error)
{
    Buffer path = {0};
    buffer_format(&path, "%s~", file->path);
    bool ok =
        file->text.length == 0 || file_write(buffer_string(&path), buffer_span(&file->text), error);
    buffer_free(&path);
    return ok;
}

bool own_file_write(const OwnFile *file, Span text, Error *error)
{
    if (text.length > file->limit)
        return error_input(error, _("%s would pass the limit of %zu MB"), file->path,
                           file->limit >> 20);
    return text.length > 0
               ? file_write(file->path, text, error)
               : unlink(file->path) == 0 || error_errno(error, _("cannot write %s"), file->path);
}
