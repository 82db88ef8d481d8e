#include "base/number.h"
#include "import/text/customs.h"
#include "import/text/drawing.h"

unsigned
mz_arms_of(uint32_t symbol)
{
	/* Each hexadecimal digit is the arms of a character, from U+2500 on. */
	static const char box[] = "AA55AA55AA556666CCCC333399997777"
				  "7777DDDDDDDDEEEEEEEEBBBBBBBBFFFF"
				  "FFFFFFFFFFFFAA55A5666CCC33399977"
				  "7DDDEEEBBBFFF6C9300081248124A5A5";

	if (mz_is_box_line(symbol))
		return (unsigned)mz_hex_digit(box[symbol - 0x2500]);
	if (mz_is_one_of(symbol, u8"-=_\u2013\u2014\u2015\u203E\u00AF"))
		return MZ_SIDEWAYS;
	if (mz_is_one_of(symbol, u8"|\u00A6\u2016"))
		return MZ_UPRIGHT;
	return symbol == '+' ? MZ_SIDEWAYS | MZ_UPRIGHT : 0;
}
