load helpers

# Runs a pipeline with 256 KiB of stack, a limit on memory in MiB, and one on
# processor time that only work worse than linear could reach.
confined() {
	bash -c "ulimit -s 256 -t 60; ulimit -v $(($1 * 1024)) 2>/dev/null; $2"
}

export -f repeat

@test "a side may be 1,000,000 cells, and no more" {
	need_plain_build
	contains "$(confined 200 'maze-gen -w 1000000 -H 2 -s 1 | maze-solve | maze-stats')" 'cells 10000005'
	contains "$(confined 400 'maze-gen -w 2 -H 1000000 -s 1 -f json | maze-stats')" 'cells 10000005'
	fails 2 'limit of 1,000,000 cells' confined 50 'maze-gen -w 1000001'
	fails 2 'limit of 1,000,000 cells' confined 50 'py_maze -H 1000001'
	silent cat out
}

@test "a side may be 2,000,001 positions, and no more" {
	need_plain_build
	contains "$(confined 100 'repeat 2000001 "*" | maze-stats')" 'cells 2000001 '
	fails 3 '2,000,001 positions' confined 100 'repeat 2000002 "*" | maze-stats'
	contains "$(confined 200 'yes "* *" | head -n 2000001 | maze-stats')" 'solution 2000000 '
	fails 3 '2,000,001 positions' confined 100 'yes "* *" | head -n 2000002 | maze-stats'
}

@test "a maze in memory may have 2^30 cells, and no more" {
	need_plain_build
	[[ $(uname) == Linux ]] || skip 'ulimit -v does not bind here'
	fails 1 'out of memory' confined 100 'maze-gen -w 32768 -H 32768'
	fails 2 'limit of 2^30' confined 50 'maze-gen -w 32768 -H 32769'
	fails 3 'cut short' confined 50 "printf 'P4 65537 65537 ' | maze-stats"
	fails 3 'limit of 2^30' confined 50 "printf 'P4 65537 65539 ' | maze-stats"
}

@test "JSON may nest 512 deep, and no more" {
	need_plain_build
	local head='{"py_maze": 1, "grid": [[true, false, true]], "x": '
	printf '%s%s%s}' "$head" "$(repeat 511 '[')" "$(repeat 511 ']')" >inside
	printf '%s%s%s}' "$head" "$(repeat 512 '[')" "$(repeat 512 ']')" >outside
	contains "$(confined 50 'maze-stats inside')" 'cells 3 '
	fails 3 'limit of 512' confined 50 'maze-stats outside'
	fails 3 'limit of 512' confined 50 "{ printf '{\"x\": '; repeat 1000000 '['; } | maze-stats"
	fails 3 'no maze was found in it' confined 50 "repeat 1000000 '[' | maze-stats"
}

@test "a seed, a comment and a string may be 1 MiB, and no more" {
	need_plain_build
	local size
	for size in 1048576 1048577; do
		printf '# seed: %s\n* *\n* *\n* *\n* *\n' "$(repeat $size a)" >seed.$size
		printf '* *\n#%s\n' "$(repeat $((size - 1)) a)" >comment.$size
		printf '{"py_maze": 1, "seed": "%s", "grid": [[true, false, true]]}' "$(repeat $size a)" >string.$size
	done
	for size in seed comment string; do
		confined 50 "py_maze -q -m quest -l $size.1048576" >out
		contains "$(<out)" end
		fails 3 'limit of 1 MiB' confined 50 "py_maze -q -l $size.1048577"
	done
}

@test "endless input is refused" {
	need_plain_build
	fails 3 'positions' confined 100 "tr '\\0' '*' </dev/zero | maze-solve"
	fails 3 'no maze was found in it' confined 100 'maze-solve /dev/zero'
	fails 3 'no maze was found in it' confined 100 'yes | maze-solve'
	fails 3 'positions' confined 100 'yes "" | maze-solve'
	fails 3 'positions' confined 200 'yes "#.#" | maze-solve'
	fails 3 'positions' confined 200 'yes 0,1,0 | maze-solve'
	fails 3 'positions' confined 100 "{ printf '{\"grid\": [['; yes true,; } | maze-solve"
	fails 3 'limit of 1 MiB' confined 100 "{ printf '{\"seed\": \"'; yes | tr -d '\\n'; } | maze-solve"
	fails 3 'limit of 4,300' confined 100 "{ printf '{\"seed\": '; yes 1 | tr -d '\\n'; } | maze-solve"
	fails 3 'positions' confined 100 'maze-gen --mask /dev/zero'
	fails 3 'limit of 1 MiB' confined 100 "maze-solve --scenario /dev/zero '$DATA/foreign/terrain.map'"
}

# endless LIMIT START LINE: the start, and then the line for ever, under 1 GB.
# shellcheck disable=SC2016
endless() {
	printf '%b' "$2" >start
	LINE=$3 fails 3 "$1" confined 1000 '{ cat start; yes "$LINE"; } | maze-stats'
}

@test "endless lists of places, cells and keys are refused" {
	need_plain_build
	local save='# py_maze save 1\n* *\n'
	endless '1,000,000 goals, doors and boxes' "$save" '# maze.door: 1 0 1'
	endless '1,000,000 goals, doors and boxes' "$save" '# maze.goal: 1 0'
	endless '1,000,000 goals, doors and boxes' '{"quest": {"boxes": [' '[1, 0, 1],'
	endless '1,000,000 keys' '{' '"a": 1,'
	endless '10,000,000 listed cells' 'cell,E,W,N,S\n' '1,1,0,0,0,0'
}

@test "endless input that adds nothing to a maze is refused" {
	need_plain_build
	local pad
	pad=$(repeat 200 ' ')
	endless '64 MiB' '# py_maze save 1\n* *\n' "$pad"
	endless '64 MiB' '# py_maze save 1\n* *\n' "# a comment$pad"
	endless '64 MiB' '{"collectibles": [' "[1, 1],$pad"
	endless '64 MiB' '{"solution": [' "[1, 1], [1, 2],$pad"
	endless '64 MiB' '{"other": [' "1,$pad"
	endless '64 MiB' '' "[]$pad"
	endless '64 MiB' 'start\n* *\nend\n' "a caption$pad"
	endless '64 MiB' 'P1 3 3 ' "#$pad"
	endless '64 MiB' 'cell,E,W,N,S\n' "$pad"
}

@test "a maze may be larger than the allowance for input that adds nothing" {
	need_plain_build
	maze-gen -s 1 -w 100 -H 100 -c 9000 -f json | maze-solve >maze
	export PAD
	PAD=$(repeat 8000 ' ')
	# shellcheck disable=SC2016
	confined 100 'jq -c ".collectibles[]" maze | sed "s/\$/,$PAD/" |
		{ printf "{\"collectibles\": ["; cat; printf "[1, 1]], "; jq -c "del(.collectibles)" maze | cut -c 2-; } |
		maze-stats' >out
	contains "$(<out)" 'cells 40401 '
	contains "$(confined 300 'maze-gen -s 1 -A eller -w 5000 -H 5000 | maze-render -f pbm --wall-width 1 --corridor-width 4 | maze-stats')" 'cells 100020001 '
}

@test "an image of over 2^34 pixels is refused" {
	need_plain_build
	maze-gen -w 131 -H 131 -o maze
	fails 2 '131132 by 131132 pixels, past the limit' confined 100 'maze-render maze --wall-width 1 --corridor-width 1000 -o a.png'
	fails 2 '2^34 in all' confined 100 'maze-render maze --wall-width 1 --corridor-width 1000 -f pbm'
	same "$(echo a.*)" 'a.*'
}

@test "a header that lies costs nothing, and nor does a PNG that inflates on and on" {
	need_plain_build
	fails 3 'header says 60000' confined 20 "printf 'type octile\\nheight 60000\\nwidth 60000\\nmap\\n...\\n' | maze-stats"
	fails 3 'cut short' confined 20 "printf 'P1 60000 60000 0 1' | maze-stats"
	fails 3 'too little data' confined 20 "maze-stats '$DATA/fuzz/png/lying.png'"
	fails 3 'more data than pixels' confined 20 "maze-stats '$DATA/fuzz/png/bomb.png'"
}

@test "many pickups, many goals and long streams take linear time and little memory" {
	need_plain_build
	contains "$(confined 100 'maze-gen -w 700 -H 700 -s 1 -c 900000 -f json | maze-solve -f text | tr -cd \$ | wc -c')" 900000
	{
		awk 'BEGIN { for (i = 0; i < 250000; i++) print "# maze.goal:", 1 + i % 500 * 2, 401 + int(i / 500) * 2 }'
		maze-gen -w 500 -H 700 -s 1
	} >goals
	contains "$(confined 100 'maze-solve goals | maze-solve -f json | maze-render | tr -cd G | wc -c')" 250000
	contains "$(confined 20 'maze-gen -n 50000 -w 3 -H 3 | maze-solve | maze-stats --summary')" ' 50000 '
}

@test "every carver, renderer and game fits a small stack" {
	need_plain_build
	local each
	for each in backtracker prim division kruskal wilson aldous-broder eller hunt-and-kill \
		growing-tree sidewinder binary-tree true-prim growing-forest cave unicursal; do
		contains "$(confined 100 "maze-gen -A $each -w 150 -H 150 -b 0.1 -c 9 -m quest | maze-stats")" 'cells 90601'
	done
	maze-gen -w 60 -H 60 -m quest >maze
	for each in png pbm csv micromouse text; do
		contains "$(confined 100 "maze-render -f $each maze | maze-stats 2>&1")" 'cells 14641'
	done
	for each in svg pdf; do
		confined 100 "maze-solve maze | maze-render --heat -o out.$each"
		[ -s "out.$each" ]
	done
	contains "$(confined 100 'echo sq | maze-play --result - maze')" '"outcome": "quit"'
}
