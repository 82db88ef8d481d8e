load helpers

# Input that stalls makes work long without making it heavy.
slow_input() {
	maze-gen -w 900 -H 900 -s 1 >maze
	echo 'head -n 1200 maze; sleep 2.3; tail -n +1201 maze' >feed
}

@test "long work shows progress on a terminal, and wipes it" {
	slow_input
	"$BUILD/tools/pty" run -- sh -c 'sh feed | maze-stats' >shown 2>ended
	contains "$(<shown)" 'maze-stats: reading, '
	contains "$(<shown)" "    $(maze-stats maze)"
}

@test "elsewhere, and for short work, standard error stays empty" {
	slow_input
	sh feed | maze-stats 2>said >out
	silent cat said
	"$BUILD/tools/pty" run -- maze-gen -w 30 -H 30 -o small >shown 2>ended
	contains "$(<ended)" 'exit 0,'
	silent cat shown
}
