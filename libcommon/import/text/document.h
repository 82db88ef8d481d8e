/* import/text/document.h: a whole JSON value or XML element, as a tree.
 *
 * Elements lie in an array in the order of the file, so those within one come
 * straight after it, and its next sibling comes `size` places on. An XML
 * element is an object whose key is its tag. Its attributes are strings, and so
 * is its text, which has an empty key. */
#ifndef MZ_IMPORT_TEXT_DOCUMENT_H
#define MZ_IMPORT_TEXT_DOCUMENT_H

#include "import/text/symbol_grid.h"

/* A number, true, false or null is a word. */
enum mz_element_kind { MZ_WORD, MZ_STRING, MZ_ARRAY, MZ_OBJECT };

struct mz_element {
	enum mz_element_kind kind;
	uint32_t line;
	uint32_t back;	/* to its parent, in elements; 0 for the root */
	uint32_t size;	/* in elements, with itself */
	uint32_t count; /* of its children */
	uint32_t key_len;

	/* Its text follows its key, up to the key of the next in the array. */
	union {
		size_t offset; /* in the document's texts, while they grow */
		const char *key;
	};
};

/* Starts out zeroed. The first element is the root, and one more past the last
 * marks where the texts end. */
struct mz_document {
	struct mz_element *elements;
	size_t count, cap;
	struct mz_sink texts;
};

/* These take one value, or one element and any comments before it. */
bool mz_take_json_document(struct mz_document *doc, struct mz_import *job);
bool mz_take_xml_document(struct mz_document *doc, struct mz_import *job);

void mz_document_free(struct mz_document *doc);

/* The rest take NULL for a missing element, which has nothing in it. */

static inline const struct mz_element *
mz_parent(const struct mz_element *element)
{
	return element != NULL && element->back > 0 ? element - element->back :
						      NULL;
}

static inline bool
mz_is_kind(const struct mz_element *element, enum mz_element_kind kind)
{
	return element != NULL && element->kind == kind;
}

static inline struct mz_text
mz_key_of(const struct mz_element *element)
{
	if (element == NULL)
		return mz_text_of("");
	return (struct mz_text){ element->key, element->key_len };
}

static inline struct mz_text
mz_text_under(const struct mz_element *element)
{
	const struct mz_text key = mz_key_of(element);
	const char *end = element != NULL ? element[1].key : key.at;

	return (struct mz_text){ key.at + key.len,
		(size_t)(end - key.at) - key.len };
}

/* Returns the first child whose key is one of the names, as mz_is_named() has
 * them. */
const struct mz_element *mz_member(
    const struct mz_element *element, const char *names);

static inline struct mz_text
mz_member_text(const struct mz_element *element, const char *names)
{
	return mz_text_under(mz_member(element, names));
}

/* Whether a text is one of some names, which are in lower case and parted by
 * spaces. Its own case, and any of " -_" in it, do not count. */
bool mz_is_named(struct mz_text text, const char *names);

/* json_cells.c: the values of which other people's JSON makes a maze: places,
 * tiles, and cells with their walls. */

/* Reads [A, B], or an object with an x and a y, or a row and a column. The pair
 * of an object has its x first. */
bool mz_json_pair(
    const struct mz_element *element, struct mz_stated_pair *pair);

/* Returns the symbol for an item of a grid: a value, an object that says what
 * tile it is, or the code of a cell's sides. Otherwise returns MZ_NO_SYMBOL.
 * *sides gets a bit for each enum mz_dir that a cell names, or else 0. */
uint32_t mz_json_symbol(const struct mz_element *item, unsigned *sides);

/* Fills in the ends that any key outside `maze` states. */
void mz_take_json_ends(struct mz_heading *heading,
    const struct mz_element *root, const struct mz_element *maze);

/* tiled.c: the maps of the Tiled editor, from XML or JSON. */

bool mz_read_tiled_map(struct mz_import *job, const struct mz_element *root);

/* Replaces `tiles` with those of a layer, without the bits that flip them. It
 * must have `count`. */
bool mz_decode_tile_layer(const struct mz_element *layer, uint64_t count,
    struct mz_list *tiles, struct mz_error *err);

/* The top four bits of a tile's number say how it is flipped. */
#define MZ_TILE_BITS 0x0FFFFFFFU

#endif
