#!/usr/bin/env bats
# The command line, and the help and manual that describe it.

load helpers

@test "every command has help with examples, and a version" {
	local command
	for command in $COMMANDS; do
		"$command" --help >help
		"$command" -h | cmp - help
		contains "$(head -n 1 help)" "usage: $command "
		contains "$(cat help)" 'examples:'
		silent awk 'length > 80' help
		"$command" --version | grep -xE "$command [0-9]+\.[0-9]+\.[0-9]+"
		same "$("$command" -V)" "$("$command" --version)"
	done
}

@test "a usage error is status 2, with nothing on standard output" {
	local command
	for command in $COMMANDS; do
		fails 2 "$command: error: unrecognized arguments: --bogus" "$command" --bogus
		[ ! -s out ]
	done
	fails 2 'argument --format/-f: expected one argument' maze-solve -f
	fails 2 "invalid choice: 'csv'" maze-solve -f csv
	fails 2 'unrecognized arguments: file' maze-gen file
	fails 2 "are both '*'" maze-render --open-char '*'
}

@test "values attach, follow or abbreviate alike" {
	maze-gen --width 5 --height 4 --seed -3 >want
	maze-gen -w5 -H4 -s-3 | cmp - want
	maze-gen -w=5 --height=4 -s -3 | cmp - want
	maze-gen --wid 5 --hei=4 --see -3 | cmp - want
	maze-gen -w 9 -w 5 -H 4 -s -3 -d hard | cmp - want
}

@test "short options cluster" {
	py_maze --quiet --solve --width 5 --seed 1 >want
	py_maze -qSw5 -s1 | cmp - want
	py_maze -Sqw 5 -s1 | cmp - want
	fails 2 "ignored explicit argument 'z'" py_maze -qz
}

@test "an ambiguous abbreviation lists its matches, ahead of other errors" {
	fails 2 'ambiguous option: --he could match --help, --height' maze-gen -w 1 --he
}

@test "an abbreviation must be unambiguous among all of a command's options" {
	fails 2 'ambiguous option: --st could match --style, --start' maze-render --st box
	fails 2 'ambiguous option: --o could match --open-char, --output' maze-stats --o x
	maze-gen -s 1 | maze-stats --ou out.txt
}

@test "py_maze's added options take no abbreviation from the original's" {
	py_maze -q -s 1 --stats --collectibles 2 >want
	py_maze -q -s 1 --st --col 2 | cmp - want
	fails 2 'could match' py_maze --s
	same "$(py_maze --s 2>&1 | sed -n 's/.*could match //p')" '--seed, --save, --solve, --stats'
	py_maze -q -s 1 --color always >want
	py_maze -q -s 1 --colo always --sty ascii | cmp - want
	same "$(py_maze --v)" "$(py_maze --version)"
}

@test "-- ends the options" {
	maze-gen -s 1 -o ./--help
	maze-gen -s 1 | maze-stats >want
	maze-stats -- --help | cmp - want
	maze-stats -- - <./--help | cmp - want
	fails 2 'unrecognized arguments: -- -q' py_maze -- -q
}

@test "options may follow files" {
	maze-gen -s 1 -o a
	same "$(maze-solve a -f json | jq .seed)" 1
}

@test "every option in the help is named in the command's page, and described there or in the shared one" {
	local command option missing=''
	for command in $COMMANDS; do
		contains "$(options_of "$command")" --version
		for option in $(options_of "$command"); do
			grep -qE "Fl ${option#-}( |\$)" "$ROOT/man/$command.1" &&
				grep -qE "^\.It .*Fl ${option#-}( |\$)" "$ROOT/man/"{"$command.1",maze-tools.7} ||
				missing+=" $command:$option"
		done
	done
	silent printf %s "$missing"
}

@test "a second --start is refused by every command" {
	for command in $COMMANDS; do
		fails 2 'a maze has one start' "$command" --start center --start top-left
	done
}

@test "an option that can have no effect is warned of" {
	maze-gen -s 1 -o maze
	fails 0 '--quest-stages has no effect without --mode quest' maze-gen --quest-stages 2
	fails 0 '--max-misses has no effect with --candidates' maze-gen --candidates 1 --max-misses 2
	fails 0 '--difficulty has no effect beside the size' maze-gen --rings 3 -dhard
	fails 0 '--difficulty has no effect beside the size' maze-gen --text A -w 30 -d hard
	silent maze-gen -w 30 -d hard -o maze
	fails 0 '--style has no effect except on text' maze-render maze --sty box -f svg
	fails 0 '--marks has no effect on csv' maze-render maze --marks -f csv
	fails 0 '--answers-title has no effect without --answers' maze-render maze --answers-title A -f pdf
	fails 0 '--chase-speed has no effect outside a chase' maze-play maze --chase-speed 2 <<<q
	fails 0 '--hard has no effect outside the quiz' maze-play maze --hard <<<q
	fails 0 '--limit has no effect in the quiz' maze-play -m guess --limit 9 <<<q
	fails 0 '--result has no effect with --scores' maze-play --scores --result out.json
	fails 0 '--keys has no effect with --agent' maze-play maze --agent json --keys vi <<<quit
	silent maze-gen --quest-stages 2 --locked -o quest
	fails 0 'on a maze that has its quest' maze-play quest --quest-stages 4 <<<q
	omits warning sh -c 'maze-play maze -m chase --chase-speed 2 2>&1' <<<q
}

@test "no message passes a name's control characters on, even into a log" {
	local name=$'a\e[31m\nb' command
	maze-gen -s 1 -o "$name"
	echo junk >"$name-bad"
	for command in $FILTERS; do
		run -3 --separate-stderr "$command" --explain "$name" "$name-bad" -o out
		# shellcheck disable=SC2154
		contains "$stderr" 'a\x1b[31m\nb: maze 1'
		lacks "$stderr" $'\e'
	done
}
