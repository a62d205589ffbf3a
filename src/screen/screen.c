#include "screen/screen.h"

#include <curses.h>

#include "screen/key_line.h"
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
    Context context = game->display.overlay ? CONTEXT_BOX : game_context(game);
    Phrase keys = words_name_keys(game, context,
                                  area.width >= ROOM_FOR_ALL ? "{prompt} command  {help} help"
                                                             : "{prompt} cmd  {help} help");
    paint_right(area, 0, STYLE_PLAIN, keys.string);
    area.width -= paint_width(span_of(keys.string)) + 1;
    int x = area.width + 20 >= ROOM_FOR_ALL ? paint(area, 0, 0, STYLE_SHMOBLE, "Shmoble   ") : 0;
    paint(area, 0, x, STYLE_STRONG, "%s", words_title(game_puzzle(game)).string);
}

/* The game's message, or else a running job's progress; empty if there is neither. */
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
    return layout_of(game, prompt->open ? prompt_advice(prompt) : news.text, prompt->open);
}

Rect screen_area(const Game *game, Panel panel)
{
    return screen_layout(game, &(PromptLine){0}).panels[panel];
}

static void draw_message(const Game *game, const PromptLine *prompt, Rect area)
{
    Message news = current_news(game);
    if (prompt->open)
        paint_wrapped(area, 0, STYLE_FAINT, prompt_advice(prompt));
    else if (*news.text)
        paint_wrapped(area, 0, style_of_tone(news.tone), news.text);
    else
        paint_wrapped(area, 0, STYLE_PLAIN, help_advice(game).string);
}

static bool draw_panels(const Game *game, const Layout *layout, int64_t elapsed_ms)
{
    bool will_change = false;
    for (Panel panel = 0; panel < PANEL_COUNT; panel++) {
        paint_quietly(panel != PANEL_BOX && panel < PANELS_WITH_FOCUS &&
                      panel != game->display.focus);
        if (layout->panels[panel].height > 1)
            will_change |= game_view_in(game, panel)->draw(game, layout->panels[panel], elapsed_ms);
    }
    paint_centred(layout->aside, 0, STYLE_FAINT,
                  words_name_keys(game, CONTEXT_BOX, "side games: {focus next}").string);
    return will_change;
}

bool screen_draw(const Game *game, const PromptLine *prompt, int64_t elapsed_ms)
{
    Layout layout = screen_layout(game, prompt);
    paint_use_color(game->settings.color);
    erase();
    bool typing = prompt->open && !layout.too_small;
    bool will_change = false;
    if (layout.too_small) {
        draw_too_small(layout.window);
    } else {
        draw_title(game, layout.title);
        will_change = draw_panels(game, &layout, elapsed_ms);
        draw_message(game, prompt, layout.message);
        if (typing)
            prompt_line_draw(prompt, layout.keys);
        else
            key_line_draw(game, layout.keys);
    }
    curs_set(typing);
    leaveok(stdscr, !typing);
    return will_change;
}
