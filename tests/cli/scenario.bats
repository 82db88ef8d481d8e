#!/usr/bin/env bats
# maze-solve --scenario.

load helpers

MAP=$DATA/foreign/terrain.map
HEADER=start_x,start_y,goal_x,goal_y,length,published

# A scenario on standard output, of problems that begin at their map's size.
problems() {
	echo 'version 1.0'
	printf '0 my maps/a.map %s\n' "$@"
}

@test "lengths allow diagonals that cut no corner" {
	same "$(maze-solve --scenario "$MAP.scen" "$MAP")" "$(rows "$HEADER" \
		0,0,4,0,4.00000000,4 0,3,2,2,2.41421356,2.41421 \
		2,3,4,3,10.82842712,10.82843)"
}

@test "either file may be a pipe, with Windows line endings" {
	maze-solve --scenario "$MAP.scen" "$MAP" -o want
	sed $'s/$/\r/' "$MAP.scen" | maze-solve --scenario - "$MAP" | cmp - want
	sed $'s/$/\r/' "$MAP" | maze-solve --scenario "$MAP.scen" | cmp - want
}

@test "a problem with no way through has no length, and the rest are answered" {
	rows 'type octile' 'height 3' 'width 3' map .@. @.. ... >room
	problems '3 3 0 0 2 2 0' '3 3 1 1 1 1 0' >given
	fails 5 'no way through in 1 of' maze-solve --scenario given room
	same "$(cat out)" "$(rows "$HEADER" 0,0,2,2,,0 1,1,1,1,0.00000000,0)"
}

@test "water and land are apart, and an end in a wall stops nothing" {
	rows 'type octile' 'height 4' 'width 4' map WW.T WWW. .... ...W >lake
	problems '4 4 0 0 2 1 2.41' '4 4 0 0 3 3 0' '4 4 0 0 0 2 0' '4 4 0 2 0 0 0' \
		'4 4 3 0 0 2 5' '4 4 0 2 3 0 5' '4 4 0 2 3 1 4' >given
	fails 5 'no way through in 5 of the problems, of which 2 have an end in a wall' \
		maze-solve --scenario given lake
	same "$(cut -d , -f 5 out | tr '\n' /)" length/2.41421356//////4.00000000/
}

@test "a line that names another map is refused" {
	{
		problems '5 4 0 0 4 0 4' '5 4 0 0 4 0 4'
		rows '0 my maps/b.map 5 4 0 0 4 0 4' '0 c 5 4 0 0 4 0 4'
	} >given
	fails 3 'names another map than the first does: keep one map to a scenario (line 4)' \
		maze-solve --scenario given "$MAP"
	same "$(grep -c 4.00000000 out)" 2
}

@test "a problem that does not fit the map is refused with its line" {
	problems '9 9 0 0 1 0 1' |
		fails 3 'a map of 9 by 9, not 5 by 4 (line 2)' maze-solve --scenario - "$MAP"
	problems '5 4 0 0 5 0 1' |
		fails 3 'the goal 5,0 is outside' maze-solve --scenario - "$MAP"
	problems '5 4 0 0' | fails 3 'expected a bucket' maze-solve --scenario - "$MAP"
	fails 3 "no 'version' line" maze-solve --scenario "$MAP" "$MAP"
}

@test "a scenario takes one map and no ends" {
	fails 2 'needs one map' maze-solve --scenario "$MAP.scen" "$MAP" "$MAP"
	fails 2 'does not go with' maze-solve --scenario "$MAP.scen" --start 0,0 "$MAP"
	fails 4 missing maze-solve --scenario missing "$MAP"
}
