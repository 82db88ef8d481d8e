#!/usr/bin/env bats
# The commands joined by pipes: the same as py_maze, and losing nothing.
# shellcheck disable=SC2317 # functions are called by name

load helpers

# Calls a function with each set of generation options.
for_each_recipe() {
	local recipe
	while read -r -a recipe; do
		echo "options: ${recipe[*]}"
		"$1" "${recipe[@]}" </dev/null
	done <<-'END'
		-s 2024
		-s 0 -d easy -A prim
		-s -5 -d hard -A division
		-s winter -w 2 -H 2 -c 99
		-s 1 -w 31 -H 3 -c 7
		-s 2 -w 32 -H 33 -A prim -b 0.5
		-s 3 -w 64 -H 2 -A division -b -c 3
		-s 4 -m chase -b 0.01
		-s 5 -m quest
		-s 6 -m quest --quest-stages 9 -c 40 -A prim
		-s 7 -m quest -b 0.1 -d hard
		-s 8 -m quest -w 2 -H 2
		-s 18446744073709551616 -w 3 -H 700
	END
}

three() {
	local seed
	for seed in 1 2 3; do maze-gen -d easy -c 2 -m quest -s "$seed" "$@"; done
}

three_solved() {
	local seed
	for seed in 1 2 3; do py_maze -d easy -c 2 -m quest -s "$seed" -q --solve; done
}

@test "maze-gen writes py_maze's save, but for a mode or a quest" {
	check() {
		[[ $* != *quest* ]] || return 0
		py_maze "$@" --save - >want
		maze-gen "$@" | sed '/^# maze.mode: chase$/d' | cmp - want
	}
	for_each_recipe check
}

@test "maze-gen writes py_maze's JSON, and maze-solve its solution" {
	check() {
		py_maze "$@" -f json >want
		maze-gen "$@" -f json | sed 's/"mode": "chase", //' | cmp - want
		py_maze "$@" -f json --solve >want
		maze-gen "$@" -f json | maze-solve --route shortest | sed 's/"mode": "chase", //' | cmp - want
	}
	for_each_recipe check
}

@test "maze-render draws py_maze's picture, solved or not" {
	check() {
		py_maze "$@" -q >want
		maze-gen "$@" | maze-render | cmp - want
		py_maze "$@" -q --solve >want
		maze-gen "$@" | maze-solve --route shortest | maze-render | cmp - want
	}
	for_each_recipe check
}

@test "maze-stats takes py_maze's measurements, when there is no braid" {
	check() {
		[[ $* != *-b* ]] || return 0
		py_maze "$@" -q --stats >want
		maze-gen "$@" | maze-stats -f text | maze-render | cmp - want
		same "$(maze-gen "$@" | maze-stats)" "$(tail -n 2 want)"
	}
	for_each_recipe check
}

@test "a stream may be saves, or JSON in any layout, or a mixture" {
	three_solved >want
	three | maze-solve --route shortest | maze-render | cmp - want
	three -f json | maze-solve --route shortest | maze-render | cmp - want
	three -f json | maze-solve --route shortest | jq . | maze-render | cmp - want
	three -f json | jq -c . | maze-solve --route shortest | maze-render | cmp - want
	three -f json | jq -cjS . | maze-solve --route shortest | maze-render | cmp - want
	{
		maze-gen -d easy -c 2 -m quest -s 1
		maze-gen -d easy -c 2 -m quest -s 2 -f json | jq .
		maze-gen -d easy -c 2 -m quest -s 3
	} | maze-solve --route shortest >mixed
	maze-render mixed | cmp - want
	same "$(grep -oE '^(# py_maze|\{)' mixed)" "$(rows '# py_maze' '{' '# py_maze')"
}

@test "files and standard input are read in the order given" {
	maze-gen -s 1 >a
	maze-gen -s 3 -f json >b
	same "$(maze-gen -s 2 | maze-stats -f csv a - b | cut -d , -f 1)" "$(rows seed 1 2 3)"
}

@test "a filter passes a maze on while its input is still open" {
	local filter
	mkfifo feed
	for filter in $FILTERS; do
		maze-gen -s 1 -f json | "$filter" >want
		"$filter" <feed >got 3>&- &
		exec 8>feed
		maze-gen -s 1 -f json >&8
		eventually cmp -s got want
		exec 8>&-
		wait $!
	done
}

@test "a save is passed on as soon as the next begins" {
	mkfifo feed
	maze-solve <feed >got 3>&- &
	exec 8>feed
	maze-gen -s 1 | maze-solve >want
	{ maze-gen -s 1 && maze-gen -s 2; } >&8
	eventually cmp -s got want
	exec 8>&-
	wait $!
}

@test "an error names the maze and line, after the earlier mazes" {
	local filter
	maze-gen -w 2 -H 2 -s 1 >good
	{ cat good good && sed '4s/ /x/' good; } >bad.txt
	{ cat good good && echo '{"py_maze": 1,' && echo '"grid": ?}'; } >bad.json
	for filter in $FILTERS; do
		fails 3 "bad.txt: unexpected character 'x' on line 18 (maze 3, line 18)" "$filter" bad.txt
		"$filter" good good | cmp - out
		fails 3 '(maze 3, line 16)' "$filter" bad.json
		"$filter" good good | cmp - out
	done
}

@test "no input at all is refused" {
	local filter
	for filter in $FILTERS; do
		fails 3 '<stdin>: the save file has no maze in it' "$filter" </dev/null
	done
}

@test "with no way through, the status is 5 and every maze is written" {
	rows '# py_maze save 1' '* ***' '*****' '*** *' >shut
	maze-gen -s 1 >open
	cat open shut open shut >all
	fails 5 'no way through (maze 2), and neither has 1 more' maze-solve all
	maze-solve open >solved
	cat solved shut solved shut | cmp - out
	fails 5 'no way through' maze-solve -o saved all
	cat solved shut solved shut | cmp - saved
	contains "$(maze-stats shut)" 'solution none'
}

@test "a route that no longer fits is dropped with a warning" {
	local steps
	for steps in SEE SSEE SEESS SEEX; do
		rows '# py_maze save 1' "# maze.solution: $steps" '* ***' '*   *' '*** *' >stale
		fails 0 'warning: stale: ' maze-render stale
		same "$(cat out)" "$(rows start '* ***' '*   *' '*** *' end)"
	done
	maze-gen -s 1 -f json | maze-solve | jq '.grid[1][1] = true' >stale
	fails 0 'warning: stale: ' maze-stats -f json stale
	same "$(jq .solution out)" null
}

@test "a stored route that fits is drawn, and solving replaces it" {
	rows '# py_maze save 1' '# maze.solution: SSS' '# maze.solution: EENNEESSS' \
		'* *****' '* *   *' '* * * *' '*     *' '***** *' >detour
	same "$(maze-render detour 2>&1 | sed -n 3p)" '*.*...*'
	contains "$(maze-solve detour)" $'# maze.solution: SSSEEEES\n'
}

@test "stored measurements are never trusted" {
	maze-gen -s 1 | maze-stats -f text >true.txt
	maze-render true.txt >want
	sed 's/open=[0-9]*/open=1/' true.txt >false.txt
	contains "$(cat false.txt)" ' open=1 '
	maze-render false.txt | cmp - want
	maze-stats -f json true.txt | jq '.stats.open = 1' | maze-render | cmp - want
}

@test "any seed survives both spellings" {
	local seed
	for seed in '' ' ' ' lead' 'trail ' $'two\nlines' $'\r' $'tab\tbed' $'\e[31m' \
		$'\xe2\x80\xa8' $'\xc2\xa0' '"quo\ted"' 'é🌀' 1.5 '# seed: 3' '{' null; do
		echo "seed: [$seed]"
		maze-gen -d easy "--seed=$seed" -f json | maze-solve >want
		jq -e --arg seed "$seed" '.seed == $seed' want
		maze-solve -f text want | maze-solve -f json | cmp - want
		py_maze -d easy "--seed=$seed" -o - | py_maze -l - -S -f json | cmp - want
	done
}

@test "a number keeps all its digits, and text that spells one stays text" {
	contains "$(maze-gen --seed=-0_123456789012345678901234567890 | maze-solve -f json)" \
		'"seed": -123456789012345678901234567890,'
	contains "$(maze-gen -f json | jq '.seed = "7"' | maze-solve -f text | maze-solve -f json)" \
		'"seed": "7",'
}

@test "a drawn seed is recorded, and makes the same maze again" {
	maze-gen -f json >first
	maze-gen -f json -s "$(jq .seed first)" | cmp - first
}

@test "CSV has one header, and seeds that a spreadsheet will not run" {
	local seed
	for seed in -7 '=1+1' 'a,"b"' "'c"; do maze-gen -w 2 -H 2 "--seed=$seed"; done |
		maze-stats -f csv >table
	same "$(head -n 1 table)" \
		seed,cells,open,dead_ends,dead_ends_opened,junctions,longest_corridor,solution,solution_share,difficulty
	same "$(sed '1d; s/,25,9,.*//' table)" "$(rows -7 "'=1+1" '"a,""b"""' "''c")"
}
