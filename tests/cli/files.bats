#!/usr/bin/env bats
# Saving: a file is replaced whole or not at all, and a failure is never silent.
# shellcheck disable=SC2317 # functions are called by name

load helpers

no_litter() {
	silent find . -name '.maze-*'
}

has_temporary() {
	[ -n "$(find . -name '.maze-*')" ]
}

has_mode() {
	same "$(find "$1" -perm "$2")" "$1"
}

# Calls a function with a command line for each command that writes.
for_each_writer() {
	local filter
	maze-gen -s 1 -w 200 -H 200 >input
	"$1" maze-gen -s 1 -w 200 -H 200
	"$1" py_maze -s 1 -w 200 -H 200 -q
	for filter in maze-solve 'maze-stats -f text' maze-render; do
		# shellcheck disable=SC2086
		"$1" $filter input
	done
}

@test "a save replaces the file, and keeps its mode" {
	check() {
		echo old >file
		chmod 640 file
		ln -f file before
		"$@" -o file >/dev/null
		"$@" -o - | cmp - file
		same "$(cat before)" old
		has_mode file 640
		no_litter
	}
	for_each_writer check
}

@test "a save is written whole, then synced, and only then renamed" {
	need_strace
	check() {
		strace -o calls -e trace='/^(write|f(data)?sync|rename.*)$' "$@" -o file >/dev/null
		# The file is the only descriptor past the standard three that is written.
		sed -nE 's/^(write|f(data)?sync)\(([3-9]|[0-9]{2,})[,)].*/\1 \3/p
			s/^rename.*"file".* = 0$/rename/p' calls | sed 's/fdatasync/fsync/' | uniq >steps
		read -r _ fd <steps
		same "$(<steps)" "$(rows "write $fd" "fsync $fd" rename)"
	}
	for_each_writer check
}

@test "a new file follows the umask" {
	(umask 027 && maze-gen -o file)
	has_mode file 640
}

@test "a file may be saved over itself" {
	maze-gen -s 1 -o file
	maze-solve file -o file
	maze-gen -s 1 | maze-solve | cmp - file
}

@test "symbolic links are followed and kept, even dangling ones" {
	mkdir folder
	ln -s target folder/near
	ln -s folder/near far
	maze-gen -s 1 -o far
	maze-gen -s 1 | cmp - folder/target
	maze-gen -s 2 -o far
	maze-gen -s 2 | cmp - folder/target
	[ -L far ]
	[ -L folder/near ]
	no_litter
}

@test "a path that cannot be used is status 4" {
	ln -s loop loop
	mkdir folder
	fails 4 "'loop'" maze-gen -o loop
	fails 4 "Is a directory: 'folder'" maze-gen -o folder
	fails 4 "No such file or directory: 'nowhere/file'" maze-gen -o nowhere/file
	fails 4 "No such file or directory: 'absent'" maze-solve absent
	fails 4 "Is a directory: 'folder'" maze-solve folder
	no_litter
}

@test "a read-only file is not replaced" {
	echo old >file
	chmod 444 file
	[ ! -w file ] || skip 'this user may write anything'
	fails 4 'Permission denied' maze-gen -o file
	same "$(cat file)" old
}

@test "a FIFO is written directly" {
	mkfifo fifo
	cat fifo >got 3>&- &
	maze-gen -s 1 -o fifo
	[ -p fifo ]
	wait $!
	maze-gen -s 1 | cmp - got
}

@test "/dev/stdout is written directly, be it a pipe or a file" {
	maze-gen -s 1 >want
	maze-gen -s 1 -o /dev/stdout | cmp - want
	touch got
	ln got twin
	maze-gen -s 1 -o /dev/stdout >got
	cmp twin want
}

@test "a full disk is status 4" {
	[ -c /dev/full ] || skip 'there is no /dev/full'
	into_full() { "$@" >/dev/full; }
	check() {
		fails 4 "No space left on device: '/dev/full'" "$@" -o /dev/full
		fails 4 'No space left on device' into_full "$@"
		fails 4 'No space left on device' into_full "$1" --version
	}
	for_each_writer check
}

@test "a closed standard output is status 4, unless nothing needs it" {
	closed() { "$@" >&-; }
	check() { fails 4 'Bad file descriptor' closed "$@"; }
	for_each_writer check
	closed maze-gen -s 1 -o file
	maze-gen -s 1 | cmp - file
}

@test "a closed pipe ends a command quietly, even with SIGPIPE ignored" {
	into_nothing() { "$@" | true; }
	ignoring() { (trap '' PIPE && into_nothing "$@"); }
	check() {
		run into_nothing "$@"
		# The status is 4 if SIGPIPE was already ignored when the tests began.
		[[ $status:$output == 4: ]] || same "$(kill -l "$status"):$output" PIPE:
		run ignoring "$@"
		same "$status:$output" 4:
	}
	for_each_writer check
}

@test "a save that fails midway leaves the old file and no litter" {
	limited() { (ulimit -f 8 && "$@"); }
	check() {
		echo old >file
		fails 4 "File too large: 'file'" limited "$@" -o file
		same "$(cat file)" old
		no_litter
	}
	for_each_writer check
}

@test "refused input leaves the old file" {
	echo old >file
	{ maze-gen && echo '{'; } >bad
	fails 3 'maze 2' maze-solve bad -o file
	same "$(cat file)" old
	no_litter
}

@test "a signal during a save leaves the old file and no litter" {
	local signal got
	mkfifo feed
	echo old >file
	ulimit -c 0
	for signal in TERM HUP ALRM XCPU PROF SYS USR1; do
		[ -z "$(trap -p "$signal")" ] || continue # ignored, as under nohup
		maze-solve -o file <feed 3>&- &
		exec 8>feed
		maze-gen -f json -w 200 -H 200 >&8
		eventually has_temporary
		kill -s "$signal" $!
		exec 8>&-
		got=0
		wait $! || got=$?
		same "$(kill -l "$got")" "$signal"
		same "$(cat file)" old
		no_litter
	done
}

@test "a signal that comes twice, as from timeout, leaves no litter either" {
	local round
	echo old >file
	for round in {1..20}; do
		maze-gen -n 1000000000 -o file 3>&- &
		eventually has_temporary
		# shellcheck disable=SC2046
		kill -s ALRM $(repeat 200 "$! ") 2>/dev/null || true
		wait $! || true
		same "$round $(cat file)" "$round old"
		no_litter
	done
}

@test "an empty result replaces no file, but makes a new one" {
	echo old >file
	fails 0 'nothing to write, so file is left as it was' maze-gen --candidates 3 --min-steps 9999 -o file
	fails 0 'left as it was' maze-solve --allow-empty /dev/null -o file
	fails 0 'left as it was' maze-stats --allow-empty /dev/null -o file
	fails 0 'left as it was' maze-render --allow-empty /dev/null -o file
	same "$(cat file)" old
	no_litter
	silent maze-gen --candidates 3 --min-steps 9999 -o new
	cmp new /dev/null
}

@test "py_maze does not save over its input if that would lose anything" {
	refuses() {
		cp maze before
		fails 2 "would lose $1" py_maze -q --load maze --save "${@:2}"
		cmp maze before
	}
	maze-gen -s 1 -m quest >maze
	ln -s maze link
	refuses 'its quest' maze
	refuses 'its quest' link -m quest
	refuses 'its quest' ./maze -f json
	fails 2 'would lose its quest' py_maze --load - --save maze <./link
	py_maze --load maze --save maze -f json -m quest >/dev/null
	maze-gen -s 1 -m quest -f json | cmp - maze
	maze-gen -s 1 --note author=Ann -f json >maze
	refuses 'its notes' maze -f json
	maze-gen -s 1 -m collect >maze
	refuses 'its notes' maze
	maze-gen -s 1 >plain
	maze-play plain -o maze <<<ssq >/dev/null
	refuses 'its route' maze
	maze-render plain -f png >maze
	refuses 'all that a save cannot hold' maze
	py_maze -s 1 -S --stats -f json >maze
	py_maze -q --load maze --save maze >/dev/null
	cmp maze plain
}
