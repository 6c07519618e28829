/* The prompts that say "touch", as they are put to someone who plays by keys or by ear. */
#ifndef UI_WIDGETS_PROMPTS_H
#define UI_WIDGETS_PROMPTS_H

/* Takes and returns English. A text that is no such prompt is returned as it is. */
const char *prompt_without_touch(const char *english);

#endif
