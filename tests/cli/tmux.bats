#!/usr/bin/env bats
# Whole games on a real terminal.

load helpers
load game
load tmux

# start COMMAND MODE: plays the file `maze` with py_maze, or piped to maze-play.
start() {
	if [[ $1 == py_maze ]]; then
		enter "py_maze --load maze -m $2 --chase-speed ${3-0}; echo \"status \$?\""
		await '(y/n):'
		type_keys y
	else
		enter "cat maze | maze-play --style ascii -m $2 --chase-speed ${3-0}; echo \"status \$?\""
	fi
	await 'moves 0'
}

back_at_the_shell() {
	await $'status 0\nready>'
	cursor_is shown
}

# every_ending COMMAND MODE KEYS TALLY
every_ending() {
	start "$1" "$2"
	cursor_is hidden
	type_keys "$3"
	await "$ANY_KEY"
	shows '🎉 Congratulations! You solved the maze! 🎉'
	shows "$4"
	press Space
	back_at_the_shell

	start "$1" "$2"
	press Down q
	back_at_the_shell
	shows 'Thanks for playing!'
	shows 'Moves: 1'

	start "$1" "$2"
	press C-c
	back_at_the_shell
	shows $'to quit.\n\nGoodbye!\nstatus 0'
}

@test "plain mode is won, quit and interrupted in both commands" {
	maze-gen -d easy --seed 2024 >maze
	open_terminal 80 24
	for command in py_maze maze-play; do
		every_ending "$command" plain "$(route_keys <maze)" 'Moves: 34'
	done
}

@test "chase mode is won, quit, interrupted and lost by standing still" {
	maze-gen -d easy --seed 2024 >maze
	open_terminal 80 24
	for command in py_maze maze-play; do
		every_ending "$command" chase "$(route_keys <maze)" 'Outcome: reached the exit'
	done
	shaft 5 >maze
	for command in py_maze maze-play; do
		start "$command" chase 5
		type_keys sss
		await $'Outcome: caught by the chaser\n\n'"$ANY_KEY"
		shows $'to quit.\n\n💀 Caught! The chaser reached you. 💀'
		press C-c
		back_at_the_shell
		shows "$ANY_KEY"$'\n\nGoodbye!'
	done
}

@test "quest mode is won, quit and interrupted in both commands" {
	quest_maze | maze-solve -f json >maze
	open_terminal 80 24
	for command in py_maze maze-play; do
		every_ending "$command" quest ssswwddddsss $'Collected: 1 of 1\nItems: 1 of 1'
	done
}

@test "a fitted maze fills the screen, and no ending scrolls it" {
	open_terminal 80 24
	enter 'py_maze --seed 1'
	await '(y/n):'
	type_keys ys
	await 'moves 1'
	row_is 1 start
	row_is 24 "$CONTROLS"
	type_keys q
	await_row 24 'ready>'
	row_is 1 start
	shows 'end 6 rows below'
}

@test "a resize redraws with no key, and leaves nothing of a wrapped line" {
	shaft 18 >maze
	open_terminal 80 24
	start maze-play plain
	resize 80 12
	await_row 9 'end 12 rows below'
	await_row 11,12 $'\n'"$CONTROLS"
	resize 50 30
	await_row 25 "'q' to quit."
	resize 60 30
	await_row 24,30 "$CONTROLS"
	await_row 21 end
	row_is 1 start
}

@test "fitted to a narrow screen, a maze shows whole above its wrapped lines" {
	open_terminal 40 24
	enter 'py_maze -w 60 -H 60 -m quest -c 9 --seed 1'
	await 'y/n'
	type_keys y
	await_row 21,24 "items 0/3

Use arrow keys or WASD to move. 'h' for
a hint, 'n' for the guide, 'q' to quit."
	row_is 1 start
	row_is 19 end
}

@test "a maze wider than the screen scrolls sideways, in any style" {
	save "* $(repeat 99 '*')" "*$(repeat 99 ' ')*" "$(repeat 99 '*') *" >maze
	open_terminal 62 10
	enter 'maze-play --style box maze'
	await 'moves 0'
	type_keys "s$(repeat 50 d)"
	await_row 2,4 "$(repeat 62 ─)"$'\n'"$(repeat 31 ' ')o"$'\n'"$(repeat 62 ─)"
}

@test "Ctrl+Z gives a pipeline's terminal to the shell, and fg repaints" {
	small_maze >maze
	open_terminal 80 24
	enter 'cat maze | maze-play --style ascii'
	await 'moves 0'
	press s C-z
	await 'Stopped'
	await 'ready>'
	cursor_is shown
	enter fg
	await_row 1,3 $'start\n* ***\n*o  *'
	await_row 10,24 "$CONTROLS"
	cursor_is hidden
	type_keys d
	await 'moves 2'
}
