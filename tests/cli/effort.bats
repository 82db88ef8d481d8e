#!/usr/bin/env bats
# Effort, levels, and the rest of maze-stats --all.

load helpers

all() {
	maze-stats --all -f json | jq -c "$1"
}

# median OPTION... prints the median effort and level of 21 mazes.
median() {
	maze-gen -s 1 -n 21 "$@" | maze-stats --all -f json | jq -sr 'map(.stats) | sort_by(.effort)[10] | "\(.effort | floor) \(.level)"'
}

@test "a dead end in sight costs little, and a deep one that goes straight on much" {
	local route=('* *****************' '*                 *' '***************** *')
	rows '# py_maze save 1' "${route[0]}" '* *****************' '* *****************' "${route[@]:1}" >plain
	sed '3s/.*/*     *************/' plain >shallow
	sed '3s/.*/*                 */' plain >deep
	for file in plain shallow deep; do all .stats.effort <"$file"; done | jq -se '.[1] - .[0] < 1 and .[2] > .[1]'
}

@test "a maze with no fork, or of 4 by 4, is level 1 or 2" {
	local options
	for options in '-A unicursal -w 60 -H 78 -n 3' '-w 4 -H 4' '-w 4 -H 4 -m collect' '-w 4 -H 4 -m quest' '-w 4 -H 4 --harden'; do
		read -ra options <<<"$options"
		maze-gen -s 1 -n 200 "${options[@]}" 2>/dev/null | all .stats.level | jq -se 'max <= 2'
	done
}

@test "a page from the backtracker is level 8, and plain carvers are far below" {
	same "$(median -w 50 -H 70 | cut -d ' ' -f 2)" 8
	same "$(maze-gen -s 3 -A binary-tree -w 60 -H 78 | all .stats.level)" 3
	for carver in backtracker binary-tree sidewinder; do
		median -A "$carver" -w 60 -H 78 | cut -d ' ' -f 2
	done | jq -se '.[0] - 2 >= (.[1:] | max)'
}

@test "doors and pickups add to the effort, and loops take from it" {
	local options
	for options in '' '--locked --quest-stages 9' '-m collect' '-b 0.5'; do
		read -ra options <<<"$options"
		median -w 30 -H 40 "${options[@]}" | cut -d ' ' -f 1
	done | jq -se '.[1] > 1.5 * .[0] and .[2] > 1.5 * .[0] and .[3] < .[0]'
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
	fails 6 "levels ran from 1 to 1, and rise with the maze's size" maze-gen -s 1 -w 4 -H 4 --min-level 5
	fails 2 '--min-level is more than --max-level' maze-gen --min-level 5 --max-level 4
	fails 2 'levels run from 1 to 10' maze-gen --max-level 11
}
