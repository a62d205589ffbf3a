#include "views/levels/recent.h"

#include <stdlib.h>

static Phrase name_of(Origin origin)
{
    if (origin.kind == ORIGIN_SEED)
        /* TRANSLATORS: a generated puzzle's name in the list. */
        return phrase_of(_("Seed %llu"), (unsigned long long)origin.seed);
    return origin.kind == ORIGIN_DAY ? date_text(origin.date) : phrase_of(_("Your own start"));
}

/* They go through the reader of any collection's file. */
void recent_gather(Game *game)
{
    enum { MOST = 96 };
    Library *library = &game->library;
    Buffer text = {0};
    buffer_format(&text, "Theme: %s\n", _("Dailies, new puzzles and starts of your own."));
    const Field **records = visit_list(&game->play.records);
    int count = 0;
    for (const Field **record = records; *record && count < MOST; record++) {
        Puzzle puzzle = visit_puzzle(*record);
        if (library_has(library, &puzzle))
            continue;
        buffer_format(&text, "Level: %s\n%s\n", name_of(puzzle.origin).string, (*record)->key);
        count++;
    }
    collection_free(library->recent);
    /* TRANSLATORS: at most 18 columns. */
    library->recent = collection_read(buffer_span(&text), _("Recent puzzles"), false, &(Error){0});
    if (library->recent)
        library->recent->id = RECENT_ID;
    free(records);
    buffer_free(&text);
}
