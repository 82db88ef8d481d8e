#!/usr/bin/env bats
# The command line, and the help, manual and completions that describe it.

load helpers

# The long options that --help lists.
options_of() {
	"$1" --help | sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p'
}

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

@test "an added option takes no abbreviation from the original's" {
	py_maze -q -s 1 --stats --collectibles 2 >want
	py_maze -q -s 1 --st --col 2 | cmp - want
	fails 2 'could match' py_maze --s
	same "$(py_maze --s 2>&1 | sed -n 's/.*could match //p')" '--seed, --save, --solve, --stats'
	py_maze -q -s 1 --color always >want
	py_maze -q -s 1 --colo always --sty ascii | cmp - want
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

@test "every option in the help is in the command's manual page" {
	local command option missing=''
	for command in $COMMANDS; do
		contains "$(options_of "$command")" --version
		for option in $(options_of "$command"); do
			grep -qE "^\.It .*Fl ${option#-}( |\$)" "$ROOT/man/$command.1" ||
				missing+=" $command:$option"
		done
	done
	silent printf %s "$missing"
}

# bash_offers COMMAND WORD...: for the last word.
bash_offers() {
	# shellcheck disable=SC2016
	bash -c '. "$BUILD/completions/bash/$1"
		COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
		"_$1" "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
		printf "%s\n" "${COMPREPLY[@]}"' bash "$@"
}

@test "bash completes options, choices and files" {
	local command
	for command in $COMMANDS; do
		same "$(bash_offers "$command" -- | sort)" "$(options_of "$command" | sort)"
	done
	same "$(bash_offers maze-gen -d '')" "$(rows easy normal hard)"
	same "$(bash_offers maze-stats --format = c)" csv
	touch 'my level'
	same "$(bash_offers maze-solve my)" 'my level'
	same "$(bash_offers py_maze --load m)" 'my level'
}

@test "zsh completes options and choices" {
	need zsh
	local command
	mkdir functions
	for command in $COMMANDS; do
		zsh -n "$BUILD/completions/zsh/$command"
		cp "$BUILD/completions/zsh/$command" "functions/_$command"
	done

	# Completion needs a terminal. The command itself records what was typed.
	cat >setup.zsh <<-'END'
		fpath=($PWD/functions $fpath)
		autoload -U compinit && compinit -u -D
		maze-gen() { print -r -- "$@" >typed; exit }
		print "all"set
	END
	# shellcheck disable=SC2016
	TERM=xterm zsh -fc 'zmodload zsh/zpty && zpty shell zsh -fi
		zpty -w shell ". ./setup.zsh"
		zpty -r shell said "*allset*"
		zpty -w shell "$1"
		zpty -r shell >/dev/null || :' zsh $'maze-gen --diff\tha\t -A divi\t; exit'
	same "$(cat typed)" '--difficulty=hard -A division'
}

@test "fish completes options and choices" {
	need fish
	fish_offers() {
		HOME=$PWD fish -N -c "source '$BUILD/completions/fish/${1%% *}'; complete -C '$1'" |
			cut -f 1 | sort
	}
	local command
	for command in $COMMANDS; do
		same "$(fish_offers "$command --" | grep -v =)" "$(options_of "$command" | sort)"
	done
	same "$(fish_offers 'maze-gen -d ')" "$(rows easy hard normal)"
}
