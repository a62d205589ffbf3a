#include "views/box/victory.h"

#include <math.h>

#include "box/signs.h"
#include "levels/levels.h"
#include "screen/banner.h"
#include "util/random.h"
#include "words/box.h"
#include "words/progress.h"

/* Each bit of confetti falls through the panel once. After a perfect win, a few stay in view. */
static void draw_confetti(const Animation *animation, Rect area)
{
    static const char SHAPES[] = "+'.,`~\"";
    Random random = {1};
    int count = area.height * area.width / (animation->is_perfect ? 9 : 24);
    for (int i = 0; i < count; i++) {
        bool stays = animation->is_perfect && i % 7 == 0;
        int x = random_between(&random, 0, area.width - 1);
        int last = random_between(&random, 0, area.height - 1) + (stays ? 0 : area.height);
        int first = -random_between(&random, 1, area.height);
        double sway = sin(animation->celebration * 9 + i) * (1 - animation->celebration) * 3;
        ink_put(area, area.y + first + (int)((last - first) * animation->celebration),
                area.x + x + (int)lround(sway), SHAPES[i / 7 % (int)(sizeof SHAPES - 1)],
                (Ink)(INK_CONFETTI + i % INK_CONFETTI_COUNT), INK_NONE);
    }
}

static int crowd_columns(Rect room, int scale)
{
    return max_int((room.width + 1) / (2 * scale + 1), 1);
}

static int crowd_height(int count, Rect room, int scale)
{
    int rows = (count + crowd_columns(room, scale) - 1) / crowd_columns(room, scale);
    return rows * (scale + (scale > 1));
}

/* Draws rescued shmobles, who hop in turn for as long as the confetti falls. */
static void draw_crowd(const Animation *animation, const uint8_t *shades, int count, Rect room,
                       int scale)
{
    enum { HOPS = 8 };
    int columns = crowd_columns(room, scale);
    for (int i = 0; i < count; i++) {
        int in_row = min_int(count - i / columns * columns, columns);
        bool is_up =
            animation->will_change && scale > 1 && ((int)(animation->celebration * HOPS) + i) % 2;
        int y = room.y + i / columns * (scale + (scale > 1)) + (scale > 1) - is_up;
        int x = room.x + (room.width + 1 - in_row * (2 * scale + 1)) / 2 +
                i % columns * (2 * scale + 1);
        Figure figure = figure_rescued(shades[i]);
        figure_draw(&figure, scale, room, y, x);
    }
}

static void draw_score(const Game *game, const Animation *animation, Rect room)
{
    enum { TEXT_ROWS = 3, LARGEST = 7 };
    int scale = clamp_int(room.height / 3, 1, LARGEST);
    while (scale > 1 && (crowd_height(animation->rescued, room, scale) > room.height - TEXT_ROWS ||
                         2 * scale > room.width))
        scale--;
    int crowd = crowd_height(animation->rescued, room, scale);
    int top = max_int((room.height - crowd - TEXT_ROWS) / 2, 0);
    draw_crowd(animation, animation->shades, animation->rescued,
               rect_rows(room, top, min_int(crowd, room.height - TEXT_ROWS)), scale);
    Rect text = rect_rows(room, min_int(top + crowd + 1, room.height - 2), 2);
    paint_clear(text);
    paint_centred(text, 0, animation->is_perfect ? STYLE_GOLD : STYLE_GOOD, words_won(game).string);
    paint_centred_pair(text, 1, STYLE_GOLD, words_stars(game, words_stars_earned(game)).string,
                       STYLE_PLAIN, words_par_or_help(game).string);
}

/* In place of the empty box, a chapter's last level shows the chapter's stars, and what is next. */
static void draw_chapter(const Game *game, const Level *last, Rect room)
{
    enum { WIDTH = 28, OTHER_ROWS = 3, GAPS = 2 };
    const Chapter *chapter = last->chapter;
    const Level *next = level_after(last);
    const Level *open = level_ends_path(last) ? progress_open_on_path(&game->play.records) : NULL;
    Score all = progress_total(&game->play.records, chapter->levels, chapter->count);
    int listed = room.height >= chapter->count + OTHER_ROWS ? chapter->count : 0;
    int gap = room.height >= listed + OTHER_ROWS + GAPS;
    int height = listed + OTHER_ROWS + GAPS * gap;
    int width = min_int(WIDTH, room.width);
    Rect wide = rect_rows(room, max_int(room.height - height, 0) / 2, height);
    Rect card = {wide.y, wide.x + (wide.width - width) / 2, wide.height, width};
    paint_clear(wide);
    paint_centred(wide, 0, STYLE_GOOD,
                  phrase_of(all.won == chapter->count ? _("%s: complete!") : _("%s: %d of %d won"),
                            chapter_name(chapter), all.won, chapter->count)
                      .string);
    for (int i = 0; i < listed; i++) {
        Score score = progress_score(&game->play.records, &chapter->levels[i].start);
        paint(card, 1 + gap + i, 0, score.won ? STYLE_PLAIN : STYLE_FAINT, "%s",
              level_name(&chapter->levels[i]).string);
        paint_right(
            card, 1 + gap + i, score.stars ? STYLE_GOLD : STYLE_FAINT,
            phrase_of(" %s", score.helped ? _("with help") : words_stars(game, score.stars).string)
                .string);
    }
    paint_centred(wide, height - 2, STYLE_GOLD, words_score(all, chapter->count).string);
    paint_centred(wide, height - 1, STYLE_STRONG,
                  open   ? phrase_of(_("Still to win: %s"), level_name(open).string).string
                  : next ? phrase_of(_("Next: %s"), chapter_name(next->chapter)).string
                         : _("That was the last level."));
}

/* At the end of the main path, every shmoble that was freed along it comes back to cheer. */
static void draw_reunion(const Game *game, const Animation *animation, Rect inside)
{
    enum { TEXT_ROWS = 3, MOST = 200, SMALLEST = 2 };
    const Level *path = levels_numbered()->levels;
    int length = levels_path_length();
    uint8_t shades[MOST];
    int count = 0;
    for (const Level *level = path; level < path + length; level++) {
        for (int i = box_shmobles_left(&level->start); i > 0 && count < MOST; i--, count++)
            shades[count] = i == 1 && level->start.pieces[PIECE_LONG_SHMOBLE]
                                ? SHADE_LONG
                                : (uint8_t)(count % INK_SHADES);
    }
    /* TRANSLATORS: a banner, in large letters if all are A to Z; at most 14 columns. */
    const char *words = _("ALL FREE");
    Dot dot = banner_fit(words, rect_rows(inside, 0, inside.height / 3));
    Rect below = rect_rows(inside, banner_height(dot) + 1, inside.height);
    int scale = max_int(below.height / 3, SMALLEST);
    while (scale > SMALLEST && crowd_height(count, below, scale) > below.height - TEXT_ROWS)
        scale--;
    int shown = count; /* a small window has room only for the front rows */
    while (shown > 0 && crowd_height(shown, below, scale) > below.height - TEXT_ROWS)
        shown--;
    int crowd = crowd_height(shown, below, scale);
    int top = (below.height - TEXT_ROWS - crowd) / 2;
    Rect text = rect_rows(below, top + crowd + 1, 2);
    draw_confetti(animation, inside);
    /* TRANSLATORS: a banner, in large letters if all are A to Z; at most 14 columns. */
    banner_draw(words, inside, dot, INK_WALL_PERFECT, STYLE_GOLD);
    draw_crowd(animation, shades + count - shown, shown, rect_rows(below, top, crowd), scale);
    paint_clear(text);
    paint_centred(text, 0, STYLE_GOOD,
                  phrase_of(BY_COUNT(count, "The %d shmoble of the path thanks you.",
                                     "All %d shmobles of the path thank you."),
                            count)
                      .string);
    paint_centred(text, 1, STYLE_GOLD,
                  words_score(progress_total(&game->play.records, path, length), length).string);
}

static const char *banner_words(const Animation *animation)
{
    if (animation->is_perfect)
        /* TRANSLATORS: a banner, in large letters if all are A to Z; at most 14 columns. */
        return _("PERFECT");
    /* TRANSLATORS: a banner, in large letters if all are A to Z; at most 14 columns. */
    return _("ALL OUT");
}

static void draw_win(const Game *game, const Animation *animation, Rect inside, int borrowed)
{
    enum { SCORE_WIDTH = 16 };
    const char *words = banner_words(animation);
    Dot dot = banner_fit(words, rect_rows(inside, 0,
                                          inside.height * (animation->is_perfect ? 2 : 1) /
                                              (animation->is_perfect ? 5 : 3)));
    bool is_large = banner_height(dot) > 1;
    int margin = inside.height > 4 * banner_height(dot) && is_large;
    Rect below = rect_rows(inside, margin + banner_height(dot) + is_large, inside.height);
    Rect left = {below.y, below.x, below.height,
                 min_int(below.width * 3 / 5, below.width - SCORE_WIDTH)};
    BoxArt art = box_art_within(&animation->frame,
                                (Rect){left.y, left.x, left.height + borrowed, left.width},
                                FIT_THIS_TURN, ART_MAX_SCALE);
    art.room = left;
    draw_confetti(animation, inside);
    banner_draw(words, rect_rows(inside, margin, inside.height), dot, animation->frame.walls,
                animation->is_perfect ? STYLE_GOLD : STYLE_GOOD);
    const Level *level = game_level(game);
    if (level && level_ends_chapter(level))
        draw_chapter(game, level, left);
    else
        box_art_draw(&art, &animation->frame);
    draw_score(game, animation,
               (Rect){below.y, below.x + left.width, below.height, below.width - left.width});
}

void victory_draw(const Game *game, const Animation *animation, Rect inside, int borrowed)
{
    if (game->play.ends_the_path)
        draw_reunion(game, animation, inside);
    else
        draw_win(game, animation, inside, borrowed);
}
