#include "codec/truetype/typeset.h"

/* A search reads every installed font, so searching stops once this many have
 * found nothing. */
#define MOST_VAIN_SEARCHES 3U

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
		const uint32_t glyph = mz_face_glyph(face, code);

		if (glyph != 0)
			return (struct mz_letter){ face, glyph,
				(double)mz_face_advance(face, glyph) /
				    face->units };
	}
	return (struct mz_letter){ 0 };
}

static void
put_missing(
    struct mz_sink *out, const struct mz_typeset *set, struct mz_text text)
{
	while (text.len > 0) {
		const uint32_t code = mz_as_set(mz_text_next(&text));

		if (mz_is_unicode(code) && !mz_is_control(code) &&
		    mz_typeset_find(set, code).face == NULL)
			mz_put_char(out, code);
	}
}

bool
mz_typeset_cover(
    struct mz_typeset *set, struct mz_text text, struct mz_error *err)
{
	struct mz_sink missing = { 0 }, file = { 0 };
	bool ok = true;

	while (ok && set->seek != NULL && !set->was_given &&
	    set->count < MZ_MOST_FACES &&
	    set->vain_searches < MOST_VAIN_SEARCHES) {
		missing.len = 0;
		put_missing(&missing, set, text);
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
	const uint32_t code = mz_text_next(line);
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

bool
mz_typeset_paint(struct mz_typeset *set, struct mz_text line,
    struct mz_point origin, double size, struct mz_coverage *coverage,
    struct mz_error *err)
{
	struct mz_contours contours = { 0 };
	bool ok = true;

	while (ok && line.len > 0) {
		const struct mz_letter letter = take_letter(set, &line);

		if (letter.face != NULL)
			ok = mz_read_contours(
				 letter.face, letter.glyph, &contours, err) &&
			    mz_cover_contours(coverage, &contours, origin,
				size / letter.face->units, err);
		origin.x += size * letter.advance;
	}
	mz_free(contours.points);
	return ok;
}

void
mz_typeset_free(struct mz_typeset *set)
{
	while (set->count > 0)
		mz_sink_free(&set->files[--set->count]);
}
