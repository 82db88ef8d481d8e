#include "codec/jpeg/decoder.h"

/* These are the tables of T.81's annex K, for luminance and for chrominance.
 * An AC table's 16-bit codes are left out: they go to all the other symbols, in
 * rising order. */
static const uint8_t default_dc_symbols[] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
	11 };
static const struct default_tables {
	uint8_t dc_counts[MZ_JPEG_LONGEST_CODE];
	uint8_t ac_counts[MZ_JPEG_LONGEST_CODE];
	uint8_t ac_symbols[MZ_JPEG_MAX_SYMBOLS];
} defaults[] = {
	{ { 0, 1, 5, 1, 1, 1, 1, 1, 1 },
	    { 0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 125 },
	    { 0x01, 0x02, 0x03, 0x00, 0x04, 0x11, 0x05, 0x12, 0x21, 0x31, 0x41,
		0x06, 0x13, 0x51, 0x61, 0x07, 0x22, 0x71, 0x14, 0x32, 0x81,
		0x91, 0xA1, 0x08, 0x23, 0x42, 0xB1, 0xC1, 0x15, 0x52, 0xD1,
		0xF0, 0x24, 0x33, 0x62, 0x72, 0x82 } },
	{ { 0, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1 },
	    { 0, 2, 1, 2, 4, 4, 3, 4, 7, 5, 4, 4, 0, 1, 2, 119 },
	    { 0x00, 0x01, 0x02, 0x03, 0x11, 0x04, 0x05, 0x21, 0x31, 0x06, 0x12,
		0x41, 0x51, 0x07, 0x61, 0x71, 0x13, 0x22, 0x32, 0x81, 0x08,
		0x14, 0x42, 0x91, 0xA1, 0xB1, 0xC1, 0x09, 0x23, 0x33, 0x52,
		0xF0, 0x15, 0x62, 0x72, 0xD1, 0x0A, 0x16, 0x24, 0x34, 0xE1,
		0x25, 0xF1 } },
};

size_t
mz_jpeg_symbol_count(const uint8_t *counts)
{
	size_t sum = 0;

	for (size_t i = 0; i < MZ_JPEG_LONGEST_CODE; i++)
		sum += counts[i];
	return sum;
}

/* Codes rise with their length, so the short ones fill their table in order. */
bool
mz_jpeg_huffman_build(struct mz_jpeg_huffman *table, const uint8_t *counts,
    const uint8_t *symbols)
{
	const size_t symbol_count = mz_jpeg_symbol_count(counts);
	struct mz_jpeg_code *next = table->short_codes;
	uint32_t code = 0, symbol = 0;

	if (symbol_count > MZ_JPEG_MAX_SYMBOLS)
		return false;
	memset(table, 0, sizeof *table);
	memcpy(table->symbols, symbols, symbol_count);
	for (uint8_t length = 1; length <= MZ_JPEG_LONGEST_CODE; length++) {
		const uint32_t count = counts[length - 1];

		if (code + count > UINT32_C(1) << length)
			return false;
		table->ranges[length] =
		    (struct mz_jpeg_code_range){ code, symbol, count };
		for (uint32_t i = 0; length <= MZ_JPEG_SHORT_CODE && i < count;
		     i++)
			for (unsigned k = 0;
			     k < MZ_COUNT(table->short_codes) >> length; k++)
				*next++ = (struct mz_jpeg_code){ length,
					symbols[symbol + i] };
		code = 2 * (code + count);
		symbol += count;
	}
	table->is_defined = true;
	return true;
}

/* An AC symbol is a run of zeros and a size, in four bits each. The default
 * tables have every run with the sizes from 1 to 10. */
static void
add_longest_symbols(struct default_tables *tables)
{
	size_t count = mz_jpeg_symbol_count(tables->ac_counts) -
	    tables->ac_counts[MZ_JPEG_LONGEST_CODE - 1];

	for (int run = 0; run < 16; run++) {
		for (int size = 1; size <= 10; size++) {
			const uint8_t symbol = (uint8_t)(16 * run + size);

			if (memchr(tables->ac_symbols, symbol, count) == NULL)
				tables->ac_symbols[count++] = symbol;
		}
	}
}

void
mz_jpeg_huffman_defaults(
    struct mz_jpeg_huffman *dc_tables, struct mz_jpeg_huffman *ac_tables)
{
	for (size_t slot = 0; slot < MZ_COUNT(defaults); slot++) {
		struct default_tables tables = defaults[slot];

		add_longest_symbols(&tables);
		mz_jpeg_huffman_build(
		    &dc_tables[slot], tables.dc_counts, default_dc_symbols);
		mz_jpeg_huffman_build(
		    &ac_tables[slot], tables.ac_counts, tables.ac_symbols);
	}
}
