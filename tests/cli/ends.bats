#!/usr/bin/env bats
# --start and --goal on mazes that are loaded.

load helpers

MAZE=$DATA/foreign/chars.txt
MAP=$DATA/foreign/terrain.map

@test "each option replaces its own end and keeps the other" {
	same "$(facts --start 3,3 "$MAZE")" '7x5 3,3 5,3 6'
	same "$(facts --goal 3,3 "$MAZE")" '7x5 1,1 3,3 4'
	same "$(facts --from chars --start 5,1 --goal 5,1 "$MAZE")" '7x5 5,1 5,1 0'
}

@test "goals repeat, and the route goes to the nearest" {
	same "$(facts --goal 5,1 --goal 1,3 "$MAZE")" '7x5 1,1 5,1;1,3 2'
}

@test "names stand for open positions" {
	same "$(facts --start top-right --goal bottom-left "$MAZE")" '7x5 5,1 1,3 6'
	same "$(facts --start top-left --goal bottom-right "$MAP")" '5x4 0,0 4,3 7'
	same "$(facts --start center --goal farthest "$MAZE")" '7x5 3,3 5,3 6'
	same "$(facts --start random --goal random "$MAP")" \
		"$(facts --start random --goal random "$MAP")"
}

@test "every command refuses an end in a wall or outside" {
	local command
	for command in $FILTERS maze-play 'py_maze -l'; do
		# shellcheck disable=SC2086
		fails 3 '--start 0,0 is in a wall' $command "$MAZE" --start 0,0
		# shellcheck disable=SC2086
		fails 3 '--goal 7,1 is outside the maze, which runs from 0,0 to 6,4' \
			$command "$MAZE" --goal 7,1
	done
	fails 3 '--start -1,1 is outside' maze-solve --start=-1,1 "$MAZE"
	fails 2 --start maze-solve --start 1 "$MAZE"
}

@test "a map needs both ends" {
	fails 3 'where the maze ends' maze-solve --start 0,0 "$MAP"
	fails 3 'give --start' maze-solve --goal farthest "$MAP"
}

@test "moved ends are saved, drawn, and drop a route that they leave behind" {
	maze-solve "$DATA/format-1/plain.txt" >solved
	maze-solve --start 1,3 --goal 5,1 solved >moved
	contains "$(cat moved)" "$(rows '# maze.start: 1 3' '# maze.goal: 5 1')"
	maze-render --start 1,3 --goal 5,1 solved >picture
	contains "$(cat picture)" '*S'
	omits . cat picture
	same "$(facts picture)" "$(facts moved)"
}
