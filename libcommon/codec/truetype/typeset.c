#include "codec/truetype/typeset.h"

/* A search reads every installed font, so searching stops once this many have
 * found nothing. */
#define MAX_VAIN_SEARCHES 3U

/* A maze in the shape of a text depends on this, as on MZ_IMAGE_SCANLINES. */
#define EDGES_A_CURVE 8U

bool
mz_typeset_add(
    struct mz_typeset *set, struct mz_sink *file, struct mz_error *err)
{
	if (!mz_sink_check(file, err) ||
	    !mz_face_open(&set->faces[set->count], mz_text_in(file), err)) {
		mz_sink_free(file);
		return false;
	}
	set->files[set->count++] = *file;
	*file = (struct mz_sink){ 0 };
	return true;
}

struct mz_letter
mz_typeset_find(const struct mz_typeset *set, uint32_t code)
{
	code = mz_as_set(code);
	for (size_t i = 0;
	     i < set->count && mz_is_unicode(code) && !mz_is_control(code);
	     i++) {
		const struct mz_face *face = &set->faces[i];
		const uint32_t glyph = mz_face_drawn_glyph(face, code);

		if (glyph != 0)
			return (struct mz_letter){ face, glyph,
				(double)mz_face_advance(face, glyph) /
				    face->units };
	}
	return (struct mz_letter){ 0 };
}

bool
mz_typeset_cover(
    struct mz_typeset *set, struct mz_text text, struct mz_error *err)
{
	struct mz_sink missing = { 0 }, file = { 0 };
	bool ok = true;

	while (ok && set->seek != NULL && !set->was_given &&
	    set->count < MZ_MAX_FACES &&
	    set->vain_searches < MAX_VAIN_SEARCHES) {
		missing.len = 0;
		for (struct mz_text rest = text; rest.len > 0;) {
			const uint32_t code =
			    mz_as_set(mz_text_next_composed(&rest));

			if (mz_is_unicode(code) && !mz_is_control(code) &&
			    mz_typeset_find(set, code).face == NULL)
				mz_put_char(&missing, code);
		}
		ok = mz_sink_check(&missing, err) &&
		    (missing.len == 0 ||
			set->seek(mz_text_in(&missing), &file, err));
		if (!ok || file.len == 0)
			break;
		ok = mz_typeset_add(set, &file, err);
		missing.len = 0;
	}
	set->vain_searches += missing.len > 0;
	mz_sink_free(&missing);
	mz_sink_free(&file);
	return ok;
}

/* The stars of a level are ours, and not the user's, so they get no warning. */
uint32_t
mz_typeset_stand_in(struct mz_typeset *set, uint32_t code)
{
	if (code == MZ_FULL_STAR || code == MZ_EMPTY_STAR)
		return code == MZ_FULL_STAR ? '*' : '-';
	set->lacking = code > 0 && mz_is_unicode(code) ? code : 0xFFFD;
	return '?';
}

void
mz_typeset_note_script(struct mz_typeset *set, uint32_t code)
{
	/* These hold Hebrew, Arabic and the scripts of India and of South-East
	 * Asia, then Khmer and Mongolian, and then further forms. */
	static const uint32_t ranges[][2] = { { 0x590, 0x109F },
		{ 0x1780, 0x18AF }, { 0x1A20, 0x1C4F }, { 0xFB1D, 0xFDFF },
		{ 0xFE70, 0xFEFC }, { 0x10800, 0x11FFF },
		{ 0x1E800, 0x1EFFF } };

	for (size_t i = 0; i < MZ_COUNT(ranges); i++)
		if (code >= ranges[i][0] && code <= ranges[i][1])
			set->unshaped = code;
}

static struct mz_letter
take_letter(struct mz_typeset *set, struct mz_text *line)
{
	const uint32_t code = mz_text_next_composed(line);
	const struct mz_letter letter = mz_typeset_find(set, code);

	mz_typeset_note_script(set, code);
	if (letter.face != NULL)
		return letter;
	return mz_typeset_find(set, mz_typeset_stand_in(set, code));
}

double
mz_typeset_width(struct mz_typeset *set, struct mz_text line)
{
	double width = 0;

	while (line.len > 0)
		width += take_letter(set, &line).advance;
	return width;
}

static void
trace_parabola(struct mz_rasterizer *rasterizer, struct mz_point from,
    struct mz_point handle, struct mz_point to)
{
	struct mz_point at = from;

	for (unsigned i = 1; i < EDGES_A_CURVE; i++) {
		const double share = (double)i / EDGES_A_CURVE;
		const struct mz_point next =
		    mz_towards(mz_towards(from, handle, share),
			mz_towards(handle, to, share), share);

		mz_add_edge(rasterizer, at, next);
		at = next;
	}
	mz_add_edge(rasterizer, at, to);
}

static struct mz_point
in_pixels(struct mz_point at, struct mz_point origin, double scale)
{
	return (struct mz_point){ origin.x + at.x * scale,
		origin.y - at.y * scale };
}

/* Returns the end of the line or curve that a point belongs to. */
static struct mz_point
segment_end(const struct mz_contour_point *points, size_t own, size_t next)
{
	if (points[own].is_on_curve)
		return points[own].at;
	if (points[next].is_on_curve)
		return points[next].at;
	return mz_towards(points[own].at, points[next].at, 0.5);
}

void
mz_trace_contours(struct mz_rasterizer *rasterizer,
    const struct mz_contours *contours, struct mz_point origin, double scale)
{
	const struct mz_contour_point *points = contours->points;

	for (size_t first = 0, last = 0; last < contours->count; last++) {
		struct mz_point at, to;

		if (!points[last].ends_contour)
			continue;
		at = in_pixels(segment_end(points, last, first), origin, scale);
		for (size_t i = first; i <= last; i++, at = to) {
			to = segment_end(points, i, i < last ? i + 1 : first);
			to = in_pixels(to, origin, scale);
			if (points[i].is_on_curve)
				mz_add_edge(rasterizer, at, to);
			else
				trace_parabola(rasterizer, at,
				    in_pixels(points[i].at, origin, scale), to);
		}
		first = last + 1;
	}
}

void
mz_typeset_trace(struct mz_typeset *set, struct mz_text line,
    struct mz_point origin, double size, struct mz_rasterizer *rasterizer)
{
	struct mz_contours contours = { 0 };
	struct mz_error *err = rasterizer->err;

	while (err->status == MZ_OK && line.len > 0) {
		const struct mz_letter letter = take_letter(set, &line);

		if (letter.face != NULL &&
		    mz_read_contours(letter.face, letter.glyph, &contours, err))
			mz_trace_contours(rasterizer, &contours, origin,
			    size / letter.face->units);
		origin.x += size * letter.advance;
	}
	mz_free(contours.points);
}

bool
mz_typeset_paint(struct mz_typeset *set, struct mz_text line,
    struct mz_point origin, double size, struct mz_coverage *coverage,
    struct mz_error *err)
{
	struct mz_rasterizer rasterizer;

	if (mz_rasterizer_init(&rasterizer, coverage->width, coverage->height,
		MZ_IMAGE_SCANLINES, err)) {
		mz_typeset_trace(set, line, origin, size, &rasterizer);
		mz_rasterize(&rasterizer, mz_add_coverage, coverage);
	}
	mz_rasterizer_free(&rasterizer);
	return err->status == MZ_OK;
}

void
mz_typeset_free(struct mz_typeset *set)
{
	while (set->count > 0)
		mz_sink_free(&set->files[--set->count]);
}
