#include "codec/bitmap_font.h"

#include "base/text.h"

/* The glyphs run from the space to the tilde. Each digit, in base 32, is a row
 * of five dots. */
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
	"ggikoki0", "88888860", "00qllll0", "00uhhhh0", "00ehhhe0", "00uhhugg",
	"00fhhf11", "00mpggg0", "00fge1u0", "88u88860", "00hhhhf0", "00hhha40",
	"00hllla0", "00ha4ah0", "00hhhf1e", "00v248v0", "34484430", "44444444",
	"o44244o0", "008l2000" };

/* For each character from U+00C0 on, these have its plain letter, and the index
 * of its accent in accent_glyphs. */
static const char letters[] = "AAAAAA?CEEEEIIIID"
			      "NOOOOOxOUUUUY?B"
			      "aaaaaa?ceeeeiiii?"
			      "nooooo?ouuuuy?y";
static const char accents[] = "123456071235123"
			      "50412345001235200"
			      "123456071235123"
			      "50412345001235205";

/* These characters of Latin-1 are not a plain letter with an accent. */
static const struct {
	uint8_t code;
	char rows[9];
} others[] = { { 0xA1, "40444440" }, { 0xA3, "698s88v0" }, { 0xAB, "005aka50" },
	{ 0xB0, "ciic0000" }, { 0xB7, "00040000" }, { 0xBB, "00ka5ak0" },
	{ 0xBF, "4048ghe0" }, { 0xC6, "fkkvkkn0" }, { 0xD0, "e99t99e0" },
	{ 0xD8, "fjlllpu0" }, { 0xDE, "guhhugg0" }, { 0xDF, "ciikihm0" },
	{ 0xE6, "00q5fkb0" }, { 0xF0, "a4a1fhe0" }, { 0xF7, "040v0400" },
	{ 0xF8, "00fjlpu0" }, { 0xFE, "gguhhugg" } };

/* The accents are none, grave, acute, circumflex, tilde, diaeresis and ring.
 * The last, the cedilla, is drawn below its letter instead. */
static const char accent_glyphs[8][3] = { "00", "84", "24", "4a", "dm", "0a",
	"44", "00" };
#define CEDILLA 7
#define MIDDLE_DOT 4U
#define FIRST_ACCENTED 0xC0U

static unsigned
dots(char digit)
{
	return (unsigned)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
}

static const char *
other_glyph(uint32_t code)
{
	for (size_t i = 0; i < MZ_COUNT(others); i++)
		if (others[i].code == code)
			return others[i].rows;
	return NULL;
}

bool
mz_font_has(uint32_t code)
{
	return (code >= ' ' && code <= '~') ||
	    code - FIRST_ACCENTED < strlen(letters) || mz_is_space(code) ||
	    other_glyph(code) != NULL;
}

unsigned
mz_font_row(uint32_t code, unsigned row)
{
	const char *other = other_glyph(code);
	unsigned accent_row = 0;
	int accent = 0;

	if (other != NULL)
		return row >= MZ_FONT_TOP ? dots(other[row - MZ_FONT_TOP]) : 0;
	if (mz_is_space(code))
		return 0;
	if (!mz_font_has(code))
		code = '?';
	if (code >= FIRST_ACCENTED) {
		accent = accents[code - FIRST_ACCENTED] - '0';
		code = (uint32_t)letters[code - FIRST_ACCENTED];
		accent_row = code >= 'a' ? 2 : 0;
	}
	if (accent == CEDILLA && row == MZ_FONT_HEIGHT - 1)
		return MIDDLE_DOT;
	if (accent != 0 && row - accent_row < 2)
		return dots(accent_glyphs[accent][row - accent_row]);
	if (row < MZ_FONT_TOP)
		return 0;
	return dots(glyphs[code - ' '][row - MZ_FONT_TOP]);
}
