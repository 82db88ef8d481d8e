#include "codec/lzw.h"

#include "base/bits.h"

#define WIDEST_CODE 12U

static void
reset(struct mz_lzw *lzw)
{
	lzw->next = lzw->clear + 2;
	lzw->previous = lzw->clear;
	lzw->width = mz_bit_length(lzw->clear);
}

void
mz_lzw_begin(struct mz_lzw *lzw, unsigned depth)
{
	*lzw = (struct mz_lzw){ .clear = 1U << depth };
	for (unsigned code = 0; code < lzw->clear; code++)
		lzw->strings[code] = (struct mz_lzw_string){
			.len = 1, .first = (uint8_t)code, .last = (uint8_t)code
		};
	reset(lzw);
}

/* The new string is the previous one and the first value of `code`, which may
 * be the new string's own code. */
static void
add_string(struct mz_lzw *lzw, unsigned code)
{
	const struct mz_lzw_string *before = &lzw->strings[lzw->previous];
	struct mz_lzw_string *added = &lzw->strings[lzw->next++];

	added->prefix = (uint16_t)lzw->previous;
	added->len = (uint16_t)(before->len + 1);
	added->first = before->first;
	added->last = lzw->strings[code].first;
	if (lzw->next == 1U << lzw->width && lzw->width < WIDEST_CODE)
		lzw->width++;
}

static void
put_string(const struct mz_lzw *lzw, unsigned code, struct mz_sink *out)
{
	const size_t len = lzw->strings[code].len;
	uint8_t *room = (uint8_t *)mz_sink_room(out, len);

	if (room == NULL)
		return;
	for (size_t i = len; i-- > 0; code = lzw->strings[code].prefix)
		room[i] = lzw->strings[code].last;
	out->len += len;
}

static bool
use_code(struct mz_lzw *lzw, unsigned code, struct mz_sink *out)
{
	const bool is_first = lzw->previous == lzw->clear;

	if (code == lzw->clear) {
		reset(lzw);
		return true;
	}
	if (code == lzw->clear + 1) {
		lzw->ended = true;
		return true;
	}
	if (code > lzw->next || (code == lzw->next && is_first))
		return false;
	if (!is_first && lzw->next < MZ_LZW_CODES)
		add_string(lzw, code);
	put_string(lzw, code, out);
	lzw->previous = code;
	return true;
}

bool
mz_lzw_feed(
    struct mz_lzw *lzw, uint8_t byte, struct mz_sink *out, size_t wanted)
{
	if (lzw->ended || out->len >= wanted)
		return true;
	lzw->bits |= (uint32_t)byte << lzw->bit_count;
	lzw->bit_count += 8;
	while (
	    lzw->bit_count >= lzw->width && !lzw->ended && out->len < wanted) {
		const unsigned code = lzw->bits & ((1U << lzw->width) - 1);

		lzw->bits >>= lzw->width;
		lzw->bit_count -= lzw->width;
		if (!use_code(lzw, code, out))
			return false;
	}
	return true;
}
