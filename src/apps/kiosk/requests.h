/* Carrying out what the screens ask of the machine. */
#ifndef APPS_KIOSK_REQUESTS_H
#define APPS_KIOSK_REQUESTS_H

#include "apps/kiosk/request_job.h"

/* Whether it needs only the records, and so should not queue behind a stick or the helper. */
bool request_is_local(MachineRequestKind kind);

/* Whether it ends with a reload. */
bool request_reloads(MachineRequestKind kind);

/* The second is for a thread of its own, where it may wait. The other two are for the main one. The
 * reply's data are to be freed. */
void request_prepare(RequestJob *job, const MachineRequest *request, Store *store, Ui *ui);
void request_work(RequestJob *job);
MachineReply request_finish(RequestJob *job, Store *store, Ui *ui, Millis now);

#endif
