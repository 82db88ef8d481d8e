/* render/template.h: text in which {KEY} stands for a fact of a maze or its
 * page. {{ and }} are literal braces. The text that replaces a key is not
 * searched for keys again. */
#ifndef MZ_RENDER_TEMPLATE_H
#define MZ_RENDER_TEMPLATE_H

#include "render/render.h"

/* A placeholder for the page number, until that is known. A user cannot forge
 * it, since control characters are replaced in a template's result. */
#define MZ_PAGE_MARK '\001'

struct mz_facts {
	const struct mz_drawing *drawing;
	struct mz_text title;
	uint64_t number;
	uint64_t page; /* 0 to leave MZ_PAGE_MARK */
};

/* A template with a brace that has no partner is a usage error. */
bool mz_check_template(const char *template, struct mz_error *err);

/* A fact that the maze lacks is left out. */
void mz_put_template(
    struct mz_sink *out, const char *template, const struct mz_facts *facts);

/* The template may be NULL. */
bool mz_template_has_key(const char *template, const char *key);

/* Advances through a template to its next key that names a note. Returns false
 * if there is none. */
bool mz_next_note_key(struct mz_text *template, struct mz_text *key);

/* Writes a text with its white space as spaces, and with U+FFFD for any other
 * control character. */
void mz_put_printable(struct mz_sink *out, struct mz_text text);

#endif
