#!/usr/bin/env bats
# Bytes, signals and terminal settings, for everything but the full screen.
# shellcheck disable=SC2016 # some lines are for an inner shell
# shellcheck disable=SC2154 # pty.bash sets what is read here

load helpers
load game
load pty

# play STEP...: from the first frame of the file `maze` on.
play() {
	pty run wait 'to quit.' "$@" -- maze-play --style ascii maze
}

@test "the prompt follows the maze and takes one key, with no Enter" {
	pty run wait $'\nend\nseed: 1\n\n'"$PROMPT" forget send N -- py_maze --seed 1
	same "$sent" $'n\nGoodbye!'
	same "$ending" "$CLEAN"
	pty run wait "$PROMPT" send Y wait 'moves 0' send q -- py_maze
	same "$ending" "$CLEAN"
}

@test "the prompt ignores type-ahead, and leaves nothing for the shell" {
	pty send $'y\n' wait y run wait "$PROMPT" forget send $'no thanks\n' -- py_maze
	same "$sent" $'n\nGoodbye!'
	same "$ending" "$CLEAN"
}

@test "an arrow or Ctrl+C at the prompt is a plain goodbye" {
	for key in $'\e[A' $'\003' é; do
		pty run wait "$PROMPT" forget send "$key" -- py_maze
		same "$sent" $'\nGoodbye!'
		same "$ending" "$CLEAN"
	done
}

@test "the prompt is asked again after a suspension" {
	pty run wait "$PROMPT" send $'\032' stopped cooked fg wait "$PROMPT" send n -- py_maze
	same "$ending" "$CLEAN"
}

@test "each key acts as it arrives, and a burst is not left a key behind" {
	play send $'\e[B' wait 'moves 1' send $'\eOC' wait 'moves 2' \
		send $'\e[D\e[A' wait 'moves 4' send SDaw wait 'moves 8' send q
	same "$ending" "$CLEAN"
}

@test "no key of a long burst is lost or echoed" {
	play send "$(repeat 3000 $'\e[Bw')q"
	contains "$sent" 'Moves: 6000'
	lacks "$sent" '[B'
	same "$ending" "$CLEAN"
}

@test "modified arrows, split arrows and a lone Esc" {
	play send $'s\e[1;5D\e[1;5C' wait 'moves 1' send $'d\e[' wait 'moves 2' \
		send C wait 'moves 3' send $'\e' idle 100 send sq
	contains "$sent" 'Moves: 4'
}

@test "Ctrl+S, a slip away from the key for down, does not freeze the screen" {
	play send $'\023s' wait 'moves 1' send q
	same "$ending" "$CLEAN"
}

@test "play addresses rows, with one clear, no newline and the cursor hidden" {
	play send sd wait 'moves 2' send q
	contains "$sent" '^[?25l^[2J^[H^[1;1Hstart^[K^[2;1H*o***^[K'
	contains "${sent%%$'\n'*}" 'moves 2'
	same "$(count '^[2J' <sent)" 1
	same "${sent: -6}" '^[?25h'
}

@test "a frame is one write, and a step into a wall none" {
	need_strace
	pty run wait 'to quit.' send aaaaaaaas wait 'moves 1' send q -- \
		strace -o calls -s 4096 -e trace=write maze-play --style ascii maze
	grep -q '2J.*start.*time.*to quit' calls
	grep -q '\*o  \*.*moves 1' calls
	same "$(grep '^write(1' calls | grep -vc -e 'time ' -e '?25' -e Thanks)" 0
}

@test "an idle game writes only its clock, and does not spin" {
	play forget idle 1500 wait 'moves 0^[K^[11;1H' signal TERM
	lacks "$sent" '*'
	lacks "$sent" 'Use arrow'
	contains "$ending" 'signal TERM,'
	[ "$milliseconds" -lt 500 ]
}

@test "a hint goes by itself, keeps keys typed meanwhile, and does not repeat" {
	play send "$(repeat 20 h)s" wait '*?  *' wait '*   *' wait 'moves 1' send q
	same "$(count '*?' <sent)" 1
}

@test "Ctrl+C and SIGINT say goodbye, with the terminal restored" {
	play send $'\003typed on'
	contains "$sent" $'\nGoodbye!\n^[?25h'
	lacks "$sent" 'Moves:'
	same "$ending" "$CLEAN"
	play signal INT
	contains "$sent" $'\nGoodbye!\n^[?25h'
	same "$ending" "$CLEAN"
}

@test "other fatal signals restore the terminal, and still kill" {
	for name in TERM HUP QUIT; do
		play signal "$name"
		same "$ending" "signal $name, restored, 0 unread"
		same "${sent: -6}" '^[?25h'
	done
	pty run wait "$PROMPT" signal TERM -- py_maze
	same "$ending" 'signal TERM, restored, 0 unread'
}

@test "a lost terminal ends the game, and the result is still written" {
	pty run wait 'to quit.' hangup -- maze-play --style ascii --result result maze
	same "$ending" 'exit 4'
	contains "$(<result)" '"outcome": "quit"'
}

@test "suspension restores the terminal, is not timed, and ends in a repaint" {
	pty run wait 'to quit.' send $'\032' stopped cooked wait '^[?25h' idle 2000 fg \
		wait '^[?25l' wait '^[1;1Hstart' signal TSTP stopped cooked fg \
		wait '^[1;1Hstart' send q -- maze-play --style ascii --result result maze
	same "$ending" "$CLEAN"
	jq -e '.time < 2' result
}

@test "a game sent to the background leaves the terminal alone, and can be killed" {
	play send $'\032' stopped bg stopped cooked signal TERM bg
	same "$ending" 'signal TERM, restored, 0 unread'
}

@test "keys typed past the exit neither dismiss the summary nor reach the shell" {
	play send $'sddssssss ls\n' wait "$ANY_KEY" forget idle 200 send $'\003'
	contains "$sent" "$ANY_KEY"$'\n\nGoodbye!'
	same "$ending" "$CLEAN"
}

@test "a summary waits in silence, and any key ends it" {
	play send sddsss wait "$ANY_KEY"$'\n' forget idle 1100 send $'\e[Amore'
	same "$sent" '^[?25h'
	same "$ending" "$CLEAN"
}

@test "a maze on standard input takes its keys from the terminal" {
	pty run wait 'to quit.' send sq -- sh -c 'maze-gen | maze-play --style ascii'
	contains "$sent" 'Moves: 1'
	same "$ending" "$CLEAN"
}

@test "a dumb terminal gets each changed frame whole, and no escape" {
	TERM=dumb COLOR=1 play send asq
	contains "$sent" $'start\n* ***\n*o  *\n*** *\n*   *\n*** *\nend\n'
	lacks "$sent" '^'
	same "$ending" "$CLEAN"
}

@test "colour is on for a terminal, unless NO_COLOR or --color says no" {
	COLOR=1 pty run -- maze-render maze
	contains "$sent" '^[0;38;5;244m*'
	COLOR=1 play send q
	contains "$sent" '48;5;26mo'
	COLOR=1 pty run -- py_maze -q --color never
	lacks "$sent" '^'
	same "$ending" "$CLEAN"
	pty run -- maze-render maze
	lacks "$sent" '^'
	same "$ending" "$CLEAN"
	pty run -- py_maze -q --color always
	contains "$sent" '^[0;38;5;244m*'
}

@test "a huge maze costs no more bytes than the screen holds" {
	maze-gen -w 1000 -H 1000 --seed 1 >maze
	pty run wait 'to quit.' send sh wait '?' send q -- maze-play --style ascii -m chase maze
	contains "$sent" 'end 1982 rows below'
	[ "${#sent}" -lt 10000 ]
}

# warning OPTION CELLS UNIT SPACE OUTCOME
warning() {
	echo "warning: --$1 $2 needs $(($2 * 2 + 1)) $3 but only $4 are available; $5"
}

@test "a maze is cut down to the terminal, with a warning for each side" {
	pty run -- sh -c 'py_maze -q -w 60 -H 60 2>said'
	same "$(<said)" "$(warning width 60 columns 80 'using 39')
$(warning height 60 rows 19 'using 9')"
	same "$(grep -c '^\*.\{77\}\*$' sent)" 19
}

@test "the fit allows for the rows that the mode's own lines wrap onto" {
	pty size 50x24 run wait "$PROMPT" send y wait '^[19;1Hend^[K' send q -- py_maze -w 60 -H 60
	contains "$sent" "$(warning width 60 columns 50 'using 24')"
	contains "$sent" "$(warning height 60 rows 18 'using 8')"
	pty size 40x24 run -- py_maze -q -w 60 -H 60 -m quest -c 9
	contains "$sent" "$(warning width 60 columns 40 'using 19')"
	contains "$sent" "$(warning height 60 rows 17 'using 8')"
	pty size 70x24 run -- py_maze -q -d hard
	contains "$sent" 'only 19 are available; using 9'
	pty size 70x24 run -- py_maze -q -d hard -m quest
	contains "$sent" 'only 18 are available; using 8'
}

@test "a terminal too small for any maze gets the size asked for" {
	pty size 80x9 run -- py_maze -q -H 5
	contains "$sent" "$(warning height 5 rows 4 'the maze will not fit on screen')"
	same "$(grep -c '^\*' sent)" 11
}

@test "COLUMNS and LINES override the window's size" {
	pty run -- env COLUMNS=21 LINES=50 py_maze -q -w 11
	contains "$sent" "$(warning width 11 columns 21 'using 10')"
	lacks "$sent" --height
	same "$ending" "$CLEAN"
}

@test "redirected output, loaded mazes and maze-gen are never fitted" {
	pty run -- sh -c 'py_maze -q -w 60 -H 60 >big && maze-gen -w 60 -H 60 -o maze'
	same "$ending" "$CLEAN"
	silent cat sent
	same "$(grep -c '^\*.\{119\}\*$' big)" 121
	pty run wait "$PROMPT" send y wait 'end 102 rows below' send q -- py_maze --load maze
	lacks "$sent" warning
	same "$ending" "$CLEAN"
}

@test "the animation clears by itself for each step, and then prints the route" {
	pty run -- env PATH=/nowhere "$BIN/py_maze" --load maze --animate -q
	same "$(count '^[2J^[HSolving...' <sent)" 7
	contains "$sent" $'start\n*~***\n*?  *\n'
	contains "$sent" $'frontier ?   explored ~   solution .\nstart\n*.***'
	same "$(py_maze --load maze --animate -q)" "$(py_maze --load maze --solve -q)"
}

@test "maze-solve animates on the terminal while its output is piped" {
	pty run -- sh -c 'maze-solve --animate maze | cat >solved'
	same "$(count Solving... <sent)" 7
	same "$(<solved)" "$(maze-solve maze)"
}

@test "a quest's walk is animated step by step" {
	quest_maze >maze
	pty run -- sh -c 'maze-solve --route quest --animate maze | cat >solved'
	same "$(count Solving... <sent)" 13
	contains "$sent" $'*~*****\n*?    *\n*~*** *\n*~*   *'
}

@test "an animation with no way through explores all it can" {
	save '* ***' '* * *' '*** *' >maze
	pty run -- py_maze --load maze --animate
	same "$(count Solving... <sent)" 3
	contains "$sent" $'*~***\n*~* *'
	same "$ending" 'exit 5, restored, 0 unread'
}

@test "Ctrl+C kills an animation silently" {
	shaft 900 >maze
	pty run wait Solving... send $'\003' -- py_maze --load maze --animate
	same "$ending" 'signal INT, restored, 0 unread'
	lacks "$sent" py_maze:
}

@test "a game whose maze goes down a pipe is shown on the terminal" {
	pty run wait 'to quit.' send sq -- sh -c 'maze-gen | maze-play --style ascii -f text | cat >walked'
	contains "$sent" 'Moves: 1'
	same "$ending" "$CLEAN"
	contains "$(<walked)" $'# maze.solution: S\n# maze.unfinished: true'
	omits $'\e' cat walked
}

@test "a character that reorders a line never reaches the terminal" {
	local override=$'\xe2\x80\xae' line
	maze-gen -s "a${override}b" >seeded
	rows "# n: $override" "# $override" >>seeded
	cp seeded "bad$override"
	echo junk >>"bad$override"
	for line in 'maze-solve seeded' 'maze-stats -f csv seeded' 'py_maze -l seeded </dev/null' 'maze-solve bad*' \
		'maze-solve x"$0"' 'maze-gen -s "$0"' 'maze-gen --x"$0"' 'maze-render --title "$0" seeded'; do
		pty run -- sh -c "$line" "$override"
		lacks "$sent" "$override"
		contains "$sent" 'u202e'
	done
}

@test "a warning about the maze stays on the screen during the game" {
	maze-gen -s 1 -m quest >maze
	pty run wait 'to quit.' send q -- maze-play --style ascii --start 17,22 --goal 1,0 maze
	contains "$sent" 'Warning: with these ends the quest cannot be won'
}

@test "the terminal's own interrupt, quit and suspend characters are obeyed" {
	local own='stty intr ^X quit ^Y susp ^W'
	pty run wait 'to quit.' send $'\030' -- sh -c "$own; exec maze-play --style ascii maze"
	contains "$sent" 'Goodbye!'
	pty run wait 'to quit.' send $'\031' -- sh -c "$own; exec maze-play --style ascii maze"
	contains "$ending" 'signal QUIT'
	pty run wait 'to quit.' send $'\027' stopped fg wait start send q -- \
		sh -c "$own; exec maze-play --style ascii maze"
	play send $'\034'
	same "$ending" 'signal QUIT, restored, 0 unread'
}

@test "py_maze takes no notice of the quit character, as the original does not" {
	pty run wait "$PROMPT" send y wait 'to quit.' send $'\034sq' -- py_maze -s 1
	contains "$sent" 'Moves: 1'
}

@test "a terminal gets no more colours than its name promises" {
	local name
	for name in vt100 vt220 xterm-mono; do
		TERM=$name COLOR=1 pty run -- maze-render --heat maze
		lacks "$sent" '^'
	done
	for name in linux ansi xterm-16color; do
		TERM=$name COLOR=1 pty run -- maze-render --heat maze
		lacks "$sent" '8;5;'
		TERM=$name COLOR=1 play send q
		contains "$sent" '^[0;1;37;44mo'
	done
	TERM=vt100 pty run -- maze-render --color always maze
	contains "$sent" '^[0;39m*'
	TERM=xterm COLOR=1 play send q
	contains "$sent" '48;5;26mo'
	contains "$(TERM=vt100 maze-render --color always maze)" '38;5;244m'
}

@test "maze-play says how many columns are hidden, and py_maze does not" {
	maze-gen -s 1 -w 60 -H 3 >maze
	play send q
	contains "$sent" 'end 41 columns right'
	pty run wait 'to quit.' send q -- maze-play --style ascii --start 101,1 maze
	contains "$sent" 'start 41 columns left'
	pty run wait "$PROMPT" send y wait 'to quit.' send q -- py_maze -l maze
	lacks "$sent" columns
}

@test "in a pipe the game is played on the terminal, and the maze is passed on" {
	pty run wait 'to quit.' send sq -- sh -c 'maze-gen -s 1 | maze-play --style ascii | cat >walked'
	contains "$sent" 'Moves: 1'
	same "$ending" "$CLEAN"
	same "$(<walked)" "$(maze-gen -s 1 | sed '2a\
# maze.solution: S\
# maze.unfinished: true')"
	maze-gen -s 1 -f json >maze.json
	pty run wait 'to quit.' send sq -- sh -c 'maze-play --style ascii maze.json >walked'
	same "$(jq -c .solution walked)" '[[1,0],[1,1]]'
}

@test "a game in a pipe sends only what was asked for, if anything was" {
	pty run wait 'to quit.' send sq -- sh -c 'maze-play --style ascii maze --result - | cat >piped'
	same "$(jq -c '[.outcome, .moves]' piped)" '["quit",1]'
	pty run wait 'to quit.' send sq -- sh -c 'maze-play --style ascii maze -o walked | cat >piped'
	cmp piped /dev/null
	contains "$(<walked)" '# maze.solution: S'
	pty run wait 'Round 1' send q -- sh -c 'maze-play -m guess | cat >piped'
	cmp piped /dev/null
	same "$ending" "$CLEAN"
}
