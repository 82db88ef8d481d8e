#include "import/text/document.h"

#include <ctype.h>

#include "codec/json.h"

#define NO_ELEMENT UINT32_MAX

/* This holds the layers of a map of some 50 million tiles. */
#define MAX_TEXTS (UINT32_C(256) << 20)

/* A member is looked for among this many, which keeps reading linear. */
#define MAX_MEMBERS 100U

struct builder {
	struct mz_document *doc;
	uint32_t open; /* the element that is being filled */
	size_t depth;
	struct mz_error *err;
};

static bool
check_room(const struct builder *builder)
{
	if (builder->doc->count > MZ_MAX_LISTED_CELLS ||
	    builder->doc->texts.len > MAX_TEXTS)
		return mz_refuse(builder->err,
		    "it goes past the limit of 10,000,000 values, or 256 MiB");
	return mz_sink_check(&builder->doc->texts, builder->err);
}

/* An array or an object is left open. */
static bool
add_element(struct builder *builder, enum mz_element_kind kind,
    struct mz_text key, uint64_t line)
{
	struct mz_document *doc = builder->doc;
	const uint32_t index = (uint32_t)doc->count;
	const struct mz_element element = { .kind = kind,
		.line = (uint32_t)line,
		.size = 1,
		.offset = doc->texts.len,
		.key_len = (uint32_t)key.len };

	if (!MZ_APPEND(
		doc->elements, doc->count, doc->cap, builder->err, element))
		return false;
	mz_put_text(&doc->texts, key);
	if (builder->open != NO_ELEMENT) {
		doc->elements[index].back = index - builder->open;
		doc->elements[builder->open].count++;
	}
	if (kind >= MZ_ARRAY) {
		builder->open = index;
		builder->depth++;
	}
	if (builder->depth > MZ_MAX_NESTING)
		return mz_refuse(
		    builder->err, "it is nested deeper than the limit of 512");
	return check_room(builder);
}

/* Adds to the text of the last element. */
static bool
add_text(const struct builder *builder, struct mz_text text)
{
	mz_put_text(&builder->doc->texts, text);
	return check_room(builder);
}

static void
close_element(struct builder *builder)
{
	struct mz_element *element = &builder->doc->elements[builder->open];

	element->size = (uint32_t)builder->doc->count - builder->open;
	builder->open =
	    --builder->depth > 0 ? builder->open - element->back : NO_ELEMENT;
}

/* Points each element at its key, now that the texts will not move. */
static bool
finish(struct mz_document *doc, struct mz_error *err)
{
	if (err->status != MZ_OK ||
	    !MZ_APPEND(doc->elements, doc->count, doc->cap, err,
		(struct mz_element){ .offset = doc->texts.len }))
		return false;
	for (size_t i = 0; i < doc->count; i++)
		doc->elements[i].key =
		    mz_text_in(&doc->texts).at + doc->elements[i].offset;
	return true;
}

static bool
take_json_value(
    struct builder *builder, struct mz_json *json, struct mz_sink *key)
{
	const int first = mz_json_peek(json);
	const enum mz_element_kind kind = first == '{' ? MZ_OBJECT :
	    first == '['			       ? MZ_ARRAY :
	    first == '"'			       ? MZ_STRING :
							 MZ_WORD;

	if (!add_element(
		builder, kind, mz_text_in(key), json->source->line + 1))
		return false;
	mz_source_renew(json->source);
	if (kind >= MZ_ARRAY)
		return mz_json_enter(json, (char)first);
	return (kind == MZ_STRING ? mz_json_string(json, key) :
				    mz_json_value(json, key)) &&
	    add_text(builder, mz_text_in(key));
}

bool
mz_take_json_document(struct mz_document *doc, struct mz_source *source)
{
	struct builder builder = { doc, NO_ELEMENT, .err = source->err };
	struct mz_json json = { .source = source };
	struct mz_sink key = { 0 };

	take_json_value(&builder, &json, &key);
	while (mz_json_ok(&json) && builder.depth > 0) {
		key.len = 0;
		if (doc->elements[builder.open].kind == MZ_ARRAY ?
			mz_json_item(&json) :
			mz_json_member(&json, &key))
			take_json_value(&builder, &json, &key);
		else
			close_element(&builder);
	}
	mz_sink_free(&key);
	return finish(doc, builder.err);
}

/* Takes everything up to and including `end`. With a builder, that is added to
 * the last element's text, with a newline for each line's end. */
static bool
take_past(
    struct mz_scanner *scanner, const char *end, const struct builder *builder)
{
	const char stop[] = { *end, '\0' };

	while (!mz_text_take(&scanner->rest, end)) {
		struct mz_text part = mz_text_of("\n");

		if (scanner->rest.len == 0) {
			if (mz_scan_peek(scanner) < 0)
				return false;
		} else if ((part = mz_scan_until(scanner, stop)).len == 0) {
			part = mz_text_characters(&scanner->rest, 1);
		}
		if (builder != NULL && !add_text(builder, part))
			return false;
	}
	return true;
}

static bool
take_attributes(struct builder *builder, struct mz_scanner *scanner)
{
	while (
	    mz_scan_peek(scanner) >= 0 && !mz_text_take(&scanner->rest, ">")) {
		char quote[2] = { 0 };

		if (mz_text_take(&scanner->rest, "/>")) {
			close_element(builder);
			return true;
		}
		if (!add_element(builder, MZ_STRING,
			mz_scan_until(scanner, "= \t"), scanner->job->line) ||
		    mz_scan_peek(scanner) != '=')
			return false;
		mz_text_skip(&scanner->rest, 1);
		quote[0] = (char)mz_scan_peek(scanner);
		if ((*quote != '"' && *quote != '\'') ||
		    !mz_text_take(&scanner->rest, quote) ||
		    !take_past(scanner, quote, builder))
			return false;
	}
	return true;
}

/* Takes what follows a <. */
static bool
take_markup(struct builder *builder, struct mz_scanner *scanner)
{
	struct mz_text *rest = &scanner->rest;
	const unsigned long line = scanner->job->line;
	const struct mz_element *open;

	if (mz_text_take(rest, "!--"))
		return take_past(scanner, "-->", NULL);
	if (builder->depth > 0 && mz_text_take(rest, "![CDATA["))
		return add_element(builder, MZ_STRING, mz_text_of(""), line) &&
		    take_past(scanner, "]]>", builder);
	if (mz_text_take(rest, "!") || mz_text_take(rest, "?"))
		return take_past(scanner, ">", NULL);
	if (!mz_text_take(rest, "/"))
		return add_element(builder, MZ_OBJECT,
			   mz_scan_until(scanner, "/> \t"), line) &&
		    take_attributes(builder, scanner);
	if (builder->depth == 0)
		return false;
	open = &builder->doc->elements[builder->open];
	if (!mz_text_equals(mz_scan_until(scanner, "> \t"),
		(struct mz_text){
		    mz_text_in(&builder->doc->texts).at + open->offset,
		    open->key_len }))
		return false;
	close_element(builder);
	return take_past(scanner, ">", NULL);
}

bool
mz_take_xml_document(struct mz_document *doc, struct mz_scanner *scanner)
{
	struct builder builder = { doc, NO_ELEMENT, .err = scanner->job->err };

	while ((doc->count == 0 || builder.depth > 0) &&
	    mz_scan_peek(scanner) >= 0) {
		const bool has_markup = mz_text_take(&scanner->rest, "<") ||
		    (builder.depth > 0 &&
			add_element(&builder, MZ_STRING, mz_text_of(""),
			    scanner->job->line) &&
			take_past(scanner, "<", &builder));

		if (has_markup && take_markup(&builder, scanner))
			continue;
		if (mz_scan_peek(scanner) >= 0)
			return mz_refuse(builder.err,
			    "line %lu is not well-formed XML",
			    scanner->job->line);
	}
	if (doc->count == 0 || builder.depth > 0)
		return mz_refuse(builder.err,
		    "line %lu is its last, so it may be cut short",
		    scanner->job->line);
	return finish(doc, builder.err);
}

void
mz_document_free(struct mz_document *doc)
{
	mz_free(doc->elements);
	mz_sink_free(&doc->texts);
}

static bool
is_name(struct mz_text text, struct mz_text name)
{
	size_t matched = 0;

	for (size_t i = 0; i < text.len; i++) {
		if (text.at[i] == ' ' || text.at[i] == '-' || text.at[i] == '_')
			continue;
		if (matched == name.len ||
		    tolower((uint8_t)text.at[i]) != name.at[matched++])
			return false;
	}
	return matched == name.len;
}

bool
mz_is_named(struct mz_text text, const char *names)
{
	for (const char *name = names;; name++) {
		const size_t len = strcspn(name, " ");

		if (is_name(text, (struct mz_text){ name, len }))
			return true;
		name += len;
		if (*name == '\0')
			return false;
	}
}

const struct mz_element *
mz_member(const struct mz_element *element, const char *names)
{
	const struct mz_element *child =
	    mz_is_kind(element, MZ_OBJECT) ? mz_first_child(element) : NULL;

	for (unsigned i = 0; child != NULL && i < MAX_MEMBERS;
	     i++, child = mz_next_sibling(child))
		if (mz_is_named(mz_key_of(child), names))
			return child;
	return NULL;
}
