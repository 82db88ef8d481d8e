#!/usr/bin/env bash
# Runs the commands that cases.jq writes, and says how many cases passed.
# It is a script of its own because bats traces every line, which is slow.

count=0 failed=0 name=

begin_case() {
	name=$1
	count=$((count + 1))
	mkdir -p "$top/$count/here" "$top/$count/expected"
	cd "$top/$count" || exit
}

run_case() {
	local input=$1
	shift
	printf %s "$input" | (cd here && exec py_maze "$@") >stdout 2>stderr
	status=${PIPESTATUS[1]}
	IFS= read -r -d '' out <stdout
	IFS= read -r -d '' err <stderr
	last=${err%$'\n'}
	last=${last##*$'\n'}
}

check() {
	case $1 in
	status) [[ $status == "$2" ]] ;;
	stdout) [[ $out == "$2" ]] ;;
	digest) [[ $(sha256 <stdout) == "$2" ]] ;;
	last) [[ $last == "$2" && (-n $2 || -z $err) ]] ;;
	part) [[ $last == *"$2"* ]] ;;
	files) diff -r here expected ;;
	esac && return
	echo "$name: wrong $1"
	failed=$((failed + 1))
}

top=$PWD
# shellcheck source=/dev/null
source "$1"
echo "$count cases, $failed faults"
