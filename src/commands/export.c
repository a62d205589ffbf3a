/*
 * shmoble-draw runs as a child, on one socket: the panel's text goes in at its standard input, and
 * its progress and any error come back from its standard error. A job tends both without ever
 * waiting.
 */
#include "commands/export.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "commands/questions.h"
#include "util/paths.h"
#include "util/text.h"

#define PROGRAM "shmoble-draw"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

/* A picture that a child is writing. */
typedef struct {
    pid_t child;
    int socket;
    Buffer unsent, heard;
    Path file;
} Export;

/* Tries the installed name, which configure may have changed, then the name in the build folder. */
Path export_program(void)
{
    static const char *const NAMES[] = {INSTALLED_DRAW_NAME, PROGRAM};
    Path path;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (path_beside_program(NAMES[i], &path) && access(path.string, X_OK) == 0)
            return path;
    }
    return (Path){INSTALLED_DRAW_NAME};
}

bool export_cannot_start(Error *error)
{
    if (errno != ENOENT)
        return error_errno(error, _("cannot run %s"), PROGRAM);
    return error_system(error,
                        _("pictures need %s, which is missing; install Pango and giflib "
                          "(libpango1.0-dev and libgif-dev) and build again"),
                        PROGRAM);
}

/* The caller frees the text, even if this fails. */
static bool export_view(Game *game, ExportKind kind, Exported *exported, Error *error)
{
    const View *view = game_view_in(game, game->display.focus);
    *exported = (Exported){0};
    return view->export
               ? view->export(game, kind, exported, error)
               : error_input(
                     error,
                     _("export writes the panel in focus: a game in the box, or the fireballs."));
}

static bool export_text(Game *game, Error *error)
{
    Exported exported;
    bool ok = export_view(game, EXPORT_TEXT, &exported, error) &&
              question_write_text(game, buffer_span(&exported.text), error);
    buffer_free(&exported.text);
    return ok;
}

static void end_child(Game *game UNUSED, void *state)
{
    Export *export = state;
    if (export->child > 0) {
        kill(export->child, SIGTERM);
        kill(export->child, SIGCONT);
        waitpid(export->child, NULL, 0);
    }
    close(export->socket);
    buffer_free(&export->unsent);
    buffer_free(&export->heard);
    free(export);
}

static void send_game(Export *export)
{
    while (export->unsent.length > 0) {
        ssize_t sent = write(export->socket, export->unsent.bytes, export->unsent.length);
        if (sent < 0)
            return;
        buffer_drop(&export->unsent, (size_t)sent);
    }
    shutdown(export->socket, SHUT_WR);
}

/* Keeps what follows the last carriage return. Returns whether the child has closed its end. */
static bool listen_to_child(Export *export)
{
    char bytes[ERROR_TEXT_SIZE];
    ssize_t count;
    while ((count = read(export->socket, bytes, sizeof bytes)) > 0) {
        for (ssize_t i = 0; i < count; i++) {
            if (bytes[i] == '\r')
                buffer_clear(&export->heard);
            else
                buffer_add_byte(&export->heard, bytes[i]);
        }
    }
    return count == 0 || (errno != EAGAIN && errno != EINTR);
}

static bool advance_export(Game *game, Error *error)
{
    Export *export = game->jobs[JOB_EXPORT].state;
    send_game(export);
    bool over = listen_to_child(export);
    Span heard = text_trim(buffer_span(&export->heard));
    Excerpt name = text_excerpt(span_of(path_base(export->file.string)));
    game->jobs[JOB_EXPORT].progress =
        /* TRANSLATORS: a file's name, and how far the writing has come. */
        heard.length > 0 ? phrase_of(_("Writing %s: %s"), name.string, text_excerpt(heard).string)
                         : phrase_of(_("Writing %s"), name.string);
    if (!over)
        return true;
    int status = 0;
    bool ok = waitpid(export->child, &status, 0) < 0 ? heard.length == 0 : status == 0;
    export->child = 0;
    Span cause = heard;
    game->question.if_yes = NULL; /* the message below replaces any question on the screen */
    if (ok)
        game_say(game, TONE_GOOD, _("Wrote %s."), export->file.string);
    else if (span_is(text_take_word(&cause), "shmoble:"))
        error_system(error, "%.*s", (int)cause.length, cause.at);
    else
        /* TRANSLATORS: a program's name, and whatever it printed. */
        error_system(error, _("%s failed. %s"), PROGRAM, phrase_of_span(heard).string);
    game_stop(game, JOB_EXPORT);
    return ok;
}

/* Returns 0 or an errno. */
static int spawn(Export *export, int childs_end, bool smooth, Exported *exported)
{
    Path program = export_program();
    Phrase option = phrase_of("%s", exported->option ? exported->option : smooth ? "--smooth" : "");
    char *words[] = {program.string,
                     "--progress",
                     "--caption",
                     exported->caption.string,
                     "-o",
                     export->file.string,
                     *option.string ? option.string : NULL,
                     NULL};
    posix_spawn_file_actions_t actions;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure)
        return failure;
    for (int stream = STDIN_FILENO; !failure && stream <= STDERR_FILENO; stream++)
        failure = posix_spawn_file_actions_adddup2(&actions, childs_end, stream);
    if (!failure)
        failure = posix_spawnp(&export->child, program.string, &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static bool start_child(Game *game, bool smooth, Error *error)
{
    enum { PAUSE_MS = 40 };
    int ends[2] = {-1, -1};
    Exported exported;
    bool is_film = file_has_extension(game->question.file.string, ".gif");
    if (!export_view(game, is_film ? EXPORT_FILM : EXPORT_PICTURE, &exported, error) ||
        (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0 && !export_cannot_start(error))) {
        buffer_free(&exported.text);
        return false;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    Export *export = xcalloc(1, sizeof *export);
    *export = (Export){.socket = ends[0], .unsent = exported.text, .file = game->question.file};
    int failure = spawn(export, ends[1], smooth, &exported);
    close(ends[1]);
    if (failure) {
        export->child = 0;
        end_child(game, export);
        errno = failure;
        return export_cannot_start(error);
    }
    game->jobs[JOB_EXPORT] = (Job){advance_export, end_child, PAUSE_MS, .state = export};
    return advance_export(game, error);
}

static bool export_picture(Game *game, Error *error)
{
    return start_child(game, false, error);
}

static bool export_smooth(Game *game, Error *error)
{
    return start_child(game, true, error);
}

static const Choice OPTIONS[] = {{"--smooth", true}, {0}};

static bool command_export(Game *game, Span arguments, Error *error)
{
    Span rest = arguments;
    bool smooth = span_is(text_take_word(&rest), OPTIONS[0].word);
    if (!path_typed(smooth ? rest : arguments, &game->question.file, error))
        return false;
    const char *name = game->question.file.string;
    bool moving = file_has_extension(name, ".gif");
    if (smooth && !moving)
        return error_input(error, _("--smooth is for a .gif"));
    if (file_has_extension(name, ".txt"))
        return question_overwrite(game, export_text, error);
    if (!moving && !file_has_extension(name, ".png"))
        return error_input(error, _("%s: the extension must be .png, .gif or .txt"),
                           text_excerpt(span_of(path_base(name))).string);
    if (game->jobs[JOB_EXPORT].advance)
        return error_input(error, _("Another picture is still being written."));
    return question_overwrite(game, smooth ? export_smooth : export_picture, error);
}

/* clang-format off */
const Command EXPORT_COMMANDS[] = {
    {"export", "[--smooth] FILE", N_("write the panel in focus as .png, .gif or .txt"), command_export,
     COMMAND_TAKES_FILE, .choices = OPTIONS},
    {0},
};
/* clang-format on */
