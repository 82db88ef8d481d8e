#include "import/reports.h"

#include "render/text/sketch.h"

#define PASS_STATS ": use 'maze-stats -f text' to pass the mazes on"
#define STATS_REPORT \
	"this is a report from maze-stats, with no maze in it" PASS_STATS
#define SUMMARY \
	"this is a summary from maze-stats, with no maze in it: use " \
	"'maze-stats -f text', without --summary, to pass the mazes on"
#define SCREEN \
	"this is the screen of a game, with no save in it: use 'maze-play -f " \
	"text' to pass the maze on"

/* An input is known by how it begins, and by a text that soon follows. */
static const struct {
	const char *start, *then, *message;
} reports[] = {
	{ "cells ", "   open ", STATS_REPORT },
	{ "seed,cells,open,", "", STATS_REPORT },
	{ "measurement", "mean", SUMMARY },
	{ "{\"count\": ", "\"cells\": {\"count\": ", SUMMARY },
	{ "start_x,start_y,goal_x,", "",
	    "this is the table from 'maze-solve --scenario', with no maze in "
	    "it: read the map itself" },
	{ "{\"outcome\": ", "",
	    "this is the result of a game, with no maze in it: use 'maze-play "
	    "-f text' to pass the maze on" },
	{ "", MZ_SKETCH_HEADING "a",
	    "this is a picture of a maze that is not square, and cannot be "
	    "read back: put maze-render last, or use 'maze-render -f save' to "
	    "pass the maze on" },
	{ "{\"directed\": false", "\"start\": ",
	    "this is a graph from maze-render, which cannot be read back: use "
	    "'maze-render -f json' to pass the maze on" },
	{ "\033[H\033[2J", "start", SCREEN },
	{ "\033[H\033[2J", "*", SCREEN },
};

#define SOON 200U

static bool
soon_follows(struct mz_text text, const char *wanted)
{
	for (text.len = MZ_MIN(text.len, SOON); !mz_text_take(&text, wanted);
	     mz_text_skip(&text, 1))
		if (text.len == 0)
			return false;
	return true;
}

const char *
mz_recognize_report(struct mz_text start)
{
	for (size_t i = 0; i < MZ_COUNT(reports); i++) {
		struct mz_text rest = start;

		if (mz_text_take(&rest, reports[i].start) &&
		    soon_follows(rest, reports[i].then))
			return reports[i].message;
	}
	return NULL;
}
