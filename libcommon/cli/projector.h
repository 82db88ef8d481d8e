/* cli/projector.h: plays a show on the terminal. */
#ifndef CLI_PROJECTOR_H
#define CLI_PROJECTOR_H

#include "render/text/style.h"
#include "tui/show.h"

/* `out` must be a terminal. Keys are read from `keys`, unless that is -1 or
 * another program has them. `skips_rest` is set if the viewer wants no more
 * shows. */
struct cli_projector {
	struct mz_sink *out;
	int keys;
	struct mz_look look;
	bool skips_rest;
};

bool cli_project(struct cli_projector *projector, const struct mz_show *show,
    struct mz_error *err);

#endif
