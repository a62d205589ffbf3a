#include "words/levels.h"

#include "words/keys.h"
#include "words/progress.h"

Phrase words_level_name(const Game *game, const Level *level)
{
    bool is_bonus = level_is_bonus(level, progress_par(&game->play.records, &level->start));
    return phrase_of(is_bonus ? _("%s (bonus)") : "%s", level_name(level).string);
}

Phrase words_level_title(const Game *game, const Level *level)
{
    const Chapter *chapter = level->chapter;

    /* TRANSLATORS: a chapter, a level's place in it, and the level's name. */
    return phrase_of(level->name ? _("%s, %d of %d: %s") : _("%s, %d of %d"), chapter_name(chapter),
                     (int)(level - chapter->levels) + 1, chapter->count,
                     words_level_name(game, level).string);
}

/* Braces stand for keys only in our own lessons. Anybody else's stay as they are. */
Phrase words_level_lesson(const Game *game, const Level *level)
{
    const char *theme = box_is_original(&level->start) ? NULL : level->chapter->theme;
    const char *lesson = collection_words(level_collection(level), level->lesson ? level->lesson
                                                                   : theme       ? theme
                                                                                 : "");
    return level_collection(level)->is_ours ? words_name_keys(game, CONTEXT_BOX, lesson)
                                            : phrase_of("%s", lesson);
}

static const char *title_of(const Collection *collection)
{
    return collection_words(collection, collection->title.string);
}

Phrase words_collection(const Collection *collection)
{
    /* TRANSLATORS: a collection's title, and its author. */
    return collection->author ? phrase_of(_("%s, by %s"), title_of(collection), collection->author)
                              : phrase_of("%s", title_of(collection));
}

Phrase words_opened(const Game *game, const Collection *collection)
{
    return words_keyed(
        game, CONTEXT_BOX,
        library_is(&game->library, collection, VOLUME_OPENED)
            ? BY_COUNT(collection->count, "%s: %d level. {keep levels} keeps it.",
                       "%s: %d levels. {level} lists them, and {keep levels} keeps them.")
            : BY_COUNT(collection->count, "%s: %d level.", "%s: %d levels. {level} lists them."),
        words_collection(collection).string, collection->count);
}

Phrase words_collection_score(const Game *game, const Collection *collection)
{
    Score score = progress_total(&game->play.records, collection->levels, collection->count);
    return phrase_of(
        /* TRANSLATORS: %s is "7 of 15 stars", or "7 stars". */
        BY_COUNT(collection->count, "%d of %d level won, %s", "%d of %d levels won, %s"), score.won,
        collection->count, words_score(score, collection->count).string);
}

Phrase words_collection_result(const Game *game, const Collection *collection)
{
    /* TRANSLATORS: a collection's title, and the player's score in it. */
    return phrase_of(_("Shmoble, %s: %s"), title_of(collection),
                     words_collection_score(game, collection).string);
}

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
