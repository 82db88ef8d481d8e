#!/usr/bin/env bats
# One maze from maze-gen: carvers, ends, masks, rooms, and Eller's streaming.

load helpers

SHAPERS='backtracker prim kruskal wilson aldous-broder hunt-and-kill growing-tree true-prim growing-forest'
CARVERS="$SHAPERS division eller sidewinder binary-tree cave unicursal"

digest() {
	sha256 | cut -c 1-16
}

ring() {
	rows XX...XX X.....X ...X... X.....X XX...XX
}

# The size in cells.
size_of() {
	maze-gen -f json "$@" | jq -r '.grid | "\(.[0] | length / 2 | floor)x\(length / 2 | floor)"'
}

# The gaps in the border, in reading order.
gaps_of() {
	maze-gen -s 1 -w 4 -H 3 -f json "$@" | jq -j '.grid as $grid |
		[range(7) as $y | range(9) as $x |
		 select(($x % 8 == 0 or $y % 6 == 0) and ($grid[$y][$x] | not)) |
		 "\($x),\($y)"] | join(" ")'
}

pins() {
	local carver
	ring >mask
	for carver in $CARVERS; do
		echo "$carver $({
			maze-gen -A "$carver" -s 1 -n 20 -w 2 -H 2
			maze-gen -A "$carver" -s pin -n 5 -w 33 -H 7 -c 3
			maze-gen -A "$carver" -s 2 -w 64 -H 65 -c 3
			[[ $SHAPERS != *"$carver"* ]] ||
				maze-gen -A "$carver" -s 3 -n 2 --mask mask -w 77
		} | digest)"
	done
	echo "large $(for carver in true-prim growing-forest; do maze-gen -A "$carver" -s 1 -w 300 -H 200 -c 3; done | digest)"
	echo "kruskal in rounds $(maze-gen -A kruskal -s 1 -w 300 -H 250 -c 3 | digest)"
	echo "cells $(for carver in true-prim growing-forest; do
		maze-gen -A "$carver" -s 1 -n 3 --grid weave --floors 2 -c 3
	done | digest)"
	echo "leaning $(for carver in backtracker wilson aldous-broder hunt-and-kill growing-tree growing-forest; do
		maze-gen -A "$carver" -s 1 -n 3 --bias vertical:0.6 --straight -c 3
		maze-gen -A "$carver" -s 1 --grid voronoi --bias horizontal --straight 1 -c 3
	done | digest)"
	echo "symmetry $({
		maze-gen -s 1 -n 9 --symmetry mirror -b 0.3 -c 3
		maze-gen -s 1 -n 9 --symmetry rotate -w 8 -H 8 --mask mask -c 3
		maze-gen -s 1 -n 9 --symmetry rotate -A cave -c 3
	} | digest)"
	echo "rooms $(maze-gen -s 1 -n 9 -w 30 -H 20 --rooms 5 -b 0.3 -c 3 | grep -v maze.room | digest)"
	echo "ends $(maze-gen -s 1 -n 50 --start random --goal random --goal farthest | digest)"
}

@test "a seed keeps its maze" {
	# Pickups come after the carver, so they pin how many draws it takes.
	same "$(pins)" "$(
		cat <<-'END'
			backtracker 031596c8dafd444b
			prim a66bfba0d1b1eaff
			kruskal f368f2ffbd40f1d5
			wilson 636f320d79d52678
			aldous-broder 49e45a11645f7de9
			hunt-and-kill d890d8aa01b8be2b
			growing-tree 3d83858d3899f4ed
			true-prim c3f6c1cebe4982cf
			growing-forest 00117c0b97ebc20a
			division c3839c966a47792c
			eller dbbd21233a6938b4
			sidewinder 44dc3ab5a724960e
			binary-tree 6747d659cd90dc83
			cave b16752a3d3e2241f
			unicursal 3c4982f0f179526c
			large 1c61a67ab67e3aa7
			kruskal in rounds 17c3c7e4250a1f82
			cells 4e9dafca44a5cd2f
			leaning 5275d4ac2b8b396d
			symmetry 20501302f36651b9
			rooms 5c4a230e1abdc690
			ends c3480f269df8a9d8
		END
	)"
}

@test "maze-gen and py_maze agree on every carver, and on chosen ends" {
	local carver g turn=0
	local ends=('' '--start random --goal farthest' '--start 0,3 --goal center --goal 18,1')
	for carver in $CARVERS; do
		read -ra g <<<"-s 7 -c 4 -A $carver ${ends[turn++ % 3]}"
		maze-gen "${g[@]}" >save
		py_maze "${g[@]}" --save - | cmp - save
		py_maze "${g[@]}" -q | cmp - <(maze-render save)
		py_maze "${g[@]}" -q --solve | cmp - <(maze-solve save | maze-render)
		py_maze "${g[@]}" -q --stats | cmp - <(maze-stats -f text save | maze-render)
		g+=(-f json -b 0.2)
		maze-gen "${g[@]}" >json
		py_maze "${g[@]}" | cmp - json
		py_maze "${g[@]}" --solve | cmp - <(maze-solve json)
	done
}

@test "a replaced end leaves no gap, and an end in the border makes one" {
	same "$(gaps_of)" '1,0 7,6'
	same "$(gaps_of --start center)" '7,6'
	same "$(gaps_of --goal farthest)" '1,0'
	silent gaps_of --start top-left --goal bottom-right
	same "$(gaps_of --start 0,3 --goal 8,1 --goal 3,6)" '8,1 0,3 3,6'
	maze-gen -s 1 | cmp - <(maze-gen -s 1 --start 1,0 --goal 17,22)
}

@test "named ends are cells, and a goal given twice is one goal" {
	same "$(maze-gen -s 1 --start top-right --goal bottom-left --goal centre | facts | cut -d ' ' -f 2,3)" \
		'17,1 1,21;9,11'
	maze-gen -s 1 --goal farthest --goal 1,1 >want
	maze-gen -s 1 --goal farthest --goal 1,1 --goal top-left --goal farthest | cmp - want
}

@test "an end in a wall or outside is refused before anything is written" {
	local carver
	for carver in prim eller; do
		fails 2 '--start 2,2 is in a wall; a cell (X and Y both odd' maze-gen -A "$carver" --start 2,2
		[ ! -s out ]
		fails 2 '--goal 0,0 is in a wall' maze-gen -A "$carver" --goal 0,0
		fails 2 '--goal 19,1 is outside the maze, which runs from 0,0 to 18,22' \
			maze-gen -A "$carver" --goal 19,1
		[ ! -s out ]
	done
	fails 2 '--start -1,3 is outside' maze-gen --start=-1,3
	fails 2 "'farthest' is not X,Y" maze-gen --start farthest
	ring >mask
	fails 2 '--start 1,1 is in a wall' maze-gen --mask mask --start 1,1
}

@test "a mask is the same as text, however saved, or as a PBM or PNG" {
	ring >mask
	maze-gen -s 1 --mask mask >want
	same "$(facts want | cut -d ' ' -f 1-3)" '15x11 5,0 9,10'
	{ printf '\357\273\277\r\n' && ring | tr X x | sed $'s/$/ \r/' && echo; } |
		maze-gen -s 1 --mask - | cmp - want
	{ echo P1 7 5 && ring | tr X. 01; } | maze-gen -s 1 --mask - | cmp - want

	# The walls of a picture make a mask too, if they are all one piece.
	rows '*****' '* * *' '*****' '* * *' '*****' >walls
	tr '* ' .X <walls | maze-gen -s 1 --mask - >want
	for format in pbm png; do
		maze-render walls -f "$format" --wall-width 3 --corridor-width 3 >image
		maze-gen -s 1 --mask image -w 5 | cmp - want
	done
}

@test "a mask is stretched to a side, to both, or to fit a preset" {
	ring >mask
	same "$(size_of --mask mask)" 7x5
	same "$(size_of --mask mask -w 21)" 21x15
	same "$(size_of --mask mask -H 10)" 14x10
	same "$(size_of --mask mask -w 8 -H 30)" 8x30
	same "$(size_of --mask mask -d hard)" 16x11
	same "$(rows . . . . | size_of --mask - -d hard)" 5x20
	fails 2 'argument --height/-H: past the limit' maze-gen --mask mask -H 1000001
	fails 2 'stretched to 1400000 by 1000000 cells, past the limit' maze-gen --mask mask -H 1000000
}

@test "a mask that will not do is refused with the cause" {
	refused() {
		fails 3 "$1" maze-gen --mask mask "${@:2}"
	}
	rows XX.XX XXXXX XXXXX XXXXX >mask
	refused 'once shrunk from 5 by 4 to 3 by 2 cells' -w 3
	rows XX XX >mask
	refused 'no cell inside'
	rows ... .. >mask
	refused 'line 2 is 2 characters, expected 3'
	rows ... '' ... >mask
	refused 'line 2 is blank'
	rows '.#.' >mask
	refused "a mask has '.' for a cell and 'X' for none"
	: >mask
	refused 'the mask is empty'
	fails 4 'No such file' maze-gen --mask missing
	ring >mask
	fails 2 "--algorithm eller does not go with --mask: use ${SHAPERS// /, }" maze-gen --mask mask -A eller
}

@test "too many rooms is status 6, and says how many fit" {
	fails 6 'this maze has space for 12 rooms, not 13' maze-gen --rooms 13
	[ ! -s out ]
	maze-gen --rooms 12 | maze-solve >/dev/null
}

@test "Eller streams the same bytes as it makes in memory" {
	local size ends format g
	for size in '2 -H 2' '31 -H 3' '32 -H 40' '129 -H 2'; do
		for ends in '' '--start random --goal random --goal random' \
			'--start 0,3 --goal 3,0 --goal center --goal centre'; do
			for format in text json; do
				read -ra g <<<"-A eller -s 5 -n 3 -w $size -f $format $ends"

				# A filter needs the whole maze, even one that all pass.
				maze-gen "${g[@]}" | cmp - <(maze-gen "${g[@]}" --max-steps 99999)
			done
		done
	done
}

@test "Eller needs under 8 MB however tall" {
	need_plain_build
	(ulimit -v 8192 && maze-gen >/dev/null) 2>/dev/null || skip 'no such limit here'
	same "$( (ulimit -v 8192 && maze-gen -A eller -s 1 -w 32 -H 1000000) | wc -l | tr -d ' ')" 2000003
}

@test "a leaning or a symmetry that cannot be had is refused, with the carvers that can" {
	fails 2 '--algorithm eller does not go with --bias or --straight: use backtracker, wilson,' \
		maze-gen -A eller --straight
	fails 2 "'up' is not horizontal or vertical" maze-gen --bias up
	fails 2 'a strength runs from 0 to 1, got 2' maze-gen --bias vertical:2
	fails 2 '--algorithm unicursal does not go with --symmetry' maze-gen -A unicursal --symmetry mirror
	fails 2 '--symmetry does not go with --grid hex' maze-gen --grid hex --symmetry mirror
	fails 2 'a shape that is the same upside down' maze-gen --shape heart --symmetry rotate
	maze-gen -s 1 --straight 0 --bias vertical:0 | cmp - <(maze-gen -s 1)
}

@test "every named shape can be mirrored at any size, and a cave can hold a quest" {
	local shape width
	for shape in circle heart star diamond hexagon triangle; do
		for width in 10 15 16 25 40; do
			maze-gen -s 1 --shape "$shape" -w "$width" --symmetry mirror | maze-solve -f json |
				jq -e '.grid[1:-1] | [., map(reverse)] | transpose | map(select(.[0] != .[1])) | length <= 1'
		done
	done
	maze-gen -s 1 -n 200 -A cave -d hard -m quest | maze-solve --route quest | maze-solve --check --strict
}

@test "a symmetric cave is one piece even if its ends are in one half" {
	local kind
	for kind in mirror rotate; do
		maze-gen -A cave -s 1 -n 50 -w 3 -H 2 --symmetry "$kind" \
			--goal bottom-left | maze-stats --all -f json >stats
		same "$(jq -s -c 'map(.stats.unreachable) | unique' stats)" '[0]'
	done
}
