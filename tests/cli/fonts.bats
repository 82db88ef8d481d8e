#!/usr/bin/env bats
# CFF outlines, colour fonts, weights, and the choice among the system's fonts.
# tests/data/fonts/README says what each font holds.

load helpers

FONTS=$DATA/fonts

# picture FONT TITLE prints the digest of an image with that title.
picture() {
	maze-gen -s 1 -w 40 -H 2 | maze-render -f pbm --font "$FONTS/$1" --title "$2" -o picture.pbm &&
		sha256 <picture.pbm
}

# chosen TITLE prints the names of the fonts that the search gives a PDF.
chosen() {
	maze-gen -s 1 | maze-render --title "$1" -o chosen.pdf 2>said &&
		pdffonts chosen.pdf | sed -n 's/^[A-Z]*+\([^ ]*\) .*/\1/p' | paste -s -d ' ' -
}

# set_field FILE TABLE OFFSET VALUE writes a 16-bit number into a font.
set_field() {
	local at
	at=$(od -An -v -tu1 -j 12 -N 256 "$1" | tr -s ' \n' '\n' | grep . | TAG=$2 awk '
		{ byte[(NR - 1) % 16] = $1 + 0 }
		NR % 16 == 0 && sprintf("%c%c%c%c", byte[0], byte[1], byte[2], byte[3]) == ENVIRON["TAG"] {
			print byte[10] * 256 + byte[11]
		}')
	printf '%b' "$(printf '\\0%03o' $(($4 / 256)) $(($4 % 256)))" |
		dd of="$1" bs=1 seek=$((at + $3)) conv=notrunc 2>/dev/null
}

# install_style NAME WEIGHT [STYLE]: the name has six letters, and style 2 is italic.
install_style() {
	LC_ALL=C sed "s/S\(.\)t.y.l.e.d/$(sed 's/./&\\1/g; s/\\1$//' <<<"$1")/" "$FONTS/styled.otf" >"fonts/$1.otf"
	set_field "fonts/$1.otf" OS/2 4 "$2"
	set_field "fonts/$1.otf" head 44 "${3:-0}"
}

no_fonts() {
	need pdffonts
	hide_fonts
	mkdir fonts
}

@test "every operator of a charstring draws what its plain twin does" {
	local pair plain accented
	for pair in AB AC AD AE AF GH IJ KL MN OP QR ST; do
		same "$(picture twins.otf "${pair:1}")" "$(picture twins.otf "${pair:0:1}")"
	done
	plain=$(picture twins.otf A)
	accented=$(picture twins.otf S)
	differ "$plain" "$accented"
	same "$(picture thin-variable.ttf A)" "$plain"
}

@test "a CID-keyed glyph has the subroutines and the matrix of its own DICT" {
	same "$(picture keyed-0.otf A迷路)" "$(picture twins.otf AAA)"
	same "$(picture keyed-3.otf A迷路)" "$(picture twins.otf AAA)"
}

@test "a seed keeps the maze of a text in CFF outlines" {
	same "$(maze-gen -s 1 --text GIR --font "$FONTS/twins.otf" -H 30 | grep -v maze.outline | sha256)" \
		9aafeca6da84c1491c9bbf75d88edcf4a83d739c7126f08ece336ede6ef8f2d8
}

@test "a PDF embeds a subset of CFF outlines, and its text can be copied" {
	local straight curved
	need qpdf
	need pdftoppm
	maze-gen -s 1 >maze
	silent maze-render maze --font "$FONTS/keyed-3.otf" --title '迷路 A' --caption '' --footer '' \
		--start-label A --goal-label A -o a.pdf
	qpdf --check a.pdf
	contains "$(pdftotext -enc UTF-8 a.pdf -)" '迷路 A'
	contains "$(pdffonts a.pdf | tr -s ' ')" '+Keyed CID TrueType Identity-H yes yes yes'
	page() {
		maze-render maze --font "$FONTS/$1" --title "$2" --caption '' --footer '' \
			--start-label A --goal-label A -f pdf | pdftoppm -r 50 -gray | sha256
	}
	straight=$(page twins.otf AA)
	curved=$(page twins.otf AG)
	differ "$curved" "$straight"
	same "$(page keyed-3.otf 迷路)" "$straight"
}

@test "a damaged charstring is refused" {
	local letter
	for letter in X Y Z; do
		fails 3 'the font Twins is damaged' maze-gen --text $letter --font "$FONTS/twins.otf"
	done
}

@test "a kind of font that is not read is refused by its name" {
	LC_ALL=C sed 's/CFF /CFF2/' "$FONTS/twins.otf" >font
	fails 3 'variable CFF2 outlines' maze-gen --text A --font font
	LC_ALL=C sed 's/glyf/CBLC/; s/COLR/CBDT/' "$FONTS/colour.ttf" >font
	fails 3 'only colour pictures' maze-gen --text A --font font
	printf wOFF >font
	fails 3 'web font (WOFF)' maze-gen --text A --font font
	printf wOF2 >font
	fails 3 'web font (WOFF)' maze-gen --text A --font font
	head -c 900 "$FONTS/twins.otf" >font
	fails 3 'table is missing or cut short' maze-gen --text A --font font
}

@test "the search finds CFF outlines under each extension" {
	local name
	no_fonts
	for name in a.otf a.OTF a.otc a.ttc; do
		cp "$FONTS/keyed-0.otf" fonts/$name
		same "$(chosen 迷)" Keyed
		silent maze-gen --text 迷 -o maze
		silent maze-render maze --title 迷 -o a.png
		rm fonts/$name maze
	done
}

@test "a colour font's blank glyph does not cover its character" {
	local table
	no_fonts
	for table in COLR CBDT sbix 'SVG '; do
		LC_ALL=C sed "s/COLR/$table/" "$FONTS/colour.ttf" >font
		fails 2 'the font lacks U+0141' maze-gen --text AŁ --font font
		fails 2 'the font lacks U+0416' maze-gen --text AЖ --font font
		silent maze-gen --text $'A A\xef\xb8\x8f' --font font -o "$table"
	done
	same "$(picture colour.otf AŁ)" "$(picture colour.otf 'A?')"
	cp "$FONTS"/colour.?tf fonts
	fails 0 'the font lacks U+0141' maze-render COLR --title Ł -f pdf
	fails 0 'the font lacks U+0141' maze-render COLR --title Ł -f png
	cp "$FONTS/boxes.ttf" fonts/z.ttf
	same "$(chosen Ł)" Boxes
}

@test "a thin variable font is the last resort, and its weight is named" {
	local font=$FONTS/thin-variable.ttf warning='Varying is read only in its default weight, 100,'
	no_fonts
	fails 0 "$warning" maze-gen --text A --font "$font"
	mv out maze
	fails 0 "$warning" maze-render maze --title A --font "$font" -f png
	cp "$font" fonts/a.ttf
	install_style Bolder 700
	same "$(chosen Ł)" Bolder
	[ ! -s said ]
	same "$(chosen ŁЖ)" 'Bolder Varying'
	contains "$(cat said)" "$warning"
	cp "$font" regular.ttf
	set_field regular.ttf fvar 44 400
	silent maze-render maze --title A --font regular.ttf -o a.png
}

@test "the search prefers an upright font of regular weight, whatever its name" {
	no_fonts
	install_style aaaaaa 100
	same "$(chosen Ł)" aaaaaa
	install_style bbbbbb 300
	same "$(chosen Ł)" bbbbbb
	install_style cccccc 900
	same "$(chosen Ł)" cccccc
	install_style dddddd 400 2
	same "$(chosen Ł)" dddddd
	install_style eeeeee 500
	same "$(chosen Ł)" eeeeee
	install_style ffffff 400
	same "$(chosen Ł)" ffffff
	cp "$FONTS/boxes.ttf" fonts/z.ttf
	same "$(chosen Ł)" Boxes
}

@test "a collection that begins with a thin font is set in its regular one" {
	no_fonts
	cp "$FONTS/family.otc" fonts
	same "$(chosen Ł)" Family-W4
}

# Each word is composed and then decomposed. The second Vietnamese one has its
# accents in the order of a keyboard.
SPELLINGS=(
	Zoë $'Zoe\xcc\x88' ÉMILE $'E\xcc\x81MILE'
	ệ $'e\xcc\xa3\xcc\x82' ệ $'\xc3\xaa\xcc\xa3' ᾄ $'\xce\xb1\xcc\x93\xcc\x81\xcd\x85' й $'\xd0\xb8\xcc\x86'
	パ $'\xe3\x83\x8f\xe3\x82\x9a' 한미 $'\xe1\x84\x92\xe1\x85\xa1\xe1\x86\xab\xe1\x84\x86\xe1\x85\xb5'
)

@test "decomposed text is set as composed text is" {
	local i format
	drawn() {
		local options=(--title "$1" --start-label "$1" --goal-label "${1}x")
		rows "$1" >text
		[[ $format == png ]] || options+=(--caption "$1 {who}" --front text)
		maze-gen -s 1 --note "who=$1" | maze-render -f "$format" "${options[@]}" 2>&1 | sha256
	}
	for ((i = 0; i < ${#SPELLINGS[@]}; i += 2)); do
		for format in png pdf; do
			same "$(drawn "${SPELLINGS[i + 1]}")" "$(drawn "${SPELLINGS[i]}")"
		done
		same "$(maze-gen -s 1 --text "${SPELLINGS[i + 1]}" 2>&1)" "$(maze-gen -s 1 --text "${SPELLINGS[i]}" 2>&1)"
	done
	silent maze-gen --text "$(repeat 70 $'e\xcc\x88')" -H 7 -o maze
	maze-gen -s 1 --note $'who=Zoe\xcc\x88' | grep -q $'Zoe\xcc\x88'
}
