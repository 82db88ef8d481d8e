#!/usr/bin/env bats
# What the filters take, and how they answer what they cannot take.

load helpers

seeds() {
	maze-stats -f csv "$@" | sed 1d | cut -d, -f1 | xargs
}

@test "maze-render passes mazes on, and converts a foreign one" {
	maze-gen -s 1 -n 2 -m quest -c 3 | maze-solve | maze-stats -f text >saves
	maze-render -f save saves | cmp - saves
	maze-render -f json saves | maze-render -f save | cmp - saves
	omits maze.solution maze-render -f save --no-solution saves
	same "$(rows '#####' '#S E#' '#####' | maze-render -f save)" \
		"$(rows '# py_maze save 1' '# maze.start: 1 1' '# maze.goal: 3 1' '*****' '*   *' '*****')"
}

@test "a JSON list is a stream, alone or among other mazes" {
	maze-gen -s 1 -n 3 -f json | jq -s . >list
	same "$(seeds list)" '1 2 3'
	same "$({ maze-gen -s 9 && jq -c . list && echo '[]' && cat list && maze-gen -s 8; } | seeds)" '9 1 2 3 1 2 3 8'
	fails 3 "expected ',' or ']'" maze-solve <(sed '$d' list)
	same "$(wc -l <out | xargs)" 3
	fails 3 'expected a maze on line 1' maze-stats <(jq -c '. + [5]' list)
	fails 3 'expected a maze' maze-stats <(jq -c . list | sed 's/]$/,]/')
	fails 3 'py_maze' py_maze -l list
}

@test "a list of lists is still a matrix" {
	same "$(rows '[[1,0,1],' '[1,0,1],' '[1,0,1]]' | facts)" '3x3 1,0 1,2 2'
}

@test "an input with no maze is refused, unless --allow-empty is given" {
	local filter input
	for input in '' $' \n\n' '[]' $'[ ]\n[]'; do
		printf %s "$input" >empty
		for filter in $FILTERS; do
			fails 3 'no maze in it' "$filter" empty
			silent "$filter" --allow-empty empty
		done
	done
	contains "$(maze-stats --allow-empty -f csv empty)" 'seed,cells,'
	same "$(maze-stats --allow-empty --summary -f json empty | jq .count)" 0
	silent maze-render --allow-empty empty -o none.png
	silent maze-render --allow-empty empty -o none.pdf
	same "$(echo none.*)" 'none.*'
	fails 3 'no maze was found in it' maze-solve --allow-empty <(echo junk)
}

@test "a bad file is reported, the rest are read, and the first bad status stands" {
	local filter
	maze-gen -s 1 >a
	maze-gen -s 3 >c
	echo junk >junk
	for filter in $FILTERS; do
		fails 3 'junk: no maze was found in it' "$filter" a junk missing c
		"$filter" a c | cmp - out
		fails 4 "No such file or directory: 'missing'" "$filter" missing junk c
		"$filter" c | cmp - out
	done
	fails 3 junk maze-stats --summary -f json a junk c
	same "$(jq .count out)" 2
	fails 3 junk maze-render a junk c -o new.pdf
	same "$(grep -ac '/Type /Page ' new.pdf)" 2
	echo old >old
	fails 3 'old is left as it was' maze-solve a junk c -o old
	same "$(<old)" old
}

@test "our own reports and pictures are named, with what to do" {
	local options
	maze-gen -s 1 >maze
	for options in '' '-f csv' '--summary' '--summary -f csv' '--summary -f json'; do
		# shellcheck disable=SC2086
		maze-stats $options maze >report
		fails 3 "use 'maze-stats -f text'" maze-render report
	done
	maze-render maze -o a.svg
	fails 3 'this is an SVG picture' env PATH="$BIN" maze-solve a.svg
	maze-render maze -o a.pdf
	fails 3 'this is a PDF' env PATH="$BIN" maze-solve a.pdf
	echo q | maze-play --result result maze >/dev/null
	fails 3 "use 'maze-play -f text'" maze-render result
	maze-stats maze >report
	fails 3 'not a py_maze save file' py_maze -l report
}

@test "a generated save that is cut short is refused, after any row" {
	local seed lines
	for seed in 1 2 3 4; do
		maze-gen -s $seed -d hard >whole
		silent maze-solve whole -o solved
		for lines in {3..42}; do
			head -n "$lines" whole >part
			fails 3 'the save is cut short' maze-stats part
		done
	done
	maze-gen -s 1 -d easy | head -n 9 >part
	fails 3 "add the line '# maze.size: 13 7'" maze-solve part
	fails 3 'the save is cut short' maze-play part <<<q
	sed '1a\
# maze.size: 13 7' part | silent maze-stats -o report
	fails 0 'may be cut short' maze-stats <(grep -v seed part)
	run -0 py_maze -l part -q
	lacks "$output" 'cut short'
}

@test "a cut is refused with chosen ends too, if it breaks the maze or its cells" {
	maze-gen -s 1 -d hard --start top-left --goal top-right >whole
	head -n 24 whole | fails 3 'the save is cut short' maze-solve
	head -n 25 whole | fails 3 'the save is cut short' maze-solve
}

@test "an end below the last row suggests a cut, and one beside the maze does not" {
	maze-gen -s 1 -w 2 -H 2 >whole
	with_goal() { sed "1a\\
# maze.goal: $1" whole; }
	with_goal '1 5' | fails 3 'outside the maze, so the save may be cut short' maze-solve
	run -3 maze-solve <(with_goal '5 1')
	lacks "$output" 'cut short'
}

@test "spare gaps that a filter leaves behind are no sign of a cut" {
	maze-gen -s 2 | maze-solve --goal center | silent maze-stats -o report
	maze-gen -s 2 | maze-solve --start center --goal farthest | silent maze-stats -o report
	maze-gen -s 1 --shape heart | maze-solve --goal center | sed /maze.size/d | silent maze-stats -o report
	maze-gen -s 2 --goal 3,22 --goal 17,22 >maze
	for goal in center 17,22; do
		maze-stats --goal $goal -f text maze | silent maze-solve -o solved
		maze-stats --goal $goal -f json maze | maze-render -f save | silent maze-solve -o solved
	done
	# The route shows that the last row is the last, with no size stated.
	maze-solve --goal 17,22 maze | sed /maze.size/d | silent maze-stats -o report
}

@test "a whole maze is never taken for one that is cut short" {
	{
		maze-gen -s 1 -n 20 --rooms 2 -b --goal 3,22 --goal 9,22 --goal 0,5
		maze-gen -s 1 -n 20 --mask "$ROOT/tests/data/heart.txt"
		maze-gen -s 1 -n 20 --start center --goal random
		rows '# py_maze save 1' '* ***' '*   *' '* * *'
	} >mazes
	silent maze-stats mazes -o report
}

@test "py_maze keeps the original's ends for a headerless picture, and the filters the gaps" {
	rows '*** *' '* * *' '* ***' '*   *' '* ***' >picture
	same "$(py_maze -l picture -S -f json | jq -c '[.entrance, .exit, (.solution | length)]')" '[[1,1],[3,3],5]'
	fails 5 'no way through' maze-solve -f json picture
	same "$(jq -c '[.entrance, .exit]' out)" '[[3,0],[1,4]]'
	same "$({ printf '\xef\xbb\xbf' && cat picture; } | py_maze -l - -f json | jq -c .entrance)" '[3,0]'
}

@test "a typing mistake gets the nearest name and a pointer to the help" {
	run -2 maze-gen --widht 3
	same "$output" "maze-gen: error: unrecognized arguments: --widht 3; did you mean '--width'?
Try 'maze-gen --help'."
	fails 2 "did you mean 'prim'?" maze-gen -A prm
	fails 2 "did you mean 'json'?" maze-solve -f JSON
	fails 2 "did you mean 'top-left'?" maze-stats --start topleft
	run -2 maze-gen --zzzz
	lacks "$output" 'did you mean'
	run -2 maze-gen --start farthest
	lacks "${output#*one of}" farthest
	run -2 py_maze --widht 3
	contains "$output" 'usage: py_maze'
	lacks "$output" 'did you mean'
}

@test "only py_maze numbers a system error" {
	run -4 maze-solve missing
	same "$output" "maze-solve: No such file or directory: 'missing'"
	fails 4 "[Errno 2] No such file or directory: 'missing'" py_maze -l missing
}

@test "the help has headings, dfs is the backtracker, and --output is --save" {
	contains "$(maze-gen --help)" $'\nmany mazes:\n  -n, --count'
	maze-gen -s 1 -A dfs --output dfs
	maze-gen -s 1 | cmp - dfs
	same "$(rows '###' '#.#' '#.#' | maze-solve --op . --w '#' --start 1,1 --goal 1,2 | facts)" '3x3 1,1 1,2 1'
	fails 2 'paper' maze-render dfs --paper a4 -o a.png
}

@test "an old picture that no maze replaces is warned of" {
	maze-gen | maze-render -o old.pdf
	fails 0 'old.pdf is left as it was' maze-render --allow-empty /dev/null -o old.pdf
}

@test "a cut shows with no header too, and when it takes the goal away" {
	maze-gen -s 1 -d easy | sed -n 3,9p >part
	fails 0 'may be cut short' maze-stats part
	maze-gen -s 1 --goal bottom-left | sed -n 1,9p >part
	fails 3 'so the save may be cut short' maze-stats part
}

@test "a title may begin as JSON does, and a game's screen is named" {
	local title
	maze-gen -s 1 -o maze
	for title in '{x}' '[{A}]'; do
		same "$(maze-render --title "$title" maze | facts)" "$(facts maze)"
	done
	echo q | TERM=xterm maze-play maze >screen
	fails 3 "use 'maze-play -f text'" maze-render screen
}
