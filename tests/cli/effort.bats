#!/usr/bin/env bats
# Effort, levels, and the rest of maze-stats --all.

load helpers

all() {
	maze-stats --all -f json | jq -c "$1"
}

@test "the effort is the cells entered, averaged over both ways" {
	# On the way in, the walker tries the dead end on the right first.
	rows '# py_maze save 1' '* *****' '*     *' '* *****' '*     *' '***** *' >maze
	same "$(all '.stats | [.effort, .level, .width, .height, .turns]' <maze)" '[5,1,3,2,2]'
}

@test "a 4 by 4 maze is level 1 or 2, and a full page about 9" {
	same "$(maze-gen -s 1 -n 200 -w 4 -H 4 | all .stats.level | sort -u | tr -d '\n')" 12
	maze-gen -s 1 -n 30 -w 50 -H 70 | maze-stats --all --summary -f json | jq -e '.level.mean > 8.5 and .level.mean < 9.5'
}

@test "loops and cells out of reach are counted on every kind of grid" {
	rows '# py_maze save 1' '* *****' '*   * *' '* * ***' '*     *' '***** *' >maze
	same "$(all '.stats | [.loops, .unreachable]' <maze)" '[1,1]'
	sed '4s/.*/*   ***/' maze >room
	same "$(all .stats.loops <room)" 1
	for grid in hex polar weave; do
		maze-gen -s 1 --grid "$grid" --floors 2 -b 0.5 >maze
		same "$(all .stats.loops <maze)" "$(maze-render -f graph maze | jq '(.links | length) - (.nodes | length) + 1')"
	done
	rows '# py_maze save 1' '* ***' '* * *' '*** *' >maze
	same "$(all '.stats | [.effort, .level, .turns, .unreachable]' <maze)" '[null,null,null,1]'
}

@test "every format names the maze and its file, and only with --all" {
	maze-gen -s 1 --note 'id==1,"' >'a,b'
	contains "$(maze-stats --all -f csv a,b)" $',difficulty,width,height,turns,loops,unreachable,effort,level,id,file\n'
	contains "$(maze-stats --all -f csv a,b)" ",\"'=1,\"\"\",\"a,b\""
	contains "$(maze-stats --all a,b)" 'id =1,"   file a,b'
	contains "$(maze-stats --all -f text a,b)" ' id="=1,\"" file="a,b"'
	same "$(maze-gen -s 1 | all '.stats | [(.id | length), .file]')" '[16,"-"]'
	omits level maze-stats -f json a,b
	maze-stats --all -f json a,b >measured
	silent maze-solve measured -o solved
	contains "$(<solved)" '"level": '
	contains "$(maze-stats --all -f text a,b | maze-solve)" ' level='
	omits ',-' maze-stats -f csv <measured
}

@test "maze-gen keeps only the levels asked for" {
	same "$(maze-gen -s 1 -n 20 --min-level 4 --max-level 4 | all .stats.level | sort -u)" 4
	fails 6 "levels ran from 1 to 2, and rise with the maze's size" maze-gen -s 1 -w 4 -H 4 --min-level 5
	fails 2 '--min-level is more than --max-level' maze-gen --min-level 5 --max-level 4
	fails 2 'levels run from 1 to 10' maze-gen --max-level 11
}
