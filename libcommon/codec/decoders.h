/* codec/decoders.h: the decoders behind mz_decode_image(), and what they share.
 *
 * A decoder checks its own signature, and then fills image->light,
 * image->pixels or both. Failures go to the source's error.
 */
#ifndef MZ_CODEC_DECODERS_H
#define MZ_CODEC_DECODERS_H

#include "codec/image.h"

bool mz_decode_png(struct mz_source *source, struct mz_image *image);
bool mz_decode_jpeg(struct mz_source *source, struct mz_image *image);
bool mz_decode_gif(struct mz_source *source, struct mz_image *image);
bool mz_decode_bmp(struct mz_source *source, struct mz_image *image);

/* Decodes the one of PBM, PGM and PPM that image->format names. */
bool mz_decode_netpbm(struct mz_source *source, struct mz_image *image);

/* Whether a Netpbm image comes next, and not some text that happens to begin
 * like one. It takes nothing from the source. */
bool mz_netpbm_is_next(struct mz_source *source);

/* Takes `count` bytes, which are valid until the next call on the source. If
 * the input ends sooner, it returns NULL and records no failure. */
static inline const uint8_t *
mz_take_bytes(struct mz_source *source, size_t count)
{
	const struct mz_text ahead = mz_source_ahead(source, count);

	if (ahead.len < count)
		return NULL;
	source->pos += count;
	return (const uint8_t *)ahead.at;
}

/* Copies the next bytes, or refuses the file as cut short in that part. */
static inline bool
mz_take_image_part(struct mz_source *source, uint8_t *to, size_t count,
    const char *format, const char *part)
{
	const uint8_t *bytes = mz_take_bytes(source, count);

	if (bytes == NULL)
		return mz_refuse(source->err, "the %s is cut short, in its %s",
		    format, part);
	memcpy(to, bytes, count);
	return true;
}

/* Returns a number of up to eight bytes, in either byte order. */
static inline uint64_t
mz_load_number(const uint8_t *bytes, size_t count, bool is_big_endian)
{
	uint64_t number = 0;

	for (size_t i = count; i-- > 0;)
		number = number << 8 | bytes[is_big_endian ? count - 1 - i : i];
	return number;
}

static inline uint32_t
mz_load_little(const uint8_t *bytes, unsigned count)
{
	return (uint32_t)mz_load_number(bytes, count, false);
}

/* Returns one of a row of samples of 1, 2, 4, 8 or 16 bits, which are packed
 * with the highest bits first. */
static inline uint32_t
mz_sample_at(const uint8_t *samples, size_t index, unsigned depth)
{
	if (depth == 16)
		return (uint32_t)samples[2 * index] << 8 |
		    samples[2 * index + 1];
	index *= depth;
	return (uint32_t)samples[index / 8] >> (8 - depth - index % 8) &
	    ((1U << depth) - 1);
}

/* exif.c: finds which way up a camera was held, and turns its image. */

/* Returns the orientation, from 1 to 8, in Exif data, which may begin with the
 * name that it has in a JPEG. It returns 0 if there is none. Viewers show a
 * picture whose Exif data is damaged, so that is no failure. */
unsigned mz_exif_orientation(const uint8_t *bytes, size_t len);

/* Turns a decoded image to be as a viewer shows it. Our own note says
 * where things are in the stored pixels, so a turned image loses it. */
bool mz_exif_turn(
    struct mz_image *image, unsigned orientation, struct mz_error *err);

#endif
