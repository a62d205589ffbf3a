/* A file is replaced by writing a temporary file beside it, flushing that, and renaming it. */
#include "util/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef HAVE_STRUCT_STAT_ST_MTIMESPEC
#define st_ctim st_ctimespec
#define st_mtim st_mtimespec
#endif

/* The prefix of a temporary file. It omits the target's name, which may be at the length limit. */
#define TEMPORARY ".shmoble-draft-"

/* Builds the path of the file `name` in the same folder as `path`. */
static bool find_sibling(const char *path, const char *name, Path *sibling)
{
    const char *slash = strrchr(path, '/');
    int folder = slash && name[0] != '/' ? (int)(slash + 1 - path) : 0;
    errno = ENAMETOOLONG;
    return snprintf(sibling->string, PATH_SIZE, "%.*s%s", folder, path, name) < PATH_SIZE;
}

static bool follow_links(const char *path, Path *target)
{
    enum { MOST_LINKS = 40 };
    if (!find_sibling("", path, target))
        return false;
    for (int i = 0; i < MOST_LINKS; i++) {
        Path link = *target;
        Path contents = {{0}};
        if (readlink(link.string, contents.string, PATH_SIZE - 1) < 0)
            return true;
        if (!find_sibling(link.string, contents.string, target))
            return false;
    }
    errno = ELOOP;
    return false;
}

static void copy_owner(int descriptor, const struct stat *like)
{
    int refused =
        geteuid() == 0 && like->st_uid != 0 && fchown(descriptor, like->st_uid, like->st_gid) != 0;
    (void)refused; /* a file system without owners refuses, which does no harm */
}

void file_give_to_owner(int descriptor, const char *path)
{
    Path folder;
    struct stat status;
    if (find_sibling(path, ".", &folder) && stat(folder.string, &status) == 0)
        copy_owner(descriptor, &status);
}

int file_create(Path *path)
{
    size_t length = strlen(path->string);
    int descriptor = -1;
    errno = EEXIST;
    for (int i = 0; descriptor < 0 && errno == EEXIST; i++) {
        size_t room = PATH_SIZE - length;
        errno = ENAMETOOLONG;
        if ((size_t)snprintf(path->string + length, room, "%ld-%d", (long)getpid(), i) < room)
            descriptor = open(path->string, O_RDWR | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (descriptor >= 0) {
        flock(descriptor, LOCK_EX | LOCK_NB);
        file_give_to_owner(descriptor, path->string);
    }
    return descriptor;
}

bool file_is_abandoned(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool is_held = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return !is_held;
}

/* The file is opened for writing, since on NFS no other can be locked. */
bool file_lock(const char *path, int milliseconds, int *descriptor)
{
    *descriptor = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666);
    if (*descriptor < 0)
        return true;
    file_give_to_owner(*descriptor, path);
    /* Any other failure means a file system without locks, where writing is still worth it. */
    for (; flock(*descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; poll(NULL, 0, 1)) {
        if (milliseconds-- == 0)
            return false;
    }
    return true;
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    const uint64_t facts[] = {(uint64_t)status.st_ino, (uint64_t)status.st_size,
                              (uint64_t)status.st_ctim.tv_sec, (uint64_t)status.st_ctim.tv_nsec};
    return span_hash((Span){(const char *)facts, sizeof facts}, 0) | 1;
}

uint64_t file_modified(const struct stat *status)
{
    return (uint64_t)status->st_mtim.tv_sec * 1000 * 1000 +
           (uint64_t)status->st_mtim.tv_nsec / 1000;
}

bool file_add(int descriptor, Span text)
{
    while (text.length > 0) {
        ssize_t count = write(descriptor, text.at, text.length);
        if (count < 0 && errno != EINTR)
            return false;
        text = span_after(text, count < 0 ? 0 : (size_t)count);
    }
    return true;
}

bool file_open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

int file_stream(const char *path)
{
    enum { LAST_OF_A_SHELL = 9 };
    struct stat named;
    struct stat held;
    if (!strcmp(path, "-"))
        return STDOUT_FILENO;
    for (int stream = STDOUT_FILENO; stream <= LAST_OF_A_SHELL && stat(path, &named) == 0;
         stream++) {
        if (fstat(stream, &held) == 0 && held.st_dev == named.st_dev &&
            held.st_ino == named.st_ino && fcntl(stream, F_GETFD) == 0 &&
            (fcntl(stream, F_GETFL) & O_ACCMODE) != O_RDONLY)
            return stream;
    }
    return -1;
}

/* Creates the temporary file in the folder of the path's target. Returns its descriptor, or -1. */
static int begin_temporary(const char *path, Path *target, Path *temporary, Error *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        error_system(error, _("cannot write %s: not an ordinary file"), path);
        return -1;
    }
    bool ok = (!exists || access(path, W_OK) == 0) && follow_links(path, target) &&
              find_sibling(target->string, TEMPORARY, temporary);
    int descriptor = ok ? file_create(temporary) : -1;
    if (descriptor < 0) {
        error_errno(error, _("cannot write %s"), path);
    } else if (exists) {
        copy_owner(descriptor, &old);
        fchmod(descriptor, old.st_mode & 0777);
    }
    return descriptor;
}

/* Flushes the folder so that the rename is durable, and removes abandoned temporary files. */
static void settle_folder(const Path *target)
{
    Path path;
    DIR *folder = find_sibling(target->string, ".", &path) ? opendir(path.string) : NULL;
    if (!folder)
        return;
    for (struct dirent *entry; (entry = readdir(folder));) {
        if (span_starts_with(span_of(entry->d_name), TEMPORARY) &&
            find_sibling(target->string, entry->d_name, &path) && file_is_abandoned(path.string))
            unlink(path.string);
    }
    fsync(dirfd(folder));
    closedir(folder);
}

/* Does the file begin with this text? */
static bool holds(int descriptor, Span text)
{
    char bytes[1 << 16];
    errno = EIO;
    for (size_t at = 0, count; at < text.length; at += count) {
        count = text.length - at < sizeof bytes ? text.length - at : sizeof bytes;
        if (pread(descriptor, bytes, count, (off_t)at) != (ssize_t)count ||
            memcmp(bytes, text.at + at, count) != 0)
            return false;
    }
    return true;
}

/* Adds `text`, and then all that is in `rest`, which may be NULL. */
static bool fill(int descriptor, Span text, FILE *rest)
{
    char bytes[1 << 16];
    bool ok = file_add(descriptor, text);
    for (size_t count; ok && rest && (count = fread(bytes, 1, sizeof bytes, rest)) > 0;)
        ok = file_add(descriptor, (Span){bytes, count});
    return ok && !(rest && ferror(rest));
}

bool file_write_with(const char *path, Span text, FILE *rest, Error *error)
{
    int descriptor = file_stream(path);
    if (descriptor >= 0)
        return (fflush(stdout) == 0 && fill(descriptor, text, rest)) ||
               error_errno(error, _("cannot write %s"), path);
    Path target;
    Path temporary;
    if ((descriptor = begin_temporary(path, &target, &temporary, error)) < 0)
        return false;
    /* Some file systems have no way to be flushed. */
    bool ok = fill(descriptor, text, rest) &&
              (fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP || errno == ENOSYS) &&
              holds(descriptor, text) && rename(temporary.string, target.string) == 0;
    if (ok) {
        settle_folder(&target);
    } else {
        error_errno(error, _("cannot write %s"), path);
        unlink(temporary.string);
    }
    close(descriptor);
    return ok;
}

bool file_write(const char *path, Span text, Error *error)
{
    return file_write_with(path, text, NULL, error);
}

bool file_can_write(const char *path, Error *error)
{
    Path target;
    Path temporary;
    if (file_stream(path) >= 0)
        return true;
    int descriptor = begin_temporary(path, &target, &temporary, error);
    if (descriptor < 0)
        return false;
    unlink(temporary.string);
    close(descriptor);
    return true;
}

bool file_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && !strcasecmp(dot, extension);
}
