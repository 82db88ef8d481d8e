/* import/text/document.h: a whole JSON value or XML element, as a tree.
 *
 * Elements lie in an array in the order of the file, so those within one come
 * straight after it. An XML element is an object whose key is its tag. Its
 * attributes are strings, and so is its text, which has an empty key. */
#ifndef MZ_IMPORT_TEXT_DOCUMENT_H
#define MZ_IMPORT_TEXT_DOCUMENT_H

#include "import/importer.h"

/* A number, true, false or null is a word. */
enum mz_element_kind { MZ_WORD, MZ_STRING, MZ_ARRAY, MZ_OBJECT };

struct mz_element {
	enum mz_element_kind kind;
	uint32_t line;
	uint32_t back;	/* to its parent, in elements; 0 for the root */
	uint32_t size;	/* in elements, with itself */
	uint32_t count; /* of its children */
	uint32_t at, key_len, text_len; /* its key, and then its text */
};

/* Starts out zeroed. */
struct mz_document {
	struct mz_element *elements;
	size_t count, cap;
	struct mz_sink texts;
};

/* These take one value, or one element and any comments before it. */
bool mz_take_json_document(struct mz_document *doc, struct mz_source *source);
bool mz_take_xml_document(struct mz_document *doc, struct mz_scanner *scanner);

void mz_document_free(struct mz_document *doc);

/* The rest take NULL for an element that is missing, which has nothing in it.
 */

static inline const struct mz_element *
mz_parent(const struct mz_element *element)
{
	return element != NULL && element->back > 0 ? element - element->back :
						      NULL;
}

static inline const struct mz_element *
mz_first_child(const struct mz_element *element)
{
	return element != NULL && element->count > 0 ? element + 1 : NULL;
}

static inline const struct mz_element *
mz_next_sibling(const struct mz_element *element)
{
	const struct mz_element *parent = mz_parent(element);

	return parent != NULL && element->back + element->size < parent->size ?
	    element + element->size :
	    NULL;
}

static inline bool
mz_is_kind(const struct mz_element *element, enum mz_element_kind kind)
{
	return element != NULL && element->kind == kind;
}

struct mz_text mz_key_of(
    const struct mz_document *doc, const struct mz_element *element);
struct mz_text mz_text_under(
    const struct mz_document *doc, const struct mz_element *element);

/* Returns the first child whose key is one of the names, as mz_is_named() has
 * them. */
const struct mz_element *mz_member(const struct mz_document *doc,
    const struct mz_element *element, const char *names);

static inline struct mz_text
mz_member_text(const struct mz_document *doc, const struct mz_element *element,
    const char *names)
{
	return mz_text_under(doc, mz_member(doc, element, names));
}

/* Whether a text is one of some names, which are in lower case and parted by
 * spaces. Its own case, and any of " -_" in it, do not count. */
bool mz_is_named(struct mz_text text, const char *names);

#endif
