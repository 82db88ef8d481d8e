#include "import/text/document.h"

#include <ctype.h>

#include "codec/json.h"

/* This holds the layers of a map of some 50 million tiles. */
#define MAX_TEXTS (UINT32_C(256) << 20)

/* A member is looked for among this many, which keeps reading linear. */
#define MAX_MEMBERS 100U

struct builder {
	struct mz_import *job;
	struct mz_document *doc;
	uint32_t
	    open; /* the element that is being filled, at any depth but 0 */
	size_t depth;
};

/* Adds to the text of the last element. */
static bool
add_text(const struct builder *builder, struct mz_text text)
{
	struct mz_document *doc = builder->doc;

	mz_put_text(&doc->texts, text);
	if (doc->count > MZ_MAX_LISTED_CELLS || doc->texts.len > MAX_TEXTS)
		return mz_refuse(builder->job->err,
		    "it goes past the limit of 10,000,000 values, or 256 MiB");
	return mz_sink_check(&doc->texts, builder->job->err);
}

/* Adds an element on the job's line. An array or an object is left open. */
static bool
add_element(
    struct builder *builder, enum mz_element_kind kind, struct mz_text key)
{
	struct mz_document *doc = builder->doc;
	struct mz_error *err = builder->job->err;
	const uint32_t index = (uint32_t)doc->count;
	const struct mz_element element = { .kind = kind,
		.line = (uint32_t)builder->job->line,
		.back = index - builder->open,
		.size = 1,
		.offset = doc->texts.len,
		.key_len = (uint32_t)key.len };

	if (!MZ_APPEND(doc->elements, doc->count, doc->cap, err, element))
		return false;
	doc->elements[builder->open].count += builder->depth > 0;
	if (kind >= MZ_ARRAY) {
		builder->open = index;
		builder->depth++;
	}
	if (builder->depth > MZ_MAX_NESTING)
		return mz_refuse(
		    err, "it is nested deeper than the limit of 512");
	return add_text(builder, key);
}

static void
close_element(struct builder *builder)
{
	struct mz_element *element = &builder->doc->elements[builder->open];

	element->size = (uint32_t)builder->doc->count - builder->open;
	builder->open -= element->back;
	builder->depth--;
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
	enum mz_element_kind kind = first == '"' ? MZ_STRING : MZ_WORD;

	if (first == '{' || first == '[')
		kind = first == '{' ? MZ_OBJECT : MZ_ARRAY;
	builder->job->line = (unsigned long)json->source->line + 1;
	if (!add_element(builder, kind, mz_text_in(key)))
		return false;
	mz_source_renew(json->source);
	if (kind >= MZ_ARRAY)
		return mz_json_enter(json, (char)first);
	return (kind == MZ_STRING ? mz_json_string(json, key) :
				    mz_json_value(json, key)) &&
	    add_text(builder, mz_text_in(key));
}

bool
mz_take_json_document(struct mz_document *doc, struct mz_import *job)
{
	struct builder builder = { .job = job, .doc = doc };
	struct mz_json json = { .source = job->source };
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
	return finish(doc, job->err);
}

/* Takes everything up to and including `end`. With `is_text`, that is added to
 * the last element's text, with a newline for each line's end. */
static bool
take_past(const struct builder *builder, const char *end, bool is_text)
{
	struct mz_text *rest = &builder->job->rest;
	const char stop[] = { *end, '\0' };

	while (!mz_text_take(rest, end)) {
		struct mz_text part = mz_text_of("\n");

		if (rest->len == 0) {
			if (mz_scan_peek(builder->job) < 0)
				return false;
		} else if ((part = mz_take_until(rest, stop)).len == 0) {
			part = mz_text_characters(rest, 1);
		}
		if (is_text && !add_text(builder, part))
			return false;
	}
	return true;
}

static bool
take_attributes(struct builder *builder, struct mz_text *rest)
{
	while (mz_scan_peek(builder->job) >= 0 && !mz_text_take(rest, ">")) {
		char quote[2] = { 0 };

		if (mz_text_take(rest, "/>")) {
			close_element(builder);
			return true;
		}
		if (!add_element(
			builder, MZ_STRING, mz_take_until(rest, "= \t")) ||
		    mz_scan_peek(builder->job) != '=')
			return false;
		mz_text_skip(rest, 1);
		quote[0] = (char)mz_scan_peek(builder->job);
		if ((*quote != '"' && *quote != '\'') ||
		    !mz_text_take(rest, quote) ||
		    !take_past(builder, quote, true))
			return false;
	}
	return true;
}

/* Takes what follows a <. */
static bool
take_markup(struct builder *builder, struct mz_text *rest)
{
	const struct mz_document *doc = builder->doc;
	struct mz_text tag = mz_text_in(&doc->texts);

	if (mz_text_take(rest, "!--"))
		return take_past(builder, "-->", false);
	if (builder->depth > 0 && mz_text_take(rest, "![CDATA["))
		return add_element(builder, MZ_STRING, mz_text_of("")) &&
		    take_past(builder, "]]>", true);
	if (mz_text_take(rest, "!") || mz_text_take(rest, "?"))
		return take_past(builder, ">", false);
	if (!mz_text_take(rest, "/"))
		return add_element(
			   builder, MZ_OBJECT, mz_take_until(rest, "/> \t")) &&
		    take_attributes(builder, rest);
	if (builder->depth == 0)
		return false;
	tag.at += doc->elements[builder->open].offset;
	tag.len = doc->elements[builder->open].key_len;
	if (!mz_text_equals(mz_take_until(rest, "> \t"), tag))
		return false;
	close_element(builder);
	return take_past(builder, ">", false);
}

bool
mz_take_xml_document(struct mz_document *doc, struct mz_import *job)
{
	struct builder builder = { .job = job, .doc = doc };

	while (doc->count == 0 || builder.depth > 0) {
		bool has_markup;

		if (mz_scan_peek(job) < 0)
			return mz_refuse_line(
			    job, "is its last, so it may be cut short");
		has_markup = mz_text_take(&job->rest, "<") ||
		    (builder.depth > 0 &&
			add_element(&builder, MZ_STRING, mz_text_of("")) &&
			take_past(&builder, "<", true));
		if (!(has_markup && take_markup(&builder, &job->rest)) &&
		    mz_scan_peek(job) >= 0)
			return mz_refuse_line(job, "is not well-formed XML");
	}
	return finish(doc, job->err);
}

void
mz_document_free(struct mz_document *doc)
{
	mz_free(doc->elements);
	mz_sink_free(&doc->texts);
}

bool
mz_is_named(struct mz_text text, const char *names)
{
	for (const char *name = names;; name++) {
		size_t i = 0;

		for (; i < text.len; i++) {
			const int byte = tolower((uint8_t)text.at[i]);

			if (byte == ' ' || byte == '-' || byte == '_')
				continue;
			if (*name == '\0' || byte != *name)
				break;
			name++;
		}
		if (i == text.len && (*name == ' ' || *name == '\0'))
			return true;
		name = strchr(name, ' ');
		if (name == NULL)
			return false;
	}
}

const struct mz_element *
mz_member(const struct mz_element *element, const char *names)
{
	if (!mz_is_kind(element, MZ_OBJECT))
		return NULL;
	for (uint32_t i = 0, at = 1; i < MZ_MIN(element->count, MAX_MEMBERS);
	     i++, at += element[at].size)
		if (mz_is_named(mz_key_of(&element[at]), names))
			return &element[at];
	return NULL;
}
