#!/usr/bin/env bats
# These tests try the completions in each shell, on a terminal where they can.

load helpers
load tmux

# The folder `hard` has the name of a choice.
make_files() {
	mkdir hard 'my folder'
	touch level.txt 'my folder/first maze' ./-dashed
}

# start_shell COMMAND: the command must load the completions, and must set the
# prompt to "try>".
start_shell() {
	make_files
	open_terminal 120 60
	enter "HOME=\$PWD exec $1"
	eventually line_is 'try>'
}

start_bash() {
	# shellcheck disable=SC2016
	rows 'PS1="try>"' 'for script in "$BUILD"/completions/bash/*; do . "$script"; done' >.bashrc
	start_shell 'env INPUTRC=/dev/null bash --noprofile --rcfile .bashrc'
}

start_zsh() {
	need zsh
	local command
	mkdir .functions
	for command in $COMMANDS; do
		cp "$BUILD/completions/zsh/$command" ".functions/_$command"
	done
	# shellcheck disable=SC2016
	rows 'fpath=(~/.functions $fpath)' 'autoload -U compinit && compinit -u -D' \
		'bindkey -e' 'PS1="try>"' >.zshrc
	start_shell 'env ZDOTDIR=. zsh -d'
}

line_is() {
	same "$(screen | grep '^try>' | tail -n 1)" "$1"
}

# try_keys KEYS: this types on an empty line and screen, with ^ standing for Tab.
try_keys() {
	press C-u C-l
	type_keys "${1//^/$'\t'}"
}

# completes KEYS LINE: a final % shows where the cursor was left, and that the
# shell has read every key.
completes() {
	try_keys "$1%"
	eventually line_is "try>$2%"
}

# Bash and zsh must agree on all of these.
completes_as_usual() {
	completes 'maze-gen --diffi^ha^' "maze-gen --difficulty$1hard "
	completes 'maze-gen -d ha^' 'maze-gen -d hard '
	completes 'py_maze -qd ha^' 'py_maze -qd hard '
	completes 'maze-gen | maze-stats --format=c^' 'maze-gen | maze-stats --format=csv '
	completes 'maze-gen -w le^' 'maze-gen -w le'
	completes 'maze-gen le^' 'maze-gen le'

	completes 'maze-gen > le^' 'maze-gen > level.txt '
	completes 'maze-gen -d easy 2>>le^' 'maze-gen -d easy 2>>level.txt '
	completes 'py_maze < le^' 'py_maze < level.txt '
	completes 'maze-solve my^f^' 'maze-solve my\ folder/first\ maze '
	completes 'maze-gen --mask=my^f^' 'maze-gen --mask=my\ folder/first\ maze '
	completes 'py_maze --load my\ folder/f^' 'py_maze --load my\ folder/first\ maze '
	completes 'maze-solve -- -da^' 'maze-solve -- -dashed '

	completes 'maze-gen --braid --uni^' 'maze-gen --braid --unique '
	completes 'maze-gen --braid 0.5 --uni^' 'maze-gen --braid 0.5 --unique '
	completes 'maze-gen -b -A pr^' 'maze-gen -b -A prim '
}

@test "bash offers every option of every command" {
	local command offered
	for command in $COMMANDS; do
		# shellcheck disable=SC2016
		offered=$(bash -c '. "$BUILD/completions/bash/$1"
			COMP_LINE="$1 --" && COMP_POINT=${#COMP_LINE}
			"_$1" "$1" -- "$1"
			printf "%s\n" "${COMPREPLY[@]}"' bash "$command" | sort)
		same "$offered" "$(options_of "$command")"
	done
}

@test "bash completes options, choices and files" {
	bash -c 'type compopt' || skip 'this bash has no compopt'
	start_bash
	completes_as_usual ' '
	completes 'maze-gen --diff ha^' 'maze-gen --diff hard '
	completes 'maze-gen --braid ^' 'maze-gen --braid --'
}

@test "zsh completes options, choices and files, and describes each choice" {
	start_zsh
	local command
	for command in $COMMANDS; do
		zsh -n "$BUILD/completions/zsh/$command"
	done
	completes_as_usual '='
	completes 'maze-gen --braid ^' 'maze-gen --braid -'
	completes 'maze-gen -b ^' 'maze-gen -b -'
	try_keys 'maze-gen -A ^'
	await '-- many short dead ends'
	await '-- long winding corridors'
	try_keys 'maze-gen --goal=^'
	await "-- anywhere, fixed by the maze's seed"
	await '-- the most steps from the start'
}

# fish_offers LINE: this prints each offer, a tab and its description.
fish_offers() {
	HOME=$PWD fish -N -c "source '$BUILD/completions/fish/${1%% *}'; complete -C '$1'"
}

fish_names() {
	fish_offers "$1" | cut -f 1 | sort
}

@test "fish completes options, choices and files" {
	need fish
	local command
	make_files
	for command in $COMMANDS; do
		same "$(fish_names "$command --" | grep -v =)" "$(options_of "$command")"
	done
	same "$(fish_names 'maze-gen -d ')" "$(rows easy hard normal)"
	same "$(fish_names 'maze-gen --mask=lev')" --mask=level.txt
	same "$(fish_names 'maze-solve my')" 'my folder/'
	silent fish_offers 'maze-gen -w lev'
}

@test "fish describes each choice" {
	need fish
	contains "$(fish_offers 'maze-gen -A ')" $'prim\tmany short dead ends'
	contains "$(fish_offers 'maze-gen -A ')" $'backtracker\tlong winding corridors'
	contains "$(fish_offers 'maze-gen --goal ')" $'random\tanywhere, fixed by the maze\'s seed'
}
