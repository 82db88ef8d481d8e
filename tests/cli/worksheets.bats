#!/usr/bin/env bats
# PDF worksheets, as other programs read them.

load helpers

sound() {
	need qpdf
	need pdftotext
	qpdf --check "$1"
}

pages() {
	qpdf --show-npages "$1"
}

# words FILE PAGE
words() {
	pdftotext -enc UTF-8 -raw -f "$2" -l "$2" "$1" - | tr -d '\f'
}

captions() {
	words "$@" | grep -o 'Maze [0-9]*, seed [0-9]*, level [0-9]*'
}

# How many routes each page has, in order.
routes() {
	unpacked "$1" | awk '
		/^%% Contents for page/ { page = $5 }
		/^1 0.33 0.25 RG/ { count[page]++ }
		END { for (i = 1; i <= page; i++) printf "%d", count[i] }'
}

# picture FILE PAGE
picture() {
	pdftoppm -r 40 -f "$2" -l "$2" "$1"
}

# layout FILE PAGE prints the numbers of the mazes on a page as they are placed:
# from the top down, with a slash between rows, and from left to right in each.
layout() {
	pdftotext -bbox -f "$2" -l "$2" "$1" - | awk -F '[<>"]' '
		is_number { print int($5), int($3), $11 + 0 } { is_number = />Maze</ }' |
		sort -n -k 1,1 -k 2,2 |
		awk '{ printf "%s%s", NR == 1 ? "" : $1 == top ? " " : " / ", $3; top = $1 }'
}

@test "thirty mazes make eight sheets and eight pages of answers" {
	maze-gen -n 30 -d hard --min-difficulty 40 |
		maze-render --per-page 4 --answers --title 'Friday mazes' -o class.pdf
	sound class.pdf
	same "$(pages class.pdf)" 16
	same "$(routes class.pdf)" 0000000044444442
	same "$(words class.pdf 1 | head -n 1)" 'Friday mazes'
	same "$(words class.pdf 9 | head -n 1)" 'Friday mazes - Answers'
	contains "$(words class.pdf 16)" 'Key to sheet 8'
	contains "$(captions class.pdf 8)" 'Maze 30,'
	for page in 1 5 8; do
		same "$(captions class.pdf $((page + 8)))" "$(captions class.pdf $page)"
	done
}

@test "the manual's recipe makes a worksheet for a five-year-old" {
	maze-gen -s 1 -w 2 -H 2 | maze-render -o mouse.png
	maze-gen -s 1 -w 3 -H 2 | maze-render -o cheese.png
	recipe_for 'A worksheet' >recipe
	silent bash -eo pipefail recipe
	sound mouse.pdf
	same "$(pages mouse.pdf)" 1
	same "$(words mouse.pdf 1 | tr -d _)" "$(rows 'Help the mouse find the cheese' 'Name: ')"
	same "$(pdfimages -list mouse.pdf | grep -c ' rgb ')" 2
}

@test "sheets are numbered only if there are several, and pages of text are not sheets" {
	echo Hello >text
	maze-gen -s 1 -n 2 >mazes
	maze-render mazes --per-page 2 --answers --front text -o a.pdf
	sound a.pdf
	omits heet pdftotext a.pdf -
	maze-render mazes --answers --front text --back text --section-page All -o a.pdf
	same "$(pdftotext a.pdf - | grep -o '[A-Za-z ]*heet.*' | xargs)" 'Sheet 1 Sheet 2 Key to sheet 1 Key to sheet 2'
	contains "$(words a.pdf 3)" 'Sheet 1'
}

@test "a caption has the maze's seed and level" {
	maze-gen -s 41 | maze-render -o a.pdf
	sound a.pdf
	same "$(captions a.pdf 1)" \
		"Maze 1, seed 41, level $(maze-gen -s 41 | maze-stats --all -f json | jq .stats.level)"
}

@test "a route is on the sheet unless it is left out or moved to the answers" {
	need qpdf
	maze-gen -s 1 | maze-solve >maze
	maze-render maze -o a.pdf
	maze-render maze --no-solution -o b.pdf
	maze-render maze --answers -o c.pdf
	same "$(routes a.pdf) $(routes b.pdf) $(routes c.pdf)" '1 0 01'
}

@test "mazes fill a page row by row, and their answers take the same places" {
	maze-gen -s 1 -n 6 -w 6 -H 6 | maze-render --per-page 6 --answers -o a.pdf
	sound a.pdf
	same "$(layout a.pdf 1)" '1 2 / 3 4 / 5 6'
	same "$(layout a.pdf 2)" '1 2 / 3 4 / 5 6'
}

@test "wide mazes are stacked, and tall ones stand side by side" {
	maze-gen -s 1 -n 3 -w 30 -H 3 | maze-render --per-page 3 -o wide.pdf
	maze-gen -s 1 -n 3 -w 3 -H 30 | maze-render --per-page 3 -o tall.pdf
	sound wide.pdf
	same "$(layout wide.pdf 1)" '1 / 2 / 3'
	same "$(layout tall.pdf 1)" '1 2 3'
}

@test "with answers, heat is on the answers and not on the sheets" {
	need pdftoppm
	maze-gen -s 1 >maze
	maze-render maze --answers -o plain.pdf
	maze-render maze --answers --heat -o heat.pdf
	picture plain.pdf 1 >sheet
	picture heat.pdf 1 | cmp - sheet
	picture plain.pdf 2 >plain-answer
	picture heat.pdf 2 >heat-answer
	run -1 cmp plain-answer heat-answer
}

@test "any number to a page, of any mix, keeps its words inside the margins" {
	{
		maze-gen -s 1 -n 5
		maze-gen -s "$(repeat 200 W)" -w 40 -H 2
		maze-gen -s 1 -w 2 -H 40 | maze-stats -f text
		maze-gen -s 1 -m quest -c 3
		maze-gen -s 1 --mask "$ROOT/tests/data/heart.txt"
	} >mazes
	for layout in 1:9 2:5 4:3 6:2 9:1; do
		maze-render mazes --per-page "${layout%:*}" --title "$(repeat 90 W)" -o a.pdf
		sound a.pdf
		same "$(pages a.pdf)" "${layout#*:}"
		pdftotext -bbox a.pdf - | grep '<word' >boxes
		# shellcheck disable=SC2016
		silent awk -F '"' '$2 < 41 || $4 < 36 || $6 > 554 || $8 > 806' boxes
	done
}

@test "the paper is A4 or letter" {
	maze-gen -s 1 >maze
	maze-render maze -o a4.pdf
	maze-render maze --paper letter -o letter.pdf
	grep -aq 'MediaBox \[0 0 595.28 841.89\]' a4.pdf
	grep -aq 'MediaBox \[0 0 612 792\]' letter.pdf
}

@test "a PDF is the same into a pipe" {
	maze-gen -s 1 -n 5 >mazes
	maze-render mazes --answers -o file.pdf
	maze-render mazes --answers -f pdf | cmp - file.pdf
}

@test "titles and seeds stay text" {
	title='Élève ) Tj ( \ <&> “ÿ” €'
	maze-gen -s ') Tj (\n' | silent maze-render --title "$title" -o a.pdf
	sound a.pdf
	same "$(words a.pdf 1 | head -n 1)" "$title"
	contains "$(words a.pdf 1)" 'seed ) Tj (\n,'
}

@test "a character that the font lacks is a question mark, with a warning" {
	maze-gen -s 1 >maze
	hide_fonts
	fails 0 'U+8FF7, and has ? in place of any such character: give --font' maze-render maze --title $'a\e迷b' -o a.pdf
	sound a.pdf
	same "$(words a.pdf 1 | head -n 1)" 'a??b'
}

@test "a maze with no way through still gets its pages, and status 5" {
	rows '#####' '#S#E#' '#####' >blocked
	maze-gen -s 1 >open
	fails 5 'no way through' maze-render blocked open --answers -o a.pdf
	sound a.pdf
	same "$(routes a.pdf)" 0001
	contains "$(words a.pdf 3)" 'Maze 1, no way through'
}

@test "a maze with unknown ends has a sheet, but no answer" {
	rows '#####' '#   #' '# # #' '#   #' '#####' >maze
	fails 3 'give --start' maze-render maze --answers -o a.pdf
	[ ! -e a.pdf ]
	maze-render maze -o a.pdf
	sound a.pdf
	same "$(words a.pdf 1)" 'Maze 1'
}

@test "the mazes before a refused one make a whole PDF in a pipe" {
	maze-gen -s 1 -n 3 >mazes
	echo nonsense >bad
	fails 3 bad maze-render mazes bad --per-page 2 --answers -f pdf
	sound out
	same "$(routes out)" 0021
}
