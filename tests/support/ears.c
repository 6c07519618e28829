#include "support/ears.h"

#include "ui/input/limits.h"
#include "ui/speech/script.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

const char *rig_spoken(const Rig *rig)
{
    return rig_frame(rig)->spoken ? rig_frame(rig)->spoken : "";
}

const Utterance *rig_utterance(const Rig *rig)
{
    return ui_effects(rig->ui).utterance;
}

void rig_await_words(Rig *rig, const char *words)
{
    for (int i = 0; i < 1200 && !strstr(rig_spoken(rig), words); i++)
        rig_wait(rig, 50);
    assert_contains(rig_spoken(rig), words);
}

void rig_type(Rig *rig, const char *keys)
{
    for (; *keys; keys++)
        rig_send(rig, (Event){.kind = EVENT_KEY,
                              .key = *keys == '\n' ? KEY_ENTER : KEY_CHARACTER,
                              .character = (char)(*keys == '\n' ? '\0' : *keys)});
}

void rig_explore(Rig *rig, Point at)
{
    rig_down(rig, 1, at);
    rig_wait(rig, EXPLORER_TAP_MS + 50);
    rig_up(rig, 1, at);
}

void rig_double_tap(Rig *rig)
{
    const Point corner = {4, 4};
    for (int i = 0; i < 2; i++) {
        rig_down(rig, 1, corner);
        rig_wait(rig, 60);
        rig_up(rig, 1, corner);
        rig_wait(rig, 60);
    }
}

void rig_choose(Rig *rig, const char *id)
{
    assert_non_null(rig_item(rig, id));
    rig_explore(rig, rect_centre(rig_item(rig, id)->rect));
    rig_double_tap(rig);
}

const char *said_in(const char *language, const char *text)
{
    static Script script;
    assert_true(language_find(language) >= 0);
    script_begin(&script, LANGUAGES[language_find(language)]);
    script_add(&script, text);
    return script.text;
}

const char *heard_in(const char *language, const char *spoken)
{
    static char heard[1 << 20];
    FILE *input = tmpfile();
    FILE *output = tmpfile();
    assert_true(input && output);
    fputs(spoken, input);
    rewind(input);
    /* It makes the sound even when quiet, and quick speech is less of that. */
    const char *arguments[] = {"espeak-ng", "-q",    "--ipa", "--stdin",
                               "-b1",       "-s440", "-v",    utterance_voice(language),
                               NULL};
    const char *environment[] = {"PULSE_SERVER=unix:/dev/null", NULL};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, fileno(input), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(output), STDOUT_FILENO);
    pid_t pid = 0;
    int status = posix_spawnp(&pid, arguments[0], &files, NULL, (char *const *)arguments,
                              (char *const *)environment);
    posix_spawn_file_actions_destroy(&files);
    assert_int_equal(status, 0);
    waitpid(pid, &status, 0);
    assert_int_equal(status, 0);
    rewind(output);
    size_t length = fread(heard, 1, sizeof heard - 1, output);
    heard[length] = '\0';
    fclose(input);
    fclose(output);
    assert_in_range(length, 2, sizeof heard - 2);
    return heard;
}
