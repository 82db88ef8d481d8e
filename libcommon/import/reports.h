/* import/reports.h: recognises our own outputs that have no maze in them. */
#ifndef MZ_IMPORT_REPORTS_H
#define MZ_IMPORT_REPORTS_H

#include "base/text.h"

/* If an input begins as one of them does, returns a message that says what it
 * is and what to do. Otherwise returns NULL. */
const char *mz_recognize_report(struct mz_text start);

#endif
