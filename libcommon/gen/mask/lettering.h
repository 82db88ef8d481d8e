/* gen/mask/lettering.h: a mask in the shape of a text, in bold letters. */
#ifndef MZ_GEN_MASK_LETTERING_H
#define MZ_GEN_MASK_LETTERING_H

#include "base/bit_grid.h"
#include "codec/truetype/typeset.h"

/* At the default size, a cell of the maze is this many of the mask's pixels
 * wide. */
#define MZ_LETTERING_SCALE 4U

#define MZ_MAX_LETTERING_BYTES 200U

/* Each line of the text is centred. It is set in the fonts if the user gave
 * one, or if the built-in alphabet lacks some letter; that has thinner strokes
 * if it `is_light`. The mask has no margin, and its letters are not yet joined.
 * Free it whether or not this succeeds. */
bool mz_mask_of_text(struct mz_grid *mask, struct mz_text text, bool is_light,
    struct mz_typeset *fonts, struct mz_error *err);

uint32_t mz_count_lines(struct mz_text text);

#endif
