#include "import/unreadable.h"

#include "codec/image.h"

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
