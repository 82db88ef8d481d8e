#!/usr/bin/env bats
# The menu, and the campaign's file.
# shellcheck disable=SC2154 # pty.bash sets what is read here

load helpers
load game
load pty
load tmux

progress() {
	echo "$XDG_STATE_HOME/maze-tools/campaign.json"
}

# Standard input becomes the file of progress.
store() {
	mkdir -p "$XDG_STATE_HOME/maze-tools"
	cat >"$(progress)"
}

first_level_keys() {
	maze-gen -w 5 -H 4 -s level-1-1 | route_keys
}

# win_first_level FIRST_TEXT FIRST_KEYS OPTION...
win_first_level() {
	pty run wait "$1" send "$2"$'\r\r\r'"$(first_level_keys)" wait 'Next level' \
		send mqq -- maze-play "${@:3}"
}

@test "a level earns stars, which are saved, and leads to the next" {
	pty run wait 0/108 send $'\r\r' wait 'any key starts' send x wait 'Targets: 24 moves' \
		send "$(first_level_keys)" wait 'moves 20, target 24' send r wait Targets \
		send "swswswsw$(first_level_keys)" wait '☆ moves 28' send n wait 'Round the bend' \
		send qqq -- maze-play
	same "$ending" "$CLEAN"
	contains "$sent" 'Level 1: First steps: won, time 0:0'
	jq -e '.version == 1 and (.stars | length) == 1 and .stars[0] >= 2' "$(progress)"
	same "$(cd "$XDG_STATE_HOME/maze-tools" && echo *)" 'campaign.json scores.jsonl'
}

@test "the sample of version 1 opens whole" {
	store <"$DATA/campaign-1/campaign.json"
	pty run wait '15/108 stars' send $'\r' wait '7 Two keys' wait '8 Footsteps' send qq -- maze-play
	lacks "$sent" '9 No time'
	cmp "$(progress)" "$DATA/campaign-1/campaign.json"
}

@test "a damaged file is set aside, and never in place of an earlier one" {
	store <<<'{"version": 1, "stars": [3, 3'
	echo earlier >"$(progress).damaged-1"
	win_first_level 'was damaged' x
	contains "$sent" "is kept as $(progress).damaged-2"
	same "$(cat "$(progress)".damaged-*)" $'earlier\n{"version": 1, "stars": [3, 3'
	jq -e '.stars | length == 1' "$(progress)"
}

@test "a later version's file is left as it is, and so is any with --no-record" {
	store <<<'{"version": 2}'
	win_first_level 'will not be saved' x
	contains "$sent" 'warning: the campaign was not saved'
	same "$(<"$(progress)")" '{"version": 2}'
	rm -r "$XDG_STATE_HOME"
	store <<<junk
	win_first_level 'will not be saved' x --no-record
	same "$(cat "$XDG_STATE_HOME"/maze-tools/*)" junk
}

@test "stars that another game has saved meanwhile are kept" {
	open_terminal 80 24
	enter maze-play
	await 0/108
	store <<<'{"version": 1, "stars": [1, 3]}'
	press Enter Enter Enter
	type_keys "$(first_level_keys)"
	await 'Next level'
	jq -e '.stars[0] >= 2 and .stars[1] == 3' "$(progress)"
}

@test "the daily maze, a custom game, the quiz and the scores open from it" {
	pty run wait Campaign send 2 wait '? keys' send q wait Campaign \
		send 3 wait Carver send 'sdssssssp' wait '? keys' send q wait Carver send q \
		send 4 wait 'Who is it?' send 1q wait 'Eagle eyes' send x wait Campaign \
		send 5 wait guess send qq -- maze-play --result result
	same "$ending" "$CLEAN"
	same "$(jq -r .mode result)" guess
}

@test "a custom game that cannot be made says why" {
	pty run wait Campaign send '3ssdssddp' wait 'division does not go with' send qq -- maze-play
	same "$ending" "$CLEAN"
}

@test "a mode with no maze gets one that fills the window" {
	pty size 60x20 run wait '? keys' send q -- maze-play -m chase -s 1 -o played
	same "$(facts played | cut -d ' ' -f 1)" 29x19
}

@test "with no terminal there is no menu" {
	fails 3 'no maze in it' maze-play </dev/null
	TERM=dumb pty run -- maze-play
	contains "$sent" 'no maze to read'
}
