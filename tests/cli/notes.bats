#!/usr/bin/env bats
# Notes, modes and a player's walk, on their way through the filters.

load helpers

tiny() {
	maze-gen -s 1 -w 2 -H 2 "$@"
}

# The keys of a document that are a user's own.
notes_of() {
	jq -cS 'del(.py_maze, .seed, .entrance, .exit, .collectibles, .solution, .stats, .grid)'
}

with_comments() {
	tiny | sed 2q
	rows "$@"
	tiny | sed 1,2d
}

@test "a key and a comment go through every filter, in both spellings" {
	local filter
	tiny -f json | jq -c '.id = 7' >keyed
	with_comments '# author: Ann' '# for Friday' >commented
	for filter in 'maze-solve -f text' 'maze-stats -f text' 'maze-render -f save'; do
		same "$($filter keyed | grep '^# id')" '# id: 7'
		same "$($filter commented | sed -n 3,4p)" $'# author: Ann\n# for Friday'
	done
	for filter in $FILTERS; do
		same "$("$filter" -f json keyed | notes_of)" '{"id":7}'
		same "$("$filter" -f json commented | notes_of)" '{"author":"Ann","comments":["for Friday"]}'
	done
}

@test "any JSON note comes back from a text save unchanged" {
	tiny -f json | jq -c '. + {
		a: "7", b: "true", c: "\"7\"", d: "\"hi\"", e: "", f: " x ", g: "a\nb\u001b[31m\u202e",
		h: [1, {i: null}], j: false, k: null, l: 1.5, m: "[1, 2]", n: "é", o: "NaN", p: "007",
		"two words": 1, "": 2, "maze.start": "3 3", "maze.note": 3, "a\nb": 4, mode: {},
		comments: ["", "seed: 9", "k: v", "z: v", "py_maze save 1", " x", "a\rb", "maze.goal: 1 1"]}' >want
	maze-render -f save want >text
	same "$(maze-render -f json text | notes_of)" "$(notes_of <want)"
	same "$(facts text)" "$(tiny | facts)"
	same "$(maze-render -f json text | jq .seed)" 1
	omits $'\e' cat text
	maze-render -f save text | cmp - text
}

@test "a number keeps every digit" {
	tiny -f json | sed 's/^{/{"id": 12345678901234567890123, "v": 1.10, "e": 1e400, /' >in
	contains "$(maze-solve -f text in | maze-render -f json)" '"id": 12345678901234567890123, "v": 1.10, "e": 1e400, '
}

@test "any comment comes back from JSON unchanged, and text stays text" {
	with_comments '# a: 007' '# b: 1.10' '# c: NaN' '# d: [NaN]' '# e: "q"' '# f: 1234567890123456' '# g:' \
		'# a: again' '# grid: 5' '# mode: fog' '#' '# http://x' '# maze.later: 1' '# maze.note: oops' >want
	maze-render -f json want >document
	same "$(jq -c '[.a, .b, .c, .d, .e, .f, .g, .mode]' document)" '["007","1.10","NaN","[NaN]","\"q\"","1234567890123456","",null]'
	same "$(maze-render -f save document | grep -v oops)" "$(grep -v oops want)"
	same "$(jq -r '.comments[-1]' document)" 'maze.note: oops'
}

@test "a comments key of another kind is kept beside plain comments" {
	with_comments '# maze.note: "comments": 5' '# hello' >in
	same "$(maze-render -f json in | maze-render -f save | maze-render -f json | notes_of)" '{"comments":5,"maze.comments":["hello"]}'
}

@test "the last of a repeated key counts" {
	same "$(tiny -f json | sed 's/^{/{"id": 1, "id": 2, /' | maze-render -f save | grep '^# id')" '# id: 2'
}

@test "comments above each header stay with their maze, and so do those below each" {
	local id
	for id in 1 2 3; do rows "# id: $id" && tiny; done >above
	for id in 1 2 3; do tiny && rows "# id: $id"; done >below
	same "$(maze-solve -f json above | jq -sc 'map(.id)')" '[1,2,3]'
	same "$(maze-solve -f json below | jq -sc 'map(.id)')" '[1,2,3]'
}

@test "a note past the limit is dropped with a warning, and the others are kept" {
	tiny -f json | jq -c '.blob = [range(200000)] | .id = 7' >big
	fails 0 'limit of 1 MiB or 10,000 notes' maze-solve big
	same "$(notes_of <out)" '{"id":7}'
	fails 2 'holds more than a save would keep' maze-solve big -o big
	{ tiny && seq -f '# n%g: 1' 10001; } >many
	fails 0 '10,000 notes' maze-solve many
	same "$(grep -c '^# n' out)" 10000
}

@test "py_maze drops notes, as the original does" {
	with_comments '# author: Ann' | py_maze -l - -o - | cmp - <(tiny)
}

@test "--note numbers the mazes that are written" {
	same "$(maze-gen -s 5 -n 2 -A eller --note id=%d --note 'name=lv %03d, 5%%' --note 'p=5%%' -f json | jq -sc 'map([.id, .name, .p])')" \
		'[[1,"lv 001, 5%","5%%"],[2,"lv 002, 5%","5%%"]]'
	same "$(maze-gen -s 1 -n 3 --min-steps 130 --note id=%d -f json | jq -sc 'map(.id)')" '[1,2,3]'
	same "$(tiny --note $'a=x\n# seed: 9' | maze-render -f json | jq -c '[.seed, .a]')" '[1,"x\n# seed: 9"]'
	fails 2 'is not KEY=VALUE' tiny --note id
	fails 2 'is not KEY=VALUE' tiny --note =1
	fails 2 "the key 'grid' has a meaning" tiny --note grid=1
	fails 2 'is not UTF-8' tiny --note $'a=\xff'
}

played_mode() {
	cat >maze
	echo q | maze-play --result result "$@" maze >/dev/null
	jq -r .mode result
}

@test "maze-play follows the mode that maze-gen recorded" {
	local mode
	for mode in plain chase fog quest; do
		same "$(maze-gen -s 1 -m $mode | played_mode)" $mode
		same "$(maze-gen -s 1 -m $mode -A eller -f json | maze-solve -f text | played_mode)" $mode
	done
	same "$(maze-gen -m chase | played_mode -m plain)" plain
	same "$(tiny -f json | jq '.mode = "train"' | played_mode)" plain
}

@test "maze-play passes on the walk, finished or not, with all else that the maze had" {
	tiny --note id=7 -c 1 | maze-stats -f text >maze
	same "$(printf sddasdsss | maze-play -f text maze | grep '^# maze.solution\|unfinished\|^# id')" $'# id: 7\n# maze.solution: SEEWESSS'
	printf sdq | maze-play -f json maze >walked
	same "$(jq -c '[.solution, .solution_unfinished, .stats.solution, (.collectibles | length)]' walked)" '[[[1,0],[1,1],[2,1]],true,6,1]'
	silent maze-render -f save walked -o again
	contains "$(<again)" $'# maze.solution: SE\n# maze.unfinished: true'
	omits unfinished maze-solve again
	contains "$(maze-stats again)" 'solution 6 '
}

@test "a quest that is not played is still passed on" {
	maze-gen -s 1 -m quest -f json >maze
	same "$(echo q | maze-play -m plain -f json maze | jq -c .quest)" "$(jq -c .quest maze)"
}

@test "maze-play writes to a file by its extension, and shows the game as usual" {
	tiny >maze
	contains "$(printf sddsss | maze-play maze -o run.json)" 'Congratulations'
	same "$(jq '.solution | length' run.json)" 7
	fails 2 'maze-play -f text ... | maze-render -o run.svg' maze-play maze -o run.svg
	fails 2 'cannot share an output' maze-play maze -f text --result -
	fails 2 'has no maze to write' maze-play -m guess -f text
	fails 4 'No such file' maze-play maze -o none/run.txt
}

@test "the stored sample of notes opens whole" {
	maze-render -f json "$DATA/format-1/notes.txt" | cmp - "$DATA/format-1/notes.json"
	maze-render -f save "$DATA/format-1/notes.json" | cmp - "$DATA/format-1/notes.txt"
}

@test "a game's maze and result cannot share a file under two names" {
	maze-gen -s 1 >maze
	fails 2 'cannot share an output' maze-play maze -o ./game.json --result game.json
	ln -s game.json link.json
	fails 2 'cannot share an output' maze-play maze -o link.json --result game.json
	echo '{}' >game.json
	fails 2 'cannot share an output' maze-play maze -o link.json --result game.json
	mkdir folder
	printf sq | maze-play maze -o folder/new.json --result new.json >/dev/null
	same "$(jq .moves new.json)" 1
	same "$(jq .py_maze folder/new.json)" 1
}

@test "a user's keys inside the measurements and the quest come through, in either spelling" {
	maze-gen -s 1 -m quest | maze-stats -f json |
		jq -c '.stats.rating = 4.5 | .quest.name = "Cellar" | .quest["my key"] = [1] | .["maze.quest.doors"] = 0' >given
	silent maze-solve given -f text -o save
	contains "$(<save)" $'\n# maze.note: "maze.stats.rating": 4.5\n'
	same "$(maze-stats -f json save | jq -cS 'del(.solution)')" "$(jq -cS 'del(.solution)' given)"
	silent maze-solve given -o given
	same "$(maze-gen -f json | jq '.stats = "easy"' | maze-solve | jq '.["maze.stats"]')" '"easy"'
	omits rating py_maze -l given -f json --stats
}
