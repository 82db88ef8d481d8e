#!/usr/bin/env bats
# Grids beyond the square, through every command.

load helpers

GRIDS='hex triangle octagon cairo voronoi polar weave'
CARVERS='backtracker prim kruskal wilson aldous-broder hunt-and-kill growing-tree'
SAMPLES=$DATA/format-2

# Calls a function with the options of each kind of maze.
for_every_kind() {
	local grid
	for grid in $GRIDS; do
		"$1" --grid "$grid"
		"$1" --grid "$grid" --floors 3
	done
	for grid in square hex triangle; do
		"$1" --grid "$grid" --wrap x
		"$1" --grid "$grid" --wrap both --floors 2
	done
}

cells_of() {
	maze-gen -s 1 "$@" | maze-stats -f json | jq .stats.cells
}

# Prints the number of links that a tree would not have.
loops() {
	maze-render -f graph | jq '(.links | length) - (.nodes | length) + 1' | sort -u
}

pin() {
	local carver format
	for carver in $CARVERS; do
		maze-gen "$@" -A "$carver" -s pin -n 2 -b 0.3 -c 3
	done | maze-solve | maze-stats -f text >mazes
	maze-gen "$@" -d easy -s 1 -c 2 | maze-solve >one
	echo "$* $(sha256 <mazes | cut -c 1-12) $(
		for format in svg png pdf graph text; do
			maze-render -f "$format" --style block --heat one 2>/dev/null
		done | sha256 | cut -c 1-12
	)"
}

# The second digest is of pictures, which may improve, but must be the same on
# every platform.
@test "a seed keeps its maze on every grid, and every build draws it alike" {
	same "$(for_every_kind pin)" "$(
		cat <<-'END'
			--grid hex 56a12a739aab ad15a19bd5bb
			--grid hex --floors 3 cbed74e37948 b4caa062a9ff
			--grid triangle 34c561a894e0 4e15345fff4b
			--grid triangle --floors 3 ab8f3bcd4c85 a8253e892411
			--grid octagon b5b514606315 a6e8b7f6447f
			--grid octagon --floors 3 397ca857604d 8759a0ac4b70
			--grid cairo 93c2fbb503e1 4c9ad2135037
			--grid cairo --floors 3 4a4634b53b6f 4f829918033e
			--grid voronoi db4789d171cf 56f681d9c329
			--grid voronoi --floors 3 7360558c0230 eae509f2f716
			--grid polar 9e367e4d9865 6e43076cac32
			--grid polar --floors 3 2035ee5d753f fa179c47e0e2
			--grid weave 750b98ec2b3e 2596a2782f42
			--grid weave --floors 3 e9e2d6ecd7cd d72a08e4b743
			--grid square --wrap x c2a7bc4b20c6 bb764a92aaaf
			--grid square --wrap both --floors 2 3cddfaa4260d 7b4a61c8e968
			--grid hex --wrap x 93d2b4813c24 e4a2f9acf76b
			--grid hex --wrap both --floors 2 ffc2dffbe911 cf55d134cb01
			--grid triangle --wrap x 423bc0da0a84 a6d616a93d3f
			--grid triangle --wrap both --floors 2 b84539fdd1ee f50932675f04
		END
	)"
}

@test "stairs under an end are drawn smaller than the end" {
	maze-gen -s 1 -w 2 -H 2 --floors 2 --start 0,0,0 --goal 1,1,0 | maze-render -f svg >picture
	# The foot of the stairs, their head, and the two in the legend.
	same "$(sed -n 's/.*font-size="\([0-9.]*\)".*>A<.*/\1/p' picture | sort -n | xargs)" '6.55 10.08 12.6 12.6'
}

@test "a sample of every grid opens whole, in both spellings" {
	local file grid
	for grid in square $GRIDS; do
		contains "$(cat "$SAMPLES/$grid.txt")" "# maze.grid: $grid "
	done
	for file in "$SAMPLES"/*.txt; do
		maze-render -f json "$file" | cmp - "${file%.txt}.json"
		maze-render -f save "${file%.txt}.json" | cmp - "$file"
		maze-solve "$file" | cmp - "$file"
		jq -S . "${file%.txt}.json" | maze-solve -f text | grep -v '^# ' >rows
		grep -v '^# ' "$file" | cmp - rows
	done
}

@test "a plain square maze stays format 1, and py_maze refuses format 2" {
	maze-gen -s 1 >want
	maze-gen -s 1 --grid square --floors 1 | cmp - want
	fails 3 'format 2' py_maze --load "$SAMPLES/hex.txt"
	fails 3 'format 2' py_maze --load "$SAMPLES/hex.json"
}

@test "sizes count cells" {
	same "$(cells_of --grid hex -w 5 -H 3 --floors 2)" 30
	same "$(cells_of --rings 7)" $((1 + 6 + 12 + 24 + 24 + 24 + 48))
	same "$(cells_of --grid hex --shape hexagon -w 8)" $((3 * 8 * 7 + 1))
	same "$(cells_of --grid triangle --shape triangle -w 5)" 25
	same "$(cells_of --grid triangle --shape hexagon -w 3)" 54
	same "$(cells_of --grid weave --crossings 0 -w 6 -H 6)" 36
}

@test "masks and shapes leave a tree on every grid" {
	local grid shape
	rows XX...XX X.....X ...X... X.....X XX...XX >mask
	for grid in $GRIDS; do
		for shape in '--mask mask' '--shape circle' '--shape triangle'; do
			# shellcheck disable=SC2086 # an option and its value
			same "$(maze-gen --grid "$grid" $shape -d hard --floors 2 -s 1 -n 3 | loops)" 0
		done
	done
}

filters_hold() {
	same "$(maze-gen "$@" -s 1 -n 4 --unique --min-steps 12 -c 5 | maze-solve -f json |
		jq '(.solution | length) > 12 and (.collectibles | length) == 5' | uniq -c | xargs)" '4 true'
	[ "$(maze-gen "$@" -s 1 -b | loops)" -gt 0 ]
}

@test "batches, filters, pickups and braid work on every grid" {
	for_every_kind filters_hold
}

@test "ends can be chosen by cell, by floor and by name" {
	maze-gen --grid hex -w 5 -H 5 --floors 2 -s 1 --start 2,3,1 --goal top-left -f json >maze
	same "$(jq -c '[.start, .goals]' maze)" '[[2,3,1],[[0,0,1]]]'
	same "$(maze-solve --start center --goal 4,4 maze | jq -c '[.solution[0], .solution[-1]]')" \
		'[[2,2,0],[4,4,0]]'
	fails 3 'outside the maze' maze-solve --start 0,0,2 maze
	fails 2 'outside the maze' maze-gen --rings 3 --start 6,1
}

@test "a polar maze runs between its centre and the farthest cell of its rim" {
	local x most=0 steps
	maze-gen --rings 4 -s 3 -f json >maze
	same "$(jq -c '[.start[1], .goals]' maze)" '[3,[[0,0]]]'
	for x in $(seq 0 23); do
		steps=$(maze-solve --start "$x,3" maze | jq '.solution | length')
		most=$((steps > most ? steps : most))
	done
	same "$(maze-solve maze | jq '.solution | length')" "$most"
	same "$(maze-gen --rings 4 -s 3 --start center -f json | jq -c '[.goals[0], .start]')" \
		"$(jq -c '[.start, .goals[0]]' maze)"
}

@test "what a grid cannot have is refused, with the reason" {
	fails 2 'make it' maze-gen --grid hex --wrap y -H 5
	fails 2 '--grid cairo does not go with --wrap: use square, hex, triangle' maze-gen --grid cairo --wrap x
	fails 2 'backtracker, prim, kruskal' maze-gen --grid hex -A eller
	fails 2 'give --rings' maze-gen --grid polar -w 5
	fails 2 '--rings is for --grid polar' maze-gen --grid hex --rings 5
	fails 2 '2^30' maze-gen --grid hex -w 40000 -H 40000
	fails 2 '2^30' maze-gen --rings 100000
	fails 3 'micromouse' maze-render -f micromouse "$SAMPLES/hex.txt"
	maze-render "$SAMPLES/hex.txt" >picture
	fails 3 'cannot be read back' maze-solve picture
}

small_hex() {
	rows '# py_maze save 2' '# maze.grid: hex width=4 height=3 sides=NE,E,SE,SW,W,NW' \
		'# maze.start: 0 0' '# maze.goal: 3 2' '26 14 02 18' '24 24 03 18' '02 30 22 15'
}

# damaged EDIT MESSAGE
damaged() {
	small_hex | sed "$1" >maze
	fails 3 "$2" maze-solve maze
}

@test "a damaged save is refused, by its cell and line" {
	contains "$(small_hex | maze-solve)" '# maze.solution: E SE SE E'
	damaged 's/^26/24/' 'cell 1,0 is open on side W, but cell 0,0 has a wall there (maze 1, line 5)'
	damaged 's/^24 24/24/' 'row 2 has 3 cells, expected 4 (maze 1, line 6)'
	damaged 's/^26/66/' 'cell 0,0 has a bit set that stands for no side'
	damaged 's/^26/2g/' 'word 1 of row 1'
	damaged '7d' 'may be cut short'
	damaged 's/NE,E/E,NE/' 'must be listed as NE,E,SE,SW,W,NW'
	damaged 's/hex/penrose/' 'does not know'
	damaged 's/height=3/height=3 twist=1/' 'no such key'
	damaged 's/start: 0 0/start: 0 0 1/' 'on a floor that the maze lacks'
	damaged 's/width=4 height=3/width=1000000 height=1000/' 'row 1 has 4 cells'
	jq -c '.grid.sides |= reverse' "$SAMPLES/hex.json" >maze
	fails 3 'must be listed as' maze-solve maze
	sed 's/@\(.\)./@\1/' "$SAMPLES/voronoi.txt" >maze
	fails 3 'word 1 of row 1' maze-solve maze
}

@test "measurements go by cells, and difficulty is on the scale of squares" {
	same "$(small_hex | maze-stats -f json | jq -c '.stats | [.cells, .dead_ends, .junctions, .solution]')" \
		'[12,2,2,4]'
	mean() {
		maze-gen -s 1 -n 100 "$@" | maze-stats --summary -f json | jq .difficulty.mean
	}
	same "$(jq -n "$(mean --wrap x) - $(mean) | fabs < 5")" true
}

@test "a cell's number in a document is spelled as JSON demands" {
	maze-gen -s 1 --grid hex -w 2 -H 2 -f json | sed 's/\[\[38,/[[038,/' >maze
	fails 3 'a number begins with 0 on line 1' maze-solve maze
}

@test "a mark on the stairs does not hide them" {
	maze-gen -s 1 --floors 3 -w 3 -H 3 --start 1,1,1 -b -c 30 >maze
	maze-render --style ascii maze >picture
	contains "$(cat picture)" 'S<'
	same "$(sed '$d' picture | tr -cd '<')" "$(maze-render -f graph maze | jq -j '
		.nodes as $n | .links[] | select($n[.source].at[2] != $n[.target].at[2]) | "<"')"
}

@test "the graph of a square maze has its open positions, where the PNG has them" {
	rows '* *' '* *' '* *' | maze-solve | maze-render -f graph --wall-width 1 --corridor-width 1 >nodes
	same "$(jq -c '[.directed, .graph, [.nodes[] | .at], .links]' nodes)" \
		'[false,{"start":0,"goals":[2],"route":[0,1,2]},[[1,0],[1,1],[1,2]],[{"source":0,"target":1},{"source":1,"target":2}]]'
	same "$(jq -c '.nodes[1] | [.x, .y]' nodes)" '[1.5,1.5]'
}

@test "other programs accept the pictures" {
	need pngcheck
	need qpdf
	need rsvg-convert
	local file
	for file in "$SAMPLES"/*.txt; do
		maze-render --heat --title T "$file" -o out.png
		pngcheck -q out.png
		maze-render --inset -f svg "$file" | rsvg-convert >/dev/null
	done
	maze-render --answers --per-page 4 "$SAMPLES"/*.txt -o book.pdf
	same "$(qpdf --show-npages book.pdf)" 6
	qpdf --check book.pdf
}

words_in() {
	LC_ALL=C tr -cd 'a-z.' <"$1"
}

check_picture_note() {
	local format
	for format in png pbm; do
		maze-gen "$@" -d easy -s 4 | maze-render -f "$format" >picture
		case $* in
		*--floors* | *--wrap* | *weave)
			fails 3 'crossings, stairs or wrapped edges' maze-solve picture
			;;
		*) omits maze.picture words_in picture ;;
		esac
	done
}

@test "our picture of a maze that cannot be followed by eye is refused, and not solved as flat" {
	for_every_kind check_picture_note
	check_picture_note --grid weave --crossings 0
	fails 3 'give its save' maze-stats "$SAMPLES/layered.png"
	maze-solve --from drawing "$SAMPLES/layered.png" >flat
	contains "$(maze-render --over "$SAMPLES/layered.png" -f png flat | head -c 4)" PNG
}

@test "the keypad and the stairs win a game, in each mode" {
	local mode keys
	keys=$(sed -n 's/^# maze.solution: //p' "$SAMPLES/weave.txt" |
		sed 's/UP/</g; s/DOWN/>/g' | tr NESW 8624 | tr -d ' ')
	for mode in plain chase fog; do
		printf %s "$keys" | maze-play -m "$mode" --result result "$SAMPLES/weave.txt" >/dev/null
		same "$(jq -c '[.outcome, .moves, .shortest]' result)" "[\"won\",${#keys},${#keys}]"
	done
	small_hex >maze
	printf 6336 | maze-play -f text maze >walked
	contains "$(cat walked)" '# maze.solution: E SE SE E'
	contains "$(maze-play --scores)" 4x3
}

@test "an arrow takes the open side that points most nearly its way" {
	small_hex >maze
	printf dssd | maze-play -f text maze >walked
	contains "$(cat walked)" '# maze.solution: E SE SE E'
}

@test "a header of format 1 may not follow one of format 2 with no rows" {
	printf '# py_maze save 2\n# maze.solution: N\n' >two
	maze-gen -s 1 >>two
	fails 3 'the save header on line 3 follows one of format 2' maze-stats two
}

@test "a quest that is no object is refused in format 2 as well" {
	maze-gen -s 1 --grid hex -f json | jq '.quest = 5' >bad
	fails 3 'the quest is not a set of doors and boxes' maze-stats bad
}

@test "a refusal to wrap has the right article for the grid" {
	fails 3 'an octagon grid cannot wrap' maze-solve <(sed s/wrap=none/wrap=x/ "$SAMPLES/octagon.txt")
	fails 3 'a cairo grid cannot wrap' maze-solve <(sed s/wrap=none/wrap=x/ "$SAMPLES/cairo.txt")
}

# Cells 2,4 and 4,4 are ten steps away, and so is a passage under a crossing.
@test "a farthest goal is found when a passage under a crossing is as far" {
	maze-gen --grid weave -w 5 -H 5 -s 8 -b 1 >maze
	contains "$(maze-solve --goal farthest maze)" '# maze.goal: 2 4'
}

@test "a walk is drawn right up to each pickup that it takes" {
	need_imagemagick
	local spots
	for grid in hex polar weave; do
		maze-gen -s 4 -m collect --grid $grid -b 0.3 | maze-solve >maze
		maze-render maze --no-marks -o a.png
		spots=$(maze-render maze --no-marks -f graph |
			jq -j '.nodes[] | select(.pickup) | "%[hex:p{\(.x | floor),\(.y | floor)}] "')
		same "$(convert a.png -format "$spots" info:)" "$(repeat 5 'FF5540 ')"
	done
}
