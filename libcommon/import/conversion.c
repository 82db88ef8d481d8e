/* A converter always runs to its end, and its output is decoded from memory. A
 * PDF takes a run for each page, so that only one page's pixels are held. */
#include "import/conversion.h"

#include <stdio.h>

/* pdftoppm has this status when it is asked for a page past the last. */
#define NO_SUCH_PAGE 99

/* An SVG whose longer side is under SMALL_SIDE pixels is likely to count in
 * cells, and so to have lines thinner than a pixel. It is enlarged a whole
 * number of times to about CLEAR_SIDE, which leaves four pixels or more to each
 * of its own. */
#define SMALL_SIDE 300U
#define CLEAR_SIDE 1200U

/* Runs the converter, with `options` after its own, and returns its status. */
static int
run_converter(struct mz_conversion *conversion, struct mz_sink *options)
{
	struct mz_sink command = { 0 };
	int status = -1;

	mz_putf(&command, "%s %s", conversion->program,
	    conversion->format->converter.arguments);
	mz_put_sink(&command, options);
	mz_sink_string(&command);
	conversion->output.len = 0;
	if (mz_sink_check(&command, &conversion->failure))
		status = conversion->run(command.data, conversion->file,
		    &conversion->output, &conversion->failure);
	mz_sink_free(&command);
	mz_sink_free(options);
	mz_source_free(&conversion->images);
	mz_source_memory(&conversion->images, mz_text_in(&conversion->output),
	    &conversion->failure);
	return status;
}

/* Converts the next page of a PDF, or the whole of any other file. */
static int
convert_next(struct mz_conversion *conversion)
{
	const unsigned long page = conversion->page + 1;
	struct mz_sink options = { 0 };

	if (conversion->format->converter.kind == MZ_CONVERTS_PAGES)
		mz_putf(&options, " -f %lu -l %lu -", page, page);
	return run_converter(conversion, &options);
}

/* Takes the whole input, and gives it to the first program that is installed.
 * If there is none, the source can still be rewound. */
static bool
begin(struct mz_conversion *conversion, struct mz_source *source)
{
	const char *const *programs = conversion->format->converter.programs;

	if (conversion->run == NULL || *programs == NULL)
		return false;
	source->allowance += MZ_MAX_CONVERTED;
	conversion->file = mz_source_ahead(source, MZ_MAX_CONVERTED + 1);
	conversion->program = *programs;
	if (conversion->file.len > MZ_MAX_CONVERTED)
		mz_refuse(source->err,
		    "this is %s, and is past " MZ_CONVERTED_LIMIT
		    " for a file that must be converted",
		    conversion->format->name);
	while (source->err->status == MZ_OK &&
	    convert_next(conversion) == MZ_NOT_INSTALLED) {
		mz_error_clear(&conversion->failure);
		conversion->program = *++programs;
		if (conversion->program == NULL)
			return false;
	}
	source->pos += conversion->file.len;
	mz_source_forget(source);
	return true;
}

static bool
contains(struct mz_text text, const char *part)
{
	for (; text.len > 0; mz_text_skip(&text, 1))
		if (*text.at == *part && mz_text_take(&text, part))
			return true;
	return false;
}

/* Whether an SVG leaves its size to the window that shows it. */
static bool
lacks_size(struct mz_text svg)
{
	mz_text_skip_past(&svg, "<svg");
	svg = mz_has_byte(svg, '>') ? mz_take_until(&svg, ">") : mz_text_of("");
	return !contains(svg, "viewBox") &&
	    (!contains(svg, "height") || contains(svg, "%"));
}

/* Draws an SVG again if it came out small, or has no size. In that case
 * rsvg-convert makes the page as large as the ink, but counts from the origin,
 * and so cuts off the right and the bottom. A page of twice that holds it. */
static bool
redraw(struct mz_conversion *conversion, struct mz_image *image)
{
	const uint32_t side = MZ_MAX(image->light.width, image->light.height);
	const unsigned zoom =
	    image->may_enlarge && side < SMALL_SIDE ? CLEAR_SIDE / side : 1;
	const unsigned long page_side = 2UL * side * zoom;
	const bool needs_page = lacks_size(conversion->file);
	struct mz_sink options = { 0 };

	if (zoom == 1 && !needs_page)
		return true;
	mz_putf(&options, " --zoom %u", zoom);
	if (needs_page)
		mz_putf(&options, " --page-width %lu --page-height %lu",
		    page_side, page_side);
	mz_image_free(image);
	*image = (struct mz_image){ .recognized = true,
		.wants_opaque = image->wants_opaque,
		.wants_alpha = image->wants_alpha,
		.zoom = zoom };
	return run_converter(conversion, &options) == 0 &&
	    mz_decode_image(&conversion->images, image);
}

/* Gives the image the note that our PNG of the same maze would have. */
static bool
note_layers(struct mz_conversion *conversion, struct mz_image *image)
{
	char mark[sizeof MZ_LAYERED_MARK + MZ_DECIMAL_ROOM];

	snprintf(mark, sizeof mark, MZ_LAYERED_MARK, conversion->page);
	if (contains(conversion->file, mark))
		mz_puts(&image->note, MZ_LAYERED_NOTE);
	return mz_sink_check(&image->note, &conversion->failure) &&
	    conversion->failure.status == MZ_OK;
}

static bool
take_page(struct mz_conversion *conversion, struct mz_image *image)
{
	const struct mz_converter *converter = &conversion->format->converter;

	conversion->page++;
	mz_source_renew(&conversion->images);
	if (conversion->failure.status != MZ_OK ||
	    !mz_decode_image(&conversion->images, image) ||
	    (converter->kind == MZ_CONVERTS_SVG &&
		!redraw(conversion, image)) ||
	    (conversion->format->is_rendered &&
		!note_layers(conversion, image)))
		return false;

	/* Only by converting the next page can we know that there is one. */
	if (converter->kind == MZ_CONVERTS_PAGES) {
		image->has_next = convert_next(conversion) != NO_SUCH_PAGE;
		if (!image->has_next)
			mz_error_clear(&conversion->failure);
	}
	conversion->has_pages |= image->has_next;
	image->format = converter->format;
	return true;
}

/* A pipe may not bring a whole signature at once, or an SVG's first element. */
static const struct mz_unreadable *
recognize(struct mz_source *source)
{
	struct mz_text start = mz_source_ahead(source, MZ_LONGEST_SIGNATURE);

	start = mz_text_trim_left(start);
	return mz_recognize_unreadable(mz_source_ahead(
	    source, mz_text_take(&start, "<") ? MZ_SAMPLE_BYTES : 1));
}

bool
mz_next_image(struct mz_conversion *conversion, struct mz_source *source,
    const char *name, struct mz_image *image)
{
	struct mz_error *failure = &conversion->failure;

	if (conversion->program == NULL) {
		conversion->format = name != NULL ? mz_converted_format(name) :
						    recognize(source);
		if (conversion->format == NULL)
			return name != NULL ?
			    mz_decode_image_as(name, source, image) :
			    mz_decode_image(source, image);
		if (!begin(conversion, source))
			return mz_refuse_unreadable(conversion->format,
			    conversion->is_for_mask ? "mask" : "maze",
			    source->err);
	}
	image->recognized = true;
	if (source->err->status != MZ_OK)
		return false;
	if (take_page(conversion, image))
		return true;
	image->has_next = false;
	if (failure->status == MZ_REFUSED) {
		mz_refuse(source->err,
		    "this is %s, but %s failed on it (%s): %s",
		    conversion->format->name, conversion->program,
		    mz_sink_string(&failure->message),
		    conversion->format->advice);
		mz_sink_inherit_error(&source->err->message, &failure->message);
	}
	mz_error_move(source->err, failure);
	return false;
}

void
mz_conversion_free(struct mz_conversion *conversion)
{
	mz_sink_free(&conversion->output);
	mz_source_free(&conversion->images);
	mz_error_clear(&conversion->failure);
}
