/* Says what an input is, when it is not a maze that can be read. */
#include "import/conversion.h"

#include <strings.h>

#include "import/text/symbol_grid.h"
#include "render/text/sketch.h"

/* Our own outputs that have no maze in them. */

#define PASS_STATS ": use 'maze-stats -f text' to pass the mazes on"
#define STATS_REPORT \
	"this is a report from maze-stats, with no maze in it" PASS_STATS
#define SUMMARY \
	"this is a summary from maze-stats, with no maze in it: use " \
	"'maze-stats -f text', without --summary, to pass the mazes on"
#define SCREEN \
	"this is the screen of a game, with no save in it: use 'maze-play -f " \
	"text' to pass the maze on"

/* A report begins with `start`, and has `then` within the next REPORT_BYTES. */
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

#define REPORT_BYTES 200U

const char *
mz_recognize_report(struct mz_text start)
{
	for (size_t i = 0; i < MZ_COUNT(reports); i++) {
		struct mz_text rest = start;

		if (!mz_text_take(&rest, reports[i].start))
			continue;
		rest.len = MZ_MIN(rest.len, REPORT_BYTES);
		if (mz_text_skip_past(&rest, reports[i].then))
			return reports[i].message;
	}
	return NULL;
}

/* Any input that no format would take. */

#define SAMPLE_BYTES 4096U

static const char *
describe_content(struct mz_text text)
{
	size_t letters = 0, digits = 0, punctuation = 0, unreadable = 0;

	while (text.len > 0) {
		const uint32_t code = mz_text_next(&text);

		if (mz_is_letter(code))
			letters++;
		else if (mz_is_digit((int)code))
			digits++;
		else if (mz_is_space(code))
			continue;
		else if (mz_symbol_is_printable(code))
			punctuation++;
		else
			unreadable++;
	}
	if (10 * unreadable > letters + digits + punctuation)
		return "binary data";
	if (2 * digits > letters + punctuation)
		return "a table of figures";
	if (letters > punctuation)
		return "prose or code";
	return "a picture or a table, but with no walls that can be made out";
}

bool
mz_refuse_unknown_input(struct mz_source *source, struct mz_error *refusal)
{
	struct mz_text sample, rest;
	size_t first_line = 0; /* that is not blank */

	mz_source_rewind(source);
	sample = mz_source_ahead(source, 1);
	sample.len = MZ_MIN(sample.len, SAMPLE_BYTES);
	rest = sample;
	for (size_t number = 1; rest.len > 0; number++) {
		const struct mz_text line = mz_text_trim(mz_text_line(&rest));

		if (line.len > 0 && first_line == 0)
			first_line = number;

		/* With # at both ends it is a row of walls, and no comment. */
		if (line.len == 0 ||
		    (*line.at == '#' &&
			(line.len <= 2 || line.at[line.len - 1] != '#')))
			continue;
		mz_error_clear(refusal);
		mz_refuse(refusal,
		    "no maze was found in it: from line %zu on it looks like "
		    "%s",
		    first_line, describe_content(sample));
		return true;
	}
	return false;
}

/* Picture formats that have no decoder here. */

#define CONVERT MZ_CONVERT_ADVICE(MZ_CONVERT_COMMAND)
#define HEIF_CONVERT MZ_CONVERT_ADVICE("heif-convert FILE maze.png")
#define BYTES(literal) \
	{ \
		literal, sizeof(literal) - 1 \
	}

/* ImageMagick is told the format, so that it never guesses a riskier one. PNG
 * keeps the transparency that a mask needs, and quality 10 is its fastest. */
#define MAGICK(format, input) \
	{ \
		format, { "magick", "convert" }, \
		    input " -auto-orient -strip -depth 8 -quality 10 png:-", \
		    MZ_CONVERTS_ALL \
	}

/* SVG has no fixed signature, and is found by is_svg(). On standard input it
 * has no address, so rsvg-convert follows none of its links. */
#define SVG_ROW 0

/* 150 pixels an inch is enough for a worksheet of 300 by 300 cells. The frames
 * of a TIFF are pages; of other formats, [0] takes the first. */
static const struct mz_unreadable formats[] = {
	[SVG_ROW] = { "an SVG picture",
	    MZ_CONVERT_ADVICE("rsvg-convert -b white -o maze.png FILE"), true,
	    { "SVG", { "rsvg-convert" }, "--format png", MZ_CONVERTS_SVG },
	    { { 0 } } },
	{ "a PDF", MZ_CONVERT_ADVICE("pdftoppm -png -singlefile FILE maze"),
	    true, { "PDF", { "pdftoppm" }, "-r 150", MZ_CONVERTS_PAGES },
	    { BYTES("%PDF-") } },
	{ "an AVIF image", HEIF_CONVERT, false, MAGICK("AVIF", "avif:-[0]"),
	    { BYTES("????ftypavi") } },
	{ "a HEIC image", HEIF_CONVERT, false, MAGICK("HEIC", "heic:-[0]"),
	    { BYTES("????ftyphei"), BYTES("????ftyphev"), BYTES("????ftypmif1"),
		BYTES("????ftypmsf1") } },
	{ "a WebP image", CONVERT, false, MAGICK("WebP", "webp:-[0]"),
	    { BYTES("RIFF????WEBP") } },
	{ "a TIFF image", CONVERT, false, MAGICK("TIFF", "tiff:-"),
	    { BYTES("II*\0"), BYTES("II+\0"), BYTES("MM\0*"),
		BYTES("MM\0+") } },
	{ "a JPEG XL image", CONVERT, false, MAGICK("JPEG XL", "jxl:-[0]"),
	    { BYTES("\xFF\n"), BYTES("\0\0\0\fJXL ") } },
	{ "a JPEG 2000 image", CONVERT, false, { 0 },
	    { BYTES("\0\0\0\fjP  "), BYTES("\xFFO\xFFQ") } },
	{ "a PAM image", CONVERT, false, { 0 }, { BYTES("P7\n") } },
	{ "a Photoshop image", CONVERT, false, { 0 }, { BYTES("8BPS\0") } },
	{ "a GIMP image", CONVERT, false, { 0 }, { BYTES("gimp xcf ") } },
	{ "a Windows icon", CONVERT, false, { 0 }, { BYTES("\0\0\1\0?\0") } },
	{ "a PostScript file", CONVERT, false, { 0 }, { BYTES("%!PS") } },
};

static bool
begins_with(struct mz_text text, struct mz_text signature)
{
	for (size_t i = 0; i < MZ_MIN(signature.len, text.len); i++)
		if (signature.at[i] != '?' && signature.at[i] != text.at[i])
			return false;
	return signature.len > 0 && text.len >= signature.len;
}

/* Whether the first element or the DOCTYPE is svg, after any XML declaration
 * and comments. */
static bool
is_svg(struct mz_text text)
{
	for (;;) {
		text = mz_text_trim_left(text);
		if (mz_text_take(&text, "<?"))
			mz_text_skip_past(&text, "?>");
		else if (mz_text_take(&text, "<!--"))
			mz_text_skip_past(&text, "-->");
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
	for (size_t i = 0; i < MZ_COUNT(formats); i++)
		for (size_t k = 0; k < MZ_COUNT(formats[i].signatures); k++)
			if (begins_with(start, formats[i].signatures[k]))
				return &formats[i];
	return is_svg(start) ? &formats[SVG_ROW] : NULL;
}

const struct mz_unreadable *
mz_converted_format(const char *name)
{
	for (size_t i = 0; i < MZ_COUNT(formats); i++)
		if (formats[i].converter.format != NULL &&
		    strcasecmp(formats[i].converter.format, name) == 0)
			return &formats[i];
	return NULL;
}

bool
mz_refuse_unreadable(const struct mz_unreadable *format, const char *purpose,
    struct mz_error *err)
{
	return mz_refuse(err, "this is %s, which cannot be read as a %s: %s",
	    format->name, purpose, format->advice);
}
