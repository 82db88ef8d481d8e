#include "render/pdf/page.h"

#include "codec/checksum.h"
#include "codec/helvetica.h"
#include "codec/truetype/face.h"

/* A font's name in the resources is F and its number. This is Helvetica's. */
#define HELVETICA MZ_MAX_FACES
#define NO_FONT (HELVETICA + 1)

/* A map of characters may have no more entries than this in a block. */
#define ENTRIES_A_BLOCK 100U

struct letter {
	size_t font;
	uint32_t code, glyph; /* in Helvetica, the glyph is a byte */
	double advance;
};

static bool
suits_helvetica(struct mz_text text)
{
	while (text.len > 0) {
		const uint32_t code = mz_text_next(&text);

		if (mz_helvetica_byte(code) == 0 && !mz_is_control(code))
			return false;
	}
	return true;
}

void
mz_pdf_prepare_text(struct mz_pdf_fonts *fonts, struct mz_text text)
{
	if (fonts->must_embed || !suits_helvetica(text))
		mz_typeset_cover(fonts->set, text, fonts->err);
}

static struct letter
look_up(const struct mz_pdf_fonts *fonts, uint32_t code)
{
	const struct mz_letter found = mz_typeset_find(fonts->set, code);
	const uint32_t byte = mz_helvetica_byte(code);

	if (found.face != NULL)
		return (
		    struct letter){ (size_t)(found.face - fonts->set->faces),
			mz_as_set(code), found.glyph, found.advance };
	if (byte == 0 || fonts->must_embed || fonts->set->was_given)
		return (struct letter){ .font = NO_FONT };
	return (struct letter){ HELVETICA, code, byte,
		mz_helvetica_advance(code) / 1000.0 };
}

static struct letter
take_letter(const struct mz_pdf_fonts *fonts, struct mz_text *line)
{
	const uint32_t code = mz_text_next(line);
	const struct letter letter = look_up(fonts, code);

	mz_typeset_note_script(fonts->set, code);
	if (letter.font != NO_FONT)
		return letter;
	return look_up(fonts, mz_typeset_stand_in(fonts->set, code));
}

double
mz_pdf_text_width(struct mz_pdf_fonts *fonts, struct mz_text line)
{
	double width = 0;

	mz_pdf_prepare_text(fonts, line);
	while (line.len > 0)
		width += take_letter(fonts, &line).advance;
	return width;
}

/* A glyph is read when it is first used, so that a damaged one is found before
 * the page is written. */
static unsigned
cid_of(struct mz_pdf_fonts *fonts, struct letter letter)
{
	const struct mz_face *face = &fonts->set->faces[letter.font];
	struct mz_used_glyphs *used = &fonts->used[letter.font];
	struct mz_contours contours = { 0 };

	if (used->cids == NULL)
		used->cids =
		    mz_alloc(MZ_BAD_BYTE, sizeof *used->cids, fonts->err);
	if (used->cids == NULL)
		return 0;
	if (used->cids[letter.code] == 0 &&
	    used->glyphs.count + 1 < UINT16_MAX &&
	    mz_read_contours(face, letter.glyph, &contours, fonts->err) &&
	    mz_list_push(&used->codes, letter.code, fonts->err) &&
	    mz_list_push(&used->glyphs, letter.glyph, fonts->err))
		used->cids[letter.code] = (uint16_t)used->glyphs.count;
	mz_free(contours.points);
	return used->cids[letter.code];
}

static void
put_byte(struct mz_sink *out, uint32_t byte)
{
	if (byte < ' ' || byte > '~' || strchr("()\\", (int)byte) != NULL)
		mz_putf(out, "\\%03o", (unsigned)byte);
	else
		mz_putc(out, (char)byte);
}

void
mz_pdf_put_text(struct mz_sink *out, struct mz_pdf_fonts *fonts, double size,
    struct mz_text line)
{
	size_t font = NO_FONT;

	while (line.len > 0) {
		const struct letter letter = take_letter(fonts, &line);
		uint32_t shown = letter.glyph;

		if (letter.font == NO_FONT)
			continue;
		if (letter.font != font)
			mz_putf(out, "%s/F%zu %.3f Tf (",
			    font != NO_FONT ? ") Tj " : "", letter.font, size);
		font = letter.font;
		fonts->uses_helvetica |= font == HELVETICA;
		if (font != HELVETICA) {
			shown = cid_of(fonts, letter);
			put_byte(out, shown >> 8);
		}
		put_byte(out, shown & 0xFF);
	}
	mz_puts(out, font != NO_FONT ? ") Tj " : "");
}

/* This is what lets the text be searched and copied. */
static size_t
add_character_map(struct mz_pdf *pdf, const struct mz_list *codes)
{
	struct mz_sink map = { 0 };
	size_t number;

	mz_puts(&map,
	    "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
	    "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 "
	    ">> def\n"
	    "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
	    "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n");
	for (size_t first = 0; first < codes->count; first += ENTRIES_A_BLOCK) {
		const size_t end =
		    MZ_MIN(first + ENTRIES_A_BLOCK, codes->count);

		mz_putf(&map, "%zu beginbfchar\n", end - first);
		for (size_t i = first; i < end; i++) {
			mz_putf(&map, "<%04zX> <", i + 1);
			mz_put_utf16_hex(&map, (uint32_t)codes->items[i]);
			mz_puts(&map, ">\n");
		}
		mz_puts(&map, "endbfchar\n");
	}
	mz_puts(&map,
	    "endcmap\nCMapName currentdict /CMap defineresource "
	    "pop\nend\nend\n");
	number = mz_pdf_add_stream(pdf, &map, false);
	mz_sink_free(&map);
	return number;
}

/* The name of a subset begins with six capitals that tell it from any other. */
static void
put_name(struct mz_sink *out, const char *key, const struct mz_face *face,
    uint32_t tag)
{
	mz_putf(out, "/%s /", key);
	for (unsigned i = 0; i < 6; i++, tag /= 26)
		mz_putc(out, (char)('A' + tag % 26));
	mz_putf(out, "+%s ", face->name);
}

static size_t
add_descriptor(
    struct mz_pdf *pdf, const struct mz_face *face, uint32_t tag, size_t file)
{
	const size_t number = mz_pdf_open(pdf, MZ_PDF_NEW);
	const double ascent = 1000.0 * face->ascent / face->units;
	const double descent = 1000.0 * face->descent / face->units;

	put_name(pdf->out, "FontName", face, tag);
	mz_putf(pdf->out,
	    "/Type /FontDescriptor /Flags 4 /ItalicAngle 0 /StemV 80 "
	    "/CapHeight 700\n"
	    "/Ascent %.0f /Descent %.0f /FontBBox [-1000 %.0f 2000 %.0f] "
	    "/FontFile2 %zu 0 R",
	    ascent, descent, descent - 200, ascent + 200, file);
	mz_pdf_close(pdf);
	return number;
}

static size_t
add_glyph_font(struct mz_pdf *pdf, const struct mz_face *face,
    const struct mz_list *glyphs, uint32_t tag, size_t descriptor)
{
	const size_t number = mz_pdf_open(pdf, MZ_PDF_NEW);

	put_name(pdf->out, "BaseFont", face, tag);
	mz_putf(pdf->out,
	    "/Type /Font /Subtype /CIDFontType2 /CIDToGIDMap /Identity\n"
	    "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) "
	    "/Supplement 0 >>\n"
	    "/FontDescriptor %zu 0 R /W [0 [0",
	    descriptor);
	for (size_t i = 0; i < glyphs->count; i++)
		mz_putf(pdf->out, "%c%.2f", i % 10 == 0 ? '\n' : ' ',
		    1000.0 * mz_face_advance(face, (uint32_t)glyphs->items[i]) /
			face->units);
	mz_puts(pdf->out, "]]");
	mz_pdf_close(pdf);
	return number;
}

static size_t
add_face(struct mz_pdf *pdf, const struct mz_face *face,
    const struct mz_used_glyphs *used)
{
	const size_t map = add_character_map(pdf, &used->codes);
	struct mz_sink subset = { 0 };
	size_t file, glyph_font, number;
	uint32_t tag;

	mz_put_subset(&subset, face, &used->glyphs, pdf->err);
	tag = mz_crc32(MZ_CRC_START, mz_text_in(&subset));
	file = mz_pdf_add_stream(pdf, &subset, true);
	mz_sink_free(&subset);
	glyph_font = add_glyph_font(pdf, face, &used->glyphs, tag,
	    add_descriptor(pdf, face, tag, file));
	number = mz_pdf_open(pdf, MZ_PDF_NEW);
	put_name(pdf->out, "BaseFont", face, tag);
	mz_putf(pdf->out,
	    "/Type /Font /Subtype /Type0 /Encoding /Identity-H\n"
	    "/DescendantFonts [%zu 0 R] /ToUnicode %zu 0 R",
	    glyph_font, map);
	mz_pdf_close(pdf);
	return number;
}

void
mz_pdf_add_fonts(struct mz_pdf *pdf, struct mz_pdf_fonts *fonts)
{
	const struct mz_theme *theme = fonts->theme;
	const double ground = mz_grey(theme, MZ_GROUND_COLOR);
	size_t numbers[HELVETICA + 1] = { 0 }, icons[MZ_ICONS] = { 0 };

	for (unsigned i = 0; i < MZ_ICONS; i++)
		if (mz_has_new_icon(theme, i))
			icons[i] = mz_pdf_add_icon(pdf, &theme->icons[i],
			    fonts->must_embed ? &ground : NULL);
	for (size_t i = 0; i < fonts->set->count; i++)
		if (fonts->used[i].glyphs.count > 0)
			numbers[i] = add_face(
			    pdf, &fonts->set->faces[i], &fonts->used[i]);
	if (fonts->uses_helvetica) {
		numbers[HELVETICA] = mz_pdf_open(pdf, MZ_PDF_NEW);
		mz_puts(pdf->out,
		    "/Type /Font /Subtype /Type1 /BaseFont /Helvetica "
		    "/Encoding /WinAnsiEncoding");
		mz_pdf_close(pdf);
	}
	mz_pdf_open(pdf, MZ_PDF_RESOURCES);
	mz_puts(pdf->out, "/Font <<");
	for (size_t i = 0; i < MZ_COUNT(numbers); i++)
		if (numbers[i] > 0)
			mz_putf(pdf->out, " /F%zu %zu 0 R", i, numbers[i]);
	mz_puts(pdf->out, mz_has_icons(theme) ? " >> /XObject <<" : "");
	for (unsigned i = 0; i < MZ_ICONS; i++)
		if (icons[i] > 0)
			mz_putf(pdf->out, " /I%08lX %zu 0 R",
			    (unsigned long)theme->icons[i].name, icons[i]);
	mz_puts(pdf->out, " >>");
	mz_pdf_close(pdf);
}

void
mz_pdf_fonts_free(struct mz_pdf_fonts *fonts)
{
	for (size_t i = 0; i < MZ_MAX_FACES; i++) {
		mz_free(fonts->used[i].glyphs.items);
		mz_free(fonts->used[i].codes.items);
		mz_free(fonts->used[i].cids);
	}
}
