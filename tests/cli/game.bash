# Mazes and keys for the tests that play.

export PROMPT='Would you like to play this maze? (y/n): '
export CONTROLS="Use arrow keys or WASD to move. 'h' for a hint, 'q' to quit."
export ANY_KEY='Press any key to exit...'

save() {
	printf '%s\n' '# py_maze save 1' "$@"
}

# Won by sddsss.
small_maze() {
	save '* ***' '*   *' '*** *' '*   *' '*** *'
}

# Won by ssswwddddsss, which passes the pickup.
quest_maze() {
	save '# maze.door: 4 1 1' '# maze.box: 1 3 1' '# maze.guide: 1 1' \
		'* *****' '*    $*' '* *** *' '* *   *' '***** *'
}

# A straight way down, of this many steps.
shaft() {
	save
	repeat $(($1 + 1)) $'* *\n'
}

# The keys that walk the route of the maze on standard input.
route_keys() {
	maze-solve -f text | sed -n 's/^# maze.solution: //p' | tr -d '\n' | tr NESW wdsa
}

count() {
	grep -oF -- "$1" | grep -c '' || true
}

# keys KEYS COMMAND...
keys() {
	printf '%s' "$1" >typed
	shift
	"$@" <typed
}
