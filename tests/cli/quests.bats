#!/usr/bin/env bats
# Quests that can be won and whose doors matter, and the ends that spoil them.

load helpers
load game

letters() {
	sed -n 's/^# maze.solution: //p' | tr -d '\n'
}

doors() {
	grep -c '^# maze.door'
}

# The only box is behind its own door.
hopeless_maze() {
	save '# maze.door: 1 1 1' '# maze.box: 1 2 1' '* *' '* *' '* *' '* *'
}

# shaft_quest BOXES DOORS: the boxes come first, and all hold the same item.
shaft_quest() {
	local y
	save
	for ((y = 1; y <= $1; y++)); do echo "# maze.box: 1 $y 1"; done
	for (( ; y <= $1 + $2; y++)); do echo "# maze.door: 1 $y 1"; done
	repeat $(($1 + $2 + 6)) $'* *\n'
}

# Fills the array `goals` with this many random ones.
random_goals() {
	read -ra goals <<<"$(repeat "$1" '--goal random ')"
}

# verdicts [OPTION...] grades standard input, and prints the verdicts that occur.
verdicts() {
	{ maze-solve --check --summary "$@" 2>/dev/null || true; } | sed '1d; $d; /,0$/d' | paste -s -d ' ' -
}

@test "the default route fetches the box, and --route shortest does not" {
	quest_maze >maze
	same "$(maze-solve maze | letters)" SSSNNEEEESSS
	same "$(maze-solve --route quest maze | letters)" SSSNNEEEESSS
	same "$(maze-solve --solver bfs maze | letters)" SSSNNEEEESSS
	same "$(maze-solve --route shortest maze | letters)" SEEEESSS
}

@test "our own routes pass our own check" {
	local options
	for options in --locked '-m quest -b 0.5 -c 9' '-m collect' '-m collect -c 60' '-m collect -b -c 9' \
		'-m collect --grid weave -b 0.3' '-m collect --grid hex --floors 2 --goal random --goal random'; do
		# shellcheck disable=SC2086
		same "$(maze-gen -s 1 -n 100 $options | maze-solve | verdicts)" optimal,100
	done
	same "$(maze-gen -s 1 -n 100 -m collect -b | maze-solve | verdicts --by-cell)" optimal,100
	same "$(maze-gen -s 1 -n 100 -m collect --rooms 3 | maze-solve | verdicts --by-cell)" optimal,100
	same "$(maze-gen -s 1 -n 100 -m quest --rooms 3 | maze-solve | verdicts --by-cell)" optimal,100
	same "$(maze-gen -s 1 -n 20 -m collect -b -c 40 | maze-solve | verdicts)" longer,20
}

@test "only collect mode needs its pickups, in either spelling" {
	save '* *****' '*     *' '* *** *' '*$*   *' '***** *' >plain
	sed '1a\
# maze.mode: collect' plain >collect
	same "$(maze-solve plain | letters)" SEEEESSS
	same "$(maze-solve collect | letters)" SSSNNEEEESSS
	same "$(maze-stats -f json collect | maze-solve -f text | letters)" SSSNNEEEESSS
	same "$(maze-solve --route shortest collect | letters)" SEEEESSS
	maze-solve collect | maze-render --answers -o walked.pdf
	maze-solve --route shortest collect | maze-render --answers -o short.pdf
	cmp walked.pdf short.pdf
}

@test "a solver that ignores doors says so once, where its route loses" {
	maze-gen -s 1 -n 5 --locked >mazes
	maze-solve --solver astar mazes -o out 2>said
	same "$(cat said)" 'maze-solve: warning: --solver astar ignores doors and pickups; leave it out for a route that wins'
	fails 0 '--route turns ignores doors' maze-solve --route turns mazes
	silent maze-solve --solver astar --route shortest mazes -o out
	maze-gen -s 1 -c 5 | silent maze-solve --solver astar -o out
}

@test "every quest needs all of its doors, whatever its loops" {
	local options item
	for options in '-b 0.5' '--rooms 6 -c 20' '-b --shape heart -w 20' '-b 0.3 -A prim --goal 9,22 --goal 17,22'; do
		# shellcheck disable=SC2086
		maze-gen -s 1 -n 200 -m quest $options -o mazes
		same "$(maze-solve mazes | verdicts)" optimal,200
		for item in 1 2 3; do
			maze-stats -f json mazes | jq -c --argjson item "$item" \
				'select(any(.quest.doors[]?; .[2] == $item)) | del(.quest.boxes[] | select(.[2] == $item))' >lacking
			[ "$(wc -l <lacking)" -ge 150 ]
			fails 5 'no way through' maze-solve lacking
			same "$(jq -s 'all(.solution == null)' out)" true
		done
	done
}

@test "with no quest, --route quest is the ordinary route" {
	maze-gen -s 1 -n 20 -b --rooms 2 >mazes
	same "$(maze-solve --route quest mazes)" "$(maze-solve mazes)"
}

@test "a quest's walk wins the game in the fewest moves" {
	for seed in 1 2 3 4 5 6; do
		maze-gen -s "$seed" -m quest --quest-stages 9 -b 0.3 -o maze
		maze-solve --route quest maze | letters | tr NESW wdsa >keys
		maze-play --result result.json maze <keys >/dev/null
		same "$(jq -c '[.outcome, .moves, .shortest]' result.json)" \
			"[\"won\",$(($(wc -c <keys))),$(($(wc -c <keys)))]"
	done
}

@test "a quest that no walk wins has no way through" {
	hopeless_maze | maze-solve --route shortest >maze
	fails 5 'no way through' maze-solve maze
	omits solution cat out
}

@test "a quest too large for the shortest walk still gets one that wins" {
	same "$(shaft_quest 16 32 | maze-solve | verdicts)" optimal,1
	same "$(shaft_quest 17 32 | maze-solve | verdicts)" longer,1
	same "$(shaft_quest 16 33 | maze-solve | letters)" "$(repeat 54 S)"
	same "$(shaft_quest 900 900 | maze-solve | letters)" "$(repeat 1805 S)"
	shaft_quest 20 40 | silent maze-render --answers -o key.pdf
	shaft_quest 0 40 | fails 5 'no way through' maze-solve
}

@test "--route quest does not go with --scenario" {
	fails 2 'does not go with --route' maze-solve --route quest --scenario a b
}

@test "a walk that doubles back survives JSON, maze-stats and every picture" {
	quest_maze | maze-solve --route quest >walked
	same "$(maze-stats -f json walked | maze-stats -f text | letters)" SSSNNEEEESSS
	same "$(maze-stats walked)" "$(quest_maze | maze-stats)"
	contains "$(maze-render walked)" $'\n*.***.*\n*&*  .*\n'
	for format in svg png pdf; do
		maze-render -f "$format" walked >long
		quest_maze | maze-solve --route shortest | maze-render -f "$format" >short
		run -1 cmp long short
	done
}

@test "an answer key wins its quest, whatever route the maze came with" {
	quest_maze >maze
	maze-solve --route quest maze | maze-render --answers -o walked.pdf
	maze-render --answers maze -o bare.pdf
	maze-solve --route shortest maze | maze-render --answers -o through-door.pdf
	cmp walked.pdf bare.pdf
	cmp walked.pdf through-door.pdf
	maze-solve --route quest maze | sed 's/SSSNNEEEESSS/SEEWWSSNNEEEESSS/' |
		maze-render --answers -o own.pdf
	run -1 cmp own.pdf walked.pdf
}

@test "an answer key says so if the quest cannot be won" {
	hopeless_maze | maze-solve --route shortest >maze
	fails 5 'no way through' maze-render --answers maze -o key.pdf
	need pdftotext
	contains "$(pdftotext key.pdf -)" 'no way through'
}

@test "--locked implies a quest, and refuses another mode" {
	same "$(maze-gen -s 1 --locked | doors)" 3
	same "$(maze-gen -s 1 --locked -m quest)" "$(maze-gen -s 1 --locked)"
	fails 2 'does not go with --mode plain' maze-gen --locked -m plain
	fails 2 'does not go with --mode chase' maze-gen -m chase --locked
}

@test "no locked quest can be won without each of its boxes" {
	maze-gen -s 1 -n 100 --rooms 10 -b --locked -o mazes
	same "$(doors <mazes)" 300
	silent maze-solve --route quest mazes -o solved
	for item in 1 2 3; do
		grep -v "^# maze.box: .* $item\$" mazes >lacking
		fails 5 'neither have 99 more' maze-solve --route quest lacking
	done
}

@test "--locked tells of stages that do not fit" {
	fails 0 'the quest has no room for all 9 of its stages' \
		maze-gen -s 1 -w 2 -H 2 --locked --quest-stages 9
	same "$(doors <out)" 2
	fails 0 '5 of 5 quests have no room for all 9 stages' \
		maze-gen -s 1 -n 5 -w 2 -H 2 --locked --quest-stages 9
	silent maze-gen -s 1 -n 5 --locked -o mazes
}

@test "--locked never writes a maze with no door" {
	fails 0 'seeds with no room for a door' maze-gen -s 1 -n 30 --locked \
		--quest-stages 1 --start center --goal top-left --goal bottom-right
	same "$(doors <out)" 30
	fails 6 '20 had no room for a door' \
		maze-gen --locked --start 1,1 --goal 1,1 --max-misses 20
	[ ! -s out ]
}

@test "filters judge a locked maze with its new walls" {
	maze-gen -s 1 --candidates 200 -b --locked --min-difficulty 50 -o kept
	maze-gen -s 1 -n 200 -b --locked -o all
	same "$(maze-stats -f json kept | jq .seed)" \
		"$(maze-stats -f json all | jq 'select(.stats.difficulty >= 50).seed')"
}

@test "a quest is py_maze's, unless that has a needless door and --locked takes its place" {
	local seed kept=0 options=(-b 0.2 -c 9 -m quest -f json)
	for seed in {1..30}; do
		maze-gen -s "$seed" "${options[@]}" >made
		if py_maze -s "$seed" "${options[@]}" | cmp -s - made; then
			kept=$((kept + 1))
		else
			maze-gen -s "$seed" "${options[@]}" --locked | cmp - made
		fi
	done
	same "$kept" 15
}

@test "a quest whose goals no door can guard is left out, with a warning" {
	fails 0 'of 30 quests have no room for all 3 stages' \
		maze-gen -s 1 -n 30 -m quest --start center --goal top-left --goal bottom-right
	mv out batch
	fails 0 'no room for all 3' maze-gen -s 1 -m quest -w 3 -H 3 -b
	same "$(grep -c '^# seed' batch) $(grep '^# seed' batch | tail -n 1)" '30 # seed: 30'
}

@test "every reading command warns of ends that make a quest impossible" {
	quest_maze >maze
	for command in 'maze-solve --route shortest' maze-stats maze-render; do
		# shellcheck disable=SC2086
		fails 0 'warning: maze: with these ends the quest cannot be won (maze 1)' \
			$command --start 5,3 --goal 1,1 maze
	done
	fails 0 'cannot be won' maze-play --start 5,3 --goal 1,1 maze <<<q
	silent maze-solve --start 1,2 --goal 3,3 maze -o moved
	fails 5 'cannot be won' maze-solve --start 5,3 --goal 1,1 maze
	hopeless_maze | silent maze-stats -o unmoved
}

@test "a goal on the start is warned of, twice at most" {
	for carver in prim eller; do
		maze-gen -A "$carver" -n 500 --start 1,1 --goal 3,3 --goal 1,1 -o mazes 2>said
		same "$(cat said)" "$(rows \
			'maze-gen: warning: the start is also a goal (maze 1)' \
			'maze-gen: warning: the start is also a goal (maze 2); any more like it are not reported')"
	done
	maze-solve --goal 1,1 mazes -o solved 2>said
	same "$(count 'mazes: the start is also a goal' <said)" 2
}

@test "a game that starts on its goal is won before any key" {
	small_maze >maze
	for mode in plain chase quest fog; do
		maze-play -m "$mode" --goal 1,0 --result result.json maze <<<s >/dev/null
		same "$(jq -c '[.outcome, .moves]' result.json)" '["won",0]'
	done
	contains "$(py_maze --load maze --goal 1,0 <<<yq)" Congratulations
}

@test "py_maze waits for a key where the original does" {
	save '* *' >row
	save '***' '* *' '***' >cell
	py_maze --load cell -f json >cell.json
	for file in row cell cell.json; do
		omits Congratulations py_maze --load "$file" <<<yq
		contains "$(maze-play "$file" <<<q)" Congratulations
	done
}

@test "many random goals are those of the first release" {
	random_goals 300
	same "$(maze-gen -s 1 -n 20 -w 70 -H 40 --start random --goal center "${goals[@]}" | sha256)" \
		2ed3431961700027b92749c375374978f0efa9c382c6c770c71a7e5eae486fbe
	random_goals 30
	same "$(maze-gen -s 1 -n 20 -A eller -w 4 -H 3 "${goals[@]}" \
		--goal 3,3 --goal 3,3 --goal 0,5 --goal 8,1 | sha256)" \
		e19226f392baf6dc275c0848b4188ef642bc801595ed19b527c2b94d3131b3c6
	random_goals 40
	same "$(maze-gen -s 1 -n 20 -w 3 -H 3 |
		maze-solve --start random "${goals[@]}" --goal farthest | sha256)" \
		c93745d34aff0041e0611557be9b6f20e7e849c23c12b1adc4dcdefe5d5f72da
}
