#!/usr/bin/env bats
# Masks that need mending, named shapes, letters, and cut files.

load helpers

# Prints a square maze's cells as a mask would have them.
cells() {
	grep -v '^#' | awk 'NR % 2 == 0 { row = ""
		for (i = 2; i < length; i += 2) row = row (substr($0, i, 1) == "*" ? "X" : ".")
		print row }'
}

is_whole() {
	maze-stats --all -f json | jq -es 'length > 0 and all(.stats | .unreachable == 0 and .solution > 0)' >/dev/null
}

@test "specks are dropped and pieces bridged, with a note" {
	rows ...XX... ...XX... XXXXXXXX XXXXXXX. >mask
	fails 0 $'dropped 1 speck from the mask\nmaze-gen: warning: the mask is in 2 pieces' maze-gen --mask mask
	same "$(cells <out | tr -cd . | wc -c | tr -d ' ')" 14
	same "$(cells <out | tail -n 1)" XXXXXXXX
	is_whole <out
	rows .X.X X.X. .X.X >mask
	maze-gen --mask mask 2>/dev/null | is_whole
}

@test "every shape can be made at every width, on every grid, in silence" {
	local shape width grid
	for shape in circle heart star diamond hexagon triangle; do
		for width in 3 8 11 14 21 30; do
			maze-gen --shape "$shape" -w "$width"
		done
		for grid in hex triangle octagon cairo voronoi polar weave; do
			maze-gen --shape "$shape" --grid "$grid"
		done
	done >mazes 2>said
	is_whole <mazes
	silent cat said
	same "$(maze-gen --shape diamond -w 5 | cells)" $'XX.XX\nX...X\n.....\nX...X\nXX.XX'
	same "$(maze-gen --shape heart -w 9 | cells | sed -n '1p;$p')" $'X...X...X\nXXXX.XXXX'
}

@test "a shape is taken from contrast or transparency, and can be inverted" {
	need_imagemagick
	local block=$'XXXXXX\nX...XX\nX...XX\nXXXXXX' file
	paint() {
		convert -size 6x4 "xc:$1" -fill "$2" -draw 'rectangle 1,1 3,2' "$3"
	}
	paint white orange orange.png
	paint none white clear.png
	paint none white clear.gif
	paint yellow pink pale.bmp
	for file in orange.png clear.png clear.gif pale.bmp; do
		same "$(maze-gen --mask "$file" | cells)" "$block"
		same "$(maze-gen --mask "$file" --invert | cells)" "$(tr X. .X <<<"$block")"
	done
	paint black white light.png
	same "$(maze-gen --mask light.png | cells)" "$(tr X. .X <<<"$block")"
	same "$(maze-gen --mask light.png --invert | cells)" "$block"
}

# Makes a plain PGM from rows of X for white, . for black, and a digit for that
# many ninths of white.
grey() {
	echo "P2 ${#1} $# 9"
	rows "$@" | tr X. 90 | sed 's/./& /g'
}

# Prints the cells of the maze for a mask on standard input.
shape() {
	maze-gen --mask - "$@" 2>/dev/null | cells
}

@test "an image is the same shape in pieces or whole, and at any size" {
	local eyes
	# A pale face with one dark eye, or two, is the face.
	for eyes in X6.666X X6.6.6X; do
		grey XXXXXXX X66666X $eyes X66666X XXXXXXX >face
		same "$(shape <face)" "$(rows XXXXXXX X.....X X.....X X.....X XXXXXXX)"
		same "$(shape -w 14 <face)" "$(shape <face | shape -w 14)"
		same "$(shape --invert <face)" "$(shape <face | tr X. .X)"
	done

	# A little grey at the edge of black shapes is left out.
	same "$(grey XXXXXXXXX X...X...X X...X...6 XXXXXXXXX | shape)" \
		"$(rows XXXXXXXXX X...X...X X...X...X XXXXXXXXX | shape)"
}

@test "a dark background is the shape, even in pieces, and --invert is the rest" {
	local ring=(........ .XXXXXX. .XX..XX. .XX..XX. .XXXXXX. ........)
	same "$(grey "${ring[@]}" | shape)" "$(rows "${ring[@]}" | shape)"
	same "$(grey "${ring[@]}" | shape --invert)" "$(rows "${ring[@]}" | tr X. .X)"
	same "$(grey ..... .333. ..... | shape)" "$(rows ..... .XXX. .....)"
	same "$(grey ..... .333. ..... | shape --invert)" "$(rows XXXXX X...X XXXXX)"
}

@test "a text is one maze, from its first letter to its last" {
	local text grid
	for text in EMMA 'jo & Zoë!' I $'two\nlines' '1.'; do
		silent maze-gen --text "$text" -o maze
		is_whole <maze
		[[ $text == *$'\n'* ]] ||
			maze-solve -f json maze | jq -e '.entrance[0] == 0 and .exit[0] == (.grid[0] | length) - 1'
	done
	for grid in hex triangle voronoi weave; do
		maze-gen --text Ab --grid "$grid" | is_whole
	done
	maze-gen --text EMMA -w 40 | is_whole
	same "$(maze-gen --text L -H 7 | cells | sed -n '1p;$p')" $'.XXXX\n.....'
}

@test "a small l is a stem with a tail, and has neither the flag nor the foot of a 1" {
	same "$(maze-gen -s 1 --text l -H 14 | cells | uniq | xargs)" '..XXXX ...XXX X..... XX....'
}

@test "a text may be in a font, and says when it needs one" {
	hide_fonts
	fails 2 'the font lacks U+0141 of the text: give --font' maze-gen --text Ł
	maze-gen --text ŁA --font "$DATA/fonts/boxes.ttf" | is_whole
	fails 2 'no letter to carve in' maze-gen --text ' '
	fails 2 '--shape does not go with --text' maze-gen --text A --shape star
	fails 2 '--font is for --text' maze-gen --font x
	fails 2 '--invert is for --mask' maze-gen --invert
}

@test "the outside of a shape is white in a PNG or PBM, which still reads back" {
	need_imagemagick
	maze-gen -s 1 --shape diamond -w 9 -b 1 >maze
	for name in a.png a.pbm; do
		maze-render maze -o $name
		same "$(convert $name -format '%[fx:p{5,5}.r]' info:)" 1
		same "$(maze-render $name -f csv)" "$(maze-render maze -f csv)"
	done
	maze-render maze --no-marks -o a.png
	same "$(convert a.png -format '%[fx:p{5,5}.r]' info:)" 0
}

@test "widths with a unit give an SVG its true size" {
	maze-gen -s 1 -w 4 -H 2 >maze
	contains "$(maze-render maze --outline --wall-width 3mm --corridor-width 1cm)" 'width="55mm" height="29mm" viewBox="0 0 55 29"'
	contains "$(maze-render maze --outline --wall-width 0.125in)" 'width="130.175mm"'
	contains "$(maze-render maze -f svg --wall-width 2mm --corridor-width 8mm)" 'width="60.006mm"'
	same "$(maze-render maze -f pbm --wall-width 1in --corridor-width 48 | sed -n 3p)" '672 384'
	fails 0 'made smaller' maze-render maze -f pdf --corridor-width 10cm
	fails 2 'from 0.01mm to 1000mm' maze-render --wall-width 0mm
	fails 2 'or a length such as 3mm' maze-render --wall-width 3ft
	fails 2 '--outline draws an SVG, not png' maze-render maze --outline -o a.png
}

@test "an outline is the walls alone" {
	rows '# py_maze save 1' '* ***' '*   *' '*** *' >maze
	same "$(maze-solve maze | maze-render --outline --wall-width 1 --corridor-width 4 | sed '1,2d')" \
		$'M0 0L1 0L1 5L6 5L6 6L0 6Z\nM5 0L11 0L11 6L10 6L10 1L5 1Z\n"/>\n</svg>'
}

@test "a preset sizes the letters of a text, on any grid" {
	rows_of() {
		maze-gen -s 1 --text H -f json "$@" | jq '.grid | if type == "array" then (length - 1) / 2 else .height end'
	}
	same "$(rows_of -d easy) $(rows_of) $(rows_of -d normal) $(rows_of -d hard)" '13 23 23 41'
	same "$(rows_of --grid hex -d hard) $(rows_of -d hard -H 9)" '41 9'
}

@test "a text is carved with the leaning that is asked for" {
	maze-gen -s 1 --text A -A wilson | maze-solve -f json | jq .grid >usual
	for leaning in --straight --bias=vertical; do
		maze-gen -s 1 --text A -A wilson $leaning | maze-solve -f json | jq .grid >leant
		run -1 cmp leant usual
	done
}

# Counts the cells of a square maze.
cell_count() {
	maze-render -f json | jq '[.grid | .[range(1; length; 2)] | .[range(1; length; 2)] | select(not)] | length'
}

@test "a shape carries its outline through any pipe, and is drawn smooth unless that is dropped" {
	maze-gen -s 1 --shape=heart -w 14 >heart
	grep -q '^# maze.outline: M .* Z$' heart
	maze-render -f json heart | jq -e '.["maze.outline"] | startswith("M ")'
	maze-render -f json heart | maze-render -f save | cmp - heart
	grep -v '^# maze.outline' heart >steps
	maze-gen -s 1 --shape heart -w 14 --note maze.outline= | maze-render -f svg >steps.svg
	maze-render -f svg steps | cmp - steps.svg
	same "$(grep -Ec 'L[0-9]+\.[0-9]+ [0-9]+\.[0-9]+M' steps.svg)" 0
	maze-render -f svg heart | grep -Eq 'L[0-9]+\.[0-9]+ [0-9]+\.[0-9]+M'
	for outline in 'M 1' 'M 1 1 2 2 99 3 Z' 'M nan 1 2 2 3 1 Z' 'Z' 'M Z' 'M 1 1 Z'; do
		sed "s/^# maze.outline: .*/# maze.outline: $outline/" heart | maze-render -f svg | cmp - steps.svg
	done
}

@test "a smooth PNG reads back exactly, and its route can be drawn over it" {
	for what in --shape=star --text=anna '--shape=heart --invert'; do
		# shellcheck disable=SC2086
		maze-gen -s 2 $what >shape
		maze-render shape >want
		maze-solve shape | maze-render --title Mine -o shape.png
		maze-render shape.png | cmp - want
	done
	maze-gen -s 2 | tee plain | maze-render --inset --start-label Begin -o inset.png
	maze-render plain | cmp - <(maze-render inset.png)
	maze-solve shape.png | maze-render --over shape.png -o over.png
}

# Writes a PBM of a ring, with this side and this share of it for the pen. It
# has a crack if a third argument is given.
ring() {
	awk -v n="$1" -v pen="$2" -v crack="${3-0}" 'BEGIN {
		print "P1", n, n
		for (y = 0; y < n; y++) for (x = 0; x < n; x++) {
			r = sqrt((x + .5 - n / 2) ^ 2 + (y + .5 - n / 2) ^ 2) / n
			print (r < .48 && r > .48 - pen && !(x > n / 2 && y >= n / 2 && y < n / 2 + crack))
		}
	}'
}

@test "line art is filled, even with a crack, but a thick ring is a ring" {
	ring 300 1 | maze-gen -s 1 -w 30 --mask - | maze-render >disc
	ring 300 0.02 | maze-gen -s 1 -w 30 --mask - | maze-render | cmp - disc
	[ "$(ring 300 0.02 4 | maze-gen -w 30 --mask - | cell_count)" -gt 630 ]
	[ "$(ring 300 0.15 | maze-gen -w 30 --mask - | cell_count)" -lt 400 ]
}

@test "a large image makes a maze for a page, and a small one has a cell for each pixel" {
	for side in 101 700; do
		cells=$(ring "$side" 1 | maze-gen --mask - | cell_count)
		[ "$cells" -gt 800 ]
		[ "$cells" -lt 1000 ]
	done
	same "$(ring 100 1 | maze-gen --mask - | cell_count)" "$(ring 100 1 | grep -c '^1$')"
}

@test "small letters are joined by one corridor, near their foot" {
	maze-gen -s 1 --text nn -f json | jq -e '.grid | [.[range(1; length; 2)] |
	    [.[range(1; length; 2)]]] | transpose | .[length / 2 | floor] |
	    indices(false) as $open | ($open | length) == 1 and $open[0] > 0.7 * length'
}

@test "a stored save with an outline, and its smooth PNG, open whole" {
	local stored=$ROOT/tests/data/pictures-drawn
	maze-render -f save "$stored/heart.txt" | cmp - "$stored/heart.txt"
	same "$(walls_and_ends "$stored/heart.png")" "$(walls_and_ends "$stored/heart.txt")"
}
