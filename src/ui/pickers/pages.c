#include "ui/pickers/pages.h"

#include "ui/widgets/page.h"
#include "ui/words/words.h"

static const char *const RULES[] = {
    TRANSLATABLE("Men step diagonally forward, one square at a time."),
    TRANSLATABLE(
        "Capture by jumping. If you can, you must, and a jump goes on for as long as it can."),
    TRANSLATABLE("You may choose any capture, even the shorter one."),
    TRANSLATABLE("On the far row a man becomes a king. That ends the move, even with another jump "
                 "in sight."),
    TRANSLATABLE("Kings move and capture both ways, but only one square at a time."),
    TRANSLATABLE("A player with no piece or no move has lost."),
};

static const char *const STORY[] = {
    TRANSLATABLE("Checkers grew out of Alquerque, an older game that the Moors brought to Spain. "
                 "Capturing became compulsory in the 16th century."),
    TRANSLATABLE("Marion Tinsley was world champion from 1975 to 1991. In 1992 he beat the program "
                 "Chinook."),
    TRANSLATABLE("In 2007 the makers of Chinook proved that perfect play ends in a draw."),
    TRANSLATABLE("Here, Easy moves at random, Medium looks four moves ahead and Hard seven. Master "
                 "taught itself, by playing itself."),
};

void rules_page_draw(const View *view, const Rect *own)
{
    const char *texts[MOST_PARAGRAPHS];
    int count = sizeof RULES / sizeof *RULES;
    Phrase draw_rule = words_draw_rule(view->language, view->draw_after);
    for (int i = 0; i < count; i++)
        texts[i] = tr(view, RULES[i]);
    texts[count] = draw_rule.text;
    draw_text_page(view, own, "rules", tr(view, "Rules"), texts, count + 1);
}

void story_page_draw(const View *view, const Rect *own)
{
    const char *texts[MOST_PARAGRAPHS];
    int count = sizeof STORY / sizeof *STORY;
    for (int i = 0; i < count; i++)
        texts[i] = tr(view, STORY[i]);
    draw_text_page(view, own, "story", tr(view, "The story"), texts, count);
}
