#!/usr/bin/env bats
# The score file, and --scores.

load helpers
load game

SCORES=maze-tools/scores.jsonl

# play KEYS OPTION...: the file `maze`, which is the small one by default.
play() {
	[[ -e maze ]] || small_maze >maze
	printf '%s' "$1" | maze-play "${@:2}" maze
}

recorded() {
	jq -c "$1" "$XDG_STATE_HOME/$SCORES"
}

# Standard input becomes the score file.
store() {
	mkdir -p "$XDG_STATE_HOME/maze-tools"
	cat >"$XDG_STATE_HOME/$SCORES"
}

# on_score_file [STRACE_OPTION...] COMMAND... prints what the command does to the
# score file, a step on each line. Repeated reads are one step.
on_score_file() {
	strace -o calls -P "$XDG_STATE_HOME/$SCORES" "$@" >/dev/null || return
	sed -nE 's/^fcntl.*F_(RD|WR|UN)LCK.*l_start=0, l_len=0.* = (0|-1).*/\1LCK \2/p
		s/^(read|write|close)\(.*/\1/p' calls | awk '$0 != "read" || last != "read"; { last = $0 }'
}

# digest_after EDIT prints the identity in the scores of the quest maze, once sed
# has made that edit.
digest_after() {
	quest_maze | sed "$1" >maze &&
		play sq >/dev/null &&
		recorded .maze | tail -n 1
}

@test "a game is one line, in a private folder" {
	{ save '# seed: 7' && small_maze | sed 1d; } >maze
	play ' sddsss' -m fog >/dev/null
	same "$(recorded '.time |= type | .date |= (fromdate | type) | .run |= gsub("[0-9]+"; "")')" \
		'{"version":1,"date":"number","mode":"fog","outcome":"won","maze":"b89b70ecc16e7c91","seed":7,"time":"number","width":2,"height":2,"moves":6,"shortest":6,"score":80,"rounds":null,"names":null,"eagle_eyes":null,"run":"cbbccc"}'
	silent find "$XDG_STATE_HOME" -type d ! -perm 700
}

@test "a maze's size is recorded and listed as its width, then its height" {
	maze-gen -s 1 -w 5 -H 3 >maze
	play "$(route_keys <maze)" >/dev/null
	same "$(recorded '[.width, .height]')" '[5,3]'
	run -0 maze-play --scores
	contains "$output" ' 5x3 '
}

@test "the date is in UTC, whatever the time zone" {
	TZ=EAST-12 play sddsss >/dev/null
	same "$(recorded '((.date | fromdate) - now) / 3600 | -6 < . and . < 6')" true
}

@test "a guessing game is recorded from its first answer on" {
	printf q | maze-play -m guess >/dev/null
	[ ! -e "$XDG_STATE_HOME" ]
	printf '1\n1\n' | maze-play -m guess -n 2 -s 5 --hard --result result >/dev/null
	same "$(recorded '[.mode, .outcome, .seed, .rounds, .names]')" '["guess","won",5,2,8]'
	same "$(recorded '[.score, .eagle_eyes]')" "$(jq -c '[.score, .eagle_eyes]' result)"
	contains "$(maze-play --scores)" 'eagle eyes'
}

@test "py_maze, --no-record, --scores and a game never begun leave nothing" {
	play sddsss --no-record >/dev/null
	play q >/dev/null
	printf ysddsss | py_maze --load maze >/dev/null
	same "$(maze-play --scores)" 'No scores yet.'
	[ ! -e "$XDG_STATE_HOME" ]
	fails 2 'reads no maze' maze-play --scores maze
}

@test "an empty or relative XDG_STATE_HOME gives way to HOME" {
	HOME=$PWD/home XDG_STATE_HOME='' play sddsss >/dev/null
	HOME=$PWD/home XDG_STATE_HOME=relative play sddsss >/dev/null
	same "$(grep -c '' "home/.local/state/$SCORES")" 2
	[ ! -e relative ]
}

@test "the game is on file while its summary still waits" {
	small_maze >maze
	mkfifo keys
	maze-play maze <keys >out 3>&- &
	exec 5>keys
	printf sddsss >&5
	eventually grep -q 'Press any key' out
	same "$(recorded .moves)" 6
	exec 5>&-
	wait $!
}

@test "a personal best is by walls, ends and mode, and not by seed" {
	local best='A personal best'
	play sq >/dev/null
	contains "$(play swswsddsss)" "$best"
	contains "$(play sddsss)" "$best"
	omits "$best" play swsddsss
	contains "$(play '  sddsss' -m fog)" "$best"
	contains "$(play swsddsss -m fog)" "$best"
	omits "$best" play ' sddsss' -m fog
	contains "$(play swsddssaa --goal 1,3)" "$best"
	{ save '# seed: 9' && small_maze | sed 1d; } | maze-solve -f json >maze
	omits "$best" play swsddsss
	shaft 20 >maze
	contains "$(play "$(repeat 20 s)")" "$best"
}

@test "a maze's identity takes in its doors and boxes, but not its guide or pickups" {
	local edit
	# Stored scores hold this digest, so it may never change.
	same "$(digest_after '')" '"aead486dca4dab4a"'
	same "$(digest_after 's/guide: 1 1/guide: 2 1/; s/\$/ /')" '"aead486dca4dab4a"'
	for edit in '' 's/box: 1 3 1/box: 1 2 1/' 's/box: 1 3 1/box: 1 3 2/' \
		's/door: 4 1 1/door: 3 1 1/' 's/door: 4 1 1/door: 4 1 2/'; do
		digest_after "$edit" >>digests
	done
	same "$(sort -u digests | grep -c '')" 5
}

@test "of results that are otherwise equal, the faster ranks first" {
	play sddsss >/dev/null
	recorded . >game
	jq -c '(.time = 5000 | .seed = "slow"), (.time = 4000 | .seed = "fast"),
		(.time = 6000 | .seed = "slowest"),
		(.time = 4500 | .seed = "elsewhere" | .maze = "0123456789abcdef")' game | store
	same "$(maze-play --scores | awk 'NR > 1 { print $NF }')" "$(rows fast elsewhere)"
	run -0 play sddsss
	contains "$output" 'A personal best'
}

@test "the score file is locked from before it is read until it is closed" {
	need_strace
	play sddsss >/dev/null
	on_score_file maze-play maze <<<sddsss >steps
	same "$(<steps)" "$(rows 'WRLCK 0' read write close)"
	on_score_file maze-play --scores >steps
	same "$(<steps)" "$(rows 'RDLCK 0' read close)"

	# When strace answers that another process has the lock, the game asks again.
	on_score_file -e 'inject=/^fcntl:error=EAGAIN:when=1' maze-play maze <<<sddsss >steps
	same "$(<steps)" "$(rows 'WRLCK -1' 'WRLCK 0' read write close)"
}

@test "games that end at once lose nothing" {
	local games=() i
	small_maze >maze
	printf '{"torn' | store
	for ((i = 0; i < 24; i++)); do
		play sddsss >/dev/null 3>&- &
		games+=($!)
	done
	wait "${games[@]}"
	same "$(sed 1d "$XDG_STATE_HOME/$SCORES" | jq -s length)" 24
	same "$(grep -c '' "$XDG_STATE_HOME/$SCORES")" 25
}

@test "the stored sample of version 1 is ranked, however its lines end" {
	store <"$DATA/scores-1/scores.jsonl"
	LC_ALL=C maze-play --scores 2>&1 | diff - "$DATA/scores-1/best.txt"
	{ printf '\357\273\277' && sed $'s/$/\r/' "$DATA/scores-1/scores.jsonl"; } | store
	LC_ALL=C maze-play --scores 2>&1 | diff - "$DATA/scores-1/best.txt"
	omits plain maze-play --scores -m fog
}

@test "only the ten best are shown" {
	jq -nc 'range(30) | {version: 1, mode: "guess", outcome: "won", time: 1, score: (. * 7 % 30)}' | store
	same "$(maze-play --scores | awk 'NR > 1 { printf "%s ", $2 }')" '29 28 27 26 25 24 23 22 21 20 '
}

@test "a bad or later line costs only itself, and is kept" {
	{
		printf '\377\0junk\n[1]\n{"version": 1}\n{"version": 2, "mode": [], "time": "soon"}\n'
		sed -n '1s/"moves": [0-9]*/"moves": -1/p' "$DATA/scores-1/scores.jsonl"
		head -c 9000000 /dev/zero | tr '\0' '['
		printf '\n\n'
		cat "$DATA/scores-1/scores.jsonl"
		printf '{"version": 1, "mo'
	} | tee before | store
	LC_ALL=C maze-play --scores 2>said | diff - "$DATA/scores-1/best.txt"
	contains "$(<said)" 'skipped 6 damaged lines'
	contains "$(<said)" 'skipped 1 later-version line'
	play sddsss -m chase >/dev/null
	sed '$d' "$XDG_STATE_HOME/$SCORES" | cmp - <(cat before && echo)
	same "$(tail -n 1 "$XDG_STATE_HOME/$SCORES" | jq .mode)" '"chase"'
}

@test "a seed cannot command the terminal, or stretch the table" {
	small_maze | maze-solve -f json | jq '.seed = "\u001b[2J\u009b\n" + "x" * 500' >maze
	play sddsss >/dev/null
	same "$(recorded .seed)" "$(jq .seed maze)"
	run -0 maze-play --scores
	lacks "$output" $'\e'
	lacks "$output" $'\302\233'
	same "${#lines[@]}" 2
	[ "${#lines[1]}" -lt 80 ]
}

@test "scores that cannot be kept are a warning, after the summary" {
	touch file
	XDG_STATE_HOME=$PWD/file run -0 play sddsss
	contains "$output" "$ANY_KEY"$'\nmaze-play: warning: the game was not recorded: '
	lacks "$output" 'personal best'
	HOME='' XDG_STATE_HOME='' run -0 play sddsss
	contains "$output" 'scores need HOME'
	printf '\377\376\n\0' | store
	run -0 play sddsss
	contains "$output" 'is UTF-16'
	rm "$XDG_STATE_HOME/$SCORES"
	mkfifo "$XDG_STATE_HOME/$SCORES"
	run -0 play sddsss
	contains "$output" 'not a regular file'
	fails 4 'not a regular file' maze-play --scores
}
