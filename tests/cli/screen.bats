#!/usr/bin/env bats
# What the full screen does to a terminal.
# shellcheck disable=SC2154 # pty.bash sets what is read here

load helpers
load game
load pty
load tmux

ENTER='^[?1049h'
LEAVE='^[?1049l'

# play STEP...: from the first frame of the file `maze` on.
play() {
	pty run wait '? keys' "$@" -- maze-play --result result maze
}

@test "a game is on the alternate screen, and its summary on the normal one" {
	play send sddsss wait "$ANY_KEY" send x
	same "${sent:0:8}" "$ENTER"
	contains "$sent" "$LEAVE"$'🎉 Congratulations! You solved the maze! 🎉\n\nTime:'
	lacks "${sent%"$LEAVE"*}" $'\n'
	same "$(count '^[2J' <sent)" 1
	same "$ending" "$CLEAN"
	play send sq
	contains "$sent" "$LEAVE"'Thanks for playing!'
	play send $'\003typed on'
	contains "$sent" "$LEAVE"$'Goodbye!\n^[?25h'
	same "$ending" "$CLEAN"
}

@test "--style, a dumb terminal and keys from a pipe keep the plain screen" {
	pty run wait 'to quit.' send q -- maze-play --style box maze
	lacks "$sent" "$ENTER"
	TERM=dumb pty run wait 'to quit.' send q -- maze-play maze
	lacks "$sent" "$ENTER"
	pty run -- sh -c 'echo q | maze-play maze'
	lacks "$sent" "$ENTER"
}

@test "every fatal signal leaves the alternate screen, in a game and in the menu" {
	local name
	for name in TERM HUP QUIT; do
		play signal "$name"
		same "$ending" "signal $name, restored, 0 unread"
		contains "$sent" "$LEAVE^[0m^[?25h"
	done
	pty run wait Campaign signal TERM -- maze-play
	contains "$sent" "$LEAVE^[0m^[?25h"
	pty run wait Campaign send $'\r\r' wait 'any key' signal INT -- maze-play
	contains "$sent" "$LEAVE"$'Goodbye!\n'
	same "$ending" "$CLEAN"
}

@test "a lost terminal ends a game, a pause and the menu" {
	play hangup
	contains "$(<result)" '"outcome": "quit"'
	play send p wait Paused hangup
	contains "$ending" exit
	pty run wait Campaign send 3 wait Carver hangup -- maze-play
	contains "$ending" exit
}

@test "a suspension gives the screen back, is not timed, and ends in a repaint" {
	play send $'\032' stopped cooked wait "$LEAVE" wait '^[?25h' idle 2000 fg \
		wait "$ENTER" wait '^[2J' wait '? keys' send q
	same "$ending" "$CLEAN"
	jq -e '.time < 2' result
}

@test "no key of a long burst is lost, in a game or on the way to one" {
	play send "$(repeat 3000 $'\e[Bw')q"
	contains "$sent" 'Moves: 6000'
	pty run wait Campaign send $'\r\r\rswsqqq' -- maze-play
	contains "$sent" 'Moves: 3'
}

@test "only changes are written, and an idle screen does not spin" {
	maze-gen -s 1 >maze
	play forget idle 1500 signal TERM
	lacks "$sent" █
	[ "$milliseconds" -lt 500 ]
	play send p wait 'q quits' forget idle 1200 signal TERM
	lacks "$sent" time
	play forget send s wait '()' idle 100 signal TERM
	[ "${#sent}" -lt 150 ]
}

@test "a huge maze costs no more bytes than the screen holds" {
	maze-gen -w 2000 -H 2000 --seed 1 >maze
	play send sh wait '??' send q
	contains "$sent" 'goal ↘'
	[ "${#sent}" -lt 10000 ]
}

@test "without colour, or on a terminal of few, no colour of the 256 is sent" {
	quest_maze >maze
	play send v wait ▼ send q
	lacks "$sent" '8;5;'
	TERM=linux COLOR=1 play send v wait ▼ send q
	lacks "$sent" '8;5;'
	contains "$sent" '37;44m()'
}

@test "a piped maze is played on it, and passed on without it" {
	pty run wait '? keys' send sq -- sh -c 'maze-gen | maze-play -f text | cat >walked'
	contains "$sent" "$ENTER"
	same "$ending" "$CLEAN"
	omits $'\e' cat walked
}

@test "a resize changes the scale, and the shell's screen comes back" {
	maze-gen -s 1 >maze
	open_terminal 80 24
	enter 'echo before; maze-play maze'
	await_row 1 "$(repeat 21 ' ')██()$(repeat 34 █)"
	resize 40 15
	await ▄
	resize 40 12
	await 'goal ↘'
	resize 80 24
	type_keys sq
	await $'before\nThanks for playing!'
	cursor_is shown
}

@test "a lost game can be tried again, and a hint says when there is no way" {
	save '* ***' '*   *' '*****' '*** *' >maze
	pty run wait '? keys' send h wait 'There is no way to a goal.' wait 'Press r to try again.' \
		send r wait 'left 0:02' send sq -- maze-play --limit 2 --result result maze
	same "$(jq -c '[.outcome, .moves]' result)" '["quit",1]'
}

@test "nothing covers a maze that is being studied" {
	pty size 40x12 run wait 'study ' send q -- maze-play --daily -m memory
	lacks "$sent" 'Study it'
}
