#include "import/unreadable.h"

#include "codec/image.h"
#include "import/text/conventions.h"
#include "render/text/sketch.h"
#include "save/reader.h"

/* Recognises our own outputs that have no maze in them. */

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

/* Describes an input that no format would take. */

#define SAMPLE_BYTES 4096U

struct tally {
	size_t letters, digits, signs, unreadable;
	size_t lines, first_line; /* the first that is not blank */
	bool has_more_than_comments;
};

static void
count_line(struct tally *tally, struct mz_text line)
{
	tally->lines++;
	line = mz_text_trim(line);
	if (line.len > 0 && tally->first_line == 0)
		tally->first_line = tally->lines;

	/* A line of # with no word in it is a wall, and no comment. */
	tally->has_more_than_comments |= line.len > 0 &&
	    (*line.at != '#' || (line.len > 2 && line.at[line.len - 1] == '#'));
	while (line.len > 0) {
		const uint32_t code = mz_text_next(&line);

		if (mz_is_letter(code))
			tally->letters++;
		else if (code - '0' < 10)
			tally->digits++;
		else if (mz_is_space(code))
			continue;
		else if (mz_is_visible(code))
			tally->signs++;
		else
			tally->unreadable++;
	}
}

static const char *
likeness_of(const struct tally *tally)
{
	const size_t all = tally->letters + tally->digits + tally->signs;

	if (10 * tally->unreadable > all)
		return "binary data";
	if (2 * tally->digits > tally->letters + tally->signs)
		return "a table of figures";
	if (tally->letters > tally->signs)
		return "prose or code";
	return "a picture or a table, but with no walls that can be made out; "
	       "if it is a maze, --from chars or --from lines says where that "
	       "breaks down";
}

bool
mz_refuse_unknown_input(struct mz_source *source, struct mz_error *refusal)
{
	struct tally tally = { 0 };
	struct mz_text rest;

	mz_source_rewind(source);
	rest = mz_source_ahead(source, 1);
	rest.len = MZ_MIN(rest.len, SAMPLE_BYTES);
	while (rest.len > 0)
		count_line(&tally, mz_text_line(&rest));
	if (!tally.has_more_than_comments)
		return false;
	mz_error_clear(refusal);
	mz_refuse(refusal,
	    MZ_NOT_A_SAVE
	    ", nor in any format of maze-foreign(5): from line %zu "
	    "on it looks like %s",
	    tally.first_line, likeness_of(&tally));
	return true;
}

/* Names the picture formats that have no decoder here. */

#define CONVERT MZ_CONVERT_ADVICE(MZ_CONVERT_COMMAND)
#define HEIF_CONVERT MZ_CONVERT_ADVICE("heif-convert FILE maze.png")

static const struct mz_unreadable svg = { "an SVG picture",
	MZ_CONVERT_ADVICE("rsvg-convert -b white -o maze.png FILE"), true };
static const struct mz_unreadable pdf = { "a PDF",
	MZ_CONVERT_ADVICE("pdftoppm -png -singlefile FILE maze"), true };
static const struct mz_unreadable heic = { "a HEIC image", HEIF_CONVERT,
	false };
static const struct mz_unreadable avif = { "an AVIF image", HEIF_CONVERT,
	false };
static const struct mz_unreadable webp = { "a WebP image", CONVERT, false };
static const struct mz_unreadable tiff = { "a TIFF image", CONVERT, false };
static const struct mz_unreadable jpeg_xl = { "a JPEG XL image", CONVERT,
	false };
static const struct mz_unreadable jpeg_2000 = { "a JPEG 2000 image", CONVERT,
	false };
static const struct mz_unreadable pam = { "a PAM image", CONVERT, false };
static const struct mz_unreadable photoshop = { "a Photoshop image", CONVERT,
	false };
static const struct mz_unreadable gimp = { "a GIMP image", CONVERT, false };
static const struct mz_unreadable icon = { "a Windows icon", CONVERT, false };
static const struct mz_unreadable postscript = { "a PostScript file", CONVERT,
	false };

#define BYTES(literal) \
	{ \
		literal, sizeof(literal) - 1 \
	}

/* In a signature, a question mark stands for any byte. */
static const struct {
	struct mz_text signature;
	const struct mz_unreadable *format;
} signatures[] = {
	{ BYTES("%PDF-"), &pdf },
	{ BYTES("????ftypavi"), &avif },
	{ BYTES("????ftyphei"), &heic },
	{ BYTES("????ftyphev"), &heic },
	{ BYTES("????ftypmif1"), &heic },
	{ BYTES("????ftypmsf1"), &heic },
	{ BYTES("RIFF????WEBP"), &webp },
	{ BYTES("II*\0"), &tiff },
	{ BYTES("II+\0"), &tiff },
	{ BYTES("MM\0*"), &tiff },
	{ BYTES("MM\0+"), &tiff },
	{ BYTES("\xFF\n"), &jpeg_xl },
	{ BYTES("\0\0\0\fJXL "), &jpeg_xl },
	{ BYTES("\0\0\0\fjP  "), &jpeg_2000 },
	{ BYTES("\xFFO\xFFQ"), &jpeg_2000 },
	{ BYTES("P7\n"), &pam },
	{ BYTES("8BPS\0"), &photoshop },
	{ BYTES("gimp xcf "), &gimp },
	{ BYTES("\0\0\1\0?\0"), &icon },
	{ BYTES("%!PS"), &postscript },
};

static bool
begins_with(struct mz_text text, struct mz_text signature)
{
	if (text.len < signature.len)
		return false;
	for (size_t i = 0; i < signature.len; i++)
		if (signature.at[i] != '?' && signature.at[i] != text.at[i])
			return false;
	return true;
}

/* Takes everything up to and including `end`, or else the whole text. */
static void
skip_past(struct mz_text *text, const char *end)
{
	while (text->len > 0 && !mz_text_take(text, end))
		mz_text_skip(text, 1);
}

/* Whether the first element or the DOCTYPE is svg, after any XML declaration
 * and comments. */
static bool
is_svg(struct mz_text text)
{
	for (;;) {
		text = mz_text_trim_left(text);
		if (mz_text_take(&text, "<?"))
			skip_past(&text, "?>");
		else if (mz_text_take(&text, "<!--"))
			skip_past(&text, "-->");
		else
			break;
	}
	if (mz_text_take(&text, "<!DOCTYPE"))
		text = mz_text_trim_left(text);
	else if (!mz_text_take(&text, "<"))
		return false;
	return mz_text_take(&text, "svg");
}

const struct mz_unreadable *
mz_recognize_unreadable(struct mz_text start)
{
	for (size_t i = 0; i < MZ_COUNT(signatures); i++)
		if (begins_with(start, signatures[i].signature))
			return signatures[i].format;
	return is_svg(start) ? &svg : NULL;
}

bool
mz_refuse_unreadable(const struct mz_unreadable *format, const char *purpose,
    struct mz_error *err)
{
	return mz_refuse(err, "this is %s, which cannot be read as a %s: %s",
	    format->name, purpose, format->advice);
}
