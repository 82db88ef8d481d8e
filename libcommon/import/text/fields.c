/* Parses the rows and fields of a matrix, as programs and spreadsheets write
 * them. */
#include "import/text/matrix.h"

/* Reads a whole number that is spelled as a real: 1.0, 1,00 or 1e+00. */
static uint32_t
real_symbol(struct mz_text field)
{
	char plain[32];
	double number;
	bool is_real = false;

	if (field.len > sizeof plain)
		return MZ_NO_SYMBOL;
	for (size_t i = 0; i < field.len; i++) {
		plain[i] = field.at[i] == ',' ? '.' : field.at[i];
		is_real |=
		    plain[i] == '.' || plain[i] == 'e' || plain[i] == 'E';
	}
	field.at = plain;
	if (is_real && mz_parse_real(field, &number) &&
	    fabs(number) < MZ_SYMBOL_NUMBER_LIMIT && number == floor(number))
		return mz_number_symbol((int32_t)number);
	return MZ_NO_SYMBOL;
}

static struct mz_text
unquoted(struct mz_text text)
{
	return mz_text_trim((struct mz_text){ text.at + 1, text.len - 2 });
}

uint32_t
mz_field_symbol(struct mz_text field)
{
	struct mz_text emoji;
	uint32_t symbol;

	field = mz_text_trim(field);
	if (field.len >= 2 && (*field.at == '"' || *field.at == '\'') &&
	    field.at[field.len - 1] == *field.at)
		field = unquoted(field);
	if (field.len == 0)
		return ' ';
	if (mz_parse_symbol(field, &symbol))
		return symbol < 128 ? symbol : mz_usual_form(symbol);

	/* An emoji may be followed by a variation selector. */
	emoji = field;
	if (mz_text_take_ending(&emoji, u8"\uFE0F") &&
	    mz_parse_symbol(emoji, &symbol))
		return symbol;
	symbol = mz_symbol_of_word(field);
	return symbol != MZ_NO_SYMBOL ? symbol : real_symbol(field);
}

/* Strips the brackets around a row, or the quotes that a spreadsheet puts
 * around one that it held in a single cell. Tabs before a row are empty
 * fields. */
static struct mz_text
unwrapped(struct mz_text line)
{
	struct mz_text rest = mz_text_trim(line);

	if (rest.len > 2 && *rest.at == '"' &&
	    memchr(rest.at + 1, '"', rest.len - 1) == rest.at + rest.len - 1)
		return unquoted(rest);
	if (rest.len == 0 || !mz_is_one_of((uint8_t)*rest.at, "[]{}()")) {
		while (rest.at > line.at && rest.at[-1] == '\t' &&
		    memchr(rest.at, '\t', rest.len) != NULL &&
		    !mz_has_byte(rest, ','))
			rest = (struct mz_text){ rest.at - 1, rest.len + 1 };
		return rest;
	}
	while (rest.len > 0 && mz_is_one_of((uint8_t)*rest.at, "[{( "))
		mz_text_skip(&rest, 1);
	while (rest.len > 0 &&
	    mz_is_one_of((uint8_t)rest.at[rest.len - 1], "]}), ;"))
		rest.len--;
	return rest;
}

static char
separator_of(struct mz_text line)
{
	for (const char *mark = ";,\t "; *mark != '\0'; mark++)
		if (mz_has_byte(line, *mark))
			return *mark;
	while (line.len > 0)
		if (mz_is_space(mz_text_next(&line)))
			return ' ';
	return '\0';
}

static struct mz_text
take_field(struct mz_text *line, char separator)
{
	if (separator == ' ')
		return mz_text_word(line);
	if (separator == '\0')
		return mz_text_characters(line, 1);
	return mz_text_field(line, separator);
}

bool
mz_split_fields(
    struct mz_fields *fields, struct mz_text line, struct mz_error *err)
{
	struct mz_list *values = &fields->values;

	line = unwrapped(line);
	*fields =
	    (struct mz_fields){ *values, .separator = separator_of(line) };
	values->count = 0;
	while (line.len > 0) {
		struct mz_text field = take_field(&line, fields->separator);
		uint32_t symbol = mz_field_symbol(field);

		/* A note may follow the last value of a row. */
		if (symbol == MZ_NO_SYMBOL && line.len == 0 &&
		    values->count > 1 &&
		    !mz_is_letter((uint8_t)*mz_text_trim(field).at))
			symbol = mz_field_symbol(mz_text_word(&field));
		fields->has_long_field |= field.len > 1 && symbol < 128;
		if (!mz_list_push(values, symbol, err))
			return false;
	}
	while (values->count > 0 && values->items[values->count - 1] == ' ')
		values->count--;
	return true;
}
