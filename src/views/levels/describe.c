#include "views/levels/describe.h"

#include "words/levels.h"
#include "words/progress.h"

static void describe_level(const Game *game, const Level *level, Buffer *text)
{
    const Records *records = &game->play.records;
    size_t best = progress_best(records, &level->start).length;
    Phrase par = words_par_sign(progress_par(records, &level->start));
    Phrase moves = best ? phrase_of("%zu", best) : phrase_of("-");
    /* TRANSLATORS: two columns of the list of levels. Each %s is a padded number. */
    Phrase figures = phrase_of(_("par %s  best %s"), phrase_padded(par.string, 2).string,
                               phrase_padded(moves.string, 3).string);
    Phrase name = words_level_name(game, level);
    if (progress_score(records, &level->start).helped)
        name = phrase_of(_("%s (won with help)"), name.string);
    buffer_format(text, "%2d  %s %s\n", level->number, figures.string, name.string);
}

/* A chapter's heading comes before its first level. */
static void describe_collection(const Game *game, const Collection *collection, Buffer *text)
{
    for (const Level *level = collection->levels; level; level = level_after(level)) {
        const Chapter *chapter = level->chapter;
        if (level == chapter->levels)
            buffer_format(text, "%s: %s.\n", chapter_name(chapter),
                          words_score(progress_total(&game->play.records, level, chapter->count),
                                      chapter->count)
                              .string);
        describe_level(game, level, text);
    }
}

void describe_levels(const Game *game, Buffer *text)
{
    const Collection *chosen = level_collection(library_chosen(&game->library));
    bool is_numbered = chosen == levels_numbered();
    describe_collection(game, chosen, text);
    buffer_format(text, "%s.\n",
                  is_numbered ? words_standing(game).string
                              : words_collection_result(game, chosen).string);
    /* TRANSLATORS: "level", "pick" and "chapter" are commands, and stay as they are. */
    buffer_add(text, span_of(is_numbered ? _("To play one, type level and its number.\n")
                                         : _("To play one, type pick and its number.\n")));
    const Collection *other;
    for (int i = 0; (other = library_collection(&game->library, i)); i++) {
        if (other != chosen)
            buffer_format(text, _("For %s, type chapter %d.\n"), words_collection(other).string,
                          library_chapter_number(&game->library, other->chapters));
    }
}
