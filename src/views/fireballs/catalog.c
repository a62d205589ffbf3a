#include "views/fireballs/catalog.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "commands/questions.h"
#include "saves/own_file.h"
#include "util/paths.h"
#include "util/reader.h"
#include "util/text.h"
#include "views/fireballs/edits.h"

#define FOLDER "grids/"
#define ENDING ".txt"

static bool path_of(const char *name, Path *path, Error *error)
{
    return path_of_data(phrase_of(FOLDER "%s" ENDING, name).string, path, error);
}

static void add(Catalog *catalog, Span name, Section section, const Scenario *scenario)
{
    catalog->grids =
        array_reserve(catalog->grids, &catalog->capacity, catalog->count + 1, sizeof(NamedGrid));
    catalog->grids[catalog->count++] =
        (NamedGrid){xstrdup(phrase_of_span(name).string), section, scenario};
}

/* A file whose name could not be shown or typed is passed over. */
static void add_own(Catalog *catalog)
{
    Path folder;
    struct dirent **entries = NULL;
    int count = path_of_data(FOLDER, &folder, &(Error){0})
                    ? scandir(folder.string, &entries, NULL, alphasort)
                    : 0;
    for (int i = 0; i < count; i++) {
        const char *file = entries[i]->d_name;
        Span name = {file, strlen(file) - strlen(ENDING)};
        if (strlen(file) > strlen(ENDING) && !strcmp(file + name.length, ENDING) &&
            file[0] != '.' && command_read_name(name, &(Phrase){{0}}, &(Error){0}) &&
            !scenario_named(name))
            add(catalog, name, SECTION_OWN, NULL);
        free(entries[i]);
    }
    free(entries);
}

Catalog catalog_read(const Game *game)
{
    Catalog catalog = {0};
    for (int i = 0; SCENARIOS[i].name; i++) {
        if (i == SCENARIOS_TO_WATCH && game->autosave)
            add_own(&catalog);
        add(&catalog, span_of(SCENARIOS[i].name),
            i < SCENARIOS_TO_WATCH ? SECTION_TO_WATCH : SECTION_TO_CHECK, &SCENARIOS[i]);
    }
    return catalog;
}

void catalog_free(Catalog *catalog)
{
    for (size_t i = 0; i < catalog->count; i++)
        free(catalog->grids[i].name);
    free(catalog->grids);
    *catalog = (Catalog){0};
}

size_t catalog_find(const Catalog *catalog, Span name)
{
    size_t i = 0;
    while (i < catalog->count &&
           !(catalog->grids[i].scenario ? span_is_like : span_is)(name, catalog->grids[i].name))
        i++;
    return i;
}

bool catalog_parse(const NamedGrid *grid, Problem *problem, Error *error)
{
    Path path;
    Source source = {0};
    if (grid->scenario)
        return fireball_parse(span_of(grid->scenario->input), problem, error);
    bool ok = path_of(grid->name, &path, error) && fireballs_read_file(path.string, &source, error);
    *problem = source.problem;
    return ok;
}

bool catalog_load(Game *game, const NamedGrid *grid, Error *error)
{
    Source source = {.name = phrase_of("%s", grid->name)};
    if (!catalog_parse(grid, &source.problem, error) || !fireballs_load(game, source, error))
        return false;
    if (grid->scenario) /* a screen shows it as advice */
        game_narrate(game, words_name_keys(game, CONTEXT_FIREBALLS, _(grid->scenario->lesson)));
    return true;
}

static const char *present_name(const Game *game)
{
    return fireball_history_episode(&fireballs_of(game)->history)->source->name.string;
}

/* The round passes over a file that cannot be read, or it would stop there for ever. */
static bool load_next(Game *game, const Catalog *catalog, Error *error)
{
    size_t next = catalog_find(catalog, span_of(present_name(game))) + 1;
    for (; next < catalog->count && catalog->grids[next].section != SECTION_TO_CHECK; next++) {
        if (catalog_load(game, &catalog->grids[next], error))
            return true;
    }
    return catalog_load(game, catalog->grids, error);
}

static bool command_scenario(Game *game, Span arguments, Error *error)
{
    Catalog catalog = catalog_read(game);
    size_t place = catalog_find(&catalog, text_unquote(arguments));
    bool ok = arguments.length == 0 ? load_next(game, &catalog, error)
              : place < catalog.count
                  ? catalog_load(game, &catalog.grids[place], error)
                  : command_refuse(words_keyed(game, CONTEXT_FIREBALLS,
                                               _("No grid is called '%s'. {grids} lists them."),
                                               text_excerpt(arguments).string),
                                   error);
    catalog_free(&catalog);
    return ok;
}

static void complete_scenario(const Game *game, Span before, Buffer *words)
{
    Catalog catalog = catalog_read(game);
    for (size_t i = 0; i < catalog.count && before.length == 0; i++)
        buffer_format(words, "%s ", catalog.grids[i].name);
    catalog_free(&catalog);
}

/* Writes `question.file`, and goes on with it as the input, under `question.name`. */
static bool save(Game *game, Error *error)
{
    const char *path = game->question.file.string;
    Buffer text = {0};
    OwnFile file;
    bool ok = own_file_open(&file, path, READER_MAX_BYTES, error) &&
              fireballs_write_run(game, &text, error) && own_file_back_up(&file, error) &&
              own_file_write(&file, buffer_span(&text), error);
    own_file_close(&file);
    buffer_free(&text);
    if (!ok ||
        !catalog_load(game, &(NamedGrid){game->question.name.string, SECTION_OWN, NULL}, error))
        return false;
    game_say(game, TONE_GOOD, _("Saved %s in %s"), game->question.name.string,
             path_shortened(path).string);
    game_add(game, TONE_PLAIN, _("(export NAME.gif makes a film of it)."));
    return true;
}

bool catalog_remove(Game *game, const NamedGrid *grid, Error *error)
{
    Path path;
    Path backup;
    if (grid->scenario)
        return error_input(error, _("Only a grid of your own can be removed."));
    if (!path_of(grid->name, &path, error) ||
        !path_of_data(phrase_of(FOLDER "%s" ENDING "~", grid->name).string, &backup, error))
        return false;
    if (rename(path.string, backup.string) != 0)
        return error_system(error, "%s: %s", path_shortened(path.string).string, strerror(errno));
    game_say(game, TONE_PLAIN, _("Removed %s. Its file is now %s"), grid->name,
             path_shortened(backup.string).string);
    return true;
}

bool catalog_save(Game *game, Span arguments, Error *error)
{
    const char *name = game->question.name.string;
    Path *path = &game->question.file;
    if (arguments.length == 0 && !game->front.plain) {
        bool is_own = path_of(present_name(game), path, error) && access(path->string, F_OK) == 0;
        game->pending.request = REQUEST_PROMPT;
        game->pending.prompt_text = phrase_of("save %s", is_own ? present_name(game) : "");
        return true;
    }
    if (!command_read_name(arguments, &game->question.name, error))
        return false;
    if (strchr(name, '/') || name[0] == '.')
        return error_input(
            error, _("A grid's name has no / and no dot first. To choose the file, use write."));
    if (scenario_named(span_of(name)))
        return error_input(error, _("A scenario is called %s already. Choose another name."), name);
    if (!path_of(name, path, error))
        return false;
    if (access(path->string, F_OK) != 0 || !strcmp(name, present_name(game)))
        return save(game, error);
    question_ask(game, save,
                 phrase_of(_("You have another grid called %s. Replace it?"), name).string);
    return true;
}

/* clang-format off */
const Command CATALOG_COMMANDS[] = {
    {"scenario", "[NAME]", N_("load a scenario, a grid of yours, or the next"),
     command_scenario, .complete = complete_scenario,
     .keys = {{CONTEXT_FIREBALLS, "s", .help = N_("load the next scenario")}}},
    {0},
};
/* clang-format on */
