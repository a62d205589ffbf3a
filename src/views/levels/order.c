#include "views/levels/order.h"

#include <stdlib.h>

#include "saves/autosave.h"
#include "saves/shelf.h"
#include "views/box/generate.h"
#include "views/box/moves.h"
#include "views/box/puzzles.h"
#include "views/levels/cards.h"
#include "views/levels/pars.h"
#include "words/box.h"

static bool is_won(const Game *game, const Level *level)
{
    return progress_score(&game->play.records, &level->start).won > 0;
}

const Level *levels_first_unbeaten(const Game *game, const Collection *collection)
{
    const Level *open =
        progress_first_open(&game->play.records, collection->levels, collection->count);
    return open ? open : collection->levels;
}

static Phrase name_of(Origin origin)
{
    if (origin.kind == ORIGIN_SEED)
        /* TRANSLATORS: a generated puzzle's name in the list. */
        return phrase_of(_("Seed %llu"), (unsigned long long)origin.seed);
    return origin.kind == ORIGIN_DAY ? date_text(origin.date) : phrase_of(_("Your own start"));
}

/* Makes a collection of the puzzles played that are in none, by the reader of any file of levels.
 */
static void gather_recent(Game *game)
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
        buffer_format(&text, "Level: %s\n%s\n", name_of(puzzle.origin).string, (*record)->id);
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

/* Plain play lists a whole collection at once, so it waits for the pars of a small one. */
void levels_choose(Game *game, const Level *level)
{
    enum { MOST_IN_PLAIN_PLAY = 200 };
    const Collection *collection = level_collection(level);
    int place = (int)(level - level->chapter->levels);
    game->library.chosen = library_id_of(level);
    if (game->front.plain)
        pars_want(game, collection->levels, min_int(collection->count, MOST_IN_PLAIN_PLAY));
    else
        pars_want(game, level - place % CARDS_MOST,
                  min_int(CARDS_MOST, level->chapter->count - place + place % CARDS_MOST));
}

/* It opens at the level in play, unless the player was last busy with one of their own. */
void levels_open_list(Game *game)
{
    Error error;
    game_open(game, &LEVELS_VIEW);
    autosave_catch_up(game);
    game_report(game, shelf_read(game, &error), &error);
    gather_recent(game);
    const Level *level = library_chosen(&game->library);
    level = level_collection(level) == library_mine(&game->library) ? level : game_level(game);
    levels_choose(game, level ? level : levels_first_unbeaten(game, levels_numbered()));
}

static bool command_chapter(Game *game, Span arguments, Error *error)
{
    uint64_t number;
    levels_open_list(game);
    if (!error_unless_number(arguments, _("the chapter"), 1,
                             (uint64_t)library_chapter_count(&game->library), &number, error)) {
        game_close(game, &LEVELS_VIEW);
        return false;
    }
    levels_choose(
        game, library_chapter_beside(&game->library, levels_numbered()->chapters, (int)number - 1)
                  ->levels);
    return true;
}

static bool command_level(Game *game, Span arguments, Error *error)
{
    uint64_t number;
    if (arguments.length == 0)
        levels_open_list(game);
    else if (error_unless_number(arguments, _("the level"), 1, (uint64_t)levels_numbered()->count,
                                 &number, error))
        puzzle_open_level(game, level_numbered((int)number));
    else
        return false;
    return true;
}

static bool command_pick(Game *game, Span arguments, Error *error)
{
    const Collection *collection = level_collection(library_chosen(&game->library));
    uint64_t number;
    if (!error_unless_number(arguments, _("the level"), 1,
                             (uint64_t)collection_last_number(collection), &number, error))
        return false;
    const Level *level = collection_numbered(collection, (int)number);
    if (level)
        puzzle_open_level(game, level);
    return level || error_input(error, _("That puzzle is bad, and was left out."));
}

/* The next level in the list. The last of all leads to the first that is open, as the path's does.
 */
static const Level *level_onward(const Game *game)
{
    const Level *level = game_level(game);
    const Level *next = level ? level_after(level) : NULL;
    if (!next || (level_ends_path(level) && progress_open_on_path(&game->play.records)))
        return levels_first_unbeaten(game, level ? level_collection(level) : levels_numbered());
    return next;
}

static bool command_next(Game *game, Span arguments UNUSED, Error *error)
{
    if (game_front_view(game)->choose)
        return game_front_view(game)->choose(game, error);
    if (game_puzzle(game)->origin.kind == ORIGIN_SEED)
        return generated_open_another(game, error);
    puzzle_open_level(game, level_onward(game));
    return true;
}

/* It is offered once, in the first level that the player goes on to. */
static void offer_still_view(Game *game)
{
    if (game->settings.knows_views || game->front.plain)
        return;
    game->settings.knows_views = true;
    if (!game_has_message(game)) /* a message would hide the lesson */
        game_tell(game, TONE_PLAIN, words_lesson(game));
    game_add(game, TONE_PLAIN,
             words_name_keys(
                 game, CONTEXT_BOX,
                 _("Hard to think in a box that spins? {set view toggle} switches to a still one, "
                   "and back."))
                 .string);
}

/* A held key acts only on a game that is won, and says nothing in any other. */
static bool command_onward(Game *game, Span arguments UNUSED, Error *error)
{
    const Position *position = game_position(game);
    if (game->front.key_repeats && !box_is_won(position))
        return true;
    if (box_is_lost(position)) {
        game_show_box(game);
        return box_undo(game, error);
    }
    if (!box_is_won(position))
        return command_refuse(
            words_name_keys(
                game, CONTEXT_BOX,
                _("{onward} goes on after a win. To skip this one, use {next} or {level}.")),
            error);
    if (game_puzzle(game)->origin.kind == ORIGIN_SEED)
        return generated_open_another(game, error);
    const Level *next = level_onward(game);
    const Level *level = game_level(game);
    if (level && !level_after(level) && is_won(game, next) && !game->front.plain) {
        levels_open_list(game); /* the whole collection is won */
        return true;
    }
    const Level *open = progress_open_on_path(&game->play.records);
    bool returns_to_path =
        open && level_collection(next)->is_ours && !level_is_on_path(next) && is_won(game, next);
    puzzle_open_level(game, returns_to_path ? open : next);
    offer_still_view(game);
    return true;
}

/* clang-format off */
const Command LEVEL_COMMANDS[] = {
    {"level", "[N]", N_("play a level, or list them"), command_level,
     .keys = {{CONTEXT_BOX, "L 1", .help = N_("choose a level")}}},
    {"chapter", "N", N_("list the levels, at a chapter"), .obey = command_chapter},
    {"pick", "N", N_("play level N of the chosen or present collection"), .obey = command_pick},
    {"onward", "", N_("go on after a win, or take a loss back"), command_onward,
     .keys = {{CONTEXT_BOX, .keys = "Enter"}}},
    {"next", "", N_("play the next level, or the chosen one"), .obey = command_next},
    {"previous", "", N_("go back to the puzzle that you played before"), command_previous,
     .keys = {{CONTEXT_BOX, .keys = "P"}}},
    {0},
};
/* clang-format on */
