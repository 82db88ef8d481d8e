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

@test "the manual's recipe makes a book of 40 pages that keeps the rules" {
	maze-gen | maze-render --title 'Łę' --caption '{stars}' -o probe.pdf
	[[ $(words probe.pdf 1) == Łę*★* ]] || skip 'no font here has Polish letters and stars'
	recipe_for 'A book' >recipe
	silent bash -eo pipefail recipe
	same "$(qpdf --show-npages book.pdf)" 40
	keeps_the_rules book.pdf
	contains "$(pdfinfo book.pdf)" '432 x 648'
	contains "$(words book.pdf 1)" 'Wielka księga labiryntów'
	same "$(words book.pdf 2)" 'Łatwe Start Meta Labirynt 1 ★★☆☆☆ 2'
	contains "$(words book.pdf 13)" Średnie
	contains "$(words book.pdf 21)" 'drzwi'
	contains "$(words book.pdf 34)" Trudne
	same "$(words book.pdf 35 | grep -o Labirynt | grep -c '')" 6
	contains "$(words book.pdf 40)" 'Labirynt 33'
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
	fails 0 'so 5 blank ones were added' maze-render mazes --book --answers --heat --paper a5 \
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
	fails 3 'or give --answers-per-page' maze-render maze --book --paper 6x9in --answers-per-page 12 --font "$BOXES"
	maze-gen -s 1 -w 50 -H 70 -m quest >maze
	fails 3 'numbers under 7 pt' maze-render maze --book --paper 6x9in --font "$BOXES"
	fails 2 'at least 0.25in' maze-render maze --book --margin 5mm --font "$BOXES"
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
	contains "$(words a.pdf 1)" '1 door 1 key guide bonus'
	maze-render maze --legend 'Tor, Kiste,,Gold' -o a.pdf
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
	same "$(top --header 'Name:')" 'Friday - Name:'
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
