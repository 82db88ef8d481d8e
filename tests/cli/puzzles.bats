#!/usr/bin/env bats
# --level, --harden and --reveal. tests/unit/design.c checks the mazes themselves.

load helpers

GRIDS=(square hex triangle octagon cairo voronoi polar)

stat_of() {
	maze-stats --all -f json | jq -c ".stats.$1"
}

@test "a seed keeps its puzzle" {
	local grid
	same "$(for grid in "${GRIDS[@]}"; do
		maze-gen -s 1 --grid "$grid" -d hard --harden 0.7
		maze-gen -s 1 --grid "$grid" -n 2 --level 3-7
		maze-gen -s 1 --grid "$grid" --reveal-text Hi
	done | sha256 | cut -c 1-16)" 7fd1c1d448e940d6
}

@test "each level is met on every grid, and a higher one is no smaller" {
	local grid
	for grid in square hex polar weave; do
		same "$(maze-gen -s 1 -n 10 --level 1-10 --grid "$grid" | stat_of level | xargs)" '1 2 3 4 5 6 7 8 9 10'
	done
	maze-gen -s 1 -n 10 --level 1-10 | stat_of width | jq -se '. == sort and max < 50'
}

@test "a level counts what the other options add" {
	local options
	for options in --locked '-m collect' '--floors 2' '-b 0.3' '--shape heart' '--text Hi' '-A binary-tree' \
		'--symmetry mirror' '--wrap both' '--start center --goal farthest' '--harden 0'; do
		read -ra options <<<"$options"
		same "$(maze-gen -s 1 -n 3 --level 5 "${options[@]}" | stat_of level | xargs)" '5 5 5'
	done
}

@test "a range rises evenly, and each maze can be made again" {
	maze-gen -s 1 -n 100 --level 2-9 | stat_of level | jq -se '. == sort and (group_by(.) | map(length) | unique) == [12, 13]'
	same "$(maze-gen -s 1 -n 2 --level 2-6 | stat_of level | xargs)" '2 6'
	same "$(maze-gen -s 1 -n 3 --level 4-6 -f json | sed -n 2p)" "$(maze-gen -s 2 --level 5 -f json)"
}

@test "a size that is given stays, and a level that it cannot have is refused at once" {
	same "$(maze-gen -s 1 -n 3 --level 5-9 -w 30 -H 40 | stat_of 'width, .stats.level' | xargs)" '30 5 30 7 30 9'
	same "$(maze-gen -s 1 --level 6 -w 20 | stat_of height)" 26
	fails 6 'level 9 cannot be met at this size: it suits sizes from about' maze-gen -n 9 --level 2-9 -d easy -o mazes
	[ ! -e mazes ]
	fails 6 ' rings' maze-gen --level 9 --rings 3
	fails 6 'at any size' maze-gen --level 5 -A unicursal
	for value in 0 11 5-4 3- x; do
		fails 2 'a level from 1 to 10' maze-gen --level "$value"
	done
}

@test "the sizes that a refusal names would do" {
	local size sizes
	sizes=$(grep -o '[0-9]* by [0-9]*' <(maze-gen --level 8 -d easy 2>&1))
	same "$(grep -c . <<<"$sizes")" 2
	while read -r size; do
		same "$(maze-gen -s 1 --level 8 -w "${size%% *}" -H "${size##* }" | stat_of level)" 8
	done <<<"$sizes"
}

@test "a hardened maze takes more effort than any carver's, and more with strength" {
	local carver strength most
	most=$(for carver in backtracker wilson division growing-tree; do
		maze-gen -s 1 -n 100 -w 30 -H 40 -A "$carver"
	done | stat_of effort | jq -s max)
	maze-gen -s 1 -n 20 -w 30 -H 40 --harden | stat_of effort | jq -se "min > 1.3 * $most"
	for strength in 0 0.1 0.5 1; do
		maze-gen -s 1 -n 20 -w 30 -H 40 --harden "$strength" | stat_of effort | jq -s add
	done | jq -se '. == sort'
	same "$(maze-gen -s 1 --harden 0)" "$(maze-gen -s 1)"
}

@test "a picture may be a file or a word, and shows only with the route" {
	rows XXXXXXXXXX X..XXXX..X X..XXXX..X X........X X........X X..XXXX..X X..XXXX..X XXXXXXXXXX >h.txt
	maze-gen -s 1 --reveal h.txt -o maze
	same "$(stat_of loops <maze)" 0
	grep -v maze.reveal maze >plain
	same "$(maze-render -f svg maze)" "$(maze-render -f svg plain)"
	same "$(maze-solve maze | maze-render -f svg --no-solution)" "$(maze-render -f svg plain)"
	(($(maze-solve maze | maze-render -f svg | wc -c) > $(maze-solve plain | maze-render -f svg | wc -c))) || false
	maze-render -f json maze | maze-solve | maze-stats -f text | grep -qx '# maze.reveal: true'
	py_maze -l maze --solve >shown
	maze-gen -s 1 --reveal h.txt --invert | cmp -s - maze && false
	fails 2 h.txt maze-gen --reveal h.txt -o h.txt
}

@test "a picture that cannot be revealed is refused" {
	local options
	fails 6 'too fine for this maze' maze-gen --reveal-text HELLO -d easy
	fails 4 missing maze-gen --reveal missing
	fails 2 'no letter' maze-gen --reveal-text ' '
	for options in --harden '--level 3' '--floors 2' '--grid weave' '-b 1' '--rooms 1' '-A cave' '-A unicursal' \
		'--symmetry mirror' '--reveal file'; do
		read -ra options <<<"$options"
		fails 2 'does not go with' maze-gen --reveal-text A "${options[@]}"
	done
	fails 2 'does not go with' maze-gen --harden --symmetry rotate
}
