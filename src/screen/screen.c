#include "screen/screen.h"

#include <curses.h>

#include "screen/box/panel.h"
#include "screen/editor/panel.h"
#include "screen/fireballs/panel.h"
#include "screen/help/panel.h"
#include "screen/key_line.h"
#include "screen/levels/panel.h"
#include "screen/peek/panel.h"
#include "screen/scale/panel.h"
#include "words/box.h"
#include "words/help.h"
#include "words/keys.h"

static void draw_too_small(Rect window)
{
    Phrase words = phrase_of("Window too small. It takes %d x %d to play.", LAYOUT_MIN_WIDTH,
                             LAYOUT_MIN_HEIGHT);
    paint_wrapped(window, 0, STYLE_PLAIN, words.string);
}

static void draw_title(const Game *game, Rect area)
{
    enum { ROOM_FOR_ALL = 60 };
    Context context = game->display.overlay == OVERLAY_NONE ? game_context(game) : CONTEXT_BOX;
    Phrase keys = words_name_keys(game, context,
                                  area.width >= ROOM_FOR_ALL ? "{prompt} command  {help} help"
                                                             : "{prompt} cmd  {help} help");
    paint_right(area, 0, STYLE_PLAIN, keys.string);
    area.width -= paint_width(span_of(keys.string)) + 1;
    int x = area.width + 20 >= ROOM_FOR_ALL ? paint(area, 0, 0, STYLE_SHMOBLE, "Shmoble   ") : 0;
    paint(area, 0, x, STYLE_STRONG, "%s", words_title(history_puzzle(&game->play.history)).string);
}

/* What has just been said, or else how a job is getting on; or silence. */
static Message current_news(const Game *game)
{
    Message news = game->message;
    for (JobKind kind = 0; kind < JOB_SOLVER && !*news.text; kind++) {
        if (game->jobs[kind].advance)
            snprintf(news.text, sizeof news.text, "%s",
                     words_keyed(game, game_context(game), "%s. {cancel} stops.",
                                 game->jobs[kind].progress.string)
                         .string);
    }
    return news;
}

static const char *prompt_advice(const PromptLine *prompt)
{
    return *prompt->notice ? prompt->notice
                           : "Type moves or a command. Tab completes, Enter runs, Esc cancels.";
}

Layout screen_layout(const Game *game, const PromptLine *prompt)
{
    Message news = current_news(game);
    return layout_of(game, prompt->open ? prompt_advice(prompt) : news.text, prompt->open, LINES,
                     COLS);
}

static void draw_message(const Game *game, const PromptLine *prompt, Rect area)
{
    Message news = current_news(game);
    if (prompt->open)
        paint_wrapped(area, 0, STYLE_FAINT, prompt_advice(prompt));
    else if (*news.text)
        paint_wrapped(area, 0, style_of_tone(news.tone), news.text);
    else
        paint_wrapped(area, 0, STYLE_PLAIN, help_hint(game).string);
}

static void draw_side_panels(const Game *game, const Layout *layout)
{
    void (*const draw[PANEL_COUNT])(const Game *, Rect) = {
        [PANEL_FIREBALLS] = fireball_panel_draw, [PANEL_SCALE] = scale_panel_draw};
    for (Panel panel = PANEL_FIREBALLS; panel < PANEL_COUNT; panel++) {
        paint_quietly(game->display.focus != panel);
        if (layout->panels[panel].height > 1)
            draw[panel](game, layout->panels[panel]);
    }
    paint_quietly(false);
    paint_centred(layout->aside, 0, STYLE_FAINT,
                  words_name_keys(game, CONTEXT_BOX, "side games: {focus next}").string);
}

static void draw_panels(const Game *game, const Layout *layout, const Animation *animation)
{
    if (layout->panels[PANEL_BOX].width > 0 && game->editor.open)
        editor_panel_draw(game, layout->panels[PANEL_BOX]);
    else if (layout->panels[PANEL_BOX].width > 0)
        box_panel_draw(game, animation, layout->panels[PANEL_BOX]);
    draw_side_panels(game, layout);
    if (layout->peek.width > 0)
        peek_panel_draw(game, layout->peek);
    if (game->display.overlay == OVERLAY_HELP)
        help_panel_draw(game, layout->overlay);
    if (game->display.overlay == OVERLAY_LEVELS)
        levels_panel_draw(game, layout->overlay);
}

void screen_draw(const Game *game, const Layout *layout, const Animation *animation,
                 const PromptLine *prompt)
{
    paint_use_color(game->settings.color);
    erase();
    bool typing = prompt->open && !layout->too_small;
    if (layout->too_small) {
        draw_too_small(layout->window);
    } else {
        draw_title(game, layout->title);
        draw_panels(game, layout, animation);
        draw_message(game, prompt, layout->message);
        if (typing)
            prompt_line_draw(prompt, layout->keys);
        else
            key_line_draw(game, layout->keys);
    }
    curs_set(typing);
    leaveok(stdscr, !typing);
}
