load helpers
load game

# Every allocation, read and write of these command lines is failed in turn.
torture() {
	local command=$1
	shift
	contains "$("$ROOT/tests/fault/torture" "$BUILD/faulty/$command" "$@")" 'faults survived'
}

@test "maze-gen survives every fault" {
	torture maze-gen -s winter -b 0.5 -c 30 -m quest --rooms 1 --start random --goal farthest -o old
	torture maze-gen -s -2 -n 3 --unique --min-steps 10 -f json -d easy
	torture maze-gen -s 1 -w 60 -H 50
	printf 'X..\n...\n' >input
	torture maze-gen -s 1 --mask - -w 6
}

@test "converting survives every fault" {
	maze-gen -s 1 -w 3 -H 3 | tee maze | maze-render --no-marks -o page.png
	mkdir mocks
	rows '#!/bin/sh' "[ \"\$4\" != 3 ] || exit 99; exec cat '$PWD/page.png'" >mocks/pdftoppm
	chmod +x mocks/pdftoppm
	cp mocks/pdftoppm mocks/rsvg-convert
	PATH=$PWD/mocks:$PATH
	echo '<svg/>' >input
	torture maze-solve --explain
	torture maze-gen -s 1 --mask - --invert -w 6
	echo %PDF-1.4 >input
	torture maze-solve -o old
	torture maze-render "$PWD/maze" --over - -f png -o old
}

@test "every carver survives every fault" {
	local carver
	for carver in prim division kruskal wilson aldous-broder eller hunt-and-kill growing-tree \
		sidewinder binary-tree true-prim growing-forest cave unicursal; do
		torture maze-gen -s 1 -A "$carver"
	done
}

@test "maze-solve survives every fault, in both spellings and in a scenario" {
	cat "$DATA"/format-1/everything.* >input
	torture maze-solve -o old
	torture maze-solve --scenario "$DATA/foreign/terrain.map.scen" "$DATA/foreign/terrain.map"
	rows 'type octile' 'height 3' 'width 4' map .... .@.W .... >lake
	rows 'version 1' '0 a 4 3 0 '{0,1,2}' 2 '{0,1,2}' 1' >input
	torture maze-solve --scenario - "$PWD/lake"
	printf '* *\n***\n* *\n' >input
	USUAL=5 torture maze-solve -f json -o old
}

@test "locking, solving and checking a quest survive every fault" {
	torture maze-gen -s 1 -b --rooms 2 --locked -c 3 --goal random --goal bottom-right
	torture maze-gen -s 1 -A eller --goal random --goal random
	maze-gen -s 1 -d easy --locked >input
	torture maze-solve --route quest --start 1,1 -o old
}

@test "every way of finding a winning walk survives every fault" {
	local options
	for options in '' '-b' '-b -c 20'; do
		# shellcheck disable=SC2086
		maze-gen -s 1 -w 4 -H 4 -m collect $options >input
		torture maze-solve
	done
	maze-gen -s 1 -w 4 -H 4 -m collect | maze-solve >input
	torture maze-solve --check --by-cell
	{ save && printf '# maze.box: 1 %d 1\n' {1..17} && echo '# maze.door: 1 18 1' && shaft 19 | sed 1d; } >input
	torture maze-solve
	maze-gen -s 1 -w 4 -H 4 -m quest | maze-stats -f json | jq -c '.stats.a = 1 | .quest.b = 2' >input
	torture maze-solve
}

@test "making, reading and drawing other grids survive every fault" {
	local carver format
	for carver in backtracker kruskal wilson true-prim growing-forest; do
		torture maze-gen -s 1 --grid weave --floors 2 -d easy -A "$carver" -b 0.5 -c 2 --unique
	done
	printf 'X..\n...\n' >input
	torture maze-gen -s 1 --grid voronoi --mask - -w 6 --goal farthest
	torture maze-gen -s 1 --rings 3
	cat "$DATA"/format-2/{voronoi,weave}.* >input
	torture maze-stats -f json --start center
	cp "$DATA/format-2/weave.txt" input
	for format in text svg png pdf graph; do
		torture maze-render -f "$format" --heat -o old
	done
}

@test "every importer survives every fault" {
	local file
	for file in "$DATA"/foreign/*; do
		[[ $file == *.scen ]] || torture maze-stats "$file"
	done
	maze-gen -s 1 --start center | maze-render --color always --style box |
		iconv -f UTF-8 -t UTF-16 >input
	torture maze-stats -f csv
}

@test "maze-stats survives every fault" {
	maze-gen -n 2 -s a,b >input
	torture maze-stats --summary -f json -o old
}

@test "every renderer survives every fault" {
	local format
	maze-gen -w 4 -H 4 -s 1 -m quest -c 2 | maze-solve | maze-stats -f text >input
	for format in text svg png pbm; do
		torture maze-render -f "$format" --heat --title T -o old
	done
	torture maze-render -f pdf --answers --title T -o old
	torture maze-render -f csv --start center
	torture maze-render -f micromouse
}

@test "py_maze survives every fault, and every refusal does" {
	torture py_maze -s 1 -S --stats -m quest -o old
	torture py_maze --help
	USUAL=2 torture_refusal py_maze -d extreme
	echo '{"py_maze": 1, "grid": [[true, false, true]], "collectibles": [[1.5, {"a": 1}]]}' >input
	USUAL=3 torture_refusal py_maze -l -
}

# It has nothing to write but its message, so only allocations can be failed.
torture_refusal() {
	local n status faults leaks
	for ((n = 1, faults = 1; faults > 0; n++)); do
		status=0
		touch input
		FAULT="alloc $n" FAULT_LOG=log "$BUILD/faulty/$1" "${@:2}" <input >out 2>said || status=$?
		read -r faults leaks <log
		same "$n: $leaks leaks" "$n: 0 leaks"
		[ -s said ]
		((status == 1)) || same "$n: status $status" "$n: status $USUAL"
	done
}

@test "the games survive every fault" {
	local mode
	maze-gen -w 3 -H 3 -s 7 -c 1 >maze
	printf 'sssddddsssx' >input
	for mode in plain chase quest fog time collect memory; do
		NOISY=1 torture maze-play --mode "$mode" --result old "$PWD/maze"
	done
	maze-gen -w 3 -H 3 -s 7 | route_keys >input
	maze-play maze <input >/dev/null
	NOISY=1 torture maze-play --ghost "$PWD/maze"
	torture maze-play --scores
	printf ' 1\nq' >input
	NOISY=1 torture maze-play --mode guess -s 1 --result old --pack "$DATA/pack-1/sample.txt"
	printf 'yssq' >input
	NOISY=1 torture py_maze -s 1 -d easy
}

@test "finding a maze in a picture, and drawing over it, survive every fault" {
	maze-gen -s 1 -w 6 -H 6 >maze
	"$BUILD/tools/photograph" 1 scale=12 wall=0.15 blur=0 light=0 shadow=0 backdrop=0 specks=0 tilt=3 dots=1 table=0 text=0 noise=0 colors=0 "${NO_EXTRAS[@]}" <maze >photo 2>/dev/null
	torture maze-solve --explain "$PWD/photo"
	torture maze-stats --from drawing "$PWD/photo"
	maze-solve maze >input
	torture maze-render --over "$PWD/photo" -o old
}

@test "books, fonts, letters and outlines survive every fault" {
	local font=$DATA/fonts/boxes.ttf
	maze-gen -s 1 -w 3 -H 3 -m quest --note section=a >input
	NOISY=1 torture maze-render --font "$font" --answers --title Ł --title-page x -f pdf -o old
	printf 'A\n\n- b\fc' >text
	torture maze-render --front "$PWD/text" --back "$PWD/text" --section-page '{section}' -f pdf -o old
	NOISY=1 torture maze-render --font "$font" --title Ł -f png -o old
	NOISY=1 torture maze-render --font "$font" --start-label ŁA --goal 5,5 --goal-label ŁŁ -f png -o old
	torture maze-stats --all
	maze-gen -s 1 -w 2 -H 2 --grid hex >input
	torture maze-render --outline -o old
	torture maze-render --ball 8mm -f stl -o old
	torture maze-gen -s 1 --text ŁA --font "$font" -H 8
	torture maze-gen -s 1 --text GT --font "$DATA/fonts/twins.otf" -H 8
}

@test "grading, agents, splits and exports survive every fault" {
	local format
	maze-gen -s 1 -w 3 -H 3 -m quest -c 2 | maze-solve >maze
	cp maze input
	maze-gen -s 1 -w 16 -H 16 >large
	torture maze-render -f maz "$PWD/large"
	for format in npy tokens dot digits num distances tmx; do
		NOISY=1 torture maze-render -f "$format"
	done
	torture maze-solve --route turns
	USUAL=7 torture maze-solve --check --by-cell --strict --attempts "$DATA/fuzz/attempt/words" -o old
	torture maze-gen -s 1 --grid hex -w 3 -H 3 --split 0-50 --exclude -
	maze-render -f npy maze >input 2>/dev/null
	torture maze-stats
	rows S E quit >input
	torture maze-play --agent json --view 1 --result old "$PWD/maze"
	rows wallFront moveForward >input
	torture maze-play --agent mms "$PWD/maze"
}

@test "hardening and hidden pictures survive every fault" {
	torture maze-gen -s 1 -w 9 -H 9 --harden
	torture maze-gen -s 1 --grid weave -w 7 -H 7 --harden
	torture maze-gen -s 1 --reveal-text L -w 14 -H 20
	maze-solve "$DATA/format-1/reveal.txt" >input
	torture maze-render -f svg
	torture maze-stats --all
}

@test "symmetry, solvers and films survive every fault" {
	local solver
	torture maze-gen -s 1 --shape circle -w 6 --symmetry mirror --straight
	maze-gen -s 1 -w 3 -H 3 -b >input
	for solver in astar bidirectional tremaux pledge cul-de-sac-filling; do
		torture maze-solve --solver "$solver"
	done
	torture maze-solve --solver all -o old
	ln -s room/old film.gif
	torture maze-solve --animate --speed 900 -o ../film.gif
	torture maze-gen -s 1 -w 2 -H 2 --grid hex -A wilson --animate --speed 900 -o ../film.gif
}

# Each format's fuzz seeds include some that are good, and the smallest of those is used.
@test "every other format survives every fault" {
	local format file
	for format in gif bmp pgm ppm netpbm maz tmx tokens list lines digits spaced blocks; do
		while read -r _ file; do
			! maze-stats "$file" >/dev/null 2>&1 || break
		done < <(wc -c "$DATA/fuzz/$format"/* | sort -n | grep -v ' total$')
		torture maze-stats "$file"
	done
	for file in maze progressive; do
		torture maze-gen -s 1 --mask "$DATA/fuzz/jpeg/$file.jpg" -w 6
	done
}

@test "no fault in saving the campaign loses a star, or leaves litter" {
	local file=$XDG_STATE_HOME/maze-tools/campaign.json kind n faults leaks status
	mkdir -p "${file%/*}"
	for kind in alloc io signal; do
		for ((n = 1, faults = 1; faults > 0; n++)); do
			echo '{"version": 1, "stars": [2]}' >"$file"
			echo '1 0' >log
			status=0
			FAULT="$kind $n" FAULT_LOG=log "$BUILD/faulty/save-stars" 2>/dev/null || status=$?
			read -r faults leaks <log
			jq -e ".stars == [2, 3] or (.stars == [2] and $status > 0)" "$file"
			same "$kind $n: $leaks leaks, $(ls -A "${file%/*}")" "$kind $n: 0 leaks, campaign.json"
		done
		((n > 4)) || false
	done
}
