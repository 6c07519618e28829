/* The prompts that say "touch", as they are put to someone who plays by keys or by ear. */
#ifndef UI_WIDGETS_PROMPTS_H
#define UI_WIDGETS_PROMPTS_H

/* English for English. Any other text is given back. */
const char *prompt_without_touch(const char *english);

#endif
