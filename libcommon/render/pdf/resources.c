#include "render/pdf/page.h"

#include "codec/checksum.h"
#include "codec/helvetica.h"

/* A font's name in the resources is F and its number. This is Helvetica's. */
#define HELVETICA MZ_MAX_FACES
#define NO_FONT (HELVETICA + 1)

/* A map of characters may have no more entries than this in a block. */
#define ENTRIES_A_BLOCK 100U

/* The name of a subset begins with capitals that tell it from any other. */
#define TAG_LETTERS 6U

struct letter {
	size_t font;
	uint32_t code, glyph; /* in Helvetica, the glyph is a byte */
	double advance;
};

void
mz_pdf_prepare_text(struct mz_pdf *pdf, struct mz_text text)
{
	bool needs_face = pdf->is_book;

	for (struct mz_text rest = text; !needs_face && rest.len > 0;) {
		const uint32_t code = mz_text_next_composed(&rest);

		needs_face =
		    mz_helvetica_byte(code) == 0 && !mz_is_control(code);
	}
	if (needs_face)
		mz_typeset_cover(pdf->fonts, text, pdf->err);
}

static struct letter
look_up(const struct mz_pdf *pdf, uint32_t code)
{
	const struct mz_typeset *set = pdf->fonts;
	const struct mz_letter found = mz_typeset_find(set, code);
	const uint32_t byte = mz_helvetica_byte(code);

	if (found.face != NULL)
		return (struct letter){ (size_t)(found.face - set->faces),
			mz_as_set(code), found.glyph, found.advance };
	if (byte == 0 || pdf->is_book || set->was_given)
		return (struct letter){ .font = NO_FONT };
	return (struct letter){ HELVETICA, code, byte,
		mz_helvetica_advance(code) / 1000.0 };
}

static struct letter
take_letter(const struct mz_pdf *pdf, struct mz_text *line)
{
	const uint32_t code = mz_text_next_composed(line);
	const struct letter letter = look_up(pdf, code);

	mz_typeset_note_script(pdf->fonts, code);
	if (letter.font != NO_FONT)
		return letter;
	return look_up(pdf, mz_typeset_stand_in(pdf->fonts, code));
}

double
mz_pdf_text_width(struct mz_pdf *pdf, struct mz_text line)
{
	double width = 0;

	mz_pdf_prepare_text(pdf, line);
	while (line.len > 0)
		width += take_letter(pdf, &line).advance;
	return width;
}

/* A glyph is read when it is first used, so that a damaged one is found before
 * the page is written. */
static unsigned
cid_of(struct mz_pdf *pdf, struct letter letter)
{
	const struct mz_face *face = &pdf->fonts->faces[letter.font];
	struct mz_used_glyphs *used = &pdf->used[letter.font];
	struct mz_contours contours = { 0 };

	if (used->cids == NULL)
		used->cids =
		    mz_alloc(MZ_BAD_BYTE, sizeof *used->cids, pdf->err);
	if (used->cids == NULL)
		return 0;
	if (used->cids[letter.code] == 0 &&
	    used->glyphs.count + 1 < UINT16_MAX &&
	    mz_read_contours(face, letter.glyph, &contours, pdf->err) &&
	    mz_list_push(&used->codes, letter.code, pdf->err) &&
	    mz_list_push(&used->glyphs, letter.glyph, pdf->err))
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
mz_pdf_put_text(
    struct mz_sink *out, struct mz_pdf *pdf, double size, struct mz_text line)
{
	size_t font = NO_FONT;

	while (line.len > 0) {
		const struct letter letter = take_letter(pdf, &line);
		uint32_t shown = letter.glyph;

		if (letter.font == NO_FONT)
			continue;
		if (letter.font != font)
			mz_putf(out, "%s/F%zu %.3f Tf (",
			    font != NO_FONT ? ") Tj " : "", letter.font, size);
		font = letter.font;
		pdf->uses_helvetica |= font == HELVETICA;
		if (font != HELVETICA) {
			shown = cid_of(pdf, letter);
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

	mz_puts(&map,
	    "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
	    "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 "
	    ">> def\n/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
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
	return mz_pdf_add(pdf, &map);
}

/* Writes the subset of a face and then its descriptor, and fills in `tag`. */
static size_t
add_subset(struct mz_pdf *pdf, const struct mz_face *face,
    const struct mz_list *glyphs, char *tag)
{
	const double ascent = 1000.0 * face->ascent / face->units;
	const double descent = 1000.0 * face->descent / face->units;
	struct mz_sink subset = { 0 };
	uint32_t checksum;
	size_t file;

	mz_put_subset(&subset, face, glyphs, pdf->err);
	checksum = mz_crc32(MZ_CRC_START, mz_text_in(&subset));
	for (unsigned i = 0; i < TAG_LETTERS; i++, checksum /= 26)
		tag[i] = (char)('A' + checksum % 26);
	mz_putf(&pdf->entries, "/Length1 %zu ", subset.len);
	file = mz_pdf_add(pdf, &subset);
	mz_putf(&pdf->entries,
	    "/FontName /%s+%s /Type /FontDescriptor /Flags 4 /ItalicAngle 0 "
	    "/StemV 80 /CapHeight 700\n/Ascent %.0f /Descent %.0f "
	    "/FontBBox [-1000 %.0f 2000 %.0f] /FontFile2 %zu 0 R",
	    tag, face->name, ascent, descent, descent - 200, ascent + 200,
	    file);
	return mz_pdf_add(pdf, NULL);
}

static size_t
add_face(struct mz_pdf *pdf, size_t font)
{
	const struct mz_face *face = &pdf->fonts->faces[font];
	const struct mz_list *glyphs = &pdf->used[font].glyphs;
	char tag[TAG_LETTERS + 1] = "";
	const size_t map = add_character_map(pdf, &pdf->used[font].codes);
	const size_t descriptor = add_subset(pdf, face, glyphs, tag);
	size_t glyph_font;

	mz_putf(&pdf->entries,
	    "/BaseFont /%s+%s /Type /Font /Subtype /CIDFontType2 /CIDToGIDMap "
	    "/Identity\n/CIDSystemInfo << /Registry (Adobe) /Ordering "
	    "(Identity) /Supplement 0 >>\n/FontDescriptor %zu 0 R /W [0 [0",
	    tag, face->name, descriptor);
	for (size_t i = 0; i < glyphs->count; i++)
		mz_putf(&pdf->entries, "%c%.2f", i % 10 == 0 ? '\n' : ' ',
		    1000.0 * mz_face_advance(face, (uint32_t)glyphs->items[i]) /
			face->units);
	mz_puts(&pdf->entries, "]]");
	glyph_font = mz_pdf_add(pdf, NULL);
	mz_putf(&pdf->entries,
	    "/BaseFont /%s+%s /Type /Font /Subtype /Type0 /Encoding "
	    "/Identity-H\n/DescendantFonts [%zu 0 R] /ToUnicode %zu 0 R",
	    tag, face->name, glyph_font, map);
	return mz_pdf_add(pdf, NULL);
}

/* `mask` is the number of the image's soft mask, or 0. */
static size_t
add_image(struct mz_pdf *pdf, const struct mz_icon *icon,
    struct mz_sink *samples, const char *space, size_t mask)
{
	mz_putf(&pdf->entries,
	    "/Type /XObject /Subtype /Image /Width %lu /Height "
	    "%lu\n/ColorSpace /Device%s /BitsPerComponent 8 ",
	    (unsigned long)icon->width, (unsigned long)icon->height, space);
	if (mask > 0)
		mz_putf(&pdf->entries, "/SMask %zu 0 R ", mask);
	return mz_pdf_add(pdf, samples);
}

/* A book has no transparency, so there an icon is laid over the ground. */
static size_t
add_icon(struct mz_pdf *pdf, const struct mz_icon *icon)
{
	const double ground = mz_grey(pdf->theme, MZ_GROUND_COLOR);
	struct mz_sink colors = { 0 }, greys = { 0 };
	const uint8_t *rgba = icon->rgba;
	size_t grey_image;

	for (uint32_t i = 0; i < icon->width * icon->height;
	     i++, rgba += MZ_RGBA) {
		const uint32_t rgb = mz_load_big32((const char *)rgba) >> 8;
		const double grey = mz_brightness(rgb) * rgba[3] +
		    ground * (UINT8_MAX - rgba[3]);

		if (!pdf->is_book)
			mz_put(&colors, rgba, 3);
		mz_putc(
		    &greys, (char)(pdf->is_book ? mz_round(grey) : rgba[3]));
	}
	grey_image = add_image(pdf, icon, &greys, "Gray", 0);
	return pdf->is_book ? grey_image :
			      add_image(pdf, icon, &colors, "RGB", grey_image);
}

void
mz_pdf_add_resources(struct mz_pdf *pdf)
{
	const struct mz_theme *theme = pdf->theme;
	struct mz_sink *entries = &pdf->entries;
	size_t numbers[HELVETICA + 1] = { 0 }, icons[MZ_ICONS] = { 0 };

	for (unsigned i = 0; i < MZ_ICONS; i++)
		if (mz_has_new_icon(theme, i))
			icons[i] = add_icon(pdf, &theme->icons[i]);
	for (size_t i = 0; i < pdf->fonts->count; i++)
		if (pdf->used[i].glyphs.count > 0)
			numbers[i] = add_face(pdf, i);
	if (pdf->uses_helvetica) {
		mz_puts(entries,
		    "/Type /Font /Subtype /Type1 /BaseFont /Helvetica "
		    "/Encoding /WinAnsiEncoding");
		numbers[HELVETICA] = mz_pdf_add(pdf, NULL);
	}
	mz_puts(entries, "/Font <<");
	for (size_t i = 0; i < MZ_COUNT(numbers); i++)
		if (numbers[i] > 0)
			mz_putf(entries, " /F%zu %zu 0 R", i, numbers[i]);
	mz_puts(entries, mz_has_icons(theme) ? " >> /XObject <<" : "");
	for (unsigned i = 0; i < MZ_ICONS; i++)
		if (icons[i] > 0)
			mz_putf(entries, " /I%08lX %zu 0 R",
			    (unsigned long)theme->icons[i].name, icons[i]);
	mz_puts(entries, " >>");
}
