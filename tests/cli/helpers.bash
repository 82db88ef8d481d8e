# Shared by every bats file. Each test runs in an empty folder of its own.

bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
BIN=${MAZE_BIN:-$ROOT/bin}
export ROOT BIN
export BUILD=${MAZE_BUILD:-$ROOT/build}
export DATA=$ROOT/tests/data
export FILTERS='maze-solve maze-stats maze-render'
export COMMANDS="maze-gen $FILTERS maze-play py_maze"

setup() {
	PATH=$BIN:$PATH
	export XDG_STATE_HOME=$BATS_TEST_TMPDIR/state
	unset COLUMNS LINES NO_COLOR TERM
	set -o pipefail
	mkdir "$BATS_TEST_TMPDIR/work"
	cd "$BATS_TEST_TMPDIR/work" || return
}

need() {
	command -v "$1" >/dev/null || skip "$1 is not installed"
}

# Another program may be installed under the name of ImageMagick's convert.
need_imagemagick() {
	[[ $(convert -version 2>/dev/null) == *ImageMagick* ]] ||
		skip 'ImageMagick is not installed'
}

# Sanitizers reserve terabytes of address space, and bring their own stacks.
need_plain_build() {
	[[ -z ${MAZE_SANITIZED-} ]] || skip 'not under sanitizers'
}

# LeakSanitizer cannot work in a process that is being traced.
need_strace() {
	need_plain_build
	need strace
	strace -o /dev/null true || skip 'strace cannot trace here'
}

# This exports LC_ALL as a UTF-8 locale that is shown to work, or skips the test.
# Naming one is not enough, since a missing locale silently acts as C.
use_utf8_locale() {
	local name
	for name in $(locale -a 2>/dev/null | grep -aiE 'utf-?8'); do
		if [[ $(LC_ALL=$name locale charmap 2>/dev/null) == UTF-8 ]]; then
			export LC_ALL=$name
			return
		fi
	done
	skip 'no UTF-8 locale is installed'
}

# A command inside an argument's "$(...)" may fail unseen, and then prints
# nothing. The checks below therefore never take an empty text as a success. To
# expect no output, use `silent`; to expect output without some text, `omits`.
not_empty() {
	[[ -n $1 ]] || {
		echo 'got an empty text, which proves nothing'
		return 1
	}
}

same() {
	not_empty "$2" || return
	[[ $1 == "$2" ]] || {
		printf 'got:\n%s\nexpected:\n%s\n' "$1" "$2"
		return 1
	}
}

differ() {
	not_empty "$1" && not_empty "$2" || return
	[[ $1 != "$2" ]] || {
		printf 'got the same twice:\n%s\n' "$1"
		return 1
	}
}

contains() {
	not_empty "$2" || return
	[[ $1 == *"$2"* ]] || {
		printf 'got:\n%s\nexpected it to contain:\n%s\n' "$1" "$2"
		return 1
	}
}

lacks() {
	not_empty "$1" || return
	[[ $1 != *"$2"* ]] || {
		printf 'got:\n%s\nexpected it not to contain:\n%s\n' "$1" "$2"
		return 1
	}
}

# silent COMMAND...: the command succeeds, with no output and no message.
silent() {
	local said
	said=$("$@" 2>&1 && echo 'status 0') || said+="status $?"
	same "$said" 'status 0'
}

# omits TEXT COMMAND...: the command succeeds, and its output lacks the text.
omits() {
	local printed
	printed=$("${@:2}") || {
		echo "status $? from: ${*:2}"
		return 1
	}
	lacks "$printed" "$1"
}

# fails STATUS MESSAGE COMMAND...: standard output goes to the file `out`.
fails() {
	local want=$1 message=$2 got=0 said
	shift 2
	said=$("$@" 2>&1 >out) || got=$?
	contains "$said" "$message" && same "status $got" "status $want"
}

# The grid's size, its start and goals, and the steps of its route.
facts() {
	maze-solve -f json "$@" | jq -r '
		"\(.grid[0] | length)x\(.grid | length) \(.entrance | join(","))" +
		" \(.goals // [.exit] | map(join(",")) | join(";"))" +
		" \(.solution | length - 1)"'
}

walls_and_ends() {
	maze-solve -f json "$@" | jq -c '[.grid, .entrance, (.goals // [.exit] | sort)]'
}

# hook [COMMENT...] prints a maze whose way is S EEEE SSSSS. The cell at 1,3 is in
# a dead end.
hook() {
	rows '# py_maze save 1' "$@" '* *****' '*     *' '***** *' '*   * *' '* *** *' '*     *' '***** *'
}

# Prints the long options that a command's --help lists, sorted.
options_of() {
	"$1" --help | sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p' | sort
}

# Prints the text of a PDF, with its streams unpacked.
unpacked() {
	qpdf --qdf "$1" - | LC_ALL=C tr -cd '\n -~'
}

sha256() {
	if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi |
		cut -d ' ' -f 1
}

# eventually COMMAND...: retries until it succeeds. The bound only ends a hang.
eventually() {
	local deadline=$((SECONDS + 60))
	until "$@" >/dev/null; do
		((SECONDS < deadline)) || {
			echo "never came true: $*"
			"$@"
			return
		}
		sleep 0.02
	done
}

# repeat COUNT TEXT
repeat() {
	TEXT=$2 LC_ALL=C awk -v count="$1" 'BEGIN {
		for (text = ENVIRON["TEXT"]; count > 0; count = int(count / 2)) {
			if (count % 2) printf "%s", text
			text = text text
		}
	}'
}

rows() {
	printf '%s\n' "$@"
}

# Leaves the search for fonts only ./fonts to look in. That of macOS cannot be hidden.
hide_fonts() {
	[[ ! -d /System/Library/Fonts ]] || skip 'this system always has fonts'
	export HOME=$PWD XDG_DATA_HOME=$PWD XDG_DATA_DIRS=$PWD
}

# recipe_for HEADING prints the first example under a heading of maze-tools(7).
recipe_for() {
	sed -n "/^\\.Ss $1\$/,/^\\.Ed/p" "$ROOT/man/maze-tools.7" |
		sed '1,/^\.Bd/d; $d; s/\\e/\\/g; s/\\(aq/'"'"'/g'
}

# These arguments turn off the rarer hardships of `photograph`.
# shellcheck disable=SC2034
NO_EXTRAS=({curve,grain,faint,outline,grey,tint,dashed,bowed,frame,clipart,pointers,ingap,twins,pair}"=0")
