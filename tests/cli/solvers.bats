#!/usr/bin/env bats
# maze-solve --solver.

load helpers

SHORTEST='bfs astar bidirectional dead-end-filling cul-de-sac-filling'
SURE="$SHORTEST greedy dfs tremaux"
FALLIBLE='left-hand right-hand pledge random-mouse'

island() {
	rows '#S#####' '#     #' '# # # #' '# #E# #' '# ### #' '#     #' '#######'
}

@test "every solver's routes pass --check, and those that claim it are optimal" {
	local solver
	{
		maze-gen -s 1 -n 5
		maze-gen -s 1 -n 5 --grid hex
		maze-gen -s 1 -n 3 --rings 5
	} >perfect
	{
		maze-gen -s 1 -n 5 -b -f json
		maze-gen -s 1 -n 5 -A cave
		maze-gen -s 1 -n 5 -b --grid triangle --floors 2 -w 8 -H 6 --wrap both
	} >loops
	for solver in $SURE $FALLIBLE; do
		contains "$(maze-solve --solver "$solver" perfect | maze-solve --check --summary)" optimal,13
	done
	for solver in $SURE; do
		maze-solve --solver "$solver" loops | maze-solve --check >"$solver.csv"
	done
	for solver in $SHORTEST; do
		cmp bfs.csv "$solver.csv"
	done
	contains "$(<dfs.csv)" longer
	maze-solve --solver bfs loops | cmp - <(maze-solve loops)
}

@test "measurements are of the shortest route, whichever solver ran" {
	maze-gen -s 1 -b | maze-stats -f text >maze
	same "$(maze-solve --solver dfs -f json maze | jq -c .stats)" "$(maze-solve -f json maze | jq -c .stats)"
}

@test "a solver that gives up says so, and passes the maze on without a route" {
	local solver
	island >maze
	for solver in left-hand right-hand; do
		fails 5 "maze: the $solver solver gave up (maze 1), and on 1 more" maze-solve --solver "$solver" maze maze
		omits solution cat out
	done
	rows '#S###' '#  ##' '#  ##' '#####' '###E#' >shut
	for solver in $FALLIBLE; do
		fails 5 'gave up' maze-solve --solver "$solver" shut
	done
	for solver in $SURE; do
		fails 5 'no way through' maze-solve --solver "$solver" shut
	done
}

@test "each solver takes the same steps on every platform, on every grid" {
	local grid
	same "$(
		for grid in hex triangle octagon cairo voronoi polar weave; do
			maze-gen --grid "$grid" -s 1 -n 40 -b 1 --start random --goal random |
				maze-solve --solver all | sha256 | cut -c 1-12
		done | xargs
	)" 'ea40c6a35464 c050ff2c815d 0bd2cf49bae9 631d23f5d4a1 fa60e663947d ec147b33ec0a 0325e21684c6'
}

@test "--solver all has a row for each solver, with no steps for one that gave up" {
	island >maze
	maze-solve --solver all maze >table
	same "$(cut -d , -f 1,2 table | head -n 4 | xargs)" 'solver,steps bfs,5 astar,5 bidirectional,5'
	same "$(head -n 1 table)" solver,steps,visited
	contains "$(<table)" $'\nleft-hand,,17\n'
	same "$(maze-solve --solver all maze maze | wc -l | xargs)" 25
	same "$(maze-solve --solver all -f json maze | jq -c 'select(.solver == "left-hand")')" \
		'{"solver":"left-hand","steps":null,"visited":17}'
	contains "$(maze-gen --floors 2 | maze-solve --solver all)" $'\npledge,,\n'
	same "$(maze-solve --solver all --allow-empty /dev/null)" solver,steps,visited
	rows '#S#' '###' '#E#' >shut
	fails 5 'no way through' maze-solve --solver all shut
}

@test "what does not go with a solver is refused" {
	maze-gen --floors 2 >maze
	fails 3 'cannot take stairs' maze-solve --solver pledge maze
	fails 2 'does not go with --solver' maze-solve --solver dfs --route quest maze
	fails 2 '--check does not go with' maze-solve --solver dfs --check maze
	fails 2 '--scenario does not go with' maze-solve --solver astar --scenario a maze
	fails 2 'shows one solver' maze-solve --solver all --animate maze
	fails 2 'cannot write .png' maze-solve --solver all -o a.png maze
	fails 2 'would destroy it' maze-solve --solver all -o maze maze
}

@test "no solver needs a deep stack" {
	local solver
	need_plain_build
	maze-gen -s 1 -A unicursal -w 300 -H 300 >maze
	for solver in $SURE $FALLIBLE; do
		(ulimit -s 256 && maze-solve --solver "$solver" maze) | cmp - <(maze-solve maze)
	done
}
