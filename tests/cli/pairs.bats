#!/usr/bin/env bats
# Every pair of each command's options ends, and without a crash. Under
# `make test-sanitized` this also finds pointers into frames that have returned.

load helpers

# With a terminal, --animate and the games would play on it.
try_pairs() {
	local count
	need setsid
	count=$(($(options_of "$1" | wc -l) - 2))
	same "$(setsid -w "$BATS_TEST_DIRNAME/pairs.sh" "$1" "${MAZE_PAIRS_SEED:-1}")" \
		"$((count * (count + 1) / 2)) runs, 0 faults"
}

@test "pairs of maze-gen's options" {
	try_pairs maze-gen
}

@test "pairs of the filters' options" {
	for command in $FILTERS; do
		try_pairs "$command"
	done
}

@test "pairs of the games' options" {
	try_pairs maze-play
	try_pairs py_maze
}
