#include "judge/process/program.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "judge/process/interrupts.h"
#include "judge/process/java.h"
#include "judge/process/launcher.h"
#include "util/paths.h"
#include "util/reader.h"
#include "util/text.h"

enum { MOST_WORDS = 18, BUILD_LIMIT_MS = 120 * 1000 };

/* In these commands, a word in capitals stands for that member of the Program. */
typedef struct {
    const char *extensions; /* between blanks */
    Language language;
    const char *build[MOST_WORDS], *start[MOST_WORDS];
} Recipe;

/*
 * The original judge had GCC 10, which took what later compilers refuse in old C. Of two recipes
 * for an ending, the second is used if the first fails: C++20 takes names that C++17 left free.
 */
/* clang-format off */
#define C_FLAGS "-O2", "-DONLINE_JUDGE", "-DBOJ", "-w", "-Wfatal-errors", "SOURCE", "-o", "PRODUCT", "-lm"
static const Recipe RECIPES[] = {
    {".c", LANGUAGE_OTHER,
     {"cc", "-std=gnu11", "-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-return-mismatch",
      "-Wno-int-conversion", "-Wno-incompatible-pointer-types", C_FLAGS}, {"PRODUCT"}},
    {".cpp .cc .cxx", LANGUAGE_OTHER, {"c++", "-std=gnu++17", C_FLAGS}, {"PRODUCT"}},
    {".cpp .cc .cxx", LANGUAGE_OTHER, {"c++", "-std=gnu++2a", C_FLAGS}, {"PRODUCT"}},
    {".py", LANGUAGE_PYTHON, {"python3", "-I", "-X", "OPTION", "-m", "py_compile", "SOURCE"},
     {"python3", "-B", "SOURCE"}},
    {".java", LANGUAGE_JAVA,
     {"javac", "-encoding", "ENCODING", "-nowarn", "-sourcepath", "OPTION", "-d", "FOLDER", "SOURCE"},
     {"java", "-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=1", "-DBOJ=1",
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

/* The first recipe for a file, from `recipe` on. */
static const Recipe *recipe_for(const char *name, const Recipe *recipe)
{
    for (; recipe < RECIPES + COUNT_OF(RECIPES); recipe++) {
        for (Span rest = span_of(recipe->extensions); rest.length > 0;) {
            if (file_has_extension(name, phrase_of_span(text_take_word(&rest)).string))
                return is_a_command(name) ? NULL : recipe;
        }
    }
    return NULL;
}

bool program_is_source(const char *name)
{
    return recipe_for(name, RECIPES) != NULL;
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
        *next++ = !strcmp(*words, "SOURCE")     ? program->source.string
                  : !strcmp(*words, "PRODUCT")  ? program->product.string
                  : !strcmp(*words, "FOLDER")   ? program->folder.string
                  : !strcmp(*words, "OPTION")   ? program->option.string
                  : !strcmp(*words, "ENCODING") ? (char *)program->encoding
                                                : (char *)*words;
    memcpy(next, arguments, count * sizeof *arguments);
    return command;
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

/* Java wants a file to be named after its public class, so it alone is built from a copy. */
static bool copy_java(Program *program, const char *name, Error *error)
{
    Buffer text = {0};
    bool ok = reader_file(name, READER_MAX_BYTES, &text, error);
    JavaNames names = java_names(buffer_span(&text));
    /* What is not UTF-8 comes from a Korean editor. */
    program->encoding = reader_check_utf8(buffer_span(&text), &(Error){0}) ? "UTF-8" : "MS949";
    program->option = phrase_of("%.*s.", (int)(path_base(name) - name), name);
    snprintf(program->product.string, sizeof program->product.string, "%s",
             names.main_class.string);
    ok = ok &&
         (*names.main_class.string ||
          error_system(error, _("%s has no class with a method main"), name)) &&
         place(&program->source, program->folder.string,
               *names.public_class.string ? names.public_class.string : path_base(name),
               *names.public_class.string ? ".java" : "", error) &&
         file_write(program->source.string, buffer_span(&text), error);
    buffer_free(&text);
    return ok;
}

static bool prepare(Program *program, const char *name, Error *error)
{
    if (access(name, R_OK) != 0)
        return error_errno(error, _("cannot read %s"), name);
    if (!make_folder(program, error))
        return false;
    if (program->language == LANGUAGE_JAVA)
        return copy_java(program, name, error);
    snprintf(program->source.string, sizeof program->source.string, "%s", name);
    program->option = phrase_of("pycache_prefix=%s", program->folder.string);
    return place(&program->product, program->folder.string, "a.out", "", error);
}

/* Says why a build failed, and adds what the compiler said unless it has said that already. */
static bool refuse(const Program *program, const char *name, Buffer *said, Buffer *report,
                   Error *error)
{
    program_shorten_names(program, said);
    if (!span_equals(buffer_span(report), buffer_span(said)))
        buffer_format(report, "%s%s", report->length > 0 ? _("and as C++20:\n") : "",
                      buffer_string(said));
    return span_contains(buffer_span(said), "bits/stdc++.h' file not found") ||
                   span_contains(buffer_span(said), "bits/stdc++.h: No such file")
               ? error_system(error, _("this system's compiler has no <bits/stdc++.h>, which comes "
                                       "with GCC; include the standard headers by name"))
               : error_system(error, _("%s does not compile"), name);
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
              launcher_execute(&launcher, span_of(""), BUILD_LIMIT_MS, &execution, error) &&
              (execution.ending == ENDING_ANSWERED ||
               refuse(program, name, &execution.complaint, report, error));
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
    return span_is(base, "java")            ? LANGUAGE_JAVA
           : span_starts_with(base, "node") ? LANGUAGE_NODE
                                            : LANGUAGE_OTHER;
}

bool program_open(Program *program, char **words, Buffer *report, Error *error)
{
    const Recipe *recipe = recipe_for(words[0], RECIPES);
    *program = (Program){.language = recipe ? recipe->language : language_of_command(words[0])};
    if (strchr(words[0], ' ') && !words[1] && access(words[0], F_OK) != 0)
        return error_system(
            error, _("there is no file '%s'; if that is a command, drop the quotes around it"),
            text_excerpt(span_of(words[0])).string);
    if (recipe && !prepare(program, words[0], error))
        return false;
    while (recipe && !build(program, words[0], recipe, report, error)) {
        if (!(recipe = recipe_for(words[0], recipe + 1)) || !interrupts_attend(0))
            return false;
    }
    buffer_clear(report);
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
