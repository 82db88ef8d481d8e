#!/usr/bin/env bats
# A refused file is told what it resembles, where that broke down, and an option
# that works.

# A grid is read twice in one pipeline, and never written.
# shellcheck disable=SC2094

load helpers
load families

# follow PATTERN GRID: the file `given` is refused, and is the maze in GRID once
# the options that the pattern picks out of the message are given.
follow() {
	local said advice
	said=$(maze-solve given 2>&1) && return 1
	echo "$said"
	advice=$(sed -nE "s/.*$1.*/\\1/p" <<<"$said")
	not_empty "$advice" || return
	eval "reads_as \"\$2\" $advice" <given
}

setup_grids() {
	grid -s 4 -w 7 -H 5 --start 3,1 --goal 11,7 >marked
	rows 'S  #  ' '## # #' '   # #' ' ### #' '     G' >field
}

@test "an unknown character may be floor, or wall" {
	setup_grids
	sed '4s/ /?/' marked >given
	fails 3 "it looks like a character picture, but position 2 on line 4 is '?'" \
		maze-solve given
	follow 'if it is floor, give ([^;]*)' marked
	sed '3s/##/#?/; 5s/##/#?/' marked >given
	follow 'if it is wall, give ([^;]*)' marked
}

@test "several unknown characters are floor by --wall-char" {
	local writer
	setup_grids
	for writer in cat "as_symbols '#' . S G ' '" "as_symbols 1 0 S G ," 'as_strings [ ]' \
		"as_symbols '##' '  ' 'S ' 'G ' | sed 's/[kq]/& /'"; do
		sed '4s/ /k/; 6s/ /q/' marked | eval "$writer" >given
		follow 'is floor, give ([^;]*)' marked
	done
}

@test "markers that cannot be guessed are offered as char:" {
	setup_grids
	tr SG '7?' <marked >given
	follow 'its own marks, ([^,]*),' marked
	tr G '&' <marked >given
	follow 'its own marks, (.*)' marked
}

@test "a wall that nothing settles is asked for" {
	rows 'S     ' '# # # ' '### # ' '# #   ' '# # # ' '#####G' >field
	as_symbols q k S G <field >given
	follow '(--wall-char q)' field
	as_symbols 7 5 S G , <field >given
	follow '(--wall-char 7)' field
	as_tmx 12 7 <field | reads_as field
	tr SG '  ' <field | as_tmx 12 7 | fails 3 'nothing settles which tile is the wall: give --wall-char' maze-stats
}

@test "advice that would not work is not given" {
	setup_grids
	as_symbols '#' ' ' S G ' ' <marked | sed '4s/^# /#/' >given
	fails 3 'out of step with the spacing of the others; if each space is a position, give --from chars' \
		maze-solve given
	sed '2s/   / ? /; 6s/   / ? /; 8s/   / ? /' given >marred
	run -3 maze-solve marred
	contains "$output" 'out of step with the spacing'
	lacks "$output" give
}

@test "an empty value is reported on its own line" {
	setup_grids
	as_symbols 1 0 S G , <marked | sed '4s/,0,/,,/' >given
	fails 3 'it looks like a matrix, but value 2 on line 4 is empty' maze-solve given
	follow 'give (--open-char .*)' marked
}

@test "open ground with no ends is read by --wall-char" {
	rows '&  &  ' ' && &&' '   &  ' ' &&& &' '&    &' | tr ' ' . >given
	fails 3 'no outer wall and no pair of markers; if it is a maze, give --wall-char' maze-stats given
	same "$(facts --wall-char '&' --start 1,0 --goal 2,0 given)" '6x5 1,0 2,0 1'
}

@test "a small .num is offered --from mms, and not --wall-char" {
	rows '#####' '#   #' '# # #' '# # #' '# # #' '# # #' '#####' | as_num >given
	fails 3 'it looks like an mms list of cells' maze-solve given
	run -3 maze-solve given
	lacks "$output" --wall-char
	contains "$output" 'give --from mms'
	same "$(facts --from mms given)" '5x7 1,5 1,3;3,3 2'
}

@test "a damaged file of each family names its line" {
	setup_grids
	as_digits <marked | sed '3s/^./0/' | fails 3 'wall digits, but lines 3 and 4 disagree' maze-solve
	as_digits <marked | sed '3s/.$//' | fails 3 'line 3 is not a row of 7' maze-solve
	as_digits <marked | sed '$s/.*/9,9/' | fails 3 'line 8 is outside the maze' maze-solve
	as_digits <marked | head -n 3 | fails 3 'may be cut short' maze-solve
	as_lines "$BOX_LINES" ─ │ 3 1 <marked | sed '4s/^/ /' |
		fails 3 'a line drawing, but line 4 is out of step' maze-solve
	as_lines "$BOX_LINES" ─ │ 3 1 <marked | sed 4d | fails 3 'line 4 is out of step' maze-solve
	as_lines "$BOX_LINES" ─ │ 3 1 <marked | sed '$d' | fails 3 'may be cut short' maze-solve
	as_underscores 2 ' ' <marked | sed '3s/^/ /' | fails 3 'line 3 is out of step' maze-solve
	as_symbols '#' ' ' S G ' ' <marked | sed '4s/^# /#/' |
		fails 3 'line 4 is out of step with the spacing' maze-solve
	as_symbols x o s e <marked | sed '4s/.$//' | fails 3 'line 4 is a space, or past the end of a short row' maze-solve
	as_symbols 1 0 2 3 , [ ] <marked | sed '4s/,1]/]/' | as_list [ ] | tr -d '\n' |
		fails 3 'a list of rows, but row 4, on line 1, has 14 values' maze-solve
	sed '4s/ /?/' marked | as_strings [ ] | fails 3 "on line 5 is '?'" maze-solve
}

@test "py_maze refuses foreign text in the original's words" {
	setup_grids
	sed '4s/ /?/' marked >given
	run -3 py_maze -l given -q
	same "$output" 'py_maze: given: the save file has no maze in it'
	as_digits <marked | sed '3s/.$//' >given
	run -3 py_maze -l given -q
	same "$output" 'py_maze: given: not a py_maze save file'
	tr '#' '*' <marked >given
	run -3 py_maze -l given -q
	same "$output" "py_maze: given: unexpected character 'S' on line 2"
}

@test "prose, code, tables and logs are refused as what they are" {
	local file
	fails 3 'it looks like prose or code' maze-stats "$ROOT/LICENSE"
	seq 100 131 | paste - - - - | fails 3 'it looks like a table of figures' maze-stats
	fails 3 'it looks like binary data' maze-stats "$BIN/maze-gen"
	{ head -c 200 /dev/zero && printf '\n{\1 "py_maze"\n'; } >given
	fails 3 'it looks like binary data' maze-stats given
	rows ┌──────┬─────┐ '│ name │ age │' ├──────┼─────┤ '│ oak  │ 300 │' '│ elm  │ 120 │' \
		└──────┴─────┘ | fails 3 'no maze was found in it' maze-stats
	rows '+---+   +---+' '| A |---| B |' '+---+   +---+' >given
	run -3 maze-stats given
	rows '5 0 0' '0 3 0' '0 2 5' >given
	run -3 maze-stats given
	rows . '├── cmd' '│   └── main.c' '└── man' | fails 3 'no maze was found in it' maze-stats
	for file in "$ROOT"/libcommon/base/* "$ROOT"/man/*.1 "$ROOT"/docs/*.md "$ROOT"/tests/cli/*.bash; do
		fails 3 'no maze was found in it' maze-stats "$file"
	done
}
