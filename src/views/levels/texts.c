#include "views/levels/texts.h"

static const struct {
    PartKind part;   /* the part of the file that holds it */
    int longest;     /* in bytes */
    const char *tag; /* within that part, if it is a level */
    const char *set, *cleared;
} TEXTS[TEXT_KINDS] = {
    {PART_TITLE, LONGEST_NAME, NULL, N_("The title is set."), N_("The title is as it first was.")},
    {PART_AUTHOR, LONGEST_NAME, NULL, N_("The author is set."), N_("No author is named now.")},
    /* TRANSLATORS: from here on, %s is a level's name. */
    {PART_CHAPTER, LONGEST_NAME, NULL, N_("That chapter begins with %s."),
     N_("No chapter begins with %s now.")},
    {PART_LEVEL, LONGEST_SENTENCE, "Lesson", N_("%s will show that lesson."),
     N_("%s has no lesson now.")},
    {PART_LEVEL, LONGEST_SENTENCE, "Idea", N_("%s will give that idea with its goal."),
     N_("%s has no idea line now.")},
};

Span texts_present(const Level *level, TextKind kind)
{
    if (TEXTS[kind].tag)
        return kind == TEXT_LESSON ? level->part->lesson : level->part->idea;
    const FilePart *tag = rewrite_tag_of(level, TEXTS[kind].part);
    return tag && !span_is(tag->text, TITLE_OF_MINE) ? tag->text : span_of("");
}

bool texts_plan(const Level *level, TextKind kind, Span text, Rewrite *rewrite, Error *error)
{
    if (text.length == 0 && texts_present(level, kind).length == 0)
        return error_input(error, _("the text is missing"));
    if (!command_check_text(text, TEXTS[kind].longest, error))
        return false;
    if (!TEXTS[kind].tag) {
        text = text.length == 0 && kind == TEXT_TITLE ? span_of(TITLE_OF_MINE) : text;
        *rewrite = rewrite_tagging(level, TEXTS[kind].part, text);
        return true;
    }
    FilePart changed = *level->part;
    changed.other_tags = (Buffer){0};
    part_retag(level->part, TEXTS[kind].tag, text, &changed.other_tags);
    *rewrite = rewrite_replacing(level, &changed);
    buffer_free(&changed.other_tags);
    return true;
}

Phrase texts_news(const Level *level, TextKind kind, Span text)
{
    return phrase_of(_(text.length > 0 ? TEXTS[kind].set : TEXTS[kind].cleared),
                     level_name(level).string);
}
