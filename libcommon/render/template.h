/* render/template.h: text in which {KEY} stands for a fact of a maze or its
 * page.
 * {{ and }} are braces. What a key is replaced by is never looked at again. */
#ifndef MZ_RENDER_TEMPLATE_H
#define MZ_RENDER_TEMPLATE_H

#include "render/render.h"

/* This stands for a page's number until that is known. It is no character that
 * could come from a user, since a template's result has no control characters.
 */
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

/* Takes off a template up to its next key that names a note, if there is one.
 */
bool mz_next_note_key(struct mz_text *template, struct mz_text *key);

/* Writes a text with its white space as spaces, and with U+FFFD for any other
 * control character. */
void mz_put_printable(struct mz_sink *out, struct mz_text text);

#endif
