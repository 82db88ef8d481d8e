#include "codec/helvetica.h"

/* Widths are in thousandths of the size. Past Latin-1 they are guesses, which
 * are seldom too small. */
static unsigned
letter_width(uint32_t code)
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

	if (code - ' ' < MZ_COUNT(ascii))
		return ascii[code - ' '];
	if (code - 0xA0 < MZ_COUNT(latin1))
		return latin1[code - 0xA0];
	if (code >= 0x2018 && code <= 0x201E) /* quotation marks */
		return code < 0x201C ? 222 : 333;
	return mz_is_space(code) ? ascii[0] : 1000;
}

double
mz_helvetica_width(struct mz_text text)
{
	uint64_t sum = 0;

	while (text.len > 0)
		sum += letter_width(mz_text_next(&text));
	return (double)sum / 1000;
}
