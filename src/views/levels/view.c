/* The list of levels: the chapters of every collection, and a page of the chosen one's levels. */
#include "saves/shelf.h"
#include "screen/screen.h"
#include "util/paths.h"
#include "views/box/puzzles.h"
#include "views/levels/cards.h"
#include "views/levels/describe.h"
#include "views/levels/order.h"
#include "words/keys.h"
#include "words/levels.h"
#include "words/progress.h"

enum { LIST_WIDTH = 30, LEAST_LIST_HEIGHT = 11 };

typedef struct {
    const Level *chosen;
    Rect list;    /* the list of chapters; empty where there is no room */
    Rect heading; /* the chapter's name and page; without a list, its neighbours too */
    Cards cards;
    Rect foot; /* under the player's own levels: where their file is */
} Page;

static bool is_mine(const Game *game)
{
    return level_collection(library_chosen(&game->library)) == library_mine(&game->library);
}

static Page page_of(const Game *game, Rect area)
{
    Rect room = rect_inside(area);
    Page page = {.chosen = library_chosen(&game->library)};
    if (is_mine(game) && room.height > LEAST_LIST_HEIGHT)
        page.foot = rect_rows(room, room.height - 1, 1);
    room.height -= page.foot.height;
    if (room.width >= LIST_WIDTH + CARDS_MOST_COLUMNS * CARD_WIDTH &&
        room.height >= LEAST_LIST_HEIGHT) {
        page.list = (Rect){room.y, room.x, room.height, LIST_WIDTH - 2};
        room = (Rect){room.y, room.x + LIST_WIDTH, room.height, room.width - LIST_WIDTH};
    }
    page.cards = cards_within(page.chosen, rect_rows(room, 1, room.height));
    page.heading = (Rect){page.cards.area.y - 1, room.x, 1, room.width};
    return page;
}

static const Chapter *chapter_beside(const Game *game, const Chapter *chapter, int by)
{
    return library_chapter_beside(&game->library, chapter, by);
}

static Phrase stars_of(const Game *game, const Chapter *chapter)
{
    int stars = progress_total(&game->play.records, chapter->levels, chapter->count).stars;
    int most = chapter->count * LEVEL_MOST_STARS;
    Phrase in_words = phrase_of(BY_COUNT(most, "%d/%d star", "%d/%d stars"), stars, most);
    return phrase_of(" %s",
                     paint_either(phrase_of("%d/%d ★", stars, most).string, in_words.string));
}

/* Our levels have two titles in the list: the main path's, and this. */
static const char *title_over(const Chapter *chapter)
{
    const Collection *collection = chapter->collection;
    /* TRANSLATORS: at most 18 columns. */
    return collection->is_ours && !level_is_on_path(chapter->levels)
               ? _("More levels")
               : collection_words(collection, collection->title.string);
}

/* The rows that come before a chapter in the list: a gap between collections, and their titles. */
static int rows_before(const Chapter *chapter)
{
    bool is_first =
        chapter == chapter->collection->chapters || level_ends_path(chapter->levels - 1);
    return !is_first ? 0 : chapter->name ? 2 : 1;
}

/* Draws the list, or with `wanted` finds the chapter in that row. It scrolls with the chosen one.
 */
static const Chapter *walk_list(const Game *game, const Page *page, const int *wanted)
{
    const Chapter *chosen = page->chosen->chapter;
    const Chapter *chapter = chosen;
    for (int y = rows_before(chosen);
         y < page->list.height * 2 / 3 && chapter_beside(game, chapter, -1);) {
        chapter = chapter_beside(game, chapter, -1);
        y += 1 + rows_before(chapter);
    }
    for (int y = 0; chapter && y < page->list.height;
         chapter = chapter_beside(game, chapter, 1), y++) {
        y += rows_before(chapter);
        if (wanted && *wanted == y)
            return chapter;
        if (wanted)
            continue;
        if (rows_before(chapter) == 2)
            paint(page->list, y - 1, 0, STYLE_STRONG, "%s", title_over(chapter));
        paint(page->list, y, 0, chapter == chosen ? style_inverse(STYLE_ACCENT) : STYLE_PLAIN,
              chapter == chosen ? ">%s " : " %s", chapter_name(chapter));
        paint_right(page->list, y, STYLE_FAINT, stars_of(game, chapter).string);
    }
    return NULL;
}

static void draw_heading(const Game *game, const Page *page)
{
    enum { ROOM_FOR_NEIGHBOURS = 70, NEIGHBOUR_WIDTH = 18 };
    const Chapter *chapter = page->chosen->chapter;
    int on_a_page = page->cards.rows * page->cards.columns;
    Phrase words = phrase_of("%s %s", chapter_name(chapter), stars_of(game, chapter).string);
    int number = (int)(page->chosen - chapter->levels) / on_a_page + 1;
    int pages = (chapter->count + on_a_page - 1) / on_a_page;
    if (pages > 1)
        phrase_add(&words, "  %s", phrase_of(_("page %d of %d"), number, pages).string);
    const Chapter *before = chapter_beside(game, chapter, -1);
    const Chapter *after = chapter_beside(game, chapter, 1);
    Rect side = page->heading;
    int spare = max_int((side.width - text_width(span_of(words.string))) / 2 - 1, NEIGHBOUR_WIDTH);
    side.width = page->list.width == 0 && side.width >= ROOM_FOR_NEIGHBOURS ? spare : 0;
    if (before)
        paint(side, 0, 0, STYLE_FAINT, "< %s", chapter_name(before));
    side.x += page->heading.width - side.width;
    if (after)
        paint_right(side, 0, STYLE_FAINT, phrase_of("%s >", chapter_name(after)).string);
    paint_centred(page->heading, 0, STYLE_STRONG, words.string);
}

static bool draw(const Game *game, Rect area, int64_t elapsed_ms UNUSED)
{
    Page page = page_of(game, area);
    const Collection *collection = level_collection(page.chosen);
    Rect border = rect_bottom_border(area);
    Phrase totals = phrase_of(" %s ", collection == levels_numbered()
                                          ? words_standing(game).string
                                          : words_collection_score(game, collection).string);
    Phrase number = phrase_of(" %s ", phrase_of(_("level %d"), page.chosen->number).string);
    paint_border(area,
                 phrase_of(_("Levels: %s"), collection->is_ours
                                                ? title_over(page.chosen->chapter)
                                                : words_collection(collection).string)
                     .string,
                 false);
    if (text_width(span_of(totals.string)) + text_width(span_of(number.string)) < border.width)
        paint(border, 0, 0, STYLE_FAINT, "%s", number.string);
    if (text_width(span_of(totals.string)) <= border.width)
        paint_right(border, 0, STYLE_PLAIN, totals.string);
    Path path;
    if (shelf_path(LIBRARY_MINE, &path, &(Error){0}))
        /* TRANSLATORS: %s is a file. */
        paint(page.foot, 0, 1, STYLE_PLAIN, _("To share, send %s"),
              path_shortened(path.string).string);
    walk_list(game, &page, NULL);
    draw_heading(game, &page);
    cards_draw(game, &page.cards, page.chosen);
    return false;
}

static Phrase click(const Game *game, Rect area, int y, int x)
{
    Page page = page_of(game, area);
    const Level *level = cards_level_at(&page.cards, y, x);
    const Chapter *chapter =
        rect_has(page.list, y, x) ? walk_list(game, &page, &(int){y - page.list.y}) : NULL;
    if (level)
        return phrase_of("pick %d", level->number);
    if (chapter)
        return phrase_of("chapter %d", library_chapter_number(&game->library, chapter));
    if (rect_has(page.heading, y, x))
        return phrase_of(x < page.heading.x + page.heading.width / 2 ? "scroll back" : "scroll on");
    return (Phrase){{0}};
}

static bool is_not_mine(const Game *game)
{
    return !is_mine(game);
}

static bool is_unkept(const Game *game)
{
    return library_is(&game->library, level_collection(library_chosen(&game->library)),
                      VOLUME_OPENED);
}

static bool has_file(const Game *game)
{
    return library_volume_of(&game->library, level_collection(library_chosen(&game->library)));
}

static bool has_changes(const Game *game)
{
    return is_mine(game) || game->library.changes_made > 0;
}

static Phrase advice(const Game *game)
{
    const Chapter *chapter = library_chosen(&game->library)->chapter;
    if (is_mine(game))
        return words_name_keys(
            game, CONTEXT_LEVELS,
            _("To write: {mine title} title, {mine author} author, {mine chapter} chapter, "
              "{mine lesson} lesson, {mine idea} idea."));
    return phrase_of("%s",
                     chapter->theme ? collection_words(chapter->collection, chapter->theme) : "");
}

static void choose_end(Game *game, int end)
{
    const Chapter *chapter = library_chosen(&game->library)->chapter;
    while (chapter_beside(game, chapter, end))
        chapter = chapter_beside(game, chapter, end);
    levels_choose(game, &chapter->levels[end < 0 ? 0 : chapter->count - 1]);
}

/* A move past either end of a chapter goes on into the next. A page on from the last is the first.
 */
static void move_choice(Game *game, Scroll by)
{
    if (by.ends) {
        choose_end(game, by.ends);
        return;
    }
    Page page = page_of(game, screen_area(game, PANEL_OVERLAY));
    const Chapter *chapter = page.chosen->chapter;
    int columns = page.cards.columns;
    int from = (int)(page.chosen - chapter->levels);
    int place = from + by.right + by.down * columns;
    bool has_row_below = by.down > 0 && from / columns < (chapter->count - 1) / columns;
    int beside = by.pages + (place >= chapter->count && !has_row_below) - (place < 0);
    chapter = chapter_beside(game, chapter, beside);
    if (!chapter && by.pages)
        chapter = chapter_beside(game, page.chosen->chapter,
                                 by.pages * (1 - library_chapter_count(&game->library)));
    if (!chapter)
        return;
    if (place < 0)
        place = by.right ? chapter->count : (chapter->count - 1) / columns * columns + from;
    else if (beside && !by.pages)
        place = by.right ? 0 : from % columns;
    levels_choose(game, &chapter->levels[min_int(place, chapter->count - 1)]);
}

static const Level *chosen_level(const Game *game)
{
    return library_chosen(&game->library);
}

static bool choose(Game *game, Error *error UNUSED)
{
    puzzle_open_level(game, library_chosen(&game->library));
    return true;
}

/* clang-format off */
static const Action KEYS[] = {
    {CONTEXT_LEVELS, "Enter", {"next"}, .help = N_("play the chosen level")},
    {CONTEXT_LEVELS, "Left Down Up Right h j k l",
     {"scroll left", "scroll down", "scroll up", "scroll right"}, .help = N_("choose a level")},
    {CONTEXT_LEVELS, "PageUp PageDown", {"scroll back", "scroll on"},
     .help = N_("go to another chapter")},
    {CONTEXT_LEVELS, "Home End", {"scroll first", "scroll last"}, .help = N_("go to the first or the last")},
    {CONTEXT_LEVELS, "t a", {"mine title", "mine author"},
     .help = N_("give your collection a title, or its author")},
    {CONTEXT_LEVELS, "c", {"mine chapter"}, .help = N_("begin a chapter with a level of your own")},
    {CONTEXT_LEVELS, "w i", {"mine lesson", "mine idea"},
     .help = N_("write a level's lesson, or the idea for its goal")},
    {CONTEXT_LEVELS, "D 2", {"daily"}, .help = N_("play the puzzle of the day")},
    {CONTEXT_LEVELS, "Esc q L 1", {"close"}, .help = N_("close the list")},
    {0},
};

static const KeyItem KEY_LINE[] = {
    {"scroll left", N_("choose"), is_not_mine},
    {"scroll back", NC_("key", "chapter"), is_not_mine},
    {"next", NC_("key", "play"), NULL},
    {"close", N_("close"), NULL},
    {"keep levels", NC_("key", "keep"), is_unkept},
    {"edit", N_("edit"), is_mine},
    {"prompt mine rename", N_("rename"), is_mine},
    {"mine earlier", NC_("key", "move"), is_mine},
    {"mine remove", N_("remove"), has_file},
    {"mine undo", N_("undo"), has_changes},
    {"daily", NC_("key", "daily"), NULL},
    {"scroll back", NC_("key", "chapter"), NULL},
    {0},
};

extern const Command LEVEL_COMMANDS[], COLLECTION_COMMANDS[], MINE_COMMANDS[];

const View LEVELS_VIEW = {
    PANEL_OVERLAY, .context = CONTEXT_LEVELS, NC_("set of keys", "levels"), KEYS,
    {LEVEL_COMMANDS, COLLECTION_COMMANDS, MINE_COMMANDS}, KEY_LINE, draw, click, .advice = advice,
    .describe = describe_levels, .choose = choose, .scroll = move_choice, .level = chosen_level,
};
/* clang-format on */
