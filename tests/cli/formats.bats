#!/usr/bin/env bats
# Files of format 1 must open whole in every release. Add samples to
# tests/data/format-1, and never change those that are there.

load helpers

SAMPLES=$DATA/format-1

@test "the plain samples open whole" {
	local file
	for file in "$SAMPLES"/plain.{txt,json}; do
		same "$(facts "$file")" '7x7 1,0 5,6 10'
		py_maze -l "$file" -o - | cmp - "$SAMPLES/plain.txt"
		py_maze -l "$file" -f json | cmp - "$SAMPLES/plain.json"
	done
}

@test "the samples with rooms open whole" {
	maze-render -f json "$SAMPLES/rooms.txt" | cmp - "$SAMPLES/rooms.json"
	maze-render -f save "$SAMPLES/rooms.json" | cmp - "$SAMPLES/rooms.txt"
	same "$(jq '.rooms | length' "$SAMPLES/rooms.json")" 2
}

@test "the samples whose route is a picture open whole" {
	maze-render -f json "$SAMPLES/reveal.txt" | cmp - "$SAMPLES/reveal.json"
	maze-render -f save "$SAMPLES/reveal.json" | cmp - "$SAMPLES/reveal.txt"
	jq -e .solution_is_picture "$SAMPLES/reveal.json"
}

@test "the samples that carry everything are drawn whole" {
	local file
	for file in "$SAMPLES"/everything.{txt,json}; do
		same "$(maze-render "$file" 2>&1)" "$(rows start \
			'******* ' \
			'*& .@S* ' \
			'***.*** ' \
			'*..#*$* ' \
			'*.*** * ' \
			'*G    G ' \
			'******* ' end \
			'cells 56   open 25   dead ends 3   junctions 3' \
			'longest corridor 7   solution 8   solution share 36%   difficulty 54')"
	done
}

@test "either spelling of everything gives the other, byte for byte" {
	local file
	for file in "$SAMPLES"/everything.{txt,json}; do
		maze-stats -f text "$file" | cmp - "$SAMPLES/everything.txt"
		maze-stats -f json "$file" | cmp - "$SAMPLES/everything.json"
	done
}

@test "py_maze's text save keeps the seed and ends, and no route, quest or measurements" {
	grep -vE '^# maze\.(door|box|guide|solution|stats):' "$SAMPLES/everything.txt" >want
	py_maze -l "$SAMPLES/everything.json" -m quest -S --stats -o - | cmp - want
}

@test "JSON's entrance and exit are never read back" {
	same "$(jq '.entrance = [3, 1] | .exit = [1, 3]' "$SAMPLES/plain.json" | facts)" \
		'7x7 1,0 5,6 10'
}

@test "comments and keys from a later release are skipped" {
	sed $'1a\\\n# maze.portal: 1 1' "$SAMPLES/plain.txt" | py_maze -l - -f json |
		cmp - "$SAMPLES/plain.json"
	jq '.portals = [{"at": [1, 1]}]' "$SAMPLES/plain.json" | py_maze -l - -o - |
		cmp - "$SAMPLES/plain.txt"
}

@test "an empty quest survives both spellings" {
	jq '.quest = {}' "$SAMPLES/plain.json" | maze-solve -f text >save
	contains "$(cat save)" '# maze.quest: empty'
	same "$(maze-solve -f json save | jq -c .quest)" '{"doors":[],"boxes":[],"guide":null}'
}
