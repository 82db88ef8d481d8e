# Runs a command on tests/tools/pty.c. In what the terminal was sent, ^ stands
# for ESC.
# shellcheck disable=SC2034 # the tests read what is set here

CLEAN='exit 0, restored, 0 unread'

# Sets $sent, $ending and $milliseconds. There is no colour unless $COLOR is set.
pty() {
	local no_color=1
	[[ -z ${COLOR-} ]] || no_color=
	[[ -e maze ]] || small_maze >maze
	NO_COLOR=$no_color LC_ALL=C "$BUILD/tools/pty" "$@" >sent 2>report || {
		cat report
		return 1
	}
	sent=$(<sent)
	{ read -r ending && read -r milliseconds; } <report
}
