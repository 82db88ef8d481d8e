#!/usr/bin/env bats
# Quests, rooms, ends at the sides and exports, across grids, floors and wrap.
# tests/unit/dungeons.c checks the mazes themselves.

load helpers

KINDS=('--floors 3' '--wrap both' '--grid hex --floors 2' '--grid triangle --wrap x'
	'--grid octagon' '--grid cairo' '--grid voronoi' '--grid polar' '--grid weave --floors 2')

# dungeon KIND [OPTION...]
dungeon() {
	local options
	read -ra options <<<"$1"
	maze-gen -s 1 -d hard --rooms 4 --locked "${options[@]}" "${@:2}"
}

# Prints the value of one attribute for each object of a type in a Tiled map.
of_objects() {
	sed -n "s/.* type=\"$1\".* $2=\"\([^\"]*\)\".*/\1/p" "$3" | xargs
}

@test "a seed keeps its dungeon" {
	local kind
	same "$(for kind in "${KINDS[@]}" '--symmetry mirror' '--symmetry rotate' '-A cave --rooms 0'; do
		dungeon "$kind" -n 5 -b 0.5 -c 2
	done | sha256 | cut -c 1-16)" a2a2cead40ffe893
}

@test "a quest on any grid is solved, graded, drawn, and won by an agent" {
	local kind
	for kind in "${KINDS[@]}"; do
		dungeon "$kind" -b | maze-solve >maze
		maze-solve --check --strict maze >verdict
		contains "$(maze-solve --route shortest maze | maze-solve --check 2>&1)" locked
		same "$(maze-render maze | tr -cd '#&@' | fold -w 1 | LC_ALL=C sort | xargs)" '# # # & & & @'
		sed -n 's/^# maze.solution: //p' maze | tr ' ' '\n' >moves
		same "$(maze-play --agent json maze <moves | tail -n 1 | jq -c '[.outcome, .items]')" '["won",3]'
		same "$(maze-render -f graph maze | jq -c '[.nodes[] | .door // empty] | sort')" '[1,2,3]'
	done
}

@test "a quest is laid in a loaded maze on any grid, and its guide knows the way" {
	maze-gen -s 1 --grid hex --floors 2 >maze
	contains "$(printf nq | maze-play -m quest maze)" 'items 0/3'
	same "$(printf q | maze-play -m quest maze -f json 2>/dev/null | tail -n 1 | jq '.quest.doors | length')" 3
}

@test "doors and rooms name their floors, and bad ones are refused" {
	dungeon '--floors 2' >maze
	maze-render -f json maze >document
	same "$(jq -c '[.quest.doors[0], .rooms[0].cells[0]] | map(length)' document)" '[4,3]'
	fails 3 'on a floor that the maze lacks' maze-solve <(sed '1a# maze.door: 1 1 2 1' maze)
	fails 3 "should read '# maze.box: X Y [FLOOR] ITEM'" maze-solve <(sed '1a# maze.box: 1 1' maze)
	fails 3 'gives no cells inside the maze' maze-solve <(sed '1a# maze.room: 1,1,2' maze)
	fails 3 'the item 0' maze-solve <(jq '.quest.doors[0][3] = 0' document)
	fails 3 'outside the maze' maze-solve <(jq '.quest.boxes[0][2] = 2' document)
	fails 3 'not an (x, y, item) cell' maze-solve <(maze-gen -m quest -f json | jq '.quest.doors = [[1, 1, 0, 1]]')
}

@test "a square maze records its rooms, which py_maze skips" {
	maze-gen -s 1 --rooms 2 >maze
	maze-render -f json maze >document
	same "$(jq '. as $m | [.rooms[].corners as [[$l, $t], [$r, $b]] |
		$m.grid[$t:$b + 1][][$l:$r + 1][]] | length > 17 and (any | not)' document)" true
	same "$(grep -c '^# maze.room: [0-9]*,[0-9]* [0-9]*,[0-9]*$' maze)" 2
	jq -S . document | maze-render -f save | cmp - maze
	py_maze --load maze -q | cmp - <(maze-render maze)
	fails 2 'its rooms' py_maze --load maze --save maze
}

@test "a note of one's own called rooms stays, whatever it holds" {
	local value
	for value in 3 '"many"' '[]' '[1, 2.50]' '[{"corners": [[1, 1], [3, 3]], "name": "hall"}]' \
		'[{"corners": [[1, 1], [99, 99]]}]' '[{"cells": [[1, 1]]}]'; do
		maze-gen -s 1 -f json | jq -c ".rooms = $value" >document
		same "$(maze-solve -f text document | maze-render -f json | jq -c .rooms)" "$(jq -c .rooms document)"
		omits maze.room maze-render -f save document
		maze-gen -s 1 --rooms 2 --note "rooms=$value" | maze-render -f json | maze-solve >both
		same "$(jq '.["maze.rooms"] | length' both)" 2
		same "$(jq 'has("rooms")' both)" true
	done
	contains "$(maze-gen | sed '1a# maze.room: the hall' | maze-solve)" 'maze.room: the hall'
}

@test "more rooms than a note could hold go through both spellings" {
	maze-gen -s 1 -w 800 -H 800 --rooms 60000 >maze
	maze-render -f json maze | maze-render -f save | cmp - maze
}

@test "an end at a side is a gap in its middle" {
	local kind
	same "$(maze-gen -s 1 --start left --goal right | facts | cut -d ' ' -f 2,3)" '0,11 18,11'
	same "$(maze-gen -s 1 -A eller --start bottom --goal top | facts | cut -d ' ' -f 2,3)" '9,22 9,0'
	same "$(maze-gen -s 1 -w 6 -H 6 --symmetry rotate --start left --goal right | facts | cut -d ' ' -f 2,3)" '0,7 12,5'
	same "$(maze-gen -s 1 --shape diamond -w 9 --start top --goal left | facts | cut -d ' ' -f 2,3)" '9,0 0,9'
	for kind in hex triangle octagon cairo voronoi polar weave; do
		maze-gen -s 1 --grid "$kind" -d hard --start right --goal left >maze
		same "$(maze-render -f graph maze | jq '[.nodes[] | .x, .y] as $all | .nodes as $n |
			([$n[].x] | [min, max]) as [$l, $r] | ([$n[].y] | (min + max) / 2) as $middle |
			$n[.graph.start] as $s | $n[.graph.goals[0]] as $g |
			$s.x > $r - 20 and $g.x < $l + 20 and ([$s.y, $g.y] | all(. - $middle | fabs < 35))')" true
		maze-render -f save maze --start right --goal left | cmp - maze
	done
	same "$(maze-gen --floors 2 -w 3 -H 3 --start left --goal top -f json |
		jq -c '[.start, .goals[0], (.grid.cells | (.[1][0] / 8 | floor) % 2, .[3][1] % 2)]')" '[[0,1,0],[1,0,1],1,1]'
	fails 2 '--start names an edge that wraps' maze-gen --wrap x --start left
}

@test "in a finished maze, a side is its gap or else the floor nearest its middle" {
	maze-gen -s 1 >maze
	same "$(facts maze --start bottom --goal left | cut -d ' ' -f 2,3)" '17,22 1,11'
}

@test "an inverted shape or text is a hole in a whole maze" {
	local options
	for options in --shape=heart --text=Bob; do
		maze-gen -s 1 -d hard "$options" --invert -f json >document
		same "$(jq -c '.grid | [.[1][1], .[-2][-2], (.[1:-1] | map(.[1:-1] | map(select(.)) | length) | max > 20)]' document)" \
			'[false,false,true]'
		same "$(maze-stats --all -f json document | jq .stats.unreachable)" 0
	done
	maze-gen -s 1 --grid hex --shape hexagon --invert -w 15 -H 15 -f json >document
	same "$(jq -c '.grid.cells | [.[0][0] != null, .[7][7] != null]' document)" '[true,false]'
}

@test "a picture letters its links in pairs, explains them, and counts floors from 1" {
	maze-gen -s 1 -w 30 -H 30 --floors 2 --wrap x -A kruskal >maze
	maze-render -f svg maze | sed -n 's/.*>\(.*\)<\/text>/\1/p' >labels
	same "$(grep Floor labels | xargs)" 'Floor 1 Floor 2'
	same "$(grep -c 'to the same letter' labels)" 3
	maze-render -f svg --legend '' --no-marks --floor-label '' maze | sed -n 's/.*>\(.*\)<\/text>/\1/p' >labels
	same "$(LC_ALL=C sort labels | uniq -c | awk '{ print $1 }' | sort -u)" 2
	contains "$(xargs <labels)" 'aa aa'
	contains "$(maze-render -f svg --legend ,,,,hoch,runter, maze)" '>runter<'
	maze-gen -s 1 -w 4 -H 4 --floors 2 | maze-render --style ascii >picture
	contains "$(cat picture)" 'FLOOR 2'
	same "$(sed '$d' picture | grep -o '[<>]A' | LC_ALL=C sort | xargs)" '<A >A'
	need pdftotext
	contains "$(dungeon '--floors 2' | maze-render -f pdf | pdftotext - -)" 'down to the same letter'
}

small() {
	rows '# py_maze save 2' '# maze.grid: square width=3 height=1 floors=2 wrap=x' \
		'# maze.start: 1 0 0' '# maze.goal: 1 0 1' '0a 09 12' '' '02 0a 28'
}

@test "squares with floors and wrap are positions in an array" {
	same "$(small | maze-render -f csv)" "$(rows 1,1,1,2,1,1,1 8,0,0,0,1,5,8 1,1,1,1,1,1,1 '' \
		1,1,1,1,1,1,1 1,0,0,3,0,6,1 1,1,1,1,1,1,1)"
	small | maze-solve | maze-render -f npy >array
	contains "$(head -c 128 array | tail -c 118)" "'shape': (1, 2, 3, 7)"
	same "$(tail -c 35 array | od -An -tu1 -v | xargs | cut -d ' ' -f 1-7,22-28)" '8 4 4 4 1 5 8 1 0 0 3 4 6 1'
	fails 0 'does not show stairs that lie under an end' maze-render -f csv --goal 2,0,1 <(small)
}

@test "on other grids an array has each cell's open sides" {
	maze-gen -s 1 --grid hex --floors 2 -w 5 -H 4 >maze
	same "$(maze-render -f csv maze | grep .)" "$(maze-render -f json maze | jq -r '.grid.cells[] | join(",")')"
	same "$(maze-render -f csv maze | sed -n '5p' | wc -c | xargs)" 1
	cat maze maze | maze-solve | maze-render -f npy >array
	contains "$(head -c 128 array | tail -c 118)" "'<u2', 'fortran_order': False, 'shape': (2, 2, 4, 5)"
	same "$(tail -c 80 array | od -An -tu1 -v | jq -sc '[_nwise(2) | .[0] + 256 * .[1]] |
		[map(. % 4096), (map(select(. >= 16384)) | length), (first, last | . / 4096 | floor)]')" \
		"$(maze-solve -f json maze | jq -c '[(.grid.cells | flatten), (.solution | length), 5, 6]')"
	same "$(maze-gen -s 1 --rings 2 | maze-render -f csv | head -n 1 | jq -Rc 'split(",") | map(tonumber / 4096 | floor)')" \
		'[2,0,0,0,0,0]'
	fails 3 'another grid or number of floors' maze-render -f npy maze <(maze-gen --grid hex -w 5 -H 4)
}

@test "an export that would read back as another maze is refused" {
	local format
	for format in csv npy tmx; do
		maze-gen -s 1 --wrap both | maze-render -f "$format" >wrapped
		fails 3 'cannot be read back' maze-solve wrapped
		maze-gen -s 1 --floors 2 | maze-render -f "$format" >floors
		fails 3 'it looks like' maze-solve floors
	done
}

@test "a Tiled map has a group for each floor, and stairs that refer to each other" {
	dungeon '--floors 3' | maze-render -o map.tmx
	same "$(sed -n 's/ <group name="\([^"]*\)".*/\1/p' map.tmx | xargs)" 'Floor 1 Floor 2 Floor 3'
	same "$(grep -c '<layer name="walls"' map.tmx)" 3
	same "$(of_objects room width map.tmx | wc -w | xargs)" 4
	sed -n 's/.* id="\([0-9]*\)".*type="stairs".*value="\([0-9]*\)".*/\1 \2/p' map.tmx | sort -n >pairs
	same "$(awk '{ print $2, $1 }' pairs | sort -n)" "$(cat pairs)"
	same "$(of_objects door gid map.tmx | tr ' ' '\n' | sort -n | xargs)" '6 7 8'
	same "$(of_objects box gid map.tmx | tr ' ' '\n' | sort -n | xargs)" '15 16 17'
	[ -s maze-tiles.png ]
	[ -s maze-marks.png ]
}

@test "on other grids a Tiled map has each wall once, and closed rooms" {
	local kind
	# Three hexagons in a row have 16 sides, of which two are passages and two gaps.
	rows '# py_maze save 2' '# maze.grid: hex width=3 height=1' '# maze.start: 0 0' '# maze.goal: 2 0' \
		'# maze.room: 0,0 1,0' '22 12 14' | maze-render -f tmx >map.tmx
	same "$(sed -n 's/.*polyline points="\([^"]*\)".*/\1/p' map.tmx | awk '{ n += NF - 1 } END { print n }')" 12
	same "$(sed -n 's/.*polygon points="\([^"]*\)".*/\1/p' map.tmx | wc -w | xargs)" 10
	for kind in "${KINDS[@]}"; do
		dungeon "$kind" | maze-solve | maze-render -f tmx >map.tmx
		same "$(grep -c 'type="room"' map.tmx)" 4
		sed -n 's/.*<object id="\([0-9]*\)".*/\1/p' map.tmx | sort -n >ids
		same "$(uniq ids | wc -l)" "$(wc -l <ids)"
		(($(tail -n 1 ids) < $(sed -n 's/.*nextobjectid="\([0-9]*\)".*/\1/p' map.tmx))) || false
	done
}

@test "the manual has the table of traits, and maze-gen keeps to it" {
	local row cells column
	local columns=(--grid=hex --floors=2 --wrap=x --mask=mask --shape=circle --text=O --symmetry=mirror --straight)
	"$MAZE_BUILD/tools/traits" >table
	same "$(sed -n '/^  *grid floors/,/^\.Ed/p' "$BATS_TEST_DIRNAME/../../man/maze-gen.1" | sed '$d')" "$(cat table)"
	rows ...... ...... ...... ...... >mask
	while IFS= read -r row; do
		read -ra cells <<<"${row:20}"
		read -ra row <<<"${row:0:20}"
		for column in "${columns[@]}"; do
			[[ ${#row[@]} == 2 || $column != "${row[0]}"=* ]] || row=("$column")
		done
		for column in "${!columns[@]}"; do
			case ${cells[column]} in
			yes) maze-gen -s 1 "${row[@]}" "${columns[column]}" >maze ;;
			no) fails 2 'does not go with' maze-gen "${row[@]}" "${columns[column]}" ;;
			esac
		done
	done < <(sed 1d table)
}

@test "what the help says of carvers holds on every grid" {
	local kind carver options
	for kind in '' "${KINDS[@]}"; do
		read -ra options <<<"$kind"
		for carver in backtracker hunt-and-kill growing-tree prim true-prim; do
			maze-gen -s 1 -n 40 -d hard "${options[@]}" -A "$carver" | maze-stats -f json |
				jq -s 'map(.stats) | { dead: (map(.dead_ends) | add), route: (map(.solution) | add) }'
		done >figures
		same "$kind $(jq -sc --arg kind "$kind" '. as [$back, $hunt, $tree, $prim, $true] | [
			$back.dead < $prim.dead * 0.6, $back.route > $tree.route, $tree.route > $prim.route,
			$true.dead > $prim.dead, $hunt.dead < $prim.dead * 0.6 or ($kind | contains("weave"))
		] | all' figures)" "$kind true"
	done
}
