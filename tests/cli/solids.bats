#!/usr/bin/env bats
# Things to print and cut: stl, --outline's layers and kerf, and marble mazes.

load helpers

# Prints the size of a solid in mm, its parts, and how many faults admesh mends.
measure() {
	admesh "$1" | awk '
		/^Min [XYZ]/ { size = size sprintf("%.1f ", $8 - $4) }
		/^Number of parts/ { parts = $5 }
		/^(Total disconnected|Degenerate|Edges fixed|Facets (removed|added|reversed)|Backwards|Normals)/ { faults += $NF }
		END { print size "parts " parts " faults " faults }'
}

# layer NAME prints the contours of a layer of the SVG on standard input.
layer() {
	sed -n "/ id=\"$1\"/,/<\\/g>/p" | grep '^M'
}

width_of() {
	maze-render "$@" | sed -n '1s/.* width="\([0-9]*\).*/\1/p'
}

@test "the manual's recipe makes a round marble maze" {
	recipe_for 'A marble maze' >recipe
	silent bash -eo pipefail recipe
	same "$(head -c 22 marble.stl)" 'A maze, in millimetres'
	need admesh
	same "$(measure marble.stl)" '166.3 166.3 8.0 parts 1 faults 0'
}

@test "a solid has printable defaults, and the sizes that are given" {
	need admesh
	maze-gen -s 1 -w 4 -H 2 >maze
	maze-render maze -f stl >a.stl
	same "$(measure a.stl)" '40.0 20.8 7.0 parts 1 faults 0'
	maze-render maze -o a.stl --wall-width 2mm --corridor-width 1cm --wall-height 9mm --base 3mm
	same "$(measure a.stl)" '50.0 26.0 12.0 parts 1 faults 0'
}

@test "a solid is one sound piece on every grid, and for shapes, words and caves" {
	local kind extra
	need admesh
	for kind in '--grid '{square,hex,triangle,octagon,cairo,voronoi,polar} '--shape '{star,heart} \
		'--shape circle --grid hex' '--text i.j' '--text OK --invert' '-A cave' '--rooms 2'; do
		for extra in '' '--ball 6mm' --inset; do
			# shellcheck disable=SC2086
			maze-gen -s 3 $kind | maze-render $extra -o a.stl
			contains "$kind $extra: $(measure a.stl)" 'parts 1 faults 0'
		done
	done
}

@test "a solid looks from above as the maze does on paper" {
	need admesh
	rows '# py_maze save 1' '* *****' '*     *' '***** *' >maze
	maze-render maze -o a.stl
	admesh --write-ascii-stl=text.stl a.stl >/dev/null
	# The top row, at the greatest y, has its gap on the left.
	same "$(awk '$1 == "vertex" && $3 > 11 && $4 > 6 { printf "%.1f\n", $2 }' text.stl | sort -nu | xargs)" '0.0 1.6 9.6 30.4'
}

@test "a base is a layer of its own, which spans the gaps" {
	rows '# py_maze save 1' '* ***' '*   *' '*** *' >maze
	maze-render maze --outline --wall-width 1mm --corridor-width 4mm --base 3mm >a.svg
	same "$(layer base <a.svg | tr -c '0-9\n' ' ' | xargs -n 2 | sort | xargs)" '0 0 0 6 11 0 11 6'
	same "$(layer walls <a.svg)" $'M0 0L1 0L1 5L6 5L6 6L0 6Z\nM5 0L11 0L11 6L10 6L10 1L5 1Z'
	contains "$(<a.svg)" $'inkscape:groupmode="layer" inkscape:label="base">\n<path fill="#ff8000"'
	need rsvg-convert
	rsvg-convert a.svg >a.png
}

@test "a ball closes the rim, and has a hole in the base for each goal" {
	maze-gen -s 1 --grid hex -w 5 -H 5 >maze
	same "$(maze-render maze --outline --ball 8mm | layer walls | wc -l | xargs)" 2
	same "$(maze-render maze --outline --ball 8mm | layer base | wc -l | xargs)" 2
	same "$(maze-render maze --outline --ball 8mm --goal 0,4 --goal 2,2 | layer base | wc -l | xargs)" 3
}

# Prints the middle and the width of each contour of the layer to engrave.
rings_of() {
	maze-render --outline "$@" | layer engrave | tr -c '0-9.\n' ' ' | awk '{
		left = right = $1; top = bottom = $2
		for (i = 3; i < NF; i += 2) {
			if ($i < left) left = $i
			if ($i > right) right = $i
			if ($(i + 1) < top) top = $(i + 1)
			if ($(i + 1) > bottom) bottom = $(i + 1)
		}
		printf "%.0f,%.0f:%.0f\n", (left + right) / 2, (top + bottom) / 2, right - left
	}' | sort | xargs
}

@test "a cut file has a ring to engrave at each end that is not a hole" {
	local widths=(--wall-width 4mm --corridor-width 20mm)
	rows '# py_maze save 1' '* ***' '*   *' '*** *' >maze
	same "$(rings_of maze "${widths[@]}" --ball 8mm)" '14,14:12 14,14:9'
	same "$(rings_of maze "${widths[@]}" --base 2mm)" '14,14:12 14,14:9 38,14:12 38,14:5 38,14:9'
	same "$(rings_of maze "${widths[@]}" --kerf 0.2mm)" '14,14:12 14,14:9 38,14:12 38,14:5 38,14:9'
	contains "$(maze-render maze --outline --ball 8mm)" $'label="engrave">\n<path fill="#0000ff"'
	omits engrave maze-render maze --outline
	same "$(maze-gen -s 3 --rings 4 | rings_of --ball 8mm | wc -w | xargs)" 2
}

@test "a cut file or a solid says what it leaves out" {
	maze-gen -s 3 --floors 2 | fails 0 'an outline does not show the stairs' maze-render --outline --base 2mm
	maze-gen -s 3 --wrap x | fails 0 'does not show where wrapped passages lead' maze-render --outline
	maze-gen -s 3 -c 3 | maze-solve | fails 0 'does not show the route or the pickups' maze-render --outline
	maze-gen -s 3 --rings 4 >round
	for format in --outline --format=stl; do
		maze-gen -s 3 -m quest | fails 0 'the quest' maze-render $format --ball 8mm
		fails 0 'does not show ends that are inside the maze' maze-render round $format
		silent maze-render round $format --ball 8mm -o made
		maze-gen -s 3 --shape heart | silent maze-render $format -o made
	done
	silent maze-render round --outline --base 2mm -o made
}

@test "a ball that makes a solid too wide for a printer gets a warning" {
	maze-gen -s 2 --grid voronoi --shape heart | fails 0 'the solid is 401 by 374 mm' maze-render --ball 8mm -o a.stl
	maze-gen -s 1 -w 2 -H 25 >long
	fails 0 'the solid is 23 by 267 mm' maze-render long --ball 8mm -o a.stl
	maze-gen -s 1 -w 2 -H 24 | silent maze-render --ball 8mm -o a.stl
	silent maze-render long --ball 8mm --corridor-width 9mm -o a.stl
	silent maze-render long --ball 8mm --outline -o a.svg
}

@test "a kerf moves each contour away from the material by half of it" {
	rows '# py_maze save 1' '* *' '* *' '* *' >maze
	maze-render maze --outline --wall-width 2mm --corridor-width 10mm --ball 8mm --kerf 0.2mm >a.svg
	contains "$(<a.svg)" 'width="14.2mm" height="14.2mm"'
	same "$(layer walls <a.svg | tr -c '0-9.\n' ' ' | xargs -n 1 | sort -nu | xargs)" '0 2.2 12 14.2'
	# The hole is 8.75 mm wide once it is cut, about the middle at 7.1.
	same "$(layer base <a.svg | sed 1d | tr -c '0-9.\n' ' ' | xargs -n 1 | sort -n | sed -n '1p;$p' | xargs printf '%.1f ')" '2.8 11.4 '
}

@test "a corridor's width with a unit is that of the narrowest doorway" {
	local format given implied
	maze-gen -s 1 --grid hex -w 10 -H 3 >maze
	# A side is 12 mm and a little, so ten and a half cells take 219 mm.
	same "$(width_of maze --outline --wall-width 2mm --corridor-width 10mm)" 221
	same "$(width_of maze --outline --wall-width 2mm)" 275
	same "$(width_of maze --outline --wall-width 2 --corridor-width 10)" 165
	for format in svg pdf; do
		maze-render maze -f $format --wall-width 1mm --corridor-width 9mm >a
		maze-render maze -f $format --wall-width 1mm >b
		given=$(sha256 <a) implied=$(sha256 <b)
		differ "$given" "$implied"
	done
}

@test "what cannot be made is refused" {
	maze-gen -s 1 >maze
	maze-gen -s 1 --grid weave >woven
	maze-gen -s 1 --floors 2 >floors
	maze-gen -s 1 --wrap x >wrap
	fails 3 'a weave cannot be cut' maze-render woven --outline
	fails 3 'a weave cannot be cut' maze-render woven -f stl
	fails 3 'without --floors and --wrap' maze-render floors -f stl
	fails 3 'without --floors and --wrap' maze-render wrap -f stl
	fails 3 'a ball cannot take stairs' maze-render floors --outline --ball 8mm
	same "$(maze-render floors --outline --base 3mm | layer base | wc -l | xargs)" 2
	fails 3 'over 16 metres' maze-render -f stl --corridor-width 100cm <(maze-gen -w 20)
	fails 2 'at least 8.3mm' maze-render maze -f stl --ball 8mm --corridor-width 8mm
	fails 2 '--ball is for stl or --outline, not svg' maze-render maze -f svg --ball 8mm
	fails 2 '--base is for stl or --outline, not text' maze-render maze --base 2mm
	fails 2 '--kerf is for --outline, not stl' maze-render maze -f stl --kerf 0.2mm
	fails 2 'a quarter of a corridor' maze-render maze --outline --kerf 2mm
	fails 2 'needs a unit' maze-render maze -f stl --wall-width 2
	fails 2 'from 0.01mm to 1000mm' maze-render maze -f stl --base 0mm
	fails 2 'such as 3mm' maze-render maze -f stl --ball 8
	fails 0 'no effect except on stl' maze-render maze --outline --wall-height 5mm
	fails 0 'the ball may jump' maze-render maze -f stl --ball 8mm --wall-height 3mm
	fails 0 'stl does not show the pickups' maze-render -f stl <(maze-gen -c 3)
}
