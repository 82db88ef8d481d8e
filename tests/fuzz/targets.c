#include "targets.h"

#include "import/conversion.h"

/* Saves, JSON and streams of Netpbm images share a reader, and differ in what
 * they are grown from. */
static const struct {
	const char *name;
	void (*run)(struct mz_text input);
} parsers[] = { { "options", fuzz_options }, { "save", fuzz_mazes },
	{ "document", fuzz_mazes }, { "netpbm", fuzz_mazes },
	{ "inflate", fuzz_inflate }, { "mask", fuzz_mask },
	{ "scenario", fuzz_scenario }, { "keys", fuzz_keys },
	{ "pack", fuzz_pack }, { "scores", fuzz_scores },
	{ "progress", fuzz_progress }, { "run", fuzz_run_of_ghost },
	{ "font", fuzz_font }, { "attempt", fuzz_attempt },
	{ "actions", fuzz_actions }, { "matter", fuzz_matter },
	{ "colors", fuzz_colors } };

/* A format that is converted has no parser here, and so is no target. */
static const struct mz_importer *
importer_at(size_t index)
{
	const struct mz_importer *importer = mz_importers;

	for (; importer->name != NULL; importer++)
		if (mz_converted_format(importer->name) == NULL && index-- == 0)
			break;
	return importer;
}

const char *
fuzz_name(size_t index)
{
	return index < MZ_COUNT(parsers) ?
	    parsers[index].name :
	    importer_at(index - MZ_COUNT(parsers))->name;
}

bool
fuzz_run(const char *name, struct mz_text input)
{
	for (size_t i = 0; fuzz_name(i) != NULL; i++) {
		if (strcmp(name, fuzz_name(i)) != 0)
			continue;
		if (i < MZ_COUNT(parsers))
			parsers[i].run(input);
		else
			fuzz_importer(
			    importer_at(i - MZ_COUNT(parsers)), input);
		return true;
	}
	return false;
}
