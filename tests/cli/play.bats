#!/usr/bin/env bats
# Games played from a pipe, their results, and how mazes look.

load helpers
load game

# result KEYS FILTER OPTION...
result() {
	keys "$1" maze-play --result result.json "${@:3}" >/dev/null
	jq -c "$2" result.json
}

# What a slow machine could change: the clock, and the frames that it adds.
timeless() {
	sed 's/[0-9]:[0-9][0-9]/T/' | awk '!seen[$0]++'
}

# Sets LOCPATH to a folder that holds a Latin-1 locale named latin1.
build_latin1() {
	need localedef
	! grep -q ld-musl "$BIN/maze-play" || skip 'musl has no encoding but UTF-8'
	mkdir locales
	localedef -f ISO-8859-1 -i POSIX locales/latin1 2>/dev/null || true
	export LOCPATH=$PWD/locales
	[[ $(LC_ALL=latin1 locale charmap 2>/dev/null) == ISO-8859-1 ]] ||
		skip 'a Latin-1 locale cannot be built'
}

@test "a piped answer is taken, and what follows it is played" {
	small_maze >maze
	run -0 keys yes py_maze --load maze
	contains "$output" "${PROMPT}y"$'\nstart\n*o***'
	contains "$output" $'Thanks for playing!\n\nTime:  0:'
	contains "$output" 'Moves: 1'
	run -0 keys '' py_maze --load maze
	contains "$output" "$PROMPT"$'\nGoodbye!'
}

@test "piped play is whole frames, whatever COLUMNS and LINES say" {
	shaft 30 >maze
	COLUMNS=20 LINES=8 run -0 keys "$(repeat 30 s)" maze-play maze
	contains "$output" "$(repeat 30 $'* *\n')"$'\n*o*\nend\n'
	contains "$output" "$CONTROLS"$'\n\n🎉 Congratulations! You solved the maze! 🎉\n\nTime:'
	contains "$output" $'Moves: 30\nFewest possible: 30 (a perfect run)\nA personal best for this maze!\n\n'"$ANY_KEY"
	lacks "$output" $'\e'
	TERM=xterm run -0 keys q maze-play maze
	contains "$output" $'\e[H\e[2J\e[3Jstart'
}

@test "a piped Ctrl+C is an interrupt, in play and on the summary" {
	small_maze >maze
	run -0 keys $'s\003' maze-play maze
	contains "$output" "$CONTROLS"$'\n\nGoodbye!'
	run -0 keys $'sddsss\003' maze-play maze
	contains "$output" "$ANY_KEY"$'\n\nGoodbye!'
}

@test "--result has the outcome and every tally" {
	quest_maze >maze
	same "$(result ssswwwsddddsss '.time |= type' maze)" \
		'{"outcome":"won","mode":"quest","seed":null,"time":"number","moves":14,"shortest":12,"collected":1,"collectibles":1,"items":1,"doors":1}'
	same "$(result sq '[.outcome, .moves]' maze)" '["quit",1]'
	same "$(result $'\003' .outcome maze)" '"interrupted"'
	shaft 5 >maze
	same "$(result sw .outcome -m chase --chase-point 20 maze)" '"caught"'
	save '# seed: 7' '* ***' '* * *' '*** *' >maze
	same "$(result q '[.seed, .shortest]' maze)" '[7,null]'
}

@test "--result - is the last line, and a bad path is refused before play" {
	small_maze >maze
	same "$(keys sddsss maze-play --result - maze | tail -n 1 | jq .moves)" 6
	fails 4 nowhere/result keys q maze-play --result nowhere/result maze
	silent cat out
}

@test "statuses: no keys, no maze, no file" {
	small_maze >maze
	fails 2 'no terminal to play on' keys '' maze-play maze
	echo hello >junk
	fails 3 junk keys q maze-play junk
	fails 4 missing keys q maze-play missing
}

@test "a piped maze with no terminal to take keys from is a usage error" {
	need setsid
	small_maze >maze
	fails 2 'no terminal to play on' setsid -w maze-play <maze
}

@test "the first maze of a stream is the one played" {
	{ small_maze && shaft 9; } >mazes
	same "$(result q .shortest mazes)" 6
}

@test "the modes share a seed's maze, and ignore each other's options" {
	plain=$(keys ysnq py_maze --seed 5 | timeless)
	same "$(keys ysnq py_maze --seed 5 -m chase | timeless)" "$plain"
	same "$(keys ysq py_maze --seed 5 -m plain --chase-point 20 --quest-stages 5 | timeless)" "$plain"
	shaft 5 >maze
	same "$(result sw '[.mode, .outcome]' --chase-point 20 maze)" '["plain","quit"]'
}

# The step of a 100-step route on which the chaser appears.
chase_point() {
	keys "y$(repeat 100 s)" py_maze --load maze -m chase --chase-point "$1" |
		awk '/X/ { seen = 1 } seen && /moves/ && !said++ { print $4 }'
}

@test "the chase point is rounded and clamped" {
	shaft 100 >maze
	same "$(chase_point 5) $(chase_point 49.5) $(chase_point 50.4) $(chase_point 1e3)" '20 50 50 90'
}

@test "a chase option that is no number gets a notice, and the default" {
	shaft 100 >maze
	for value in a34 nan inf; do
		same "$(chase_point "$value" 2>said)" 55
		same "$(<said)" "py_maze: --chase-point: '$value' is not a number, carrying on without it"
	done
	run -0 keys yq py_maze -m chase --chase-speed nan
	contains "$output" "--chase-speed: 'nan' is not a number"
}

@test "a quest is played only in quest mode, which is maze-play's default for one" {
	quest_maze | maze-solve -f json >maze
	contains "$(keys q maze-play maze)" '*@  #$*'
	contains "$(keys q maze-play -m plain maze)" '*    $*'
	run -0 keys ysddddsss py_maze --load maze
	lacks "$output" '#'
	contains "$output" Congratulations
}

@test "a quest laid on a loaded maze follows the seed" {
	maze-gen -w 15 -H 15 --seed 1 >maze
	laid() { keys q maze-play -m quest --quest-stages 5 "$@" maze | sed -n '1,/^end/p'; }
	first=$(laid --seed 2)
	same "$(laid --seed 2)" "$first"
	same "$(laid)" "$(laid --seed 1)"
	second=$(laid --seed 3)
	differ "$first" "$second"
	same "$(laid | count '#') $(laid | count '&')" '5 5'
}

@test "a maze too narrow to play, or with a pickup out of reach, is refused" {
	save '* ' '* ' >narrow
	fails 3 narrow keys yq py_maze --load narrow
	fails 3 narrow keys q maze-play narrow
	for place in '[0,0]' '[50,1]'; do
		small_maze | maze-solve -f json | jq ".collectibles = [$place]" >maze
		fails 3 collectible keys q maze-play maze
	done
}

@test "styles draw the same walls in all three commands" {
	small_maze >maze
	for picture in $'box:│ ──┐\n│   │\n├── │\n│   │\n└── │' $'block:█ ███\n█   █\n███ █'; do
		style=${picture%%:*}
		contains "$(maze-render --style "$style" maze)" "${picture#*:}"
		contains "$(py_maze -q --load maze --style "$style")" "${picture#*:}"
		contains "$(keys sq maze-play --style "$style" maze | tr o ' ')" "${picture#*:}"
	done
}

@test "colour goes into a pipe only when asked, and adds nothing but colour" {
	quest_maze >maze
	for command in 'maze-render maze' 'py_maze -q --load maze' 'maze-play maze'; do
		read -r -a words <<<"$command"
		plain=$(keys q "${words[@]}")
		colored=$(NO_COLOR=1 keys q "${words[@]}" --color always)
		lacks "$plain" $'\e'
		contains "$colored" $'\e[0;1;38;5;136m$'
		same "$(timeless <<<"$colored" | sed $'s/\e\\[[0-9;]*m//g')" "$(timeless <<<"$plain")"
	done
}

@test "a Latin-1 locale gets ASCII walls and bare banners" {
	build_latin1
	shaft 5 >maze
	latin1() { env LC_ALL=latin1 "$@"; }
	contains "$(keys sssss latin1 maze-play --style box maze)" $'\nCongratulations! You solved the maze!\n'
	contains "$(keys ysw latin1 py_maze --load maze -m chase --chase-point 20)" $'\nCaught! The chaser reached you.\n'
	contains "$(keys q latin1 maze-play --style box maze)" '*o*'
	same "$(latin1 maze-render --style block maze)" "$(maze-render maze)"
}

@test "a Latin-1 locale gets ASCII fog, and ASCII scores" {
	build_latin1
	maze-gen --seed café >maze
	keys "$(route_keys <maze)" env LC_ALL=latin1 maze-play -m fog maze >out
	env LC_ALL=latin1 maze-play --scores >>out
	contains "$(<out)" ':;:'
	contains "$(<out)" 'caf\u00e9'
	silent env LC_ALL=C tr -d '\n -~' <out
}

@test "a UTF-8 locale gets joined walls, shaded fog and emoji" {
	use_utf8_locale
	small_maze >maze
	run -0 keys sddsss maze-play --style box maze
	contains "$output" '└──'
	contains "$output" 🎉
	run -0 keys q maze-play -m fog --seed 1 maze
	contains "$output" ░
}

@test "the C locale, and one that is not installed, count as UTF-8" {
	shaft 1 >maze
	for locale in C xx_XX.ISO-8859-1; do
		contains "$(keys s env LC_ALL=$locale maze-play maze)" 🎉
	done
}
