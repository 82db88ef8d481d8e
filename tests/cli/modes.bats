#!/usr/bin/env bats
# The time, collect and memory modes, the daily maze and ghosts, with keys from a
# pipe.

load helpers
load game

# result KEYS FILTER OPTION...
result() {
	printf '%s' "$1" | maze-play --result result "${@:3}" >shown && jq -c "$2" result
}

@test "time mode reports its limit, and running out is an outcome" {
	small_maze >maze
	same "$(result sddsss '[.outcome, .mode, .limit]' -m time maze)" '["won","time",13]'
	contains "$(<shown)" 'left 0:13'
	{ printf s && eventually grep -q timeout result; } | maze-play --limit 1 --result result maze >shown
	same "$(jq -c '[.outcome, .mode, .time, .limit]' result)" '["timeout","time",1,1]'
	contains "$(<shown)" 'Time is up!'
	same "$(result q '[.mode, .limit]' -m chase --limit 90 maze)" '["chase",90]'
	same "$(result q 'has("limit")' maze)" false
	fails 2 'it runs from 1 to 1000000' maze-play --limit 0 maze
}

@test "collect mode keeps the exit shut, and counts the pickups in the fewest moves" {
	save '* ***' '* $ *' '*** *' '*$  *' '*** *' >maze
	same "$(result sddsssq '[.outcome, .moves, .shortest]' -m collect maze)" '["quit",5,10]'
	contains "$(<shown)" 'The exit is shut: 1 more to take.'
	same "$(result sddssaadds '[.outcome, .collected]' -m collect maze)" '["won",2]'
}

@test "a maze with no pickups gets five, from maze-gen or from maze-play" {
	maze-gen -s 1 -m collect >maze
	same "$(result q '[.mode, .collectibles]' maze)" '["collect",5]'
	maze-gen -s 1 --grid weave >maze
	same "$(result q .collectibles -m collect maze)" 5
	save '* *******' '* *     *' '* *******' '*       *' '******* *' >maze
	echo q | maze-play -m collect -o played maze >/dev/null
	same "$(count '$' <played)" 5
	contains "$(<played)" '*     *'
}

@test "each new mode is recorded by maze-gen, played on any grid, and scored" {
	local mode
	for mode in time memory collect; do
		maze-gen -s 1 --grid hex -m "$mode" >maze
		same "$(result q .mode maze)" "\"$mode\""
		save '* *' '*$*' '* *' >maze
		same "$(result ss .outcome -m "$mode" maze)" '"won"'
		contains "$(maze-play --scores -m "$mode")" "$mode"
		fails 2 "(choose from 'plain', 'chase', 'quest', 'fog')" py_maze -m "$mode"
	done
	contains "$(maze-play --scores)" $'collect moves fewest      size    time  date        seed\n   1.       2      2'
	same "$(result 's s' .score -m memory maze)" 80
}

@test "in collect mode alone, other pickups make another maze" {
	local mode
	for mode in collect plain; do
		save '* *' '*$*' '* *' '* *' >maze && result sss . -m "$mode" maze
		save '* *' '* *' '*$*' '* *' >maze && result sss . -m "$mode" maze
	done
	same "$(jq -sc 'group_by(.mode) | map(map(.maze) | unique | length)' "$XDG_STATE_HOME"/*/scores.jsonl)" '[2,1]'
}

@test "a date has one maze for good" {
	echo q | maze-play --daily 2027-01-31 -o daily.txt >/dev/null
	same "$(grep -v 'solution\|unfinished' daily.txt)" "$(maze-gen -w 19 -H 10 -s daily-2027-01-31)"
	local before after
	before=$(date -u +%F)
	result q . --daily
	after=$(date -u +%F)
	contains "daily-$before daily-$after" "$(jq -r .seed result)"
	same "$(result q .mode --daily 2028-02-29 -m fog)" '"fog"'
	same "$(result q .shortest --daily --start 1,0 --goal 1,1)" 1
	for date in 2027-02-29 2027-13-01 2027-1-1 tomorrow; do
		fails 2 "'$date' is not a date" maze-play --daily "$date"
	done
	fails 2 '--daily reads no maze' maze-play daily.txt --daily
	fails 2 'does not go with --daily' maze-play --scores --daily
}

@test "only a personal best keeps its run, and the ghost walks the best" {
	small_maze >maze
	fails 0 'no win in this maze is recorded' maze-play --ghost maze <<<q
	result swsddsss . maze
	result sddsss . maze
	result swswsddsss . maze
	same "$(jq -sc 'map(.run // "" | gsub("[0-9]"; ""))' "$XDG_STATE_HOME"/*/scores.jsonl)" '["cacbbccc","cbbccc",""]'
	jq -c 'if .moves == 6 then .run = "c0b0b50000c1c1c1" else . end' "$XDG_STATE_HOME"/*/scores.jsonl >edited
	cp edited "$XDG_STATE_HOME"/*/scores.jsonl
	result sddsss . --ghost maze
	contains "$(<shown)" $'*o***\n* % *'
	contains "$(<shown)" 'ghost 0:50'
	contains "$(<shown)" 'You beat your ghost by'
}

@test "a win from before there were runs has a ghost too, and keeps its rank" {
	small_maze >maze
	result sddsss . maze
	jq -c 'del(.run) | .time = 600' "$XDG_STATE_HOME"/*/scores.jsonl >old
	cp old "$XDG_STATE_HOME"/*/scores.jsonl
	result swsddsss . --ghost maze
	contains "$(<shown)" 'ghost 10:00'
	omits 'personal best' cat shown
	contains "$(maze-play --scores)" '1.       6      6'
}

@test "the keys of vi move and run, and i gives the hint" {
	small_maze >maze
	same "$(result jlljjj .outcome --keys vi maze)" '"won"'
	same "$(result Jj '[.moves, .outcome]' --keys vi maze)" '[6,"won"]'
	contains "$(<shown)" "hjkl to move. 'i' for a hint"
	same "$(result jlljjjq .moves maze)" 0
}

@test "off the full screen, its keys do nothing" {
	small_maze >maze
	same "$(result 'spu?rvddsss' '[.outcome, .moves]' maze)" '["won",6]'
}
