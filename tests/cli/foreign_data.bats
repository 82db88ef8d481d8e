#!/usr/bin/env bats
# What lies around the rows of a foreign maze, and mazes in JSON, NumPy arrays
# and Tiled maps.

# A grid is read twice in one pipeline, and never written.
# shellcheck disable=SC2094

load helpers
load families

# is FACTS [OPTION...]: of the maze on standard input.
is() {
	same "$(facts "${@:2}")" "$1"
}

refused() {
	fails 3 "$1" maze-solve "${@:2}"
}

# Its ends are in cells, and do not fit with X and Y swapped.
make_marked() {
	grid -s 1 -w 6 -H 4 -A prim --start 9,1 --goal 3,7 >marked
}

# as_cells JQ-FILTER: makes {x, y, n, e, s, w} of each cell, with true for
# a wall, in a list of rows, and passes that to the filter.
as_cells() {
	jq -Rn '[inputs | split("")] as $g | def wall(x; y): $g[y][x] == "#";
		[range(1; $g | length; 2) as $y | [range(1; $g[0] | length; 2) as $x |
		{x: (($x - 1) / 2), y: (($y - 1) / 2), n: wall($x; $y - 1), e: wall($x + 1; $y),
		s: wall($x; $y + 1), w: wall($x - 1; $y)}]] | '"$1"
}

# as_npy DICTIONARY WALL FLOOR: the items are given as printf escapes.
as_npy() {
	printf '\x93NUMPY\1\0\166\0%-117s\n' "$1"
	printf '%b' "$(as_symbols W F F F | tr -d '\n' | sed "s/W/${2//\\/\\\\}/g; s/F/${3//\\/\\\\}/g")"
}

turned() {
	on_grid 'for (x = 0; x < W; x++) { for (y = 0; y < H; y++) printf "%s", at(x, y); print "" }'
}

@test "spaces at the right edge are floor, unless they lie outside an outer wall" {
	rows 'S #    ' '  # ## ' '    #E ' | is '7x3 0,0 5,2 13'
	rows '#####  ' '#S E#  ' '#####  ' | is '5x3 1,1 3,1 2'
}

@test "a margin is no way round" {
	rows '      G  ' ' #####.# ' ' #...#.# ' ' #.#.#.# ' ' #.#...# ' ' #.##### ' ' #......A' ' ####### ' |
		is '8x8 7,6 5,0 20'
	rows ....... .#.#.#. .#.#.#. .#.#.#. .#...#. .#####. ....... >padded
	is '7x7 2,1 4,1 8' padded
	tr '#.' 10 <padded | is '7x7 2,1 4,1 8'
	is '7x7 1,0 4,0 11' --start 1,0 --goal 4,0 padded
}

@test "an end far from any gap makes the margin open ground" {
	rows S........ ......... .#####... .#...#... .#.#.#... .#...#... .##.##... ........G |
		is '9x8 0,0 8,7 15'
}

@test "marks in the only two gaps are the ends, whatever they are" {
	rows XXXXX 'P   X' 'XXX X' 'X   K' XXXXX | is '5x5 0,1 4,3 6'
	rows XXXXX 'K   X' 'XXX X' 'X   P' XXXXX | is '5x5 4,3 0,1 6'
	rows XXXXX '?   X' 'XXX X' 'X   ?' XXXXX | is '5x5 0,1 4,3 6'
	rows '#I###' '# B #' '###X#' | is '5x3 1,0 3,2 4'
}

@test "of two pairs of markers, the one with a single goal gives the ends" {
	rows '#######' '#SG G #' '#####E#' | is '7x3 1,1 5,2 5'
	rows '#######' '#S  G #' '#####E#' | refused 'does not settle'
}

@test "ends come from the numbers above or below the rows, in the order that fits" {
	local writer text
	make_marked
	for writer in "as_symbols 1 0 0 0 ' '" "as_symbols '#' . . ."; do
		for text in '13 9|9 1|3 7' '9 13|1 9|7 3' '13 9 9 1 3 7' '9,1|3,7' 'start: (9, 1)|end: (3, 7)' \
			'Start row 1, column 9|Exit row 7, column 3' '6 4|4 0|1 3'; do
			echo "$writer: $text"
			{ tr '|' '\n' <<<"$text" && eval "$writer" <marked; } | reads_as marked
			{ eval "$writer" <marked && echo && tr '|' '\n' <<<"$text"; } | reads_as marked
		done
	done
	{ as_symbols 1 0 0 0 , [ ] <marked | as_list 'maze = [' ']' && rows 'start = (1, 9)' 'goal = (7, 3)'; } |
		reads_as marked
}

@test "an end that is stated alone goes with a marker, or with the one other gap" {
	rows 'start: 3, 1' '#.###' '#...#' '#####' | is '5x3 3,1 1,0 3'
	rows 'start: 3, 1' '#####' '#E..#' '#####' | is '5x3 3,1 1,1 2'
	rows 'exit: 1, 0' '#.###' '#...#' '###.#' | is '5x3 3,2 1,0 4'
}

@test "ends that fit in both orders, or in neither, are asked for" {
	rows '3 3' '0 1' '2 2' 0,0,0 0,1,0 0,0,0 | refused 'fit both as X,Y and as row and column'
	rows 'start 1 1' 'goal 9 9' '#.###' '#...#' '###.#' | refused 'not both on its floor'
}

@test "no row is dropped, and no blocks are joined" {
	make_marked
	as_symbols 1 0 2 3 ' ' <marked >whole
	sed '$s/.*/1 1/' whole | refused 'line 9 has 2 values, expected 13'
	sed '1s/.*/1 1 1/' whole | refused 'line 1 has 3 values, expected 13'
	as_symbols W P S G , <marked | sed '$s/.*/W,W/' | refused 'line 9 has 2 values, expected 13'
	as_symbols W P S G , <marked | sed '1s/.*/W,W/' | refused 'line 1 has 2 values, expected 13'
	{ echo 9 13 && sed 5d whole; } | refused 'not its size, which is 13 by 8'
	rows '3 4 2' '' 0,0,1,0 1,0,1,1 1,0,0,1 '' 1,1,0,1 1,1,1,1 0,0,1,0 >floors
	refused 'it has 2 blocks, which may be floors' --wall-char 1 floors
	grep . floors | refused 'a size with floors' --wall-char 1
	{ cat marked && rows '' 'Level 2' && cat marked; } | refused 'more picture below'
	rows 'X, , , ,X' 'X,S,X,G,X' X,X,X,X,X | is '5x3 1,1 3,1 4'
	sed 4G whole | reads_as marked
}

@test "costs are refused as costs, and are floor only by --wall-char" {
	rows 1,2,3,1,9 2,9,1,3,2 3,9,2,9,1 1,1,3,2,3 >costs
	refused 'costs of terrain' --start 0,0 --goal 4,3 costs
	is '5x4 0,0 4,3 7' --wall-char 9 --start 0,0 --goal 4,3 costs
	rows 1111111 1000201 1212121 1022001 1111111 | refused 'costs of terrain' --start 1,1 --goal 5,3
}

@test "with --wall-char and ends, any rectangle is read" {
	rows 111111 1E0001 1111C1 1P0001 111111 | is '6x5 1,3 1,1 8'
	rows W,W,W,W,W 'W,S, , ,W' W,W,W,K-1,W 'W,E, , ,W' W,W,W,W,W >items
	refused 'give --wall-char W' items
	is '5x5 1,1 1,3 6' --wall-char W items
	rows 'mazes#' 'to#be#' 'solved' | is '6x3 0,0 5,2 7' --wall-char '#' --start 0,0 --goal 5,2
	rows 'D;K-1;D' 'K;X;X' 'D;D;D' | is '3x3 0,0 2,2 4' --wall-char X --start 0,0 --goal 2,2
	rows 7177 7181 7777 | is '4x3 0,0 3,2 5' --wall-char 1 --start 0,0 --goal 3,2
	rows D53 D56 159 | is '3x3 0,0 0,2 2' --wall-char 5 --start 0,0 --goal 0,2
}

@test "walls of - and | need no lattice" {
	rows --------- '|S  |   |' '| - | - |' '|  |  |E|' '|-   |  |' --------- | is '9x6 1,1 7,3 14'
}

@test "a matrix of right walls and one of bottom walls are one maze" {
	make_marked
	as_cells '(.[] | map(.e)), [], (.[] | map(.s)) | map(if . then 1 else 0 end) | join(" ")' <marked |
		jq -r . >sides
	reads_as marked --start 9,1 --goal 3,7 <sides
	{ echo 4 6 && grep . sides; } | reads_as marked --start 9,1 --goal 3,7
	tr 01 10 <sides | reads_as marked --start 9,1 --goal 3,7
}

@test "a number for each cell may have its bits in any order, for walls or for ways" {
	local sides
	make_marked
	for sides in '.n, .e, .s, .w' '.s, .n, .w, .e' '.e, .w, .s, .n | not'; do
		as_cells ".[] | map(reduce ($sides) as \$bit (0; 2 * . + if \$bit then 1 else 0 end)) | @csv" <marked |
			jq -r . | reads_as marked --start 9,1 --goal 3,7
	done
}

@test "JSON has its rows under any key, and its ends beside them" {
	local filter
	make_marked
	tr SG '  ' <marked | jq -Rn '[inputs]' >lines
	while IFS= read -r filter; do
		echo "$filter"
		jq "def bits: map(split(\"\") | map(if . == \"#\" then 1 else 0 end)); $filter" lines | reads_as marked
	done <<-'END'
		{maze: bits, start: [1, 9], goal: [7, 3], path: [[1, 9, 0], [1, 8, 0], [1, 7, 0]]}
		{name: "x", level: {anything: map(split("")), entrance: {x: 9, y: 1}, exit: {x: 3, y: 7}}}
		{rows: ., start_row: 1, start_col: 9, endX: 3, endY: 7}
		{map: join("\n"), start: {position: [9, 1]}, goals: [{row: 7, col: 3}]}
		{width: 13, height: 9, data: bits | flatten, start: [9, 1], end: [3, 7]}
		{grid: bits | map(map({isWall: (. == 1)})), start: [9, 1], end: [3, 7]}
		{rows: 9, cols: 13, walls: bits | [paths(. == 1)], start: [1, 9], end: [7, 3]}
		{maze: map({row: .}), start: [9, 1], end: [3, 7]}
	END
}

@test "JSON may have an object for each cell" {
	local filter
	make_marked
	while IFS= read -r filter; do
		echo "$filter"
		as_cells "{start: {row: 0, col: 4}, goal: {row: 3, col: 1}} + {$filter}" <marked | reads_as marked
	done <<-'END'
		maze: map(map({north: .n, east: .e, south: .s, west: .w}))
		cells: map(map({walls: {top: .n, right: .e, bottom: .s, left: .w}, visited: true}))
		cells: (flatten | reverse)
		cells: transpose
		grid: map(map({open: [to_entries[] | select(.value == false) | .key]}))
		grid: map(map({rightWall: .e, bottomWall: .s}))
		grid: map(map([.n, .e, .s, .w]))
		vertical: map(map(.e)), horizontal: map(map(.s))
	END
	as_cells '.[1][1].e |= not' <marked | refused 'column 1 and row 1 disagrees with a neighbour'
}

@test "JSON with several mazes, or none, says so, and one a line is a stream" {
	make_marked
	jq -Rnc '{maze: [inputs]}' marked >one
	same "$(cat one one | maze-solve -f json | jq -c .goals | uniq -c | xargs)" '2 [[3,7]]'
	jq -s . one one one | refused 'it has 3 mazes, floors or layers'
	echo '{"name": "maze-tools", "files": ["a.c", "main.c", "x.h"]}' | refused 'no list of rows or cells'
	head -c 50 one | refused 'a string is left open'
	py_maze -l one -q | cmp - <(maze-render one)
	echo '{"name": 1}' >none
	fails 3 'none: not a py_maze save file' py_maze -l none
}

@test "our own JSON is read in a fence, under a comment, sorted, or by --from json" {
	maze-gen -s 1 -f json --collectibles 2 >own
	rows 'My maze' '```json' "$(cat own)" '```' 'Enjoy.' | maze-render -f json | cmp - own
	rows '# saved on Friday' "$(cat own)" | maze-render -f json | cmp - own
	jq -S . own | maze-render -f json | cmp - own
	maze-render -f json --from json own | cmp - own
}

@test "an array may have floats or booleans, in any order of bytes or of items" {
	local shape="'shape': (7, 11)"
	grid -s 1 -w 5 -H 3 >gapped
	as_npy "{'descr': '<f8', 'fortran_order': False, $shape}" '\0\0\0\0\0\0\xf0\x3f' '\0\0\0\0\0\0\0\0' <gapped |
		reads_as gapped
	as_npy "{'descr': '>f4', 'fortran_order': False, $shape}" '\xbf\x80\0\0' '\0\0\0\0' <gapped |
		reads_as gapped --wall-char -1
	as_npy "{'descr': '<f2', 'fortran_order': False, $shape}" '\0\x3c' '\0\0' <gapped | reads_as gapped
	as_npy "{'descr': '<i2', 'fortran_order': False, $shape}" '\xff\xff' '\0\0' <gapped |
		reads_as gapped --wall-char -1
	as_npy "{'descr': '|b1', 'fortran_order': False, $shape}" '\0' '\x01' <gapped >true.npy
	reads_as gapped <true.npy
	reads_as gapped --wall-char 0 <true.npy
	contains "$(maze-render -f csv --wall-char 1 true.npy)" 0,1,0,0,0,0,0,0,0,0,0
	turned <gapped | as_npy "{'descr': '|u1', 'fortran_order': True, $shape}" '\x01' '\0' | reads_as gapped
	turned <gapped | as_npy "{'descr': '|u1', 'fortran_order': True, 'shape': (2, 7, 11)}" '\x01\0' '\0\x01' |
		maze-solve | cmp - <(maze-solve gapped gapped)
	as_npy "{'descr': '<f2', 'fortran_order': False, $shape}" '\0\x3c' '\0\x38' <gapped |
		refused 'the value at 1,0 is not a whole number'
	as_npy "{'descr': '|u1', 'fortran_order': False, 'shape': (7, 11, 3)}" '\0\0\0' '\xff\xff\xff' <gapped |
		refused 'a picture in colour'
}

# tmx LINE...: a map of 5 by 3 tiles.
tmx() {
	rows '<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">' "$@" '</map>'
}

ROOM='<data encoding="csv">1,1,1,1,1,1,0,0,0,1,1,1,1,1,1</data>'
BAR='<data encoding="csv">0,0,0,0,0,0,0,1,0,0,0,0,0,0,0</data>'
ENDS='<objectgroup><object name="start" x="12" y="12"/><object name="goal" x="28" y="12"/></objectgroup>'
ACROSS='5x3 1,1 3,1 2'

@test "Tiled's hidden layers and comments are left out, but hidden collisions hold" {
	tmx "<layer>$ROOM</layer>" "<layer visible=\"0\">$BAR</layer>" "$ENDS" | is "$ACROSS"
	tmx "<layer>$ROOM</layer>" "<group visible=\"0\"><layer name=\"walls\">$BAR</layer></group>" "$ENDS" |
		is "$ACROSS"
	tmx "<layer>$ROOM</layer>" "<!-- a > b <layer>$BAR</layer>" '<object name="goal" x="20" y="12"/> -->' "$ENDS" |
		is "$ACROSS"
	tmx "<layer>$ROOM</layer>" "<layer name=\"Collision\" visible=\"0\">$BAR</layer>" "$ENDS" | is '5x3 1,1 3,1 4'
}

@test "a Tiled object whose name only begins like an end's is no end" {
	for name in destructible endless spawner player2 starter_chest; do
		tmx "<layer>$ROOM</layer>" "<objectgroup><object name=\"$name\" x=\"20\" y=\"12\"/></objectgroup>" \
			"$ENDS" | is "$ACROSS"
	done
}

@test "Tiled's offsets add up, and its objects are placed as their tilesets say" {
	tmx "<group offsetx=\"8\"><layer name=\"walls\" offsetx=\"-8\" offsety=\"-8\">$BAR</layer></group>" "$ENDS" >up
	same "$(maze-render -f csv up 2>/dev/null | head -n 1)" 0,0,1,0,0
	tmx "<layer>$ROOM</layer>" '<group offsety="8"><objectgroup offsetx="8"><object name="start" x="4" y="4"/>' \
		'<object name="goal" x="20" y="4"/></objectgroup></group>' | is "$ACROSS"
	tmx '<tileset firstgid="1"/><tileset firstgid="5" objectalignment="topright"/>' "<layer>$ROOM</layer>" \
		'<objectgroup><object name="start" gid="4" x="8" y="16" width="8" height="8"/>' \
		'<object name="goal" gid="5" x="32" y="8" width="8" height="8"/></objectgroup>' | is "$ACROSS"
}

@test "Tiled's collision shapes make walls, and are no ends" {
	tmx '<tileset firstgid="1"><tile id="0"><objectgroup><object name="goal" x="20" y="12"/></objectgroup></tile>' \
		'</tileset><layer><data encoding="csv">2,3,2,3,2,3,2,1,2,3,2,3,4,3,2</data></layer>' "$ENDS" |
		is '5x3 1,1 3,1 4'
	tmx '<objectgroup name="collisions"><object x="16" y="0" width="8" height="16"/></objectgroup>' "$ENDS" >boxes
	is '5x3 1,1 3,1 4' boxes
	sed 's/width="8" height="16"/width="2" height="16"/' boxes | refused 'no upright rectangle of whole tiles'
}

@test "the floor round a Tiled maze is no way round" {
	rows '  S G  ' ' # # # ' ' # # # ' ' # # # ' ' #   # ' ' ##### ' '       ' | as_tmx 9 0 >padded
	is '7x7 2,0 4,0 10' padded
	sed 's/Level/walls/' padded | is '7x7 2,0 4,0 10'
}

@test "a Tiled layer may be in base64, zlib, tags or JSON" {
	local packed=eJxjZGBgYMSCkQE2eRAGAAG8AA0=
	local plain
	plain=$(for tile in 1 1 1 1 1 1 0 0 0 1 1 1 1 1 1; do printf '%b' "\\0$tile\\0\\0\\0"; done | base64)
	tmx "<layer><data encoding=\"base64\">" "$plain" '</data></layer>' "$ENDS" | is "$ACROSS"
	tmx "<layer><data encoding=\"base64\" compression=\"zlib\">$packed</data></layer>" "$ENDS" | is "$ACROSS"
	tmx "<layer><data encoding=\"base64\" compression=\"zstd\">$packed</data></layer>" | refused 'not with zlib'
	tmx '<layer><data>' "$(printf '<tile gid="1"/>%.0s' {1..6})<tile/><tile/><tile/>" \
		"$(printf '<tile gid="1"/>%.0s' {1..6})</data></layer>" "$ENDS" | is "$ACROSS"
	jq -n --arg data "$packed" '{orientation: "orthogonal", width: 5, height: 3, tilewidth: 8, tileheight: 8, layers: [
		{type: "group", layers: [{type: "tilelayer", encoding: "base64", compression: "zlib", data: $data}]},
		{type: "tilelayer", visible: false, data: [range(15) | 1]},
		{type: "objectgroup", offsetx: 8, objects: [{name: "start", x: 4, y: 12}, {type: "goal", x: 20, y: 12}]}]}' |
		is "$ACROSS"
}
