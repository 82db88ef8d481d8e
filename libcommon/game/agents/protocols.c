/* The table of the protocols that agents speak. */
#include "game/agents/episode.h"

const struct mz_protocol *const mz_protocols[] = { &mz_json_protocol,
	&mz_mms_protocol, NULL };
