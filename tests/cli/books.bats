#!/usr/bin/env bats
# Pages, templates, fonts and the rules of print on demand.

load helpers

BOXES=$DATA/fonts/boxes.ttf

setup_file() {
	need qpdf
	need pdftotext
}

# words FILE PAGE
words() {
	pdftotext -enc UTF-8 -layout -f "$2" -l "$2" "$1" - | tr -d '\f' | tr -s ' \n' ' ' | sed 's/^ //; s/ $//'
}

# inked FILE PAGE prints the left, right, top and bottom margins in points.
inked() {
	need pdftoppm
	pdftoppm -gray -r 72 -f "$2" -l "$2" "$1" | {
		read -r _ && read -r width height && read -r _
		od -An -v -tu1 | awk -v w="$width" -v h="$height" '
			BEGIN { left = top = 1e9 }
			{ for (i = 1; i <= NF; i++) { if ($i < 250) {
				x = n % w; y = int(n / w)
				if (x < left) left = x; if (x > right) right = x
				if (y < top) top = y; bottom = y
			} n++ } }
			END { print left, w - 1 - right, top, h - 1 - bottom }'
	}
}

# Prints the thinnest stroke and the smallest type, in hundredths of a point.
finest() {
	unpacked "$1" | awk '
		BEGIN { scale = 1; line = type = 1e9 }
		/^q .* cm$/ { scale = $2 } /^Q$/ { scale = 1 }
		/ w [12] J$/ && $(NF - 3) * scale < line { line = $(NF - 3) * scale }
		/ BT / { for (i = 1; i <= NF; i++) if ($i == "Tf" && $(i - 1) * scale < type) type = $(i - 1) * scale }
		END { print int(100 * line), int(100 * type) }'
}

keeps_the_rules() {
	local line type
	qpdf --check "$1" >/dev/null
	omits ' no ' pdffonts "$1"
	omits /Info unpacked "$1"
	omits ' RG' unpacked "$1"
	read -r line type < <(finest "$1")
	((line >= 75 && line < 1000 && type >= 700 && type < 1000)) || false
}

@test "the manual's recipe makes a book of 45 pages that keeps the rules" {
	maze-gen | maze-render --title 'Łę' --caption '{stars}' -o probe.pdf
	[[ $(words probe.pdf 1) == Łę*★* ]] || skip 'no font here has Polish letters and stars'
	recipe_for 'A book of several grids' >recipe
	silent bash -eo pipefail recipe
	same "$(qpdf --show-npages book.pdf)" 45
	keeps_the_rules book.pdf
	contains "$(pdfinfo book.pdf)" '432 x 648'
	contains "$(words book.pdf 1)" 'Wielka księga labiryntów'
	same "$(words book.pdf 3)" 'Łatwe Start Meta Labirynt 1 ★★☆☆☆ 3'
	contains "$(words book.pdf 14)" Średnie
	contains "$(words book.pdf 22)" 'drzwi'
	contains "$(words book.pdf 35)" Trudne
	same "$(words book.pdf 36 | grep -o Labirynt | grep -c '')" 6
	contains "$(words book.pdf 45)" 'Labirynt 33'
}

@test "the manual's recipe makes a book of 100 pages and rising level" {
	local level
	maze-gen | maze-render --caption '{stars}' -o probe.pdf
	[[ $(words probe.pdf 1) == *★* ]] || skip 'no font here has stars'
	printf 'Copyright 2027\fHow to play\n\nFind the way.\n' >front.txt
	echo 'Thank you.' >back.txt
	recipe_for 'A book of rising levels' >recipe
	silent bash -eo pipefail recipe
	same "$(qpdf --show-npages rising.pdf)" 100
	keeps_the_rules rising.pdf
	same "$(words rising.pdf 2)/$(words rising.pdf 3)/$(words rising.pdf 4)" \
		'Copyright 2027 2/How to play Find the way. 3/'
	for level in {1..10}; do
		contains "$(words rising.pdf $((8 * level - 3)))" "Level $level ★"
		contains "$(words rising.pdf $((8 * level - 1)))" "Maze $((6 * level - 5)) "
	done
	contains "$(words rising.pdf 85)" Answers
	same "$(words rising.pdf 100)" 'Thank you. 100'
}

@test "an answer that is too dense gets more room, and the others keep theirs" {
	numbers() {
		words a.pdf "$1" | grep -o 'Maze [0-9]*' | cut -d ' ' -f 2 | xargs
	}
	{ maze-gen -s 1 -n 4 -w 8 -H 10 && maze-gen -s 1 -w 70 -H 100 && maze-gen -s 1 -n 16 -w 8 -H 10; } >mazes
	silent maze-render mazes --book --paper 6x9in --answers-per-page 12 --font "$BOXES" -o a.pdf
	keeps_the_rules a.pdf
	same "$(numbers 22)/$(numbers 23)/$(numbers 24)/$(numbers 25)" \
		"1 2 3 4/5/$(seq 6 17 | xargs)/18 19 20 21"
	maze-gen -s 1 -w 150 -H 200 | silent maze-render --answers-per-page 16 -o a.pdf
}

@test "an answer that needs the room of its header takes it" {
	maze-gen -s 1 -w 90 -H 155 >maze
	fails 0 blank maze-render maze --book --paper 6x9in --header '' --answers --answers-title 'a\nb\nc' \
		--font "$BOXES" -o a.pdf
	keeps_the_rules a.pdf
	omits 'a b c' words a.pdf 2
	contains "$(words a.pdf 2)" 'Maze 1'
}

@test "a quest's answer keeps its numbers, at 7 pt or more" {
	local stages line type
	for stages in 1 3; do
		maze-gen -s 1 -w 16 -H 20 --locked --quest-stages "$stages" >maze
		fails 0 blank maze-render maze --book --paper 6x9in --answers --font "$BOXES" --caption '' \
			--footer '' -o a.pdf
		keeps_the_rules a.pdf
		same "$(words a.pdf 2 | tr -cd 1-3 | wc -c | xargs)" $((2 * stages))
	done
	maze-render maze --answers-per-page 16 -o a.pdf
	read -r line type < <(finest a.pdf)
	((type >= 700)) || false
}

@test "paper has no guide" {
	maze-gen -s 1 -m quest -f json >maze
	jq -c '.quest.guide = null' maze >unguided
	run -1 cmp <(maze-render maze -f svg) <(maze-render unguided -f svg)
	maze-render maze -o a.pdf
	maze-render unguided -f pdf | cmp - a.pdf
}

@test "a header, footer, caption and title page may have several lines" {
	local top lower
	maze-gen -s 1 -w 5 -H 9 --note 'n=x\ny' >maze
	maze-render maze --title-page $'e\nf' --title T --header 'a\nb \\n {n}' --footer 'g\nh' --caption 'c\nd' -o a.pdf
	same "$(pdftotext -layout a.pdf - | tr -d '\f' | awk 'NF { $1 = $1; printf "%s/", $0 }')" \
		'T/e/f/a/b \n x\ny/S/G/c/d/g/h/'
	height_of() {
		pdftotext -bbox a.pdf - | awk -F '"' -v word=">$1<" 'index($9, word) { print int($4), int($8 - $4) }'
	}
	read -r _ top < <(height_of a)
	read -r _ lower < <(height_of b)
	((lower < top)) || false
	maze-render maze --header '1\n2\n3\n4\nlast' -o a.pdf
	read -r top lower < <(height_of last)
	(($(height_of S | cut -d ' ' -f 1) > top + lower)) || false
	fails 2 'no room' maze-render maze --header "$(repeat 99 '\n')" -f pdf
}

@test "a section's page opens it, on the right in a book" {
	{ maze-gen -s 1 -n 3 --note section=One && maze-gen -s 1 --note section=Two; } >mazes
	pages() {
		maze-render mazes --header '' --footer '' --caption '{page}' --no-marks --font "$BOXES" "$@" -o a.pdf 2>said
		pdftotext -l 11 a.pdf - | tr -s '\n' ' ' | tr '\f' / | sed 's| */ *|/|g'
	}
	same "$(pages --section-page '{section}\nfrom {number}')" 'One from 1/2/3/4/Two from 4/6/'
	same "$(pages --section-page '{section}' --title-page T --book)" 'T//One//5/6/7//Two//11/'
	same "$(pages --title-page T --book)" 'T//3/4/5/6//////'
	maze-gen -s 1 -n 4 --level 2-3 >mazes
	same "$(pages --section-page 'L{level} at {number}')" 'L2 at 1/2/3/L3 at 3/5/6/'
	same "$(pages --section-page '{part}')" 1/2/3/4/
	contains "$(<said)" '{part} was left empty'
}

@test "a text is the same however it was saved" {
	local file
	maze-gen -s 1 >maze
	printf 'Café “{x}” €\n\n-       item\fNext\n' >clean
	printf '\xef\xbb\xbf\f\r\nCafé “{x}” € \r\n\r\n-\titem\r\n\f\r\nNext\r\n\r\n\f\r\n\x1a' >windows
	printf 'Caf\xe9 \x93{x}\x94 \x80\r\r-\titem\fNext' >ansi
	{ printf '\xff\xfe' && iconv -f UTF-8 -t UTF-16LE clean; } >utf-16
	maze-render maze --front clean -o a.pdf
	same "$(words a.pdf 1)/$(words a.pdf 2)" 'Café “{x}” € - item/Next'
	for file in windows ansi utf-16; do
		maze-render maze --front "$file" -f pdf | cmp - a.pdf
	done
	maze-render maze --front - -f pdf <clean | cmp - a.pdf
	printf ' \n\f\n' >blank
	maze-render maze --front /dev/null --back blank -f pdf | cmp - <(maze-render maze -f pdf)
}

@test "a text that is not one is refused, and none is replaced" {
	maze-gen -s 1 >maze
	maze-render maze -o picture.png
	rows '{\rtf1 Hello}' >rich
	fails 3 'picture.png: this is not plain text' maze-render maze --front picture.png -o a.pdf
	fails 3 'rich: this is not plain text' maze-render maze --back rich -o a.pdf
	fails 3 'limit of 1 MiB' maze-render maze --front /dev/zero -o a.pdf
	fails 4 missing maze-render maze --front missing -o a.pdf
	fails 2 'both come from standard input' maze-render --front - -o a.pdf <maze
	printf 'a\f%.0s' {1..829} >long
	fails 2 'over 828 pages' maze-render maze --front long -o a.pdf
	[ ! -e a.pdf ]
	echo Hello >text
	fails 2 text maze-render maze --back text -f pdf -o text
	same "$(<text)" Hello
}

@test "wrapped text is filled again, and lists and short lines keep their breaks" {
	maze-gen -s 1 >maze
	lines() {
		maze-render maze --paper 6x9in --front "$1" -o a.pdf
		pdftotext -layout -l 1 a.pdf -
	}
	repeat 12 'Take a pencil and find your way from Start to Finish. ' >whole
	for width in 70 75 80; do
		fold -s -w "$width" whole >wrapped
		same "$(lines wrapped)" "$(lines whole)"
	done
	rows 'Example Press' 'London' "1. $(repeat 13 'WORD ')" '   and more' '2. Next' '- last' >list
	same "$(lines list | awk 'NF > 1 || /London/ { print $1 }' | xargs)" 'Example London 1. WORD 2. -'
}

# edges TEXT PATTERN prints the left and right edges of the words that match.
edges() {
	need pdftotext
	printf '%b' "$1" >text
	maze-gen -s 1 | maze-render --paper 6x9in --font "$BOXES" --front text -o a.pdf
	pdftotext -bbox -l 1 a.pdf - |
		awk -F '"' -v word=">($2)<" '/<word/ && $9 ~ word { printf "%.0f-%.0f\n", $2, $6 }' | xargs
}

@test "a table's columns are as wide as their entries, and last numbers end together" {
	same "$(edges 'Contents\n\nEasy mazes\t5\nMedium mazes for you\t25\nHard\t45\n' '[0-9]+')" '212-220 205-220 205-220'
	same "$(edges 'Easy mazes            5\nMedium mazes for you  25\n' '[0-9]+')" '212-220 205-220'
	same "$(edges 'Pattern\tone\nA\t\tthree\n' 'one|three')" '112-133 112-147'
	same "$(edges '\tSize\tPage\nEasy\tsmall\t5\n' 'Size|small|Page|5')" '90-119 90-126 151-180 172-180'
	same "$(edges 'Stop.  Go\nWait here.  Go\n' Go)" '87-101 123-137'
	same "$(edges "$(repeat 12 'long ')end\t5\nshort\t25\n" 'end|2?5')" '144-166 388-395 381-395'
}

@test "a rule is cut at the margin, and a short blank is kept whole" {
	same "$(edges "This book belongs to: $(repeat 90 _)\n" '_+')" 195-388
	same "$(edges "$(repeat 45 x) ______ y\n" '_+')" 37-80
}

@test "no text is lost, and it keeps a book's rules and counts among its pages" {
	local left right pages
	maze-gen -s 1 >maze
	{ seq 1000 2500 | xargs && repeat 300 W && echo && repeat 200 Ł; } >text
	fails 0 blank maze-render maze --book --paper 6x9in --font "$BOXES" --footer '' --front text --back text \
		--caption 'on {page}' --no-marks -o a.pdf
	same "$(qpdf --show-npages a.pdf)" 24
	pages=$(pdftotext a.pdf - | sed -n 's/.*on //p')
	((pages > 3 && pages % 2 == 1)) || false
	same "$(pdftotext -raw -enc UTF-8 a.pdf - | tr -d ' \n\f')" "$(echo "on$pages" | cat text - text | tr -d ' \n')"
	read -r left right _ < <(inked a.pdf 1)
	((left >= 54 && right >= 36)) || false
	printf 'a\f%.0s' {1..827} >text
	silent maze-render maze --book --font "$BOXES" --back text -o a.pdf
	keeps_the_rules a.pdf
	fails 3 'at most 828 pages' maze-render maze --book --answers --font "$BOXES" --back text -o a.pdf
}

@test "a small maze fills its page" {
	local left right grid
	for grid in square hex; do
		maze-gen -s 1 -w 5 -H 6 --grid "$grid" | maze-render -o a.pdf
		read -r left right _ < <(inked a.pdf 1)
		((left + right < 595 / 4)) || false
	done
	maze-gen -s 1 -w 2 -H 2 --start left --goal right | maze-solve | maze-render --margin 1in --start-label '' --goal-label '' -o a.pdf
	read -r left right _ < <(inked a.pdf 1)
	((left >= 70 && right >= 70)) || false
}

@test "the margins mirror, and the inside one grows with the book" {
	local left right top bottom
	maze-gen -s 1 -n 701 -w 12 -H 12 | maze-render --book --paper 6x9in --font "$BOXES" -o thick.pdf
	read -r left right top bottom < <(inked thick.pdf 1)
	((left >= 63 && right >= 18 && right < 63 && top >= 18 && bottom >= 18)) || false
	read -r left right top bottom < <(inked thick.pdf 2)
	((right >= 63 && left >= 18 && left < 63)) || false
	maze-gen -s 1 -n 24 -w 40 -H 40 | maze-render --book --paper 6x9in --font "$BOXES" -o thin.pdf
	read -r left right top bottom < <(inked thin.pdf 1)
	((left >= 27 && left < 63 && right < left)) || false
	fails 3 'a book has at most 828 pages' maze-render --book --font "$BOXES" -o long.pdf <(maze-gen -n 829 -d easy)
	[ ! -e long.pdf ]
}

# Each page is drawn at the left edge, and then shifted right by its left margin.
@test "a book's inside margin is a quarter inch wider than the outer, or as its thickness needs" {
	left_margins() {
		maze-gen -s 1 -n "$1" -w 2 -H 2 | maze-render --book --font "$BOXES" "${@:2}" -o a.pdf
		unpacked a.pdf | awk '/^1 0 0 -1 .* cm$/ && ++n <= 2 { printf "%s%g", (n == 2 ? " " : ""), $5 / 72 }'
	}
	same "$(left_margins 24)" '0.75 0.5'
	same "$(left_margins 700)" '0.75 0.5'
	same "$(left_margins 701)" '0.875 0.375'
	same "$(left_margins 24 --margin 0.25in)" '0.875 0.25'
	same "$(left_margins 24 --margin 1in)" '1.25 1'
}

@test "a book of any grid keeps the rules, and a short one is filled out" {
	local grid
	for grid in square hex triangle octagon cairo voronoi weave; do
		maze-gen -s 1 --grid "$grid" -w 18 -H 24 -c 3
		maze-gen -s 1 --grid "$grid" -w 8 -H 12 --floors 2
	done >mazes
	maze-gen -s 1 -m quest | maze-stats -f text >>mazes
	fails 0 'so 1 blank one was added' maze-render mazes --book --answers --heat --paper a5 \
		--font "$BOXES" --caption "$(printf 'a long caption %s, ' {1..9})" -o a.pdf
	same "$(qpdf --show-npages a.pdf)" 24
	keeps_the_rules a.pdf
}

@test "a maze too fine for a book is refused, and the size that is named fits" {
	local said
	maze-gen -s 1 -w 200 -H 300 >maze
	said=$(maze-render maze --book --paper 6x9in --font "$BOXES" -o a.pdf 2>&1) && return 1
	[ ! -e a.pdf ]
	read -r width height < <(sed -E 's/.*lines under 0.75 pt.*about ([0-9]+) by ([0-9]+) cells would fit.*/\1 \2/' <<<"$said")
	maze-gen -s 1 -n 24 -w "$width" -H "$height" | maze-render --book --paper 6x9in --font "$BOXES" -o a.pdf
	keeps_the_rules a.pdf
	maze-gen -s 1 -w 50 -H 70 >maze
	fails 3 'or give --per-page' maze-render maze --book --paper 6x9in --per-page 12 --font "$BOXES"
	maze-gen -s 1 -w 50 -H 70 -m quest >maze
	fails 3 'numbers under 7 pt' maze-render maze --book --paper 6x9in --font "$BOXES"
	fails 2 'at least 0.25in' maze-render maze --book --margin 5mm --font "$BOXES"
}

@test "floors are arranged to fill the page, and keep their letters in a book's answers" {
	need pdftotext
	rows_of_floors() {
		maze-gen -s 1 --floors 3 -w 7 -H 9 | maze-render -f pdf "$@" | pdftotext -layout - - | grep -c Floor
	}
	same "$(rows_of_floors)" 2
	same "$(rows_of_floors --landscape)" 1
	same "$(rows_of_floors --paper 3x12in)" 3
	maze-gen -s 1 --floors 3 -w 7 -H 9 | maze-render --book --paper 6x9in --answers --font "$BOXES" -o a.pdf 2>/dev/null
	same "$(pdftotext -raw -f 2 a.pdf - | grep -ow B | xargs)" 'B B'
}

@test "a book explains ends and links that are too small for letters" {
	need pdftotext
	words() {
		maze-gen -s 1 --wrap both "$@" | maze-render --book --paper 6x9in --font "$BOXES" -o a.pdf 2>/dev/null
		pdftotext -raw a.pdf - | xargs
	}
	contains "$(words -w 10 -H 12)" 'leads to the same letter'
	contains "$(words -w 40 -H 50)" 'S G Maze 1'
	contains "$(words -w 40 -H 50)" 'a gap leads to the one opposite'
	contains "$(words -w 30 -H 30 --floors 2)" 'up to the same place'
	keeps_the_rules a.pdf
}

@test "a key in a doorway and a door in the next cell do not overlap" {
	maze-gen -s 3 -m quest -c 3 >maze
	same "$(grep 'maze.[db].* 2$' maze | cut -d ' ' -f 3,4 | xargs)" '7 17 7 16'
	same "$(maze-render maze -f svg | sed -n 's/.*font-size="\([0-9.]*\)".*>\([12]\)<.*/\2:\1/p' | sort | xargs)" \
		'1:10.08 1:10.08 2:7.06 2:7.06'
	sed '/^# maze.[db]/s/ 2$/ 4/' maze | maze-render -f png | tail -c 600 >other
	[ "$(maze-render maze -f png | tail -c 600 | sha256)" != "$(sha256 <other)" ]
}

@test "any PDF warns of walls too thin to print" {
	maze-gen -s 1 -w 300 -H 300 >maze
	fails 0 'the walls of maze 1 are 0.17 pt thick' maze-render maze -f pdf
}

@test "paper has a name or any size, and may lie on its side" {
	size() {
		maze-gen | maze-render -f pdf "$@" | LC_ALL=C grep -ao 'MediaBox [^]]*' | cut -d ' ' -f 4-
	}
	same "$(size --paper a5)" '419.53 595.28'
	same "$(size --paper 148x210mm)" '419.53 595.28'
	same "$(size --paper 8.5inx11in --landscape)" '792 612'
	same "$(size --paper 9X6IN --landscape)" '648 432'
	fails 2 'or a size such as 6x9in' maze-render --paper 6x9
	fails 2 'from 1 to 200 inches' maze-render --paper 6x9mm
	fails 2 'is not a length' maze-render --margin 12
	fails 2 'the margins leave no room' maze-render --paper a5 --margin 3in -f pdf <(maze-gen)
	maze-gen -s 1 -w 30 -H 30 | maze-render --margin 2in --footer '' -o a.pdf
	read -r left right _ < <(inked a.pdf 1)
	((left >= 144 && left < 160 && right >= 144 && right < 160)) || false
}

@test "templates give facts and notes, and what they give stays text" {
	maze-gen -s 7 -n 2 -w 4 -H 4 --note 'who={seed} ) Tj \ é %d' >mazes
	maze-render mazes --title T --caption '{number}/{page}/{level}/{seed}/{{{who}}}' --header 'on {page}' \
		--footer '{title}{page}' --answers-title 'key {page}' --answers-per-page 2 \
		--start-label in --goal-label '' -o a.pdf
	same "$(words a.pdf 2)" 'on 2 in 2/2/1/8/{{seed} ) Tj \ é 2} T2'
	contains "$(words a.pdf 3)" 'key 3'
	contains "$(words a.pdf 3)" '2/2/1/8/'
	maze-render mazes --caption '' --header '' --footer '' --start-label '' --goal-label '' -o a.pdf
	omits BT unpacked a.pdf
	fails 0 '{nubmer} was left empty' maze-render mazes --caption '{nubmer}' -f pdf
	fails 2 'the { at byte 3 is not part of a {KEY}' maze-render --caption 'a {b'
	fails 2 '--caption is for pdf' maze-render --caption x mazes
}

@test "a new section begins a new page" {
	maze-gen -n 3 --note section=One >mazes
	maze-gen -n 2 --note section=Two >>mazes
	maze-render mazes --per-page 4 --answers --title T -o a.pdf
	same "$(qpdf --show-npages a.pdf)" 4
	contains "$(words a.pdf 2)" 'T - Two'
	contains "$(words a.pdf 4)" 'Key to sheet 2'
	maze-render mazes --per-page 4 --answers-per-page 6 -o a.pdf
	same "$(qpdf --show-npages a.pdf)" 3
}

@test "a quest has a legend, and floors a label, in the user's words" {
	maze-gen -s 1 -m quest -c 2 >maze
	maze-render maze -o a.pdf
	contains "$(words a.pdf 1)" '1 door 1 key bonus'
	maze-render maze --legend 'Tor, Kiste,Helfer,Gold' -o a.pdf
	contains "$(words a.pdf 1)" '1 Tor 1 Kiste Gold'
	fails 2 'four names' maze-render --legend a,b
	contains "$(maze-gen --floors 2 | maze-render -f svg --floor-label '<E>' --start-label 'a&b')" '>&lt;E&gt; 1<'
}

@test "a font is embedded in part, and its text can be copied" {
	maze-gen -s 1 >maze
	silent maze-render maze --font "$DATA/fonts/boxes.ttc" --title 'Łab 😀' -o a.pdf
	contains "$(words a.pdf 1)" 'Łab 😀'
	contains "$(pdffonts a.pdf | tr -s ' ')" '+BoxesWide CID TrueType Identity-H yes yes yes'
	omits Helvetica pdffonts a.pdf
	fails 0 'the font lacks U+0416' maze-render maze --font "$BOXES" --title Ж -f pdf
	fails 0 'U+05D0 is of a script that needs shaping' maze-render maze --font "$BOXES" --title א -f pdf
	fails 2 'forbids embedding' maze-render maze --font "$DATA/fonts/restricted.ttf" -f pdf
	fails 3 'maze: this is not a TrueType font' maze-render maze --font maze -f pdf
	head -c 600 "$BOXES" >short
	fails 3 'table is missing or cut short' maze-render maze --font short -f pdf
	printf 'OTTO' >otf
	fails 3 'table is missing or cut short' maze-render maze --font otf -f pdf
}

@test "a font's name keeps its letters, digits and hyphens, and nothing else" {
	local names
	maze-gen -s 1 >maze
	for names in 'AZaz-:AZaz-' '09(@[:09' '(/Q`{:Q'; do
		LC_ALL=C sed "s|Boxes|${names%:*}|" "$BOXES" >font
		maze-render maze --font font --title a -o a.pdf
		contains "$(pdffonts a.pdf)" "+${names#*:} "
	done
}

@test "a font is sought only when Helvetica will not do" {
	hide_fonts
	maze-gen -s 1 >maze
	fails 0 'give --font' maze-render maze --title Ł -f pdf
	fails 2 'a book must embed its font' maze-render maze --book
	maze-render maze --caption '{stars}' -o a.pdf
	contains "$(words a.pdf 1)" '**---'
	mkdir -p fonts/deep
	cp "$DATA/fonts/restricted.ttf" "$BOXES" fonts/deep
	echo junk >fonts/a.ttf
	silent maze-render maze --title Ł -o a.pdf
	contains "$(pdffonts a.pdf)" +Boxes
	maze-render maze --title '€ Šœ' -o a.pdf
	omits Boxes pdffonts a.pdf
}

@test "a title with the widths of Windows-1252 is in the middle" {
	maze-gen | maze-render --title '€€€ ŠŠŠ ššš ––– •••' -o a.pdf
	pdftotext -bbox a.pdf - | awk -F '"' '/<word/ && $4 < 60 { if (!left) left = $2; right = $6 }
		END { exit !(left > 0 && (left + right - 595.28) ^ 2 < 1) }'
}

@test "an image's title is set in the font, and the image still reads back" {
	maze-gen -s 1 >maze
	silent maze-render maze --font "$BOXES" --title ŁAb -o a.png
	maze-render maze --font "$BOXES" --title ŁAA -o b.png
	same "$(facts a.png)" "$(facts maze)"
	tail -c +400 a.png | sha256 >a.sum
	tail -c +400 b.png | sha256 >b.sum
	run -1 cmp -s a.sum b.sum
	maze-gen --grid hex >maze
	silent maze-render maze --font "$BOXES" --title "$(printf 'Ł%.0s' {1..80})" -o c.png
}

@test "a mask's empty margin does not shrink the maze" {
	rows ... ... ... >tight
	rows XXXXXXXXX XXX...XXX XXX...XXX XXX...XXX XXXXXXXXX >loose
	maze-gen -s 1 --mask tight -w 30 | maze-render -o a.pdf
	maze-gen -s 1 --mask loose -w 90 | maze-render -o b.pdf
	same "$(inked b.pdf 1)" "$(inked a.pdf 1)"
}

@test "a title joins a header of the user's, unless something else shows it" {
	maze-gen -s 1 >maze
	top() {
		maze-render maze --title Friday --caption '' --footer '' "$@" -o a.pdf
		words a.pdf "${PAGE:-1}" | sed 's/ *S G$//'
	}
	same "$(top --header 'Name:')" 'Friday Name:'
	same "$(top --header '')" Friday
	same "$(top --header 'Name: ({title})')" 'Name: (Friday)'
	same "$(PAGE=2 top --header 'Name:' --title-page '')" 'Name:'
}

@test "an image sets its labels in a font that has them" {
	need_imagemagick
	local serif
	serif=$(find /usr/share/fonts /usr/local/share/fonts -name DejaVuSerif.ttf 2>/dev/null | head -n 1) || true
	[ -n "$serif" ] || skip 'DejaVu is not installed'
	maze-gen -s 1 --floors 2 --goal center >maze
	for option in --start-label --goal-label --floor-label; do
		silent maze-render maze --font "$serif" $option Ж -o given.png
		silent maze-render maze --font "$serif" $option '?' -o asking.png
		silent maze-render maze $option Ж -o found.png
		run -1 cmp given.png asking.png
		run -1 cmp given.png found.png
	done
	hide_fonts
	fails 0 'lacks U+0416' maze-render maze --start-label Ж -o dots.png
}
