#!/usr/bin/env bats
# Sets that share no maze, and the formats that hand mazes to other programs.

load helpers

# Prints each maze's inside, as the least of its eight images.
shapes() {
	maze-render -f json "$@" | jq -r '[.grid[1:-1][] | .[1:-1] | if type == "string" then explode else . end] |
		[(., transpose) | (., reverse) | (., map(reverse))] | min | tojson' | sort -u
}

seeds() {
	sed -n 's/^# seed: //p' | paste -s -d ' ' -
}

@test "splits share no maze, turned or not, and between them have every one" {
	maze-gen -s 1 --candidates 1500 -w 4 -H 4 --split 0-90 >train
	maze-gen -s 1 --candidates 1500 -w 4 -H 4 --split 90-100 >rest
	maze-gen -s 5000 --candidates 1500 -w 4 -H 4 --split 90-100 >held
	same "$(cat train rest | grep -c seed)" 1500
	shapes train >a
	shapes held >b
	[ "$(grep -c '' b)" -gt 5 ]
	silent comm -12 a b
}

@test "a maze keeps its part in every release" {
	same "$(maze-gen -s 1 -n 5 --split 10-20 | seeds)" '11 21 43 52 70'
	same "$(maze-gen -s 1 -n 5 --split 10-20 --grid hex | seeds)" '12 24 53 67 70'
	same "$(maze-gen -s 1 -n 5 --split 10-20 -c 3 --goal center | seeds)" '11 21 43 52 70'
	for range in 50 90-10 5-5 0-101 -5 a-b; do
		fails 2 'a rising range' maze-gen --split="$range"
	done
	fails 6 'were outside the split' maze-gen -s 1 -n 9 --candidates 10 --split 0-1
}

@test "--exclude skips the mazes of earlier sets, in any format and any way up" {
	maze-gen -s 1 -n 2 -f json >first
	maze-gen -s 3 | maze-render -f csv | sed -n '1!G; h; $p' >flipped.csv
	maze-gen -s 5 | maze-render -f tokens >prompts
	: >empty
	same "$(maze-gen -s 1 -n 2 -A backtracker --exclude first --exclude flipped.csv --exclude prompts --exclude empty | seeds)" '4 6'
	for shape in '--text A' '--shape heart -w 10'; do
		# shellcheck disable=SC2086
		maze-gen -s 1 $shape | maze-render -f tokens >masked 2>/dev/null
		# shellcheck disable=SC2086
		same "$(maze-gen -s 1 $shape --exclude masked | seeds)" 2
	done
	maze-gen -s 1 -n 2 --grid polar >round
	same "$(maze-gen -s 1 --grid polar --exclude round | seeds)" 3
	maze-gen -s 1 -A eller >streamed
	same "$(maze-gen -s 1 -A eller --exclude - <streamed | seeds)" 2
	fails 4 absent maze-gen --exclude absent
	fails 2 first maze-gen --exclude first -o first
}

@test "the manual's data set, and its run under GNU parallel" {
	recipe_for 'Data sets' >recipe
	silent bash -eo pipefail recipe
	contains "$(head -c 128 train.npy | tail -c 118)" "'shape': (9000, 11, 11)"
	parallel --version 2>/dev/null | grep -q 'GNU parallel' || skip 'GNU parallel is not installed'
	recipe_for 'Several machines' >recipe
	HOME=$PWD bash -eo pipefail recipe
	maze-gen -s 1000 --candidates 4000 -w 5 -H 5 --split 0-90 | cmp - more.txt
}

@test "each export has the bytes of its format" {
	hook | maze-solve >maze
	same "$(maze-render -f digits maze)" "$(rows C53 97A C52 '' 0,0 2,2 EESS)"
	same "$(hook | maze-render -f num | sed -n '1p; 3p; 7p')" "$(rows '0 0 0 0 1 1' '0 2 0 0 1 1' '2 0 0 1 0 0')"
	same "$(maze-render -f distances maze | sed -n '1,2p; 7p')" "$(rows -1,10,-1,-1,-1,-1,-1 -1,9,8,7,6,5,-1 -1,-1,-1,-1,-1,0,-1)"
	contains "$(maze-render -f tokens maze)" '<ADJLIST_START> (0,0) <--> (0,1) ; (0,1) <--> (0,2) ; (0,2) <--> (1,2) ; (1,0)'
	contains "$(maze-render -f tokens maze)" '<TARGET_START> (2,2) <TARGET_END> <PATH_START> (0,0) (0,1) (0,2) (1,2) (2,2) <PATH_END>'
	maze-render maze -o a.npy
	same "$(head -c 10 a.npy | od -An -tx1 | tr -d ' \n')" 934e554d505901007600
	same "$(tail -c +129 a.npy | od -An -v -tu1 | tr -d ' \n')" 1211111144444111111411000141101114110000411111131
	maze-gen -s 1 -w 16 -H 16 --start bottom-left --goal center | maze-render -o a.maz 2>/dev/null
	same "$(wc -c <a.maz | tr -d ' ')" 256
	silent maze-gen -o own.maz
	contains "$(<own.maz)" 'py_maze save'
	fails 3 'maz holds 16 by 16' maze-render -f maz maze
}

@test "those that hold a whole maze read back" {
	for seed in 1 2 3; do
		maze-gen -s $seed -w 16 -H 16 --braid 0.3 | maze-solve | grep -v '# seed' >maze
		for format in npy digits; do
			maze-render -f $format maze | maze-render -f save | cmp - maze
		done
		for format in maz num tmx; do
			maze-render --no-solution -f $format maze | maze-solve | cmp - maze
		done
		maze-render -f tokens maze >prompts
		maze-render -f tokens prompts | cmp - prompts
	done
	maze-gen -s 1 --rooms 2 --goal center --goal top-right | maze-solve | grep -v '# seed' >maze
	same "$(maze-render -f npy maze | facts | tr ' ;' '\n' | sort)" "$(facts maze | tr ' ;' '\n' | sort)"
	fails 0 'digits does not show solid cells and missing posts' maze-render -f digits maze
	rows '#####' '#S###' '#   #' '###G#' '#####' >maze
	fails 3 'floor at 2,2, where walls should meet' maze-render -f tokens maze
}

@test "a long stream becomes one array, through a pipe too" {
	maze-gen -s 1 -n 3000 | maze-solve | grep -v '# seed' >mazes
	mkdir scratch
	TMPDIR=scratch maze-render -f npy mazes | tee a.npy | maze-render -f save | cmp - mazes
	silent ls scratch
	fails 4 absent env TMPDIR=absent maze-render mazes -o b.npy
	[ ! -e b.npy ]
	hook >>mazes
	fails 3 'maze 3001 is 7 by 7 positions, and an array holds one size' maze-render mazes -o b.npy
	[ ! -e b.npy ]
	head -c 1000 a.npy >cut.npy
	fails 3 'cut short' maze-solve cut.npy
	for size in 6 7 8 9 10 127; do
		head -c "$size" a.npy >cut.npy
		fails 3 'its header is cut short' maze-solve cut.npy
	done
	hook | maze-render -f npy >long.npy
	LC_ALL=C sed 's/|u1/<c8/' long.npy >real.npy
	fails 3 "astype('uint8')" maze-solve real.npy
	echo >>long.npy
	fails 3 'more data than its shape says' maze-solve long.npy
}

@test "a Tiled map has its tiles beside it, and its objects" {
	mkdir levels
	maze-gen -s 1 -m quest --locked -c 4 >maze
	silent maze-render maze -o levels/a.tmx
	same "$(grep -o ' type="[a-z]*"' levels/a.tmx | cut -d '"' -f 2 | uniq -c | tr -d ' \n')" 1start1goal4pickup3door3box1guide
	contains "$(<levels/a.tmx)" 'source="maze-tiles.png"'
	contains "$(head -c 4 levels/maze-tiles.png | tail -c 3)" PNG
	echo mine >levels/maze-tiles.png
	maze-gen -n 2 | maze-render -o levels/b-%d.tmx
	same "$(<levels/maze-tiles.png)" mine
	contains "$(maze-render -f tmx maze)" 'encoding="base64"'
	[ ! -e maze-tiles.png ]
}

@test "in csv and tmx, widths count tiles" {
	rows '#####' '#S G#' '#####' >maze
	same "$(maze-render -f csv --wall-width 1 --corridor-width 3 maze | tr -d ,)" \
		"$(rows 111111111 100000001 102000301 100000001 111111111)"
	maze-render -f tmx --wall-width 2 --corridor-width 3 maze >a.tmx
	contains "$(<a.tmx)" 'type="goal" x="112" y="32" width="48" height="48"'
	same "$(facts a.tmx)" '12x7 3,3 8,3 5'
	fails 2 'counts tiles' maze-render -f csv --wall-width 3mm maze
}

@test "Graphviz reads the graph of any grid" {
	need gc
	for grid in square hex weave 'square --floors 2'; do
		# shellcheck disable=SC2086
		maze-gen -s 1 -w 6 -H 6 --grid $grid | maze-solve | maze-render -o a.dot
		read -r nodes edges _ < <(gc a.dot)
		((nodes >= 36 && edges == nodes - 1)) || false
	done
}

@test "wall digits keep an end in a gap, wherever the other end is" {
	local ends seed
	for ends in '--start center' '--goal center' '--start 0,3 --goal 6,1' '--start 5,6 --goal 1,0'; do
		for seed in 657 1 2; do
			# shellcheck disable=SC2086
			maze-gen -s $seed -w 3 -H 3 $ends | maze-solve >maze
			silent maze-render maze -f digits -o digits
			same "$(maze-render --from digits digits -f save)" "$(sed /seed/d maze)"
		done
	done
	maze-gen -s 1 | fails 0 'digits does not show all the ends' maze-render --start 1,1 -f digits
}

@test "a graph has its edges under both of the keys that NetworkX has used" {
	same "$(maze-gen -s 1 -w 2 -H 2 | maze-render -f graph | jq -c '[.links == .edges, (.edges | length)]')" '[true,8]'
}

@test "a top row of wall digits is never dropped as a title" {
	rows C2 92 EA 92 AA AA EA 92 EE '' 0,6 1,0 >digits
	contains "$(maze-stats --from digits --explain digits 2>&1)" 'size: 5 by 19 positions'
	rows C42 953 C56 >digits
	run -3 maze-stats digits
}
