/* Taking in a folder that a version up to 0.2.0 has left. */
#ifndef RECORDS_IMPORT_OLD_FOLDER_H
#define RECORDS_IMPORT_OLD_FOLDER_H

#include "records/folder.h"
#include "records/sql.h"
#include "settings/settings.h"

bool old_folder_has_files(const Path *folder);

/* Imports each file that the database has not had, and changes nothing in the folder. False, with
 * the cause logged and noted as damage, if one could not be read whole. */
bool old_folder_import(Db *db, const Path *folder, const Settings *in_files);

/* Once the database is safe on the disk: removes the files that it has whole, and sets those that
 * were damaged aside. Any that could not be read stays for another day. */
void old_folder_clear(Db *db, const Path *folder);

#endif
