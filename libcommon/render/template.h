/* render/template.h: text in which {KEY} stands for a fact of a maze or its
 * page. {{ and }} are literal braces. The text that replaces a key is not
 * searched for keys again. A newline or \n parts the lines of a template or a
 * title, and \\n is a literal \n. */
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
void mz_put_key(
    struct mz_sink *out, struct mz_text key, const struct mz_facts *facts);

/* Advances through a template, which may be NULL, past its next key. Returns
 * false if there is none. */
bool mz_next_key(const char **template, struct mz_text *key);
bool mz_names_note(struct mz_text key);

#endif
