/*
 * make-levels PATH FILE...: reads our own files as one collection, with the reader that every
 * collection goes through, and prints it as C. The first file is the main path. So a bad level
 * fails the build, and the game's first screen waits for no reading.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "levels/collection.h"
#include "util/reader.h"

/* The room for a level's name on its card, a chapter's in the list, and a line under the box. */
enum { CARD_COLUMNS = 15, LIST_COLUMNS = 18, LINE_COLUMNS = 78 };

static void print_string(const char *name, const char *text, int columns)
{
    if (!text)
        return;
    printf("\n        /* TRANSLATORS: at most %d columns. */\n        .%s = N_(\"", columns, name);
    for (; *text; text++)
        printf(*text == '"' || *text == '\\' || *text == '?' ? "\\%c" : "%c", *text);
    printf("\"),");
}

static void print_level(const Level *level)
{
    const Position *start = &level->start;
    printf("    {{{%#" PRIx64 ", %#" PRIx64 "}, {", start->box.cells, start->box.holes);
    for (size_t i = 0; i < PIECE_COUNT; i++)
        printf(" %#" PRIx64 ",", start->pieces[i]);
    printf("}, .turn = 0},");
    printf(" &chapters[%d], .number = %d,",
           (int)(level->chapter - level_collection(level)->chapters), level->number);
    print_string("name", level->name, CARD_COLUMNS);
    print_string("lesson", level->lesson, LINE_COLUMNS);
    print_string("idea", level->idea, LINE_COLUMNS);
    puts("},");
}

static void print_collection(const Collection *collection, int path_length)
{
    puts("#include \"levels/levels.h\"\n\nextern const Collection NUMBERED_LEVELS;");
    printf("extern const int PATH_LENGTH;\nconst int PATH_LENGTH = %d;\n", path_length);
    printf("static Chapter chapters[%d];\nstatic Level levels[] = {\n", collection->chapter_count);
    for (int i = 0; i < collection->count; i++)
        print_level(&collection->levels[i]);
    puts("};\nstatic Chapter chapters[] = {");
    for (int i = 0; i < collection->chapter_count; i++) {
        const Chapter *chapter = &collection->chapters[i];
        printf("    {&NUMBERED_LEVELS, .levels = &levels[%d], .count = %d,",
               (int)(chapter->levels - collection->levels), chapter->count);
        print_string("name", chapter->name, LIST_COLUMNS);
        print_string("theme", chapter->theme, LINE_COLUMNS);
        puts("},");
    }
    puts("};\nconst Collection NUMBERED_LEVELS = {NUMBERED_ID, true, .levels = levels,");
    printf("    .chapters = chapters, .count = %d, .chapter_count = %d,", collection->count,
           collection->chapter_count);
    print_string("title.string", collection->title.string, LIST_COLUMNS);
    puts("};");
}

int main(int argc, char **argv)
{
    Buffer all = {0};
    Error error = {.text = "give PATH FILE..."};
    Collection *collection = NULL;
    int path_length = 0;
    bool ok = argc > 1;
    for (int i = 1; ok && i < argc; i++) {
        Buffer text = {0};
        ok = reader_file(argv[i], READER_MAX_BYTES, &text, &error);
        buffer_add(&all, buffer_span(&text));
        buffer_free(&text);
        collection_free(collection);
        collection = ok ? collection_read(buffer_span(&all), "The main path", true, &error) : NULL;
        ok = collection && !collection_has_fault(collection, &error);
        path_length = ok && i == 1 ? collection->count : path_length;
    }
    if (ok)
        print_collection(collection, path_length);
    else
        fprintf(stderr, "make-levels: %s\n", error.text);
    collection_free(collection);
    buffer_free(&all);
    return ok && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
