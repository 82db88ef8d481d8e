#!/usr/bin/env bats
# A maze in fog, and what maze-play adds to the original's game.

load helpers
load game
load tmux

first_picture() {
	sed -n '/^start/,/^end/p' | awk '!done; /^end/ { done = 1 }'
}

fog() {
	keys q maze-play -m fog "$@" | first_picture
}

@test "fog follows --seed, else the maze's seed, else chance" {
	maze-gen --seed 1 >maze
	first=$(fog maze)
	contains "$first" ░
	same "$(fog --seed 1 maze)" "$first"
	second=$(fog --seed 2 maze)
	differ "$first" "$second"
	same "$(keys yq py_maze --seed 1 -m fog | sed '1,/y\/n/d' | first_picture)" "$first"
	grep -v seed maze >bare
	first=$(fog bare)
	second=$(fog bare)
	differ "$first" "$second"
}

@test "the exit scores its worth in both commands, and a quit scores nothing" {
	small_maze >maze
	run -0 keys 'y sddsss' py_maze -m fog --load maze
	contains "$output" 'moves 0   worth 100'
	contains "$output" 'moves 0   worth 80'
	contains "$output" $'Moves: 6\nScore: 80\n\n'
	contains "$(keys sq maze-play -m fog maze)" 'Score: 0'
	same "$(keys ' hsddsss' maze-play -m fog --result - maze | tail -n 1 | jq .score)" 60
}

@test "only maze-play has the guessing game, and it takes no maze" {
	for command in py_maze maze-gen; do
		fails 2 "(choose from 'plain', 'chase', 'quest', 'fog'" "$command" -m guess
		omits guess "$command" --help
	done
	fails 2 'reads no maze' maze-play -m guess maze
	same "$(maze-gen -s 1 -m fog | sed '/^# maze.mode: fog$/d')" "$(maze-gen -s 1)"
}

@test "maze-play compares a win with the fewest moves, and py_maze does not" {
	small_maze >maze
	contains "$(keys sddsss maze-play maze)" 'Fewest possible: 6 (a perfect run)'
	contains "$(keys swsddsss maze-play maze)" 'Fewest possible: 6 (you took 2 more)'
	omits Fewest keys sq maze-play maze
	contains "$(keys ysddsss py_maze --load maze)" $'Moves: 6\n\n'"$ANY_KEY"
}

@test "on a terminal py_maze keeps a fog maze hidden, and the game is won" {
	open_terminal 80 24
	enter 'py_maze -d easy --seed 2024 -m fog --stats'
	await '(y/n):'
	shows 'hidden in fog'
	shows 'difficulty'
	omits '*' screen
	type_keys 'y '
	await 'worth 80'
	shows ▒
	type_keys "$(maze-gen -d easy --seed 2024 | route_keys)"
	await 'Score: 80'
}

@test "a terminal's shifted arrow runs in maze-play alone" {
	small_maze >maze
	open_terminal 80 24
	enter 'maze-play --no-record maze'
	await 'moves 0'
	press S-Down
	await 'moves 5'
	type_keys q
	await 'ready>'
	enter 'py_maze --load maze'
	await '(y/n):'
	type_keys y
	await 'moves 0'
	press S-Down q
	await 'Moves: 0'
}
