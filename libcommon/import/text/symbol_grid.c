/* Builds and crops symbol grids. */
#include "import/text/symbol_grid.h"

#include "base/wrap.h"

#define TAB_WIDTH 8U
#define REPLACEMENT 0xFFFDU
#define BLANK_BRAILLE 0x2800U

/* The full-width forms of the characters from ! to ~. */
#define FULL_WIDTH_FIRST 0xFF01U
#define FULL_WIDTH_LAST 0xFF5EU

/* No format uses more characters than this for the width of one position. */
#define MAX_COLUMNS_PER_POSITION 8U

uint8_t
mz_kind_for(struct mz_symbol_grid *symbols, uint32_t symbol)
{
	if (symbol == ' ' ||
	    (symbol < 128 && symbols->ascii_kinds[symbol] != 0))
		return symbols->ascii_kinds[symbol];
	for (unsigned kind = 1; symbol >= 128 && kind < symbols->kinds; kind++)
		if (symbols->alphabet[kind] == symbol)
			return (uint8_t)kind;
	if (symbols->kinds >= MZ_KINDS - 1) {
		symbols->kinds = MZ_KINDS - 1;
		symbol = REPLACEMENT;
	}
	if (symbol < 128)
		symbols->ascii_kinds[symbol] = (uint8_t)symbols->kinds;
	symbols->alphabet[symbols->kinds] = symbol;
	return (uint8_t)symbols->kinds++;
}

uint32_t
mz_usual_form(uint32_t code)
{
	if (code == MZ_BAD_BYTE + 0xA0 || code == MZ_BAD_BYTE + 0xB7)
		code -= MZ_BAD_BYTE;
	if (code == MZ_BAD_BYTE + 0xDB || code == MZ_BAD_BYTE + 0xB2)
		return 0x2588;
	if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST)
		return code - FULL_WIDTH_FIRST + '!';
	if (code > 127 && (mz_is_space(code) || code == BLANK_BRAILLE))
		return ' ';
	return code;
}

void
mz_add_screen_line(
    struct mz_symbol_grid *symbols, struct mz_text line, bool by_columns)
{
	line = mz_text_trim_right(line);
	while (mz_text_take(&line, "\t"))
		mz_put_repeat(&symbols->bytes, MZ_BLANK, TAB_WIDTH);
	while (line.len > 0) {
		uint32_t code;
		unsigned columns;

		if (*line.at == '\033' && mz_text_take_color(&line))
			continue;
		code = mz_text_next(&line);
		columns = code < 128 ? 1 : mz_char_width(code);
		if (columns > 0)
			mz_add_symbol(symbols, mz_usual_form(code));
		if (columns > 1 && by_columns)
			mz_add_symbol(symbols, mz_usual_form(code));
	}
	mz_trim_pending_row(symbols, SIZE_MAX);
}

struct mz_symbol_row
mz_pending_row(const struct mz_symbol_grid *symbols)
{
	const size_t y = symbols->height;
	const size_t begin = y > 0 ? symbols->ends[y - 1].offset : 0;

	return (struct mz_symbol_row){
		(const uint8_t *)mz_text_in(&symbols->bytes).at + begin,
		symbols->bytes.len - begin, y, symbols->alphabet
	};
}

void
mz_trim_pending_row(struct mz_symbol_grid *symbols, size_t len)
{
	const struct mz_symbol_row row = mz_pending_row(symbols);

	len = MZ_MIN(len, row.len);
	while (len > 0 && row.at[len - 1] == MZ_BLANK)
		len--;
	symbols->bytes.len -= row.len - len;
}

bool
mz_end_row(struct mz_symbol_grid *symbols, uint64_t line, struct mz_error *err)
{
	symbols->width = MZ_MAX(symbols->width, mz_pending_row(symbols).len);
	mz_trim_pending_row(symbols, SIZE_MAX);
	return mz_sink_check(&symbols->bytes, err) &&
	    MZ_APPEND(symbols->ends, symbols->height, symbols->cap, err,
		(struct mz_row_end){ symbols->bytes.len, line }) &&
	    mz_grid_fits(symbols->width / MAX_COLUMNS_PER_POSITION,
		symbols->height, err);
}

struct mz_symbol_row
mz_row_part(struct mz_symbol_row row, size_t begin, size_t end)
{
	end = MZ_MIN(end, row.len);
	row.at += MZ_MIN(begin, end);
	row.len = end - MZ_MIN(begin, end);
	return row;
}

size_t
mz_row_indent(struct mz_symbol_row row)
{
	size_t count = 0;

	while (count < row.len && row.at[count] == MZ_BLANK)
		count++;
	return count;
}

bool
mz_uses_kind(const struct mz_symbol_grid *symbols, unsigned kind)
{
	return mz_has_byte(mz_text_in(&symbols->bytes), (char)kind);
}

size_t
mz_least_indent(const struct mz_symbol_grid *symbols)
{
	size_t indent = symbols->width;

	foreach_row (row, symbols)
		if (row.len > 0)
			indent = MZ_MIN(indent, mz_row_indent(row));
	return indent;
}

void
mz_keep_columns(struct mz_symbol_grid *symbols, size_t first, size_t step)
{
	char *bytes = symbols->bytes.data;
	size_t begin = 0, kept = 0;

	for (size_t y = 0; y < symbols->height; y++) {
		const size_t end = symbols->ends[y].offset;

		for (size_t at = begin + first; at < end; at += step)
			bytes[kept++] = bytes[at];
		symbols->ends[y].offset = kept;
		begin = end;
	}
	symbols->bytes.len = kept;
	symbols->width =
	    (symbols->width - MZ_MIN(first, symbols->width) + step - 1) / step;
}

void
mz_keep_rows(struct mz_symbol_grid *symbols, size_t first, size_t count)
{
	struct mz_row_end *ends = symbols->ends;
	const size_t dropped = first > 0 ? ends[first - 1].offset : 0;

	for (size_t y = 0; y < count; y++) {
		ends[y] = ends[first + y];
		ends[y].offset -= dropped;
	}
	symbols->height = count;
	symbols->bytes.len = count > 0 ? ends[count - 1].offset : 0;
	if (dropped > 0)
		memmove(symbols->bytes.data, symbols->bytes.data + dropped,
		    symbols->bytes.len);
}

struct mz_symbol_grid
mz_take_symbol_rows(struct mz_symbol_grid *symbols)
{
	const struct mz_symbol_grid taken = *symbols;

	symbols->bytes = (struct mz_sink){ 0 };
	symbols->ends = NULL;
	symbols->width = symbols->height = symbols->cap = 0;
	return taken;
}

void
mz_symbol_grid_free(struct mz_symbol_grid *symbols)
{
	mz_sink_free(&symbols->bytes);
	mz_free(symbols->ends);
	mz_take_symbol_rows(symbols);
}
