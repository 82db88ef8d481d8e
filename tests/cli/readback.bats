#!/usr/bin/env bats
# What maze-render writes reads back rightly, or the cause is named. The C test
# of the same name tries this on random mazes.

load helpers

HEART=$ROOT/tests/data/heart.txt
OLD=$DATA/pictures-1
NO_BREAK=$'\xc2\xa0'

# reads_back OPTION...: the file `maze`, drawn with these options.
reads_back() {
	maze-render maze "$@" >drawn
	same "$(walls_and_ends drawn)" "$(walls_and_ends maze)"
}

# measured NAME [FILE]
measured() {
	maze-stats -f json "${@:2}" | jq ".stats.$1"
}

# warns MESSAGE OPTION...: drawing the file `maze` gives just this warning.
warns() {
	maze-render maze "${@:2}" >drawn 2>said
	same "$(cat said)" "maze-render: warning: $1"
}

# Opens the middle row of a PBM of 5 by 5 pixels, between its side walls.
open_a_wall() {
	head -c $(($(wc -c <"$1") - 3)) "$1"
	printf '\x88'
	tail -c 2 "$1"
}

@test "the ground around a mask is wall in box lines" {
	maze-gen -s 1 --mask "$HEART" >maze
	reads_back --style box
	same "$(measured junctions drawn)" 25
	silent maze-render drawn -o again
}

@test "a box picture with spaces for that ground is recovered, with a warning" {
	fails 0 'is taken for wall' maze-stats "$OLD/heart.txt"
	same "$(walls_and_ends "$OLD/heart.txt")" "$(maze-gen -s 1 --mask "$HEART" | walls_and_ends)"
}

@test "a sealed cell in a box picture stays floor, with a warning" {
	rows '#######' '#S   E#' '# ### #' '# # # #' '# ### #' '#     #' '#######' >maze
	reads_back --style box
	fails 0 'is taken for floor' maze-stats drawn
}

@test "no-break spaces in place of floor are refused" {
	maze-gen -s 1 | maze-render --style box | sed "s/ /$NO_BREAK/g" >pasted
	fails 3 'no-break space at 1,0' maze-stats pasted
	maze-gen -s 1 | maze-render | sed "3s/ /$NO_BREAK/" >pasted
	fails 3 'no-break space at 1,1' maze-stats pasted
}

@test "S and G cover pickups, except in py_maze" {
	maze-gen -s 1 -w 3 -H 3 -c 30 | maze-render --start center --goal top-left -f save >maze
	reads_back
	same "$(tr -cd SG <drawn)" GS
	omits S py_maze -q -l maze
}

@test "the usual ends get letters if the gaps are elsewhere" {
	rows '# py_maze save 1' '*******' '*     *' '  ***  ' '*     *' '*******' >maze
	reads_back
	same "$(facts drawn)" '7x5 1,1 5,3 6'
}

@test "a goal on the start is B in text, and is warned of in CSV" {
	maze-gen -s 1 -w 3 -H 3 --start center --goal center --goal top-left >maze
	reads_back
	same "$(tr -cd BSG <drawn)" GB
	warns 'csv does not show the goal that is also the start' -f csv
}

@test "text reads back with heat, and under any title but a document" {
	maze-gen -s 1 >maze
	reads_back --heat
	for title in '* * *' '$' start '# py_maze save 1'; do
		reads_back --title "$title"
	done
}

@test "digits below a line 'start' are heat, unless they are a matrix" {
	same "$(rows start 101 0S1 '5*5' 9G9 end | facts)" '3x4 1,1 1,3 4'
	same "$(rows start 10111 10001 11101 | facts)" '5x3 1,0 3,2 4'
}

@test "a line drawing reads back with only ends in its top row" {
	maze-gen -s 1 -w 2 -H 2 --goal 3,0 --goal 3,3 >maze
	reads_back -f micromouse
	same "$(head -n 1 drawn)" 'o S o G o'
}

@test "a CSV reads back with only ends in its top row" {
	same "$(rows 3,2,3 1,0,1 1,0,1 1,1,1 | facts --wall-char 1)" '3x4 1,0 0,0;2,0 1'
}

@test "a CSV that is crowded with goals, and has no start, reads back" {
	rows 3,3,3,3,3 3,0,0,0,0 0,0,0,3,0 0,0,1,0,1 1,0,0,0,1 >maze.csv
	fails 0 'read it with --wall-char 1' maze-render -f csv --wall-char 1 maze.csv
	cmp out maze.csv
	maze-render -f csv --from csv --wall-char 1 maze.csv >floor.csv
	same "$(cat floor.csv)" "$(tr 3 0 <maze.csv)"
}

@test "decorated images read back, with their moved ends" {
	same "$(maze-gen -s 2 | maze-solve | maze-render -f png | measured solution)" 90
	maze-gen -s 2 -m quest -c 9 | maze-solve --route shortest --start center --goal 1,0 | maze-stats -f text >maze
	for format in png pbm; do
		reads_back -f $format
		reads_back -f $format --heat --title Hello --wall-width 5 --corridor-width 3
	done
	reads_back -f png --wall-width 1 --corridor-width 1
	maze-render maze --wall-width 1 --corridor-width 1 -o narrow.pbm
	fails 3 'corridors are under 3 pixels wide' maze-stats narrow.pbm
}

@test "an image's unknown ends stay unknown" {
	rows '# ###' '#S S#' '### #' | maze-render -f png >drawn
	fails 3 'give --start' maze-solve drawn
}

@test "an edited image is read as edited if it is plain, and else refused" {
	rows '# ###' '#   #' '### #' '#   #' '# ###' >maze
	maze-render maze --wall-width 1 --corridor-width 1 -o plain.pbm
	same "$(open_a_wall plain.pbm | facts)" '5x5 1,0 1,4 4'
	maze-solve maze | maze-render -f pbm | LC_ALL=C sed '2s/walls [0-9]*/walls 1/' >changed.pbm
	fails 3 'fail the checksum' maze-stats changed.pbm
}

@test "the first release's images with a note are read under their decoration" {
	maze-gen -s 2 -w 4 -H 3 | maze-solve --start center --goal top-left >maze
	for file in plain.png solved.png solved.pbm corridor-5.pbm; do
		same "$(walls_and_ends "$OLD/$file")" "$(walls_and_ends maze)"
	done
	fails 3 'hide the walls' maze-stats "$OLD/narrow.pbm"
}

@test "the first release's images with a margin are read rightly or refused" {
	same "$(walls_and_ends "$OLD/titled.png")" \
		"$(maze-gen -s 2 -w 4 -H 3 | walls_and_ends --start center --goal top-left)"
	fails 3 'no maze was found' maze-solve "$OLD/titled.pbm"
	same "$(walls_and_ends "$OLD/pickups.png")" "$(maze-gen -s 2 -w 4 -H 3 | walls_and_ends)"
	same "$(walls_and_ends "$OLD/pickups-moved.png")" \
		"$(maze-gen -s 2 -w 4 -H 3 | walls_and_ends --start center)"
}

@test "a format warns of what it leaves out" {
	maze-gen -s 1 -m quest -c 2 | maze-solve >maze
	warns 'csv does not show the route, the quest or the pickups' -f csv
	warns 'micromouse does not show the quest or the pickups' -f micromouse --no-solution
	warns 'png does not show the quest or the pickups without --marks' -f png --no-solution --wall-width 1 --corridor-width 1
	warns 'pbm does not show the quest' -f pbm --corridor-width 4
	maze-gen -s 1 | maze-stats -f text >maze
	warns 'pbm does not show the measurements without --marks' -f pbm --corridor-width 4
	maze-gen -s 1 -w 3 -H 3 -c 30 >maze
	for format in text 'svg --corridor-width 6' 'png --corridor-width 6'; do
		# shellcheck disable=SC2086
		warns "${format%% *} does not show pickups and quest marks that lie under other marks" \
			-f $format --start center
	done
	rows '#####' '#   #' '#####' >maze
	warns 'text does not show that the ends are unknown'
	rows 'S..#' '.#..' '...G' >maze
	warns 'csv does not show that 1 is wall (read it with --wall-char 1)' -f csv
}

@test "the warning comes once a run, and not if nothing is lost" {
	maze-gen -s 1 -n 3 | maze-solve >maze
	warns 'csv does not show the route' -o 'maze-%d.csv'
	silent maze-render maze --no-solution -o 'maze-%d.csv'
	maze-gen -s 1 -m quest -c 2 | maze-solve >maze
	for format in text svg png pbm pdf save json; do
		silent maze-render maze -f $format -o drawn
	done
}
