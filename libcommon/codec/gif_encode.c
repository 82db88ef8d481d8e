#include "codec/gif.h"

#include <string.h>

#define UNCHANGED MZ_GIF_COLORS
#define DEPTH 8U
#define CLEAR (1U << DEPTH)
#define END (CLEAR + 1)
#define CODE_BITS 12U
#define SLOT_BITS 14U
#define SLOTS (1U << SLOT_BITS)
#define LONGEST_BLOCK 255U

struct encoder {
	struct mz_sink *out;

	/* A hash table with linear probing. From its high bits down, a used
	 * slot has the code of a string's prefix, its last value and its own
	 * code. */
	uint32_t *dictionary;

	unsigned prefix; /* the code for the values not yet written, or CLEAR */
	unsigned next, width;
	uint32_t bits;
	unsigned bit_count;
	uint8_t block[LONGEST_BLOCK], block_size;
};

/* The right and bottom are just outside the box. */
struct box {
	uint32_t left, top, right, bottom;
};

static void
put_short(struct mz_sink *out, uint32_t value)
{
	mz_putc(out, (char)(value & 0xFF));
	mz_putc(out, (char)(value >> 8));
}

static void
end_block(struct encoder *encoder)
{
	mz_putc(encoder->out, (char)encoder->block_size);
	mz_put(encoder->out, encoder->block, encoder->block_size);
	encoder->block_size = 0;
}

static void
put_bits(struct encoder *encoder, unsigned value, unsigned count)
{
	encoder->bits |= value << encoder->bit_count;
	for (encoder->bit_count += count; encoder->bit_count >= 8;
	     encoder->bit_count -= 8) {
		encoder->block[encoder->block_size++] = (uint8_t)encoder->bits;
		encoder->bits >>= 8;
		if (encoder->block_size == LONGEST_BLOCK)
			end_block(encoder);
	}
}

static void
clear_dictionary(struct encoder *encoder)
{
	put_bits(encoder, CLEAR, encoder->width);
	memset(encoder->dictionary, 0, SLOTS * sizeof *encoder->dictionary);
	encoder->next = END + 1;
	encoder->width = DEPTH + 1;
}

/* A decoder adds a string for each code that it reads, and widens its codes
 * when the next would not fit, so the encoder must do the same. */
static void
put_prefix(struct encoder *encoder)
{
	put_bits(encoder, encoder->prefix, encoder->width);
	if (encoder->next++ == 1U << encoder->width)
		encoder->width++;
}

static void
encode(struct encoder *encoder, uint8_t value)
{
	uint32_t *const slots = encoder->dictionary;
	const uint32_t key = encoder->prefix << DEPTH | value;
	uint32_t slot = key * 0x9E3779B1U >> (32 - SLOT_BITS);

	if (encoder->prefix == CLEAR) {
		encoder->prefix = value;
		return;
	}
	while (slots[slot] != 0 && slots[slot] >> CODE_BITS != key)
		slot = (slot + 1) % SLOTS;
	if (slots[slot] != 0) {
		encoder->prefix = slots[slot] % MZ_LZW_CODES;
		return;
	}
	slots[slot] = key << CODE_BITS | encoder->next;
	put_prefix(encoder);
	encoder->prefix = value;
	if (encoder->next == MZ_LZW_CODES)
		clear_dictionary(encoder);
}

static void
put_changes(struct mz_gif *gif, const uint8_t *pixels, struct box box)
{
	struct encoder encoder = { gif->out, gif->dictionary, CLEAR,
		.width = DEPTH + 1 };

	mz_putc(gif->out, DEPTH);
	clear_dictionary(&encoder);
	for (uint32_t y = box.top; y < box.bottom; y++) {
		const size_t row = (size_t)y * gif->width;

		for (size_t at = row + box.left; at < row + box.right; at++) {
			encode(&encoder,
			    pixels[at] == gif->shown[at] ? UNCHANGED :
							   pixels[at]);
			gif->shown[at] = pixels[at];
		}
	}
	put_prefix(&encoder);
	put_bits(&encoder, END, encoder.width);
	put_bits(&encoder, 0, 7);
	if (encoder.block_size > 0)
		end_block(&encoder);
	end_block(&encoder);
}

/* A frame that changes nothing still needs a pixel. */
static struct box
find_changes(const struct mz_gif *gif, const uint8_t *pixels)
{
	struct box box = { gif->width, gif->height, 0, 0 };

	for (uint32_t y = 0; y < gif->height; y++) {
		const uint8_t *new = pixels + (size_t)y * gif->width;
		const uint8_t *old = gif->shown + (size_t)y * gif->width;
		uint32_t left = 0, right = gif->width;

		if (memcmp(new, old, gif->width) == 0)
			continue;
		while (left < box.left && new[left] == old[left])
			left++;
		while (right > box.right && new[right - 1] == old[right - 1])
			right--;
		box = (struct box){ left, MZ_MIN(box.top, y), right, y + 1 };
	}
	return box.bottom > 0 ? box : (struct box){ 0, 0, 1, 1 };
}

bool
mz_gif_begin(struct mz_gif *gif, const uint32_t palette[MZ_GIF_COLORS],
    struct mz_error *err)
{
	/* These say that 256 colours follow, and that the frames repeat. */
	static const char has_palette[] = { (char)0xF7, 0, 0 };
	static const char repeats[] = "!\xFF\x0BNETSCAPE2.0\x03\x01\0\0";

	gif->shown = mz_alloc(gif->width, gif->height, err);
	gif->dictionary = mz_alloc(SLOTS, sizeof *gif->dictionary, err);
	if (gif->shown == NULL || gif->dictionary == NULL)
		return false;
	memset(gif->shown, UNCHANGED, (size_t)gif->width * gif->height);
	mz_puts(gif->out, "GIF89a");
	put_short(gif->out, gif->width);
	put_short(gif->out, gif->height);
	mz_put(gif->out, has_palette, sizeof has_palette);
	for (unsigned i = 0; i < MZ_GIF_COLORS; i++)
		for (int shift = 16; shift >= 0; shift -= 8)
			mz_putc(gif->out, (char)(palette[i] >> shift));
	mz_put_repeat(gif->out, (char)0xFF, 3);
	mz_put(gif->out, repeats, sizeof repeats);
	return true;
}

void
mz_gif_add_frame(struct mz_gif *gif, const uint8_t *pixels, uint16_t delay)
{
	const struct box box = find_changes(gif, pixels);
	struct mz_sink *out = gif->out;

	/* The frame stays under the next, and has a transparent index. */
	mz_puts(out, "!\xF9\x04\x05");
	put_short(out, delay);
	put_short(out, UNCHANGED);
	mz_putc(out, ',');
	put_short(out, box.left);
	put_short(out, box.top);
	put_short(out, box.right - box.left);
	put_short(out, box.bottom - box.top);
	mz_putc(out, 0);
	put_changes(gif, pixels, box);
}

void
mz_gif_end(struct mz_gif *gif)
{
	mz_putc(gif->out, ';');
}

void
mz_gif_free(struct mz_gif *gif)
{
	mz_free(gif->shown);
	mz_free(gif->dictionary);
}
