#include "base/text.h"

#include <wchar.h>

#include "base/compiler.h"

/* A Hangul syllable is a leading consonant, a vowel, and perhaps a trailing
 * consonant. Those are numbered from 1, because 0 stands for none. */
enum { FIRST_LEAD = 0x1100, FIRST_VOWEL = 0x1161, NO_TRAIL = 0x11A7 };
enum { LEADS = 19, VOWELS = 21, TRAILS = 28, FIRST_SYLLABLE = 0xAC00 };

/* With the mark, each base becomes the result at the same index. The pairs are
 * from UnicodeData.txt 14.0, but for the last row: Vietnamese keyboards put the
 * dot below after the other accent, which is not the canonical order. */
static const struct {
	uint32_t mark;
	const wchar_t *bases, *results;
} compositions[] = {
	/* clang-format off */
	{ 0x300, L"AEIOUaeiouÜüNnЕИеиĒēŌōWwÂâĂăÊêÔôƠơƯưYyἀἁἈἉ",
	         L"ÀÈÌÒÙàèìòùǛǜǸǹЀЍѐѝḔḕṐṑẀẁẦầẰằỀềỒồỜờỪừỲỳἂἃἊἋ" },
	{ 0x300, L"ἐἑἘἙἠἡἨἩἰἱἸἹὀὁὈὉὐὑὙὠὡὨὩαεηιουωΑΕΗ᾿ϊΙ῾ϋΥ¨ΟΩ",
	         L"ἒἓἚἛἢἣἪἫἲἳἺἻὂὃὊὋὒὓὛὢὣὪὫὰὲὴὶὸὺὼᾺῈῊ῍ῒῚ῝ῢῪ῭ῸῺ" },
	{ 0x301, L"AEIOUYaeiouyCcLlNnRrSsZzÜüGgÅåÆæØø¨ΑΕΗΙΟΥΩϊαεηιϋουωϒГКгкÇçĒ",
	         L"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźǗǘǴǵǺǻǼǽǾǿ΅ΆΈΉΊΌΎΏΐάέήίΰόύώϓЃЌѓќḈḉḖ" },
	{ 0x301, L"ēÏïKkMmÕõŌōPpŨũWwÂâĂăÊêÔôƠơƯưἀἁἈἉἐἑἘἙἠἡἨἩἰἱἸἹὀὁὈὉὐὑὙὠὡὨὩ᾿῾",
	         L"ḗḮḯḰḱḾḿṌṍṒṓṔṕṸṹẂẃẤấẮắẾếỐốỚớỨứἄἅἌἍἔἕἜἝἤἥἬἭἴἵἼἽὄὅὌὍὔὕὝὤὥὬὭ῎῞" },
	{ 0x302, L"AEIOUaeiouCcGgHhJjSsWwYyZzẠạẸẹỌọ",
	         L"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷẐẑẬậỆệỘộ" },
	{ 0x303, L"ANOanoIiUuVvÂâĂăEeÊêÔôƠơƯưYy",
	         L"ÃÑÕãñõĨĩŨũṼṽẪẫẴẵẼẽỄễỖỗỠỡỮữỸỹ" },
	{ 0x304, L"AaEeIiOoUuÜüÄäȦȧÆæǪǫÖöÕõȮȯYyИиУуGgḶḷṚṛαΑιΙυΥ",
	         L"ĀāĒēĪīŌōŪūǕǖǞǟǠǡǢǣǬǭȪȫȬȭȰȱȲȳӢӣӮӯḠḡḸḹṜṝᾱᾹῑῙῡῩ" },
	{ 0x306, L"AaEeGgIiOoUuУИиуЖжАаЕеȨȩẠạαΑιΙυΥ",
	         L"ĂăĔĕĞğĬĭŎŏŬŭЎЙйўӁӂӐӑӖӗḜḝẶặᾰᾸῐῘῠῨ" },
	{ 0x307, L"CcEeGgIZzAaOoBbDdFfHhMmNnPpRrSsŚśŠšṢṣTtWwXxYyſ",
	         L"ĊċĖėĠġİŻżȦȧȮȯḂḃḊḋḞḟḢḣṀṁṄṅṖṗṘṙṠṡṤṥṦṧṨṩṪṫẆẇẊẋẎẏẛ" },
	{ 0x308, L"AEIOUaeiouyYΙΥιυϒЕІеіАаӘәЖжЗзИиОоӨөЭэУуЧчЫыHhÕõŪūWwXxt",
	         L"ÄËÏÖÜäëïöüÿŸΪΫϊϋϔЁЇёїӒӓӚӛӜӝӞӟӤӥӦӧӪӫӬӭӰӱӴӵӸӹḦḧṎṏṺṻẄẅẌẍẗ" },
	{ 0x309, L"AaÂâĂăEeÊêIiOoÔôƠơUuƯưYy", L"ẢảẨẩẲẳẺẻỂểỈỉỎỏỔổỞởỦủỬửỶỷ" },
	{ 0x30A, L"AaUuwy", L"ÅåŮůẘẙ" },
	{ 0x30B, L"OoUuУу", L"ŐőŰűӲӳ" },
	{ 0x30C, L"CcDdEeLlNnRrSsTtZzAaIiOoUuÜüGgKkƷʒjHh",
	         L"ČčĎďĚěĽľŇňŘřŠšŤťŽžǍǎǏǐǑǒǓǔǙǚǦǧǨǩǮǯǰȞȟ" },
	{ 0x30F, L"AaEeIiOoRrUuѴѵ", L"ȀȁȄȅȈȉȌȍȐȑȔȕѶѷ" },
	{ 0x311, L"AaEeIiOoRrUu", L"ȂȃȆȇȊȋȎȏȒȓȖȗ" },
	{ 0x313, L"αΑεΕηΗιΙοΟυωΩρ", L"ἀἈἐἘἠἨἰἸὀὈὐὠὨῤ" },
	{ 0x314, L"αΑεΕηΗιΙοΟυΥωΩρΡ", L"ἁἉἑἙἡἩἱἹὁὉὑὙὡὩῥῬ" },
	{ 0x31B, L"OoUu", L"ƠơƯư" },
	{ 0x323, L"BbDdHhKkLlMmNnRrSsTtVvWwZzAaEeIiOoƠơUuƯưYy",
	         L"ḄḅḌḍḤḥḲḳḶḷṂṃṆṇṚṛṢṣṬṭṾṿẈẉẒẓẠạẸẹỊịỌọỢợỤụỰựỴỵ" },
	{ 0x324, L"Uu", L"Ṳṳ" },
	{ 0x325, L"Aa", L"Ḁḁ" },
	{ 0x326, L"SsTt", L"ȘșȚț" },
	{ 0x327, L"CcGgKkLlNnRrSsTtEeDdHh", L"ÇçĢģĶķĻļŅņŖŗŞşŢţȨȩḐḑḨḩ" },
	{ 0x328, L"AaEeIiUuOo", L"ĄąĘęĮįŲųǪǫ" },
	{ 0x32D, L"DdEeLlNnTtUu", L"ḒḓḘḙḼḽṊṋṰṱṶṷ" },
	{ 0x32E, L"Hh", L"Ḫḫ" },
	{ 0x330, L"EeIiUu", L"ḚḛḬḭṴṵ" },
	{ 0x331, L"BbDdKkLlNnRrTtZzh", L"ḆḇḎḏḴḵḺḻṈṉṞṟṮṯẔẕẖ" },
	{ 0x342, L"ἀἁἈἉἠἡἨἩἰἱἸἹὐὑὙὠὡὨὩα¨η᾿ιϊ῾υϋω",
	         L"ἆἇἎἏἦἧἮἯἶἷἾἿὖὗὟὦὧὮὯᾶ῁ῆ῏ῖῗ῟ῦῧῶ" },
	{ 0x345, L"ἀἁἂἃἄἅἆἇἈἉἊἋἌἍἎἏἠἡἢἣἤἥἦἧἨἩἪἫἬἭἮἯ",
	         L"ᾀᾁᾂᾃᾄᾅᾆᾇᾈᾉᾊᾋᾌᾍᾎᾏᾐᾑᾒᾓᾔᾕᾖᾗᾘᾙᾚᾛᾜᾝᾞᾟ" },
	{ 0x345, L"ὠὡὢὣὤὥὦὧὨὩὪὫὬὭὮὯὰαάᾶΑὴηήῆΗὼωώῶΩ",
	         L"ᾠᾡᾢᾣᾤᾥᾦᾧᾨᾩᾪᾫᾬᾭᾮᾯᾲᾳᾴᾷᾼῂῃῄῇῌῲῳῴῷῼ" },
	{ 0x3099, L"かきくけこさしすせそたちつてとはひふへほうゝカキ",
	          L"がぎぐげござじずぜぞだぢづでどばびぶべぼゔゞガギ" },
	{ 0x3099, L"クケコサシスセソタチツテトハヒフヘホウワヰヱヲヽ",
	          L"グゲゴザジズゼゾダヂヅデドバビブベボヴヷヸヹヺヾ" },
	{ 0x309A, L"はひふへほハヒフヘホ", L"ぱぴぷぺぽパピプペポ" },
	{ 0x323, L"ÂâĂăÊêÔô", L"ẬậẶặỆệỘộ" },
	/* clang-format on */
};

uint32_t
mz_compose(uint32_t base, uint32_t mark)
{
	const uint32_t lead = base - FIRST_LEAD, vowel = mark - FIRST_VOWEL;
	const uint32_t syllable = base - FIRST_SYLLABLE;

	if (lead < LEADS && vowel < VOWELS)
		return FIRST_SYLLABLE + (lead * VOWELS + vowel) * TRAILS;
	if (syllable < LEADS * VOWELS * TRAILS && syllable % TRAILS == 0 &&
	    mark > NO_TRAIL && mark < NO_TRAIL + TRAILS)
		return base + (mark - NO_TRAIL);
	for (size_t i = 0; i < MZ_COUNT(compositions); i++) {
		const wchar_t *bases = compositions[i].bases;
		const wchar_t *found = compositions[i].mark == mark ?
		    wcschr(bases, (wchar_t)base) :
		    NULL;

		if (found != NULL)
			return (uint32_t)compositions[i].results[found - bases];
	}
	return 0;
}
