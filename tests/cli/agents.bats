#!/usr/bin/env bats
# maze-play --agent, with both protocols and with --run.
# shellcheck disable=SC2016

load helpers

# Prints the letters of a maze's route, one to a line.
way() {
	maze-solve "$@" | sed -n 's/^# maze.solution: //p' | fold -w 1
}

# mouse COMMAND... prints the answers on one line.
mouse() {
	rows "$@" | maze-play --agent mms maze --result result.json | paste -s -d ' ' -
}

is_gone() {
	! kill -0 "$1" 2>/dev/null || [[ $(ps -o stat= -p "$1") == Z* ]]
}

@test "one line begins an episode, and one answers each action" {
	{ hook '# id: m' && hook '# id: m'; } >maze
	rows W fly S E E E E S S S S S '"s"' quit N >actions
	maze-play --agent json maze <actions >replies
	same "$(sed -n 1,3p replies)" "$(rows \
		'{"episode": 1, "id": "m", "mode": "plain", "step": 0, "at": [1, 0], "open": ["S"], "goals": [[5, 6]], "moved": false, "done": false}' \
		'{"episode": 1, "step": 1, "at": [1, 0], "open": ["S"], "goals": [[5, 6]], "moved": false, "done": false}' \
		'{"episode": 1, "error": "unknown action", "step": 2, "at": [1, 0], "open": ["S"], "goals": [[5, 6]], "moved": false, "done": false}')"
	same "$(jq -c 'select(.done) | [.episode, .step, .outcome, .moves, .shortest]' replies)" \
		"$(rows '[1,12,"won",10,10]' '[2,2,"quit",1,10]')"
	same "$(grep -c '' replies)" 16
	[ ! -e "$XDG_STATE_HOME" ]
}

@test "each reply is flushed before the next action is read" {
	hook '# id: m' >maze
	mkfifo actions
	maze-play --agent json maze <actions >replies &
	exec 7>actions
	eventually grep -q '"step": 0' replies
	echo S >&7
	eventually grep -q '"step": 1' replies
	exec 7>&-
	wait $!
}

@test "the view, the limit on steps, and a line that is too long" {
	hook '# id: m' >maze
	same "$(rows S | maze-play --agent json --view 1 maze | jq -c .view)" "$(rows '["***","*o*","*  "]' '["* *","*o ","***"]')"
	contains "$(maze-play --agent json --view 6 maze </dev/null | jq -r '.view[]')" '*G*'
	same "$(rows N N N N | maze-play --agent json --max-steps 2 maze | jq -c '[.step, .outcome]' | tail -n 1)" '[2,"max-steps"]'
	same "$({ repeat 100000 S && echo; } | maze-play --agent json maze | jq -c .error)" "$(rows null '"unknown action"')"
	maze-gen -s 1 --grid hex >maze
	same "$(maze-play --agent json --view 2 maze </dev/null | jq -r '.view[4][8:9]')" o
}

@test "quests, pickups, the chaser and a countdown go by steps" {
	maze-gen -s 1 -m quest --locked -c 30 >maze
	same "$(way --route quest maze | maze-play --agent json maze | tail -n 1 |
		jq -c '[.outcome, .moves == .shortest, .collected > 0, .pickups]')" '["won",true,true,30]'
	way --route shortest maze >actions
	maze-play --agent json maze <actions >replies
	same "$(jq -s --rawfile way actions '($way | split("\n")) as $sides | . as $r |
		[range(1; length) | $r[.].moved == ($sides[. - 1] as $s | $r[. - 1].open | any(. == $s))] | all' replies)" true
	maze-gen -s 1 -w 4 -H 4 -m collect >maze
	same "$(way maze | maze-play --agent json maze | tail -n 1 | jq -c '[.outcome, .moves == .shortest]')" '["won",true]'
	same "$(way --route shortest maze | maze-play --agent json maze | tail -n 1 | jq -c '[.at, .open, .moved]')" '[[7,7],["W"],false]'
	maze-gen -s 1 -m chase >maze
	same "$(way maze | maze-play --agent json maze | tail -n 1 | jq -r .outcome)" won
	way maze | sed '$d' >actions
	repeat 500 $'\n' >>actions
	same "$(maze-play --agent json maze <actions | tail -n 1 | jq -c '[.outcome, .chaser == .at]')" '["caught",true]'
	same "$(repeat 50 $'\n' | maze-play --agent json -m time --limit 2 maze | tail -n 1 | jq -c '[.outcome, .step]')" '["timeout",8]'
}

@test "every grid can be won by the names of its sides" {
	for grid in hex polar cairo 'weave --floors 2'; do
		# shellcheck disable=SC2086
		maze-gen -s 1 --grid $grid >maze
		same "$(maze-solve maze | sed -n 's/^# maze.solution: //p' | tr ' ' '\n' |
			maze-play --agent json maze | tail -n 1 | jq -c '[.outcome, .moves == .shortest]')" '["won",true]'
	done
}

@test "a mouse senses, turns, crashes and reaches the centre" {
	hook '# id: m' >maze
	same "$(mouse mazeWidth mazeHeight wallFront wallRight wallLeft wallBack 'wallFront 2' 'wallFront 3')" '3 3 false false true true false true'
	same "$(mouse 'setColor 0 0 G' dance clearAllText wasReset 'getStat score' 'getStat current-run-turns')" 'false -1 -1'
	same "$(mouse 'moveForward 0' 'moveForward -1' 'moveForward 5' wallFront 'getStat total-distance' ackReset wallFront)" \
		'crash crash crash true 1 ack false'
	same "$(mouse turnRight 'moveForward 2' wallRight turnLeft90 moveForwardHalf wallLeft 'getStat total-effective-distance')" \
		'ack ack true ack ack true 2.5'
	same "$(mouse moveForward turnRight moveForward mazeWidth)" 'ack ack ack'
	same "$(<result.json)" '{"episode": 1, "id": "m", "steps": 2, "outcome": "won", "moves": 2, "turns": 1, "crashes": 0, "shortest": 2}'
	same "$(mouse turnRight45 wallFront turnLeft45 moveForwardHalf turnRight45 moveForwardHalf turnRight45 moveForwardHalf)" \
		'ack true ack ack ack ack ack ack'
	contains "$(<result.json)" '"won", "moves": 1.5, "turns": 4'
}

@test "every wall sensor looks its own way at every heading" {
	local sensors=(wallFront wallFrontRight wallRight wallBackRight wallBack wallBackLeft wallLeft wallFrontLeft)
	# Clockwise from north, half a step north of the start. No rotation of this equals it.
	local walls=(false false true false false true true true) moves=(moveForwardHalf)

	hook >maze
	for _ in "${sensors[@]}"; do
		same "$(mouse "${moves[@]}" "${sensors[@]}" | sed 's/ack //g')" "${walls[*]}"
		walls=("${walls[@]:1}" "${walls[0]}")
		moves+=(turnRight45)
	done
}

@test "--run starts a mouse that never exits afresh for each maze" {
	cat >mouse.sh <<-'END'
		echo $$ >>pids
		ask() { echo "$1"; read -r answer; }
		while :; do
			ask wallLeft; [ "$answer" = true ] || ask turnLeft
			while ask wallFront; [ "$answer" = true ]; do ask turnRight; done
			ask moveForward
		done
	END
	maze-gen -s 1 -n 3 -w 6 -H 6 | maze-play --agent mms --run 'sh mouse.sh' >results
	same "$(jq -r .outcome results | uniq -c | tr -d ' ')" 3won
	same "$(sort -u pids | grep -c '')" 3
	while read -r pid; do eventually is_gone "$pid"; done <pids
	same "$(maze-gen -s 1 | maze-play --agent mms --run 'sh mouse.sh' --max-steps 2 | jq -c '[.outcome, .steps]')" '["max-steps",2]'
}

@test "an agent that dies, stalls or floods loses that episode, and leaves nothing behind" {
	{ hook '# id: m' && hook '# id: m'; } >maze
	outcomes() {
		maze-play --agent "$@" maze | jq -r .outcome | paste -s -d ' ' -
	}
	same "$(outcomes json --run 'echo S; exit 3')" 'died died'
	same "$(outcomes json --run 'printf "%s\n" S E E E E S S S S S')" 'won won'
	same "$(outcomes json --timeout 1 --run 'sleep 900 & echo $! >>pids; trap "" TERM; wait')" 'stalled stalled'
	while read -r pid; do eventually is_gone "$pid"; done <pids
	same "$(outcomes json --timeout 100 --run 'yes N')" 'flooded flooded'
	same "$(outcomes json --timeout 100 --run 'cat /dev/zero')" 'flooded flooded'
	same "$(outcomes mms --timeout 100 --run 'yes clearAllText')" 'flooded flooded'
}

@test "lines that are long together, but not alone, are no flood" {
	hook '# id: m' >maze
	maze-play --agent json --timeout 100 maze >result \
		--run 'printf "%s%60000s\n" S "" E "" E ""; sleep 0.2; printf "%s\n" E E S S S S S'
	same "$(jq -r .outcome result)" won
}

# The agent steps after 0.8 s and then hangs, so the stall must come 1 s later.
# A slow machine only makes that later still, or stalls before the step.
@test "a step renews the agent's timeout" {
	local TIMEFORMAT=%R
	hook '# id: m' >maze
	{ time maze-play --agent json --timeout 1 --run 'sleep 0.8; echo S; sleep 900' maze >result; } 2>seconds
	same "$(jq -r .outcome result)" stalled
	jq -e --argjson seconds "$(tail -n 1 seconds | tr , .)" '.steps == 0 or $seconds >= 1.7' result
}

@test "a signal that ends maze-play ends its agent" {
	hook '# id: m' >maze
	maze-play --agent json --timeout 900 --run 'sleep 900 & echo $! >pid; wait' maze 3>&- &
	eventually test -s pid
	kill $!
	eventually is_gone "$(<pid)"
}

@test "the manual's agent in shell wins every maze" {
	recipe_for 'A shell agent' >recipe
	same "$(bash -eo pipefail recipe | jq -c '[.episode, .outcome]')" "$(rows '[1,"won"]' '[2,"won"]' '[3,"won"]')"
}

@test "options that make no sense are refused" {
	hook '# id: m' >maze
	fails 2 'need --agent' maze-play --run true maze
	fails 2 'name a file of mazes' maze-play --agent json <maze
	fails 2 '--timeout needs --run' maze-play --agent json --timeout 1 maze
	fails 2 'its own rules' maze-play --agent mms --view 1 maze
	maze-gen --grid hex >maze
	fails 3 'a mouse' maze-play --agent mms maze </dev/null
}
