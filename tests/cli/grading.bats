#!/usr/bin/env bats
# maze-solve --check, the warning for a dropped route, and --route turns.

load helpers

# verdict ATTEMPT [OPTION...] judges it against the file `maze`.
verdict() {
	printf '%s\n' "$1" >attempt
	{ maze-solve --check --attempts attempt "${@:2}" maze 2>/dev/null || true; } | sed 1d | cut -d , -f 3-
}

stored() {
	{ maze-solve --check "$@" 2>said || true; } | sed 1d | cut -d , -f 3-
	omits warning grep '' said - <<<end
}

@test "each verdict, with its counts" {
	hook '# id: m' >maze
	same "$(verdict SEEEESSSSS)" optimal,10,10,
	same "$(verdict SEWEEEESSSSS)" longer,12,10,
	same "$(verdict SEE)" unfinished,3,10,
	same "$(verdict SEEEESSSSSN)" unfinished,11,10,
	same "$(verdict SEESEE)" wall,6,10,4
	same "$(verdict N)" wall,1,10,1
	same "$(verdict '1,0 1,-1')" wall,1,10,1
	same "$(verdict '1,0 1,1 3,1 4,1')" jump,3,10,2
	same "$(verdict '1,0 1,1 1,1')" jump,2,10,2
	same "$(verdict '1,0 1,1 2,2')" jump,2,10,2
	same "$(verdict '1,0 1,1 1,2 5,5')" wall,3,10,2
	same "$(verdict '1,1 2,1')" wrong-start,1,10,
	for nothing in '' ' ' '[]' null '""'; do
		same "$(verdict "$nothing")" missing,,10,
	done
	for junk in 'I give up' '→→' sure 'S 3E' '1,0 1' '(1,0,0) (1,1,0)' '1.0, 0.0' '1,0 S' $'S\fE' 'SE?' $'\e[2J'; do
		same "$(verdict "$junk")" unreadable,,10,
	done
}

@test "every spelling of one route is optimal" {
	hook '# id: m' >maze
	for attempt in seeeesssss DRRRRDDDDD 'S, E, E, E, E, S, S, S, S, S.' $'SEEEE SSSSS\r' \
		'down right right right right down down down down down' \
		'["South","east","EAST","east","east","south","south","south","south","south"]' \
		'S-E-E-E-E->S → S → S S S' '(1,0)-(1,1)-(2,1)-(3,1)-(4,1)-(5,1)-(5,2)-(5,3)-(5,4)-(5,5)-(5,6)' \
		"$(maze-solve -f json maze | jq -c .solution)"; do
		same "$(verdict "$attempt")" optimal,10,10,
	done
}

@test "a whole line of tokens is an attempt, if it has a path" {
	hook '# id: m' >maze
	same "$(verdict "$(maze-solve maze | maze-render -f tokens)" --by-cell)" optimal,4,4,
	contains "$(verdict "$(maze-solve maze | maze-render -f tokens | sed 's/<PATH_START>.*//')" --by-cell)" unreadable
}

@test "--by-cell counts in cells, and allows the step out" {
	hook '# id: m' >maze
	for attempt in EESS EESSS '0,0 1,0 2,0 2,1 2,2' '<PATH_START> (0,0) (0,1) (0,2) (1,2) (2,2) <PATH_END>'; do
		same "$(verdict "$attempt" --by-cell)" optimal,4,4,
	done
	same "$(verdict EESSSS --by-cell)" wall,6,4,5
	same "$(verdict ES --by-cell)" wall,2,4,2
	same "$(verdict N --by-cell)" wall,1,4,1
	same "$(verdict '0,0 2,0' --by-cell)" jump,1,4,1
	same "$(maze-solve maze | stored --by-cell)" optimal,4,4,
	rows '####' '#SE#' '####' >maze
	fails 3 '--by-cell needs a maze of cells' maze-solve --check --by-cell maze
}

@test "any shortest route is optimal, and a door must be unlocked" {
	rows '#####' '#S  #' '# # #' '#  G#' '#####' >maze
	same "$(verdict EESS) $(verdict SSEE)" 'optimal,4,4, optimal,4,4,'
	maze-gen -s 1 -m quest --locked >maze
	contains "$(maze-solve --route shortest maze | stored)" locked,
	contains "$(maze-solve maze | stored)" optimal,
}

@test "in collect mode the exit is locked until every pickup is taken" {
	rows '# py_maze save 1' '# maze.mode: collect' '* *****' '*     *' '* *** *' '*$*   *' '***** *' >maze
	same "$(verdict SSSNNEEEESSS)" optimal,12,12,
	same "$(verdict SEEEESSS)" locked,8,12,8
	same "$(verdict SEEEESSSNNNWWWWSSNNEEEESSS)" locked,26,12,8
	same "$(verdict SEEEESS)" unfinished,7,12,
	same "$(verdict SNEES --by-cell)" optimal,5,5,
	same "$(verdict EES --by-cell)" locked,3,5,3
	same "$(verdict EESNWWSNEES --by-cell)" longer,11,5,
	same "$(verdict SEEEESS --goal 5,3)" locked,7,11,7
	same "$(verdict SEWSSNNEE --goal 3,1)" longer,9,7,
}

@test "every grid is graded, by its stored route, its places and its sides" {
	for grid in hex triangle octagon cairo voronoi polar weave 'square --floors 2' 'square --wrap both'; do
		# shellcheck disable=SC2086
		maze-gen -s 1 -n 20 --braid 0.3 --grid $grid >mazes
		maze-solve mazes | maze-solve --check --strict >want
		same "$(grep -c optimal want)" 20
		maze-solve -f json mazes | jq -c .solution >places
		maze-solve --attempts places mazes | cmp - want
		maze-solve mazes | awk '/^# maze.solution:/ { $1 = $2 = ""; way = way $0; next }
			way != "" { print way; way = "" }' >sides
		maze-solve --attempts sides mazes | cmp - want
	done
	maze-gen -s 1 --grid octagon >maze
	contains "$(verdict NNEE)" unreadable
}

@test "a stored route is judged as it stands, and elsewhere its first bad step is named" {
	check() {
		same "$(stored maze)" "$1"
		fails 0 "is dropped: $2 (maze 1)" maze-render maze
	}
	hook '# id: m' '# maze.solution: SEESEE' >maze
	check wall,6,10,4 'step 4 goes into a wall'
	hook '# id: m' '# maze.solution: SEE' >maze
	check unfinished,3,10, 'step 3 is its last, and reaches no goal'
	hook '# id: m' '# maze.solution: SEXE' >maze
	check unreadable,,10, 'step 3 cannot be read'
	hook '# id: m' | maze-solve -f json | jq -c 'del(.solution[3])' >maze
	check jump,9,10,3 'step 3 jumps'
	hook '# id: m' | maze-solve -f json | jq -c 'del(.solution[0])' >maze
	check wrong-start,9,10, 'step 1 does not leave from the start'
	maze-gen -s 1 --grid hex | maze-solve -f json | jq -c '.solution[2] = [99, 99]' >maze
	fails 0 'step 2 jumps' maze-render maze
	hook '# id: m' | maze-solve | maze-render -f tokens | sed 's/(0,1) (0,2) (1,2) (2,2) <P/(0,1) (1,2) (2,2) <P/' >maze
	same "$(stored --by-cell maze)" jump,3,4,2
}

@test "the status, the summary and JSON" {
	{ hook '# id: m' && hook '# id: m'; } >maze
	rows SEEEESSSSS SEWEEEESSSSS >answers
	silent maze-solve --check --attempts answers maze -o grades.csv
	same "$(<grades.csv)" "$(rows number,id,verdict,steps,shortest,failed_at 1,m,optimal,10,10, 2,m,longer,12,10,)"
	fails 7 '1 of 2 attempts fell short' maze-solve --check --strict --attempts answers maze -f json
	same "$(tail -n 1 out)" '{"number": 2, "id": "m", "verdict": "longer", "steps": 12, "shortest": 10, "failed_at": null}'
	fails 7 '2 of 2 attempts did not win' maze-solve --check --summary maze
	same "$(grep -v ',0$' out)" "$(rows verdict,count missing,2 total,2)"
	same "$(maze-solve --attempts - --summary -f json maze <answers | jq -c '[.optimal, .longer, .wall, .total]')" '[1,1,0,2]'
	maze-gen --note 'id==1+1,"x"' | maze-solve >maze
	contains "$(maze-solve --check maze)" "1,\"'=1+1,\"\"x\"\"\",optimal"
	maze-gen | maze-solve >maze
	same "$(maze-solve --check -f json maze | jq .id)" "$(maze-stats --all -f json maze | jq .stats.id)"
}

@test "unequal counts are refused, and so are options that make no sense" {
	{ hook '# id: m' && hook '# id: m'; } >maze
	rows S >answers
	fails 3 'answers: it has 1 attempt for 2 mazes' maze-solve --attempts answers maze
	rows S S S >answers
	fails 3 'it has 3 attempts for 2 mazes' maze-solve --attempts answers maze
	rows S S '' >answers
	fails 7 '2 of 2' maze-solve --attempts answers maze
	echo junk >junk
	fails 3 junk maze-solve --attempts answers junk maze
	same "$(grep -c '' out)" 1
	fails 2 'need --check' maze-solve --strict maze
	fails 2 'both come from standard input' maze-solve --attempts - <maze
	fails 2 answers maze-solve --attempts answers maze -o answers
	fails 2 'need --attempts' maze-solve --check --goal center maze
}

@test "the manual's grading run" {
	recipe_for 'A grading run' >recipe
	same "$(bash -eo pipefail recipe 2>/dev/null)" 'status 7'
	same "$(grep -c '^[0-9]*,[0-9]*,\(wall\|unfinished\),4,' grades.csv)" 100
}

@test "--route turns goes the long way to turn less" {
	rows '#######' '#     #' '#S### #' '#  ## #' '##  # #' '###  G#' '#######' >maze
	same "$(maze-solve maze | grep solution)" '# maze.solution: SESESEE'
	same "$(maze-solve --route turns maze | grep solution)" '# maze.solution: NEEEESSSS'
	rows '#####' '#S#G#' '#####' >maze
	fails 5 'no way through' maze-solve --route turns maze
	for grid in hex polar weave; do
		maze-gen -s 1 -n 20 --braid --grid $grid | maze-solve --route turns | maze-solve --check >verdicts
	done
}
