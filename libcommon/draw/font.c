#include "draw/font.h"

#include <string.h>

/* From the space to the tilde. Each digit, in base 32, is a row of five dots.
 */
static const char glyphs[95][9] = { "00000000", "44444040", "aa000000",
	"aavavaa0", "4fke5u40", "op248j30", "cik8lid0", "44000000", "24888420",
	"84222480", "04lel400", "044v4400", "00000448", "000v0000", "00000cc0",
	"11248gg0", "ehjlphe0", "4c4444e0", "eh1248v0", "eh161he0", "26aiv220",
	"vgu11he0", "68guhhe0", "v1248880", "ehhehhe0", "ehhf12c0", "0cc0cc00",
	"00400448", "248g8420", "00v0v000", "84212480", "eh124040", "ehnlngf0",
	"ehhvhhh0", "uhhuhhu0", "ehggghe0", "uhhhhhu0", "vgguggv0", "vgguggg0",
	"ehgnhhe0", "hhhvhhh0", "e44444e0", "72222ic0", "hikokih0", "ggggggv0",
	"hrllhhh0", "hpljhhh0", "ehhhhhe0", "uhhuggg0", "ehhhlid0", "uhhukih0",
	"ehge1he0", "v4444440", "hhhhhhe0", "hhhhaa40", "hhhllrh0", "hha4ahh0",
	"hha44440", "v1248gv0", "e88888e0", "gg842110", "e22222e0", "4ah00000",
	"0000000v", "84000000", "00e1fhf0", "gguhhhu0", "00fgggf0", "11fhhhf0",
	"00ehvge0", "68u88880", "00fhhf1e", "gguhhhh0", "40c444e0", "206222ic",
	"ggikoki0", "c44444e0", "00qllll0", "00uhhhh0", "00ehhhe0", "00uhhugg",
	"00fhhf11", "00mpggg0", "00fge1u0", "88u88860", "00hhhhf0", "00hhha40",
	"00hllla0", "00ha4ah0", "00hhhf1e", "00v248v0", "34484430", "44444444",
	"o44244o0", "008l2000" };

/* From U+00C0 on: the letter, and which of the accents is on it. */
static const char letters[] = "AAAAAA?CEEEEIIIID"
			      "NOOOOOxOUUUUY?B"
			      "aaaaaa?ceeeeiiii?"
			      "nooooo?ouuuuy?y";
static const char accents[] = "123456071235123"
			      "50412345001235200"
			      "123456071235123"
			      "50412345001235205";

/* None, grave, acute, circumflex, tilde, diaeresis and ring; 7 is a cedilla. */
static const char marks[8][3] = { "00", "84", "24", "4a", "dm", "0a", "44",
	"00" };
#define CEDILLA 7
#define FIRST_ACCENTED 0xC0U

static unsigned
dots(char digit)
{
	return (unsigned)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
}

bool
mz_font_has(uint32_t code)
{
	if (code - FIRST_ACCENTED < strlen(letters))
		return accents[code - FIRST_ACCENTED] != '0' || code == 0xD7 ||
		    code == 0xDF;
	return code >= ' ' && code <= '~';
}

unsigned
mz_font_row(uint32_t code, unsigned row)
{
	unsigned top = 0;
	int accent = 0;

	if (code == 0xDF)
		return row >= MZ_FONT_TOP ?
		    dots("ciikihm0"[row - MZ_FONT_TOP]) :
		    0;
	if (!mz_font_has(code))
		code = '?';
	if (code >= FIRST_ACCENTED) {
		accent = accents[code - FIRST_ACCENTED] - '0';
		code = (uint32_t)letters[code - FIRST_ACCENTED];
		top = code >= 'a' ? 2 : 0;
	}
	if (accent == CEDILLA && row == MZ_FONT_HEIGHT - 1)
		return 4;
	if (accent != 0 && row - top < 2)
		return dots(marks[accent][row - top]);
	return row >= MZ_FONT_TOP ?
	    dots(glyphs[code - ' '][row - MZ_FONT_TOP]) :
	    0;
}
