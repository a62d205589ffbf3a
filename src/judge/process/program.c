#include "judge/process/program.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "judge/process/java.h"
#include "judge/process/launcher.h"
#include "util/paths.h"
#include "util/reader.h"
#include "util/text.h"

enum { MOST_WORDS = 12, BUILD_LIMIT_MS = 120 * 1000 };

/* In these commands, SOURCE, PRODUCT and FOLDER stand for the program's own. */
typedef struct {
    const char *extension;
    Language language;
    const char *build[MOST_WORDS], *start[MOST_WORDS];
} Recipe;

/* clang-format off */
#define C_FLAGS "-O2", "-DONLINE_JUDGE", "-w", "-Wfatal-errors", "SOURCE", "-o", "PRODUCT", "-lm"
static const Recipe RECIPES[] = {
    {".c", LANGUAGE_OTHER, {"cc", "-std=gnu11", C_FLAGS}, {"PRODUCT"}},
    {".cpp", LANGUAGE_OTHER, {"c++", "-std=gnu++17", C_FLAGS}, {"PRODUCT"}},
    {".cc", LANGUAGE_OTHER, {"c++", "-std=gnu++17", C_FLAGS}, {"PRODUCT"}},
    {".py", LANGUAGE_PYTHON, {"python3", "-m", "py_compile", "SOURCE"}, {"python3", "SOURCE"}},
    {".java", LANGUAGE_JAVA, {"javac", "-encoding", "UTF-8", "-nowarn", "-d", "FOLDER", "SOURCE"},
     {"java", "-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=1",
      "-cp", "FOLDER", "PRODUCT"}},
};
/* clang-format on */

/* A script that says how it is run, and may be, is a command. */
static bool is_a_command(const char *name)
{
    char first[2] = {0};
    FILE *file = access(name, X_OK) == 0 ? fopen(name, "r") : NULL;
    bool is_script = file && fread(first, 1, 2, file) == 2 && !memcmp(first, "#!", 2);
    if (file)
        fclose(file);
    Path path;
    return is_script
               ? strchr(name, '/') != NULL
               : !strchr(name, '/') && access(name, F_OK) != 0 && path_of_program(name, &path);
}

static const Recipe *recipe_for(const char *name)
{
    for (const Recipe *recipe = RECIPES; recipe < RECIPES + COUNT_OF(RECIPES); recipe++) {
        if (file_has_extension(name, recipe->extension))
            return is_a_command(name) ? NULL : recipe;
    }
    return NULL;
}

bool program_is_source(const char *name)
{
    return recipe_for(name) != NULL;
}

/* The caller frees the list, and not the words. */
static char **command_of(Program *program, const char *const *words, char **arguments)
{
    size_t count = 0;
    while (arguments[count])
        count++;
    char **command = xcalloc(MOST_WORDS + count + 1, sizeof *command);
    char **next = command;
    for (; *words; words++)
        *next++ = !strcmp(*words, "SOURCE")    ? program->source.string
                  : !strcmp(*words, "PRODUCT") ? program->product.string
                  : !strcmp(*words, "FOLDER")  ? program->folder.string
                                               : (char *)*words;
    memcpy(next, arguments, count * sizeof *arguments);
    return command;
}

/* Korean editors save CP949, which Python and Java refuse even in a comment. So it is blanked out.
 */
static void blank_unless_utf8(Buffer *text)
{
    bool is_utf8 = true;
    for (Span rest = buffer_span(text); is_utf8 && rest.length > 0;)
        is_utf8 = text_take(&rest) != TEXT_INVALID;
    for (size_t i = 0; !is_utf8 && i < text->length; i++)
        text->bytes[i] = (char)((uint8_t)text->bytes[i] >= 0x80 ? '_' : text->bytes[i]);
}

static bool place(Path *path, const char *folder, const char *name, const char *extension,
                  Error *error)
{
    int length = snprintf(path->string, sizeof path->string, "%s/%s%s", folder, name, extension);
    return (size_t)length < sizeof path->string ||
           error_system(error, _("the name of %s is too long"), name);
}

static bool make_folder(Program *program, Error *error)
{
    const char *parent = getenv("TMPDIR");
    Path folder;
    if (!place(&folder, parent && *parent == '/' ? parent : "/tmp", "shmoble-XXXXXX", "", error))
        return false;
    if (!mkdtemp(folder.string))
        return error_errno(error, _("cannot make a folder to build in"));
    program->folder = folder;
    return true;
}

/* The copy keeps its name for the compiler's messages, but for a public class of Java. */
static bool copy_source(Program *program, const char *name, const Recipe *recipe, Error *error)
{
    Buffer text = {0};
    const char *base = path_base(name);
    Phrase stem = phrase_of("%.*s", (int)(strlen(base) - strlen(recipe->extension)), base);
    bool ok = reader_file(name, READER_MAX_BYTES, &text, error) && make_folder(program, error) &&
              place(&program->product, program->folder.string, "a.out", "", error);
    blank_unless_utf8(&text);
    if (ok && recipe->language == LANGUAGE_JAVA) {
        JavaNames names = java_names(buffer_span(&text));
        stem = *names.public_class.string ? names.public_class : stem;
        snprintf(program->product.string, sizeof program->product.string, "%s",
                 names.main_class.string);
        ok = *names.main_class.string ||
             error_system(error, _("%s has no class with a method main"), name);
    }
    ok = ok &&
         place(&program->source, program->folder.string, stem.string, recipe->extension, error) &&
         file_write(program->source.string, buffer_span(&text), error);
    buffer_free(&text);
    return ok;
}

static bool build(Program *program, const char *name, const Recipe *recipe, Buffer *report,
                  Error *error)
{
    Path compiler;
    if (!path_of_program(recipe->build[0], &compiler))
        return error_system(error, _("%s needs %s, which is not installed, or not on the PATH"),
                            name, recipe->build[0]);
    char **command = command_of(program, recipe->build, (char *[]){NULL});
    Launcher launcher = {0};
    Execution execution = {0};
    bool ok = launcher_open(&launcher, command, error) &&
              launcher_execute(&launcher, span_of(""), BUILD_LIMIT_MS, &execution, error);
    if (ok && execution.ending != ENDING_ANSWERED) {
        buffer_add(report, buffer_span(&execution.complaint));
        program_shorten_names(program, report);
        ok = error_system(error, _("%s does not compile"), name);
    }
    execution_free(&execution);
    launcher_close(&launcher);
    free(command);
    return ok;
}

static Language language_of_command(const char *name)
{
    Span base = span_of(path_base(name));
    if (span_starts_with(base, "python") || span_starts_with(base, "pypy") ||
        file_has_extension(name, ".py"))
        return LANGUAGE_PYTHON;
    return span_is(base, "java") ? LANGUAGE_JAVA : LANGUAGE_OTHER;
}

bool program_open(Program *program, char **words, Buffer *report, Error *error)
{
    const Recipe *recipe = recipe_for(words[0]);
    *program = (Program){.language = recipe ? recipe->language : language_of_command(words[0])};
    if (strchr(words[0], ' ') && !words[1] && access(words[0], F_OK) != 0)
        return error_system(
            error, _("there is no file '%s'; if that is a command, drop the quotes around it"),
            text_excerpt(span_of(words[0])).string);
    if (recipe && (!copy_source(program, words[0], recipe, error) ||
                   !build(program, words[0], recipe, report, error)))
        return false;
    if (!recipe && program->language == LANGUAGE_JAVA)
        setenv("JDK_JAVA_OPTIONS", "-Xss512m",
               false); /* Java ignores the system's limit on the stack */
    program->words = recipe ? command_of(program, recipe->start, words + 1)
                            : command_of(program, (const char *[]){NULL}, words);
    return true;
}

static int remove_entry(const char *path, const struct stat *facts UNUSED, int kind UNUSED,
                        struct FTW *where UNUSED)
{
    remove(path);
    return 0;
}

void program_close(Program *program)
{
    enum { OPEN_FOLDERS = 8 };
    if (*program->folder.string)
        nftw(program->folder.string, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(program->words);
    program->words = NULL;
}

void program_shorten_names(const Program *program, Buffer *text)
{
    Buffer shorter = {0};
    for (Span rest = buffer_span(text); rest.length > 0;) {
        if (*program->folder.string && span_take_prefix(&rest, program->folder.string)) {
            span_take_prefix(&rest, "/");
        } else {
            buffer_add_byte(&shorter, rest.at[0]);
            rest = span_after(rest, 1);
        }
    }
    buffer_free(text);
    *text = shorter;
}
