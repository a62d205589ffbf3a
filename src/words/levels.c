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
