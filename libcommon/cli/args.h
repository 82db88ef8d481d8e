/* cli/args.h: everything that a command line can say. */
#ifndef CLI_ARGS_H
#define CLI_ARGS_H

#include "gen/batch.h"
#include "import/read.h"
#include "maze/chosen_ends.h"
#include "render/render.h"

/* A choice is held as its row in the option's table, or as this. */
#define CLI_UNSET SIZE_MAX

#define CLI_CHASE_POINT 55U
#define CLI_CHASE_SPEED 2U

enum cli_stats_format {
	CLI_STATS_LINES,
	CLI_STATS_TEXT,
	CLI_STATS_JSON,
	CLI_STATS_CSV
};

/* The rows of cli_modes. */
enum cli_mode {
	MZ_PLAIN_MODE,
	MZ_CHASE_MODE,
	MZ_QUEST_MODE,
	MZ_FOG_MODE,
	MZ_GUESS_MODE,
	MZ_MODES
};

enum cli_color { CLI_COLOR_AUTO, CLI_COLOR_ALWAYS, CLI_COLOR_NEVER };

struct cli_args {
	const char *program;
	bool help, version;
	const char **files;
	size_t file_count;

	/* Making a maze. A size of 0 is the preset's. */
	uint64_t width, height, pickups, quest_stages;
	size_t preset, carver;
	double braid;
	uint64_t rooms;
	const char *mask;
	struct mz_order order;
	struct mz_seed seed;

	/* Reading and writing. */
	const char *load, *save;
	const char *scenario;
	struct mz_read_options read;
	struct mz_chosen_ends ends;
	struct mz_render_options render;
	size_t importer, format, style, color, paper;
	bool heat;
	bool solve, animate, stats, quiet, summary;

	/* Playing. */
	size_t mode;
	const char *result;
	uint64_t chase_point, chase_speed;
	bool scores, no_record;

	/* Guessing monsters. */
	bool hard;
	uint64_t rounds;
	const char *pack;
};

#define CLI_ARGS_DEFAULTS \
	{ \
		.quest_stages = 3, .rounds = 5, \
		.order = { .patience = 10000, \
			.difficulty = MZ_ANY, \
			.steps = MZ_ANY }, \
		.preset = CLI_UNSET, .read = MZ_READ_DEFAULTS, \
		.format = CLI_UNSET, .mode = CLI_UNSET, \
		.chase_point = CLI_CHASE_POINT, .chase_speed = CLI_CHASE_SPEED \
	}

#endif
