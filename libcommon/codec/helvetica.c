#include "codec/helvetica.h"

/* WinAnsiEncoding has these characters, with these widths, from 0x80 to 0x9F.
 * The rest of it is Latin-1. */
static const struct {
	uint16_t code, width;
} win_ansi[32] = { { 0x20AC, 556 }, { 0, 0 }, { 0x201A, 222 }, { 0x192, 556 },
	{ 0x201E, 333 }, { 0x2026, 1000 }, { 0x2020, 556 }, { 0x2021, 556 },
	{ 0x2C6, 333 }, { 0x2030, 1000 }, { 0x160, 667 }, { 0x2039, 333 },
	{ 0x152, 1000 }, { 0, 0 }, { 0x17D, 611 }, { 0, 0 }, { 0, 0 },
	{ 0x2018, 222 }, { 0x2019, 222 }, { 0x201C, 333 }, { 0x201D, 333 },
	{ 0x2022, 350 }, { 0x2013, 556 }, { 0x2014, 1000 }, { 0x2DC, 333 },
	{ 0x2122, 1000 }, { 0x161, 500 }, { 0x203A, 333 }, { 0x153, 944 },
	{ 0, 0 }, { 0x17E, 500 }, { 0x178, 667 } };

#define FIRST_EXTRA 0x80U

uint32_t
mz_helvetica_byte(uint32_t code)
{
	if (mz_is_space(code))
		return ' ';
	if (code <= 0xFF)
		return mz_is_control(code) ? 0 : code;
	for (uint32_t i = 0; i < MZ_COUNT(win_ansi); i++)
		if (win_ansi[i].code == code)
			return FIRST_EXTRA + i;
	return 0;
}

uint32_t
mz_windows_1252(uint8_t byte)
{
	const uint32_t extra = byte - FIRST_EXTRA;

	return extra < MZ_COUNT(win_ansi) ? win_ansi[extra].code : byte;
}

/* Widths are in thousandths of the size. A character that the font lacks gets a
 * width that is seldom too small. */
unsigned
mz_helvetica_advance(uint32_t code)
{
	/* The tables run from the space to the tilde, and from U+00A0 on. */
	static const uint16_t ascii[95] = { 278, 278, 355, 556, 556, 889, 667,
		191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556,
		556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
		1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667,
		556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
		667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556,
		278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333,
		500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584 };
	static const uint16_t latin1[96] = { 278, 333, 556, 556, 556, 556, 260,
		556, 333, 737, 370, 556, 584, 333, 737, 333, 400, 584, 333, 333,
		333, 556, 537, 278, 333, 333, 365, 556, 834, 834, 834, 611, 667,
		667, 667, 667, 667, 667, 1000, 722, 667, 667, 667, 667, 278,
		278, 278, 278, 722, 722, 778, 778, 778, 778, 778, 584, 778, 722,
		722, 722, 722, 667, 667, 611, 556, 556, 556, 556, 556, 556, 889,
		500, 556, 556, 556, 556, 278, 278, 278, 278, 556, 556, 556, 556,
		556, 556, 556, 584, 611, 556, 556, 556, 556, 500, 556, 500 };
	const uint32_t byte = mz_helvetica_byte(code);

	if (byte == 0)
		return 1000;
	if (byte <= '~')
		return ascii[byte - ' '];
	return byte < 0xA0 ? win_ansi[byte % MZ_COUNT(win_ansi)].width :
			     latin1[byte - 0xA0];
}

double
mz_helvetica_width(struct mz_text text)
{
	uint64_t sum = 0;

	while (text.len > 0)
		sum += mz_helvetica_advance(mz_text_next_composed(&text));
	return (double)sum / 1000;
}
