/* render/image/png_file.h: the parts that every PNG we write has. */
#ifndef MZ_RENDER_IMAGE_PNG_FILE_H
#define MZ_RENDER_IMAGE_PNG_FILE_H

#include "base/text.h"

/* Packed rows are written as a chunk once they come to this many bytes. */
#define MZ_PNG_CHUNK_SIZE 32768U

/* A row that begins with this byte is its difference from the row above. */
#define MZ_PNG_FILTER_UP 2

/* The values are PNG's colour types. */
enum mz_png_kind { MZ_PNG_GREYS = 0, MZ_PNG_RGB = 2, MZ_PNG_INDEXED = 3 };

/* Writes the signature and the first chunk. `depth` is the bits of a sample. */
void mz_put_png_header(struct mz_sink *out, uint32_t width, uint32_t height,
    enum mz_png_kind kind, unsigned depth);

/* Writes the chunk for MZ_IMAGE_NOTE, unless the note is empty. */
void mz_put_png_note(struct mz_sink *out, struct mz_text note);

/* Writes what `data` holds as a chunk, and empties it. */
void mz_put_png_chunk(
    struct mz_sink *out, const char *name, struct mz_sink *data);

#endif
