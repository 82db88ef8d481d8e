#!/usr/bin/env bash
# pairs.sh COMMAND [SEED] runs a command once for every pair of its options, in
# the current folder. The seed chooses their values and their order. It prints
# each run that crashes, hangs or makes a maze that is not connected, cannot be
# won or does not read back, and then a count.
# It is a script of its own because bats traces every line, which is slow.
set -u
command=$1 state=${2:-1}
data=$(cd "$(dirname "$0")/../data" && pwd)

# Sets `values` to some that an option takes, where "-" is none.
values_of() {
	case $command$1 in
	maze-render--format) values=(text svg png pbm pdf csv graph digits tmx npy tokens dot) ;;
	maze-render--save | maze-render--output) values=(o.svg o.png o.pdf o-%d.pbm) ;;
	maze-stats--format) values=(lines text json csv) ;;
	maze-play--mode) values=(chase quest fog time collect memory guess) ;;
	py_maze--mode) values=(chase quest fog) ;;
	*--mode) values=(chase quest collect) ;;
	*--format) values=(text json) ;;
	*--save | *--output) values=(o.txt o.json o-%d.txt o.gif) ;;
	*--width | *--height | *--rings) values=(4 7 12) ;;
	*--difficulty) values=(easy hard) ;;
	*--algorithm) values=(prim eller division wilson growing-tree cave unicursal) ;;
	*--braid | *--straight | *--harden) values=(- 0.4) ;;
	*--seed) values=(7 -3 winter) ;;
	*--collectibles | *--quest-stages | *--rooms | *--floors | *--count | *--candidates | \
		*--per-page | *--answers-per-page | *--rounds | *--view | *--chase-speed) values=(2 4) ;;
	*--min-difficulty | *--min-steps | *--min-level) values=(2 5) ;;
	*--max-difficulty | *--max-steps | *--max-misses | *--chase-point | *--speed | *--limit | \
		*--timeout) values=(40 80) ;;
	maze-gen--level) values=(3 2-6) ;;
	*--max-level) values=(5 9) ;;
	*--note) values=(id=%d section=A) ;;
	*--mask | *--reveal) values=(mask.txt) ;;
	*--grid) values=(hex triangle octagon cairo voronoi polar weave square) ;;
	*--shape) values=(heart circle hexagon) ;;
	*--wrap) values=(x both) ;;
	*--start-image | *--goal-image) values=(mark.pbm) ;;
	*--colors) values=(wall=navy 'floor=#ffe,ground=gold,route=blue') ;;
	*--front | *--back) values=(mask.txt) ;;
	*--section-page) values=('{section}') ;;
	*--crossings) values=(0.5) ;;
	*--text | *--reveal-text) values=(A Hi) ;;
	*--font) values=("$data/fonts/boxes.ttf") ;;
	*--bias) values=(horizontal vertical:0.5) ;;
	*--symmetry) values=(mirror rotate) ;;
	*--split) values=(0-50) ;;
	*--exclude | *--load) values=(quest.txt) ;;
	*--start) values=(center random '1,1' left top) ;;
	*--goal) values=(farthest random top-right right bottom) ;;
	*--style) values=(box block) ;;
	*--color) values=(always) ;;
	*--route) values=(quest shortest turns) ;;
	*--solver) values=(astar left-hand all) ;;
	*--scenario) values=(problems.scen) ;;
	*--attempts) values=(attempts.txt) ;;
	*--wall-char) values=('#') ;;
	*--open-char) values=(.) ;;
	*--from) values=(chars) ;;
	*--title | *-label | *--caption | *--header | *--footer | *--answers-title | \
		*--title-page) values=(A Start '{seed}') ;;
	*--wall-width | *--corridor-width) values=(1 6 3mm) ;;
	*--wall-height | *--base | *--ball) values=(2mm 0.5in) ;;
	*--kerf) values=(0 0.2mm) ;;
	*--over) values=(plain.png) ;;
	*--paper) values=(a5 6x9in) ;;
	*--margin) values=(1in) ;;
	*--legend) values=('a,b,,c') ;;
	*--daily) values=(2026-01-02) ;;
	*--keys) values=(vi) ;;
	*--result) values=(result.json -) ;;
	*--pack) values=("$data/pack-1/sample.txt") ;;
	*--agent) values=(json mms) ;;
	*--run) values=('echo S') ;;
	*) values=(-) ;;
	esac
}

# Sets `drawn` to a number under $1.
draw() {
	state=$(((state * 1103515245 + 12345) % 2147483648))
	drawn=$((state / 65536 % $1))
}

add_option() {
	values_of "$1"
	draw ${#values[@]}
	if [[ ${values[drawn]} == - && $1 != --result ]]; then
		words+=("$1")
	else
		words+=("$1=${values[drawn]}")
	fi
}

# Any maze will do for most options, and the picture is of the first.
inputs=(plain.txt quest.txt hex.txt dungeon.txt)
maze-gen -s 1 -w 5 -H 5 -o plain.txt &&
	maze-gen -s 2 -w 6 -H 6 -m quest -c 3 -b 0.2 -o quest.txt &&
	maze-gen -s 3 -w 5 -H 5 --grid hex --floors 2 -m collect -o hex.txt &&
	maze-gen -s 4 -w 6 -H 6 --floors 2 --wrap x -m quest --rooms 2 -o dungeon.txt &&
	maze-render plain.txt -o plain.png || exit
printf '%s\n' X....X ...... ..XX.. ...... X....X >mask.txt
printf '%s\n' P1 '3 3' '0 1 0' '1 1 1' '0 1 0' >mark.pbm
printf '%s\n' 'version 1' '0 m.map 11 11 1 1 9 9 0' >problems.scen
echo SSEE >attempts.txt
echo sdq >keys.txt

# Each run begins with these, which the pair may overrule.
begin_words() {
	case $command in
	maze-gen) words=(--seed=1 --max-misses=30) ;;
	py_maze) words=(--seed=1) ;;
	*)
		draw ${#inputs[@]}
		words=("${inputs[drawn]}")
		;;
	esac
}

fault() {
	faults=$((faults + 1))
	echo "$1: $command ${words[*]}"
	head -n 5 said
}

check_mazes() {
	maze-solve out 2>said | maze-solve --check --strict >/dev/null 2>>said ||
		fault 'no winning route'
	maze-stats --all -f text out >stats 2>said
	[[ $(<stats) == *unreachable=0* && $(<stats) != *unreachable=[1-9]* ]] ||
		fault 'not connected'
	maze-render -f json out >a.json 2>said && maze-render -f save out >a.txt 2>>said
	{ maze-render -f json a.txt | cmp -s - a.json && maze-render -f save a.json | cmp -s - a.txt; } ||
		fault 'no round trip'
}

try() {
	local status=0
	(ulimit -t 60 && exec "$command" "${words[@]}") <keys.txt >out 2>said || status=$?
	runs=$((runs + 1))
	if ((status == 1 || status > 7)); then
		fault "status $status"
	elif [[ $status == 2 && $(<said) == *'expected one argument'* ]]; then
		fault 'values_of() lacks an option'
	elif [[ $status == 0 && $command == maze-gen && -s out ]]; then
		check_mazes
	fi
}

read -r -d '' -a options < <("$command" --help |
	sed -nE '/--(help|version) /d; s/^  (-., |    )(--[a-z-]+).*/\2/p')
runs=0 faults=0
for ((i = 0; i < ${#options[@]}; i++)); do
	for ((k = i; k < ${#options[@]}; k++)); do
		pair=("${options[i]}" "${options[k]}")
		begin_words
		draw 2
		first=$drawn
		add_option "${pair[first]}"
		add_option "${pair[1 - first]}"
		try
	done
done
echo "$runs runs, $faults faults"
