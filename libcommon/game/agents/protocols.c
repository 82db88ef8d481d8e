/* The table of protocols. It is apart from episode.c, which they call. */
#include "game/agents/episode.h"

const struct mz_protocol *const mz_protocols[] = { &mz_json_protocol,
	&mz_mms_protocol, NULL };
