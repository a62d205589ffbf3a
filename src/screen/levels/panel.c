/* The list of levels: a chapter at a time, with a picture of each level. */
#include "commands/box/levels.h"
#include "commands/box/puzzles.h"
#include "saves/autosave.h"
#include "screen/box/art.h"
#include "screen/screen.h"
#include "words/panels.h"
#include "words/progress.h"

enum { CARD_WIDTH = 19, CARD_HEIGHT = BOX_GRID + 2, LIST_WIDTH = 28 };

typedef struct {
    int place; /* the chosen level's place in the order of the chapters */
} State;

static int chosen_place(const Game *game)
{
    return ((const State *)game->display.state)->place;
}

static void choose_place(Game *game, int place)
{
    ((State *)game->display.state)->place = clamp_int(place, 0, LEVEL_COUNT - 1);
}

typedef struct {
    Rect list;    /* the list of chapters; empty where there is no room */
    Rect heading; /* without a list: the names of this chapter and its neighbours */
    Rect cards;
    int rows, columns;
    int first; /* the place of the first card */
} Page;

static Page page_of(const Game *game, Rect area)
{
    enum { MOST_COLUMNS = CHAPTER_LEVELS / 2 };
    Rect inside = rect_inside(area);
    Page page = {.heading = rect_rows(inside, 0, 1), .cards = rect_rows(inside, 1, inside.height)};
    if (inside.width >= LIST_WIDTH + MOST_COLUMNS * CARD_WIDTH && inside.height > CHAPTER_COUNT) {
        page = (Page){.list = {inside.y, inside.x, inside.height, LIST_WIDTH}, .cards = inside};
        page.cards.x += LIST_WIDTH;
        page.cards.width -= LIST_WIDTH;
    }
    page.rows = page.cards.height >= 2 * CARD_HEIGHT ? 2 : 1;
    for (page.columns = MOST_COLUMNS;
         page.columns > 1 && page.columns * CARD_WIDTH > page.cards.width;)
        page.columns /= 2;
    /* A card is no higher than it is wide, and a character is twice as high as wide. */
    int height = min_int(page.cards.height,
                         page.rows * max_int(page.cards.width / page.columns / 2 + 1, CARD_HEIGHT));
    page.cards = rect_rows(page.cards, (page.cards.height - height) / 2, height);
    page.first = chosen_place(game) - chosen_place(game) % (page.rows * page.columns);
    return page;
}

static Rect card_of(const Page *page, int index)
{
    int height = page->cards.height / page->rows;
    int width = page->cards.width / page->columns;
    return (Rect){page->cards.y + index / page->columns * height,
                  page->cards.x + index % page->columns * width, height, width};
}

/* Each chapter has two rows of the list, if they fit. */
static Rect list_row(const Page *page, int chapter)
{
    int pitch = page->list.height >= 2 * CHAPTER_COUNT ? 2 : 1;
    Rect row = rect_rows(page->list,
                         (page->list.height - pitch * CHAPTER_COUNT + 1) / 2 + pitch * chapter, 1);
    row.width -= 2;
    return row;
}

/* The stars, and as much as fits of the best, the par and whether a game is under way. */
static void draw_score(const Game *game, int level, Rect border)
{
    Score score = records_score(&game->play.records, level, 1);
    size_t best = records_best(&game->play.records, level);
    int par = level_numbered(level)->par;
    Phrase stars = words_stars(game, score.stars);
    Phrase notes[] = {phrase_of("par %d", par), phrase_of("par %d", par)};
    if (best > 0) {
        notes[0] =
            phrase_of(score.unfinished ? "best %zu, unfinished" : "best %zu, par %d", best, par);
        notes[1] = phrase_of(score.unfinished ? "%zu, playing" : "best %zu", best);
    } else if (score.helped) {
        notes[0] = phrase_of("won with help");
        notes[1] = phrase_of("won, helped");
    } else if (score.unfinished) {
        notes[0] = notes[1] = phrase_of("unfinished");
    }
    bool fits = LEVEL_MOST_STARS + paint_width(span_of(notes[0].string)) + 3 <= border.width;
    paint_centred_pair(border, 0, score.stars ? STYLE_GOLD : STYLE_FAINT,
                       phrase_of(" %s", stars.string).string,
                       score.unfinished ? STYLE_ACCENT
                       : score.won      ? STYLE_PLAIN
                                        : STYLE_FAINT,
                       phrase_of("%s ", notes[!fits].string).string);
}

static BoxArt picture_on(Rect card, const BoxFrame *frame, int most)
{
    Rect room = {card.y + 1, card.x + 1, card.height - 2, card.width - 2};
    return box_art_within(frame, room, FIT_THIS_TURN, most);
}

static BoxFrame frame_of_level(int level)
{
    Position start = level_start(level);
    return box_frame_at_rest(&start);
}

static void draw_card(const Game *game, int place, Rect card, int scale)
{
    int level = level_at(place);
    BoxFrame frame = frame_of_level(level);
    BoxArt art = picture_on(card, &frame, scale);
    box_art_draw(&art, &frame);
    paint_border(card, level_numbered(level)->name, place == chosen_place(game));
    draw_score(game, level, rect_bottom_border(card));
}

/* All the pictures of a page are of one scale. */
static void draw_cards(const Game *game, const Page *page)
{
    int scale = ART_MAX_SCALE;
    for (int i = 0; i < page->rows * page->columns; i++) {
        BoxFrame frame = frame_of_level(level_at(page->first + i));
        scale = picture_on(card_of(page, i), &frame, scale).scale;
    }
    for (int i = 0; i < page->rows * page->columns; i++)
        draw_card(game, page->first + i, card_of(page, i), scale);
}

static Phrase chapter_stars(const Game *game, const Chapter *chapter)
{
    return phrase_of("%d/%d %s",
                     records_score(&game->play.records, chapter->first, CHAPTER_LEVELS).stars,
                     CHAPTER_LEVELS * LEVEL_MOST_STARS, paint_either("★", "stars"));
}

static void draw_list(const Game *game, const Page *page, int chosen)
{
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        Rect row = list_row(page, i);
        paint(row, 0, 0, i == chosen ? style_inverse(STYLE_ACCENT) : STYLE_PLAIN,
              i == chosen ? ">%s " : " %s", CHAPTERS[i].name);
        paint_right(row, 0, STYLE_FAINT, chapter_stars(game, &CHAPTERS[i]).string);
    }
}

static void draw_heading(const Game *game, Rect row, int chosen)
{
    enum { ROOM_FOR_NEIGHBOURS = 70 };
    if (row.width >= ROOM_FOR_NEIGHBOURS && chosen > 0)
        paint(row, 0, 0, STYLE_FAINT, "< %s", CHAPTERS[chosen - 1].name);
    if (row.width >= ROOM_FOR_NEIGHBOURS && chosen + 1 < CHAPTER_COUNT)
        paint_right(row, 0, STYLE_FAINT, phrase_of("%s >", CHAPTERS[chosen + 1].name).string);
    paint_centred(row, 0, STYLE_STRONG,
                  phrase_of("%d. %s  %s", chosen + 1, CHAPTERS[chosen].name,
                            chapter_stars(game, &CHAPTERS[chosen]).string)
                      .string);
}

static bool draw(const Game *game, Rect area, int64_t elapsed_ms UNUSED)
{
    Page page = page_of(game, area);
    int chosen = chosen_place(game) / CHAPTER_LEVELS;
    Rect border = rect_bottom_border(area);
    Phrase totals = phrase_of(" %s ", words_standing(game).string);
    Phrase number = phrase_of(" :level %d ", level_at(chosen_place(game)));
    paint_border(area, "Levels", false);
    if (paint_width(span_of(totals.string)) + paint_width(span_of(number.string)) < border.width)
        paint(border, 0, 0, STYLE_FAINT, "%s", number.string);
    if (paint_width(span_of(totals.string)) <= border.width)
        paint_right(border, 0, STYLE_PLAIN, totals.string);
    if (page.list.width > 0)
        draw_list(game, &page, chosen);
    else
        draw_heading(game, page.heading, chosen);
    draw_cards(game, &page);
    return false;
}

static Phrase click(const Game *game, Rect area, int y, int x)
{
    Page page = page_of(game, area);
    for (int i = 0; i < page.rows * page.columns; i++) {
        if (rect_has(card_of(&page, i), y, x))
            return phrase_of("level %d", level_at(page.first + i));
    }
    for (int i = 0; i < CHAPTER_COUNT && page.list.width > 0; i++) {
        if (rect_has(list_row(&page, i), y, x))
            return phrase_of("chapter %d", i + 1);
    }
    if (rect_has(page.heading, y, x))
        return phrase_of(x < page.heading.x + page.heading.width / 2 ? "scroll back" : "scroll on");
    return (Phrase){{0}};
}

static Phrase advice(const Game *game)
{
    return phrase_of("%s", level_chapter(level_at(chosen_place(game)))->theme);
}

static void open_list(Game *game)
{
    records_note_game(&game->play.records, &game->play.history);
    autosave_catch_up(game);
    int present = game_puzzle(game)->level;
    choose_place(game, level_place(present ? present : levels_first_unbeaten(game)));
}

static void move_choice(Game *game, Scroll by)
{
    int columns = page_of(game, screen_area(game, PANEL_OVERLAY)).columns;
    int place = chosen_place(game) + by.right + by.down * columns + by.pages * CHAPTER_LEVELS;
    if (place >= 0 && place < LEVEL_COUNT)
        choose_place(game, place);
}

static bool choose(Game *game, Error *error)
{
    return puzzle_open_level(game, level_at(chosen_place(game)), error);
}

static bool command_chapter(Game *game, Span arguments, Error *error)
{
    uint64_t chapter;
    if (!error_unless_number(arguments, "the chapter", 1, CHAPTER_COUNT, &chapter, error) ||
        !game_open_overlay(game, CONTEXT_LEVELS, error))
        return false;
    choose_place(game, ((int)chapter - 1) * CHAPTER_LEVELS);
    return true;
}

/* clang-format off */
static const Command COMMANDS[] = {
    {"chapter", "N", "list the levels, at a chapter", .run = command_chapter},
    {0},
};

static const Action KEYS[] = {
    {CONTEXT_LEVELS, "Enter", {"next"}, .help = "play the chosen level"},
    {CONTEXT_LEVELS, "Left Down Up Right h j k l",
     {"scroll left", "scroll down", "scroll up", "scroll right"}, .help = "choose a level"},
    {CONTEXT_LEVELS, "PageUp PageDown", {"scroll back", "scroll on"}, .help = "go to another chapter"},
    {CONTEXT_LEVELS, "d", {"daily"}, .help = "play the puzzle of the day"},
    {CONTEXT_LEVELS, "Esc q L", {"close"}, .help = "close the list"},
    {0},
};

static const KeyItem KEY_LINE[] = {
    {"scroll left", .label = "choose"}, {"scroll back", .label = "chapter"},
    {"next", .label = "play"}, {"close", .label = "close"}, {"daily", .label = "daily"}, {0},
};

const View LEVELS_VIEW = {
    PANEL_OVERLAY, .state_size = sizeof(State), CONTEXT_LEVELS, KEYS, COMMANDS, KEY_LINE, draw,
    click, .describe = describe_levels, .advice = advice, .choose = choose, .scroll = move_choice,
    .open = open_list,
};
/* clang-format on */
