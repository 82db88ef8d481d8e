/* import/text/tiled.h: the maps of the Tiled editor, from XML or JSON. */
#ifndef MZ_IMPORT_TEXT_TILED_H
#define MZ_IMPORT_TEXT_TILED_H

#include "import/text/document.h"

static inline bool
mz_is_tiled_map(const struct mz_document *doc)
{
	return mz_member(doc, doc->elements, "tilewidth") != NULL &&
	    mz_member(doc, doc->elements, "orientation") != NULL;
}

bool mz_read_tiled_map(struct mz_import *job, const struct mz_document *doc);

/* Replaces `tiles` with those of a layer, without the bits that flip them. It
 * must have `count`. */
bool mz_decode_tile_layer(const struct mz_document *doc,
    const struct mz_element *layer, uint64_t count, struct mz_list *tiles,
    struct mz_error *err);

/* The top four bits of a tile's number say how it is flipped. */
#define MZ_TILE_BITS 0x0FFFFFFFU

#endif
