#include "screen/screen.h"

#include <curses.h>

#include "commands/table.h"
#include "screen/key_line.h"
#include "screen/offers.h"
#include "util/text.h"
#include "words/keys.h"

static void draw_too_small(Rect window)
{
    Phrase words = phrase_of(_("Window too small. It takes %d x %d to play."), LAYOUT_MIN_WIDTH,
                             LAYOUT_MIN_HEIGHT);
    paint_wrapped(window, 0, STYLE_PLAIN, words.string);
}

enum { ROOM_FOR_ALL = 60 };

/* The keys at the right of the title. `*area` becomes their place. */
static Phrase title_keys(const Game *game, Rect *area)
{
    Context context = game_overlay(game) ? CONTEXT_BOX : game_context(game);
    /* TRANSLATORS: "cmd" is "command" in a narrow window. */
    const char *prompt = area->width >= ROOM_FOR_ALL ? _("{prompt} command") : _("{prompt} cmd");
    Phrase keys =
        words_name_keys(game, context, phrase_of("%s  %s", prompt, _("{help} help")).string);
    int width = min_int(text_width(span_of(keys.string)), area->width);
    *area = (Rect){area->y, area->x + area->width - width, 1, width};
    return keys;
}

static void draw_title(const Game *game, Rect area)
{
    Rect right = area;
    Phrase keys = title_keys(game, &right);
    paint(right, 0, 0, STYLE_PLAIN, "%s", keys.string);
    area.width -= right.width + 1;
    int x = area.width + 20 >= ROOM_FOR_ALL
                ? paint(area, 0, 0, STYLE_SHMOBLE, "%s   ", _("Shmoble"))
                : 0;
    const View *titled = game_front_view(game);
    /* A view without a title has that of one under it in the panel in focus, or else the box's. */
    for (int i = game->display.open_count; !titled->title && i-- > 0;) {
        const View *under = game->display.open[i];
        titled = under->panel == game->display.focus ? under : titled;
    }
    titled = titled->title ? titled : game_view_in(game, PANEL_BOX);
    paint(area, 0, x, STYLE_STRONG, "%s", titled->title(game, area.width - x).string);
}

/* The game's message, or else a running job's progress; empty if there is neither. */
static Message current_news(const Game *game)
{
    Message news = game->message;
    for (JobKind kind = 0; kind < JOB_SOLVER && !*news.text; kind++) {
        if (game->jobs[kind].advance)
            snprintf(news.text, sizeof news.text, "%s",
                     /* TRANSLATORS: %s is what is going on, as "Looking for a better start". */
                     words_keyed(game, game_context(game), _("%s. {cancel} stops."),
                                 game->jobs[kind].progress.string)
                         .string);
    }
    return news;
}

/* The prompt's notice; or else what to type and its keys, which are written in `room`. */
static const char *prompt_advice(const Game *game, const PromptLine *prompt, Phrase *room)
{
#define KEY(name) TEXT_KEY_BEGINS name TEXT_KEY_ENDS
    Span typed = prompt->text;
    const Command *command =
        span_has(typed, ' ') ? table_find(game, text_take_word(&typed), false, &(Error){0}) : NULL;
    *room = command && *command->usage ? phrase_of("%s %s.", command->name, command->usage)
                                       : phrase_of("%s", _("Type moves or a command."));
    phrase_add(room, " ");
    /* TRANSLATORS: the keys Tab, Enter and Esc. Each comes before the words for it. */
    phrase_add(room, _("%s completes, %s runs, %s cancels."), KEY("Tab"), KEY("Enter"), KEY("Esc"));
    return *prompt->notice ? prompt->notice : room->string;
}

Layout screen_layout(const Game *game, const PromptLine *prompt)
{
    Message news = current_news(game);
    return layout_of(game, prompt->open ? prompt_advice(game, prompt, &(Phrase){{0}}) : news.text);
}

Rect screen_area(const Game *game, Panel panel)
{
    return screen_layout(game, &(PromptLine){0}).panels[panel];
}

/* What the message's rows show. */
static Message shown_message(const Game *game, const PromptLine *prompt)
{
    Message news = prompt->open ? (Message){0} : current_news(game);
    if (!*news.text)
        snprintf(news.text, sizeof news.text, "%s",
                 prompt->open ? prompt_advice(game, prompt, &(Phrase){{0}})
                              : game_advice(game).string);
    return news;
}

static Phrase aside(const Game *game)
{
    /* TRANSLATORS: at most 17 columns. */
    Phrase words = words_name_keys(game, CONTEXT_BOX, _("side games: {focus next}"));
    return phrase_of("  %s", words.string);
}

Phrase screen_offer_at(const Game *game, const PromptLine *prompt, int y, int x)
{
    Layout layout = screen_layout(game, prompt);
    if (rect_has(layout.message, y, x) || prompt->open)
        return offer_at(shown_message(game, prompt).text, layout.message, y, x);
    if (rect_has(layout.aside, y, x))
        return offer_at(aside(game).string, layout.aside, y, x);
    if (rect_has(layout.keys, y, x))
        return key_line_offer_at(game, layout.keys, x);
    Rect right = layout.title;
    Phrase keys = title_keys(game, &right);
    return rect_has(layout.title, y, x) && x < right.x / 2 ? phrase_of(":level")
                                                           : offer_at(keys.string, right, y, x);
}

static bool draw_panels(const Game *game, const Layout *layout, int64_t elapsed_ms)
{
    bool will_change = false;
    for (Panel panel = 0; panel < PANEL_COUNT; panel++) {
        paint_quietly(panel != PANEL_BOX && panel < PANELS_WITH_FOCUS &&
                      panel != game->display.focus);
        if (layout->panels[panel].height > 1)
            will_change |= game_view_in(game, panel)
                               ->draw(game, layout->panels[panel],
                                      panel == game->display.focus ? elapsed_ms : LONG_AGO);
    }
    paint(layout->aside, 0, 0, STYLE_FAINT, "%s", aside(game).string);
    return will_change;
}

/* Draws the line, scrolled to keep the cursor in view, and leaves the cursor in its place. */
static void draw_prompt(const PromptLine *line, Rect area)
{
    int x = paint_span(area, 0, 0, STYLE_ACCENT, span_of(line->label));
    Rect field = {area.y, area.x + x, 1, max_int(area.width - x, 1)};
    /* However long the line, only the part near the cursor is measured. */
    size_t reach = (size_t)field.width * 2 * TEXT_MAX_BYTES;
    size_t from = line->cursor > reach ? line->cursor - reach : 0;
    while (from > 0 && ((uint8_t)line->text.at[from] & 0xc0) == 0x80)
        from--; /* to the start of its character */
    size_t to = line->text.length - line->cursor > reach ? line->cursor + reach : line->text.length;
    int cursor = text_width((Span){line->text.at + from, line->cursor - from});
    int hidden = max_int(cursor - field.width + 2, 0);
    paint_span(field, 0, -hidden, STYLE_PLAIN, (Span){line->text.at + from, to - from});
    move(field.y, field.x + cursor - hidden);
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
        Message message = shown_message(game, prompt);
        paint_wrapped(layout.message, 0, typing ? STYLE_FAINT : style_of_tone(message.tone),
                      message.text);
        if (typing)
            draw_prompt(prompt, layout.keys);
        else
            key_line_draw(game, layout.keys);
    }
    curs_set(typing);
    leaveok(stdscr, !typing);
    return will_change;
}
