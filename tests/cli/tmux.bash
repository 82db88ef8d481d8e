# A real terminal: a shell in a tmux server of the test's own.

in_tmux() {
	tmux -u -f /dev/null -L "maze-test-$$" "$@"
}

# What this prints is shown only if the test has failed.
teardown() {
	[[ -z ${TMUX_SOCKET-} ]] || {
		screen || true
		in_tmux kill-server || true
		rm -f "$TMUX_SOCKET"
	}
}

# open_terminal COLUMNS ROWS
open_terminal() {
	need tmux
	in_tmux start-server \; set -g status off \; new-session -d -x "$1" -y "$2" \
		env PATH="$PATH" XDG_STATE_HOME="$XDG_STATE_HOME" PS1='ready>' HISTFILE=/dev/null LC_ALL=C bash --norc --noprofile
	TMUX_SOCKET=$(in_tmux display-message -p '#{socket_path}')
	resize "$1" "$2"
	await 'ready>'
}

resize() {
	in_tmux resize-window -x "$1" -y "$2"
}

# Runs a command line on a cleared screen. The reset clears it at once, so that
# nothing old can satisfy the next wait; printf then clears the line's echo.
enter() {
	in_tmux send-keys -R \; send-keys -l "printf '\\033[H\\033[2J'; $1" \; send-keys Enter
}

type_keys() {
	in_tmux send-keys -l "$1"
}

# By tmux's names, such as Up or C-c.
press() {
	in_tmux send-keys "$@"
}

screen() {
	in_tmux capture-pane -p | sed 's/ *$//'
}

shows() {
	contains "$(screen)" "$1"
}

await() {
	eventually shows "$1"
}

row_is() {
	same "$(screen | sed -n "$1p")" "$2"
}

# await_row NUMBER TEXT: rows count from 1, and NUMBER may be a range, as 2,4.
await_row() {
	eventually row_is "$1" "$2"
}

cursor_is() {
	same "$(in_tmux display-message -p '#{?cursor_flag,shown,hidden}')" "$1"
}
