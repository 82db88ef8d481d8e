/* tui/film_palette.h: the colours of a film, which has no room for all that
 * smooth edges make. Each enum mz_color is its own index, and blends come after
 * them. */
#ifndef MZ_TUI_FILM_PALETTE_H
#define MZ_TUI_FILM_PALETTE_H

#include "codec/gif_encode.h"

#define MZ_REMEMBERED_COLORS 4096U

struct mz_film_palette {
	uint32_t colors[MZ_GIF_COLORS];
	unsigned count;

	/* This is a cache. An entry has a colour that has been asked for, above
	 * a byte for its index. */
	uint32_t remembered[MZ_REMEMBERED_COLORS];
};

/* The palette must be zeroed. */
void mz_film_palette_init(struct mz_film_palette *palette);

/* Gives each of so many pixels, of three bytes each, the index of its nearest
 * colour. */
void mz_index_pixels(struct mz_film_palette *palette, const uint8_t *rgb,
    size_t count, uint8_t *indices);

#endif
