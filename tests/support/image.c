#include "support/image.h"

void image_report(Rig *rig, const char *update, const char *offer)
{
    ui_set_health(rig->ui, (Health){.system = system_version_parse(IMAGE_VERSION),
                                    .update = update_parse(update),
                                    .offer = update_parse(offer)});
    rig_skip(rig, 1);
}

void image_answer(Rig *rig, JobKind kind, int verb, const char *answer)
{
    const JobRequest *request = ui_effects(rig->ui).request;
    assert_true(request && request->kind == kind && request->numbers[0] == verb);
    JobReply reply = {request ? request->id : 0, kind, answer ? RESULT_DONE : RESULT_FAILED,
                      (void *)answer, answer ? strlen(answer) : 0};
    rig_send(rig, (Event){.kind = EVENT_REPLY, .reply = &reply});
}
