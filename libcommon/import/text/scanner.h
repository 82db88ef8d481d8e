/* import/text/scanner.h: takes a file's text in pieces smaller than a line, for
 * formats in which a line may end anywhere. */
#ifndef MZ_IMPORT_TEXT_SCANNER_H
#define MZ_IMPORT_TEXT_SCANNER_H

#include "import/importer.h"

/* Set `job`, and zero the rest. job->line is the line that `rest` is from. */
struct mz_scanner {
	struct mz_import *job;
	struct mz_text rest; /* of the current line */
};

/* Skips white space and line ends, and returns the next byte without taking it,
 * or -1 at the end of the input. */
int mz_scan_peek(struct mz_scanner *scanner);

/* Takes the bytes before the first of `stops`, or else the rest of the line.
 * They are valid until the scanner moves to another line. */
struct mz_text mz_scan_until(struct mz_scanner *scanner, const char *stops);

/* Takes the digits that come next, if there are any. The value saturates. */
bool mz_scan_number(struct mz_scanner *scanner, uint64_t *value);

#endif
