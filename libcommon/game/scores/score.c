/* Writes and reads the lines of the score file. */
#include "game/scores/score.h"

#include "base/number.h"
#include "codec/json.h"

#define SCORE_VERSION 1U

/* A line has room for the longest seed with every byte escaped. */
#define MAX_SCORE_LINE (8U << 20)

/* Counts stay exact in a double, and so in any JSON tool. */
#define MAX_COUNT (UINT64_C(1) << 53)
#define MAX_SECONDS 1e12

static const char *const word_keys[MZ_WORDS] = { "date", "mode", "outcome",
	"maze" };
static const char *const count_keys[MZ_COUNTS] = { "width", "height", "moves",
	"shortest", "score", "rounds", "names", "eagle_eyes" };

struct mz_score
mz_blank_score(const char *mode, const char *outcome)
{
	struct mz_score score = { .milliseconds = MZ_NO_COUNT };

	for (size_t i = 0; i < MZ_COUNTS; i++)
		score.count[i] = MZ_NO_COUNT;
	strncpy(score.word[MZ_WORD_MODE], mode, MZ_SCORE_WORD - 1);
	strncpy(score.word[MZ_WORD_OUTCOME], outcome, MZ_SCORE_WORD - 1);
	return score;
}

void
mz_put_count_member(struct mz_sink *out, const char *key, uint64_t count)
{
	mz_puts(out, ", \"");
	mz_puts(out, key);
	mz_puts(out, "\": ");
	if (count == MZ_NO_COUNT)
		mz_puts(out, "null");
	else
		mz_put_uint(out, count);
}

void
mz_put_score(struct mz_sink *out, const struct mz_score *score)
{
	mz_putf(out, "{\"version\": %u", SCORE_VERSION);
	for (size_t i = 0; i < MZ_WORDS; i++) {
		mz_putf(out, ", \"%s\": ", word_keys[i]);
		if (score->word[i][0] == '\0')
			mz_puts(out, "null");
		else
			mz_put_json_string(out, mz_text_of(score->word[i]));
	}
	mz_puts(out, ", \"seed\": ");
	mz_put_seed_json(out, &score->seed);
	mz_putf(out, ", \"time\": %llu.%03u",
	    (unsigned long long)(score->milliseconds / 1000),
	    (unsigned)(score->milliseconds % 1000));
	for (size_t i = 0; i < MZ_COUNTS; i++)
		mz_put_count_member(out, count_keys[i], score->count[i]);
	if (score->run.len > 0) {
		mz_puts(out, ", \"run\": ");
		mz_put_json_string(out, score->run);
	}
	mz_puts(out, "}\n");
}

/* The state of reading one line. A value of the wrong kind does not stop the
 * reading, since the line may yet turn out to be of a later version. */
struct parser {
	struct mz_json json;
	struct mz_score *score;
	struct mz_sink key, value, *run;
	bool has_bad_value;
	uint64_t version;
};

static bool
take_word(struct mz_text text, char word[MZ_SCORE_WORD])
{
	if (text.len >= MZ_SCORE_WORD)
		return false;
	for (size_t i = 0; i < text.len; i++)
		if ((uint8_t)text.at[i] < ' ' || (uint8_t)text.at[i] > '~')
			return false;
	memcpy(word, text.at, text.len);
	word[text.len] = '\0';
	return true;
}

/* Tools that pass through floating point write 12 as 12.0. */
static bool
take_count(struct mz_text text, uint64_t *count)
{
	double number;

	if (!mz_parse_up_to(text, (double)MAX_COUNT, &number))
		return false;
	*count = (uint64_t)number;
	return (double)*count == number;
}

/* An unknown key is passed over, so that one can be added within a version. */
static bool
take_member(struct parser *parser, bool is_string)
{
	const struct mz_text key = mz_text_in(&parser->key);
	const struct mz_text text = mz_text_in(&parser->value);
	struct mz_score *score = parser->score;
	struct mz_whole whole;
	double seconds;

	/* A bad "run" is let through: it costs only the ghost's steps. */
	if (mz_text_is(key, "run")) {
		parser->run->len = 0;
		mz_put_sink(parser->run, &parser->value);
		score->run = mz_text_in(parser->run);
	}
	if (!is_string && mz_text_is(text, "null"))
		return !mz_text_is(key, "time");
	for (size_t i = 0; i < MZ_WORDS; i++)
		if (mz_text_is(key, word_keys[i]))
			return is_string && take_word(text, score->word[i]);
	for (size_t i = 0; i < MZ_COUNTS; i++)
		if (mz_text_is(key, count_keys[i]))
			return !is_string && take_count(text, &score->count[i]);
	if (mz_text_is(key, "version"))
		return !is_string && take_count(text, &parser->version);
	if (mz_text_is(key, "seed"))
		return (is_string || mz_parse_whole(text, &whole, NULL)) &&
		    mz_seed_set(&score->seed,
			is_string ? MZ_SEED_TEXT : MZ_SEED_NUMBER, text,
			parser->json.source->err);
	if (mz_text_is(key, "time")) {
		if (is_string || !mz_parse_up_to(text, MAX_SECONDS, &seconds))
			return false;
		score->milliseconds = mz_round(seconds * 1000);
	}
	return true;
}

static bool
take_object(struct parser *parser)
{
	struct mz_json *json = &parser->json;

	if (!mz_json_enter(json, '{'))
		return false;
	while (mz_json_member(json, &parser->key)) {
		const bool is_string = mz_json_peek(json) == '"';

		if (is_string ? !mz_json_string(json, &parser->value) :
				!mz_json_value(json, &parser->value))
			return false;
		parser->has_bad_value |= !take_member(parser, is_string);
	}
	return mz_json_ok(json) && mz_json_peek(json) < 0;
}

/* A maze game must have "moves", and any other game "score". */
static bool
has_required_fields(const struct mz_score *score)
{
	const enum mz_score_count judged_by =
	    mz_score_has_maze(score) ? MZ_COUNT_MOVES : MZ_COUNT_SCORE;

	return score->word[MZ_WORD_MODE][0] != '\0' &&
	    score->word[MZ_WORD_OUTCOME][0] != '\0' &&
	    score->milliseconds != MZ_NO_COUNT &&
	    score->count[judged_by] != MZ_NO_COUNT;
}

/* The line gets a source and an error of its own, so that bad JSON spoils only
 * that line. Only a lack of memory is passed on. */
static bool
parse_line(struct mz_score_reader *reader, struct mz_text line)
{
	struct mz_error line_err = { 0 };
	struct mz_source source;
	struct parser parser = { .json.source = &source,
		.score = &reader->score,
		.run = &reader->run };
	bool is_json, good;

	mz_seed_free(&reader->score.seed);
	reader->score = mz_blank_score("", "");
	mz_source_memory(&source, line, &line_err);
	is_json = take_object(&parser);
	good = is_json && parser.version == SCORE_VERSION &&
	    !parser.has_bad_value && has_required_fields(&reader->score);
	if (is_json && parser.version > SCORE_VERSION)
		reader->too_new++;
	else if (!good)
		reader->damaged++;
	if (line_err.status == MZ_NO_MEMORY)
		mz_error_move(reader->source->err, &line_err);
	mz_error_clear(&line_err);
	mz_source_free(&source);
	mz_sink_free(&parser.key);
	mz_sink_free(&parser.value);
	return mz_sink_check(&reader->run, reader->source->err) && good;
}

/* Only CR and LF end a line, since JSON strings may hold the other endings. Of
 * an overlong line, one byte more than the limit is kept. */
static bool
take_line(struct mz_score_reader *reader)
{
	struct mz_sink *line = &reader->line;
	int byte;

	line->len = 0;
	if (mz_source_peek(reader->source) < 0)
		return false;
	while ((byte = mz_source_byte(reader->source)) >= 0 && byte != '\n' &&
	    byte != '\r')
		if (line->len <= MAX_SCORE_LINE)
			mz_putc(line, (char)byte);
	reader->mid_line = byte != '\n';
	return mz_sink_check(line, reader->source->err);
}

bool
mz_read_score(struct mz_score_reader *reader)
{
	const struct mz_error *err = reader->source->err;

	if (!reader->begun) {
		mz_source_decode(reader->source);
		mz_source_forget(reader->source);
		reader->begun = true;
	}
	while (err->status == MZ_OK && take_line(reader)) {
		struct mz_text line = mz_text_trim(mz_text_in(&reader->line));

		mz_source_renew(reader->source);

		/* Joining two files can leave a byte-order mark at any line. */
		mz_text_take(&line, MZ_BYTE_ORDER_MARK);
		if (reader->line.len > MAX_SCORE_LINE)
			reader->damaged++;
		else if (line.len > 0 && parse_line(reader, line))
			return err->status == MZ_OK;
	}
	return false;
}

void
mz_score_reader_free(struct mz_score_reader *reader)
{
	mz_seed_free(&reader->score.seed);
	mz_sink_free(&reader->line);
	mz_sink_free(&reader->run);
}
