#!/usr/bin/env bats
# --animate, on a terminal and as a GIF.
# shellcheck disable=SC2154 # pty.bash sets $sent and $ending

load helpers
load game
load pty

frames_in() {
	gifsicle --info "$1" | grep -c '+ image'
}

# differing_pixels GIF PNG compares the last frame, with a little slack for smooth edges.
differing_pixels() {
	convert "$1" -coalesce -delete 0--2 last.png
	compare -metric AE -fuzz "${3:-0}%" last.png "$2" null: 2>&1 || true
}

@test "a carving is shown on the terminal, and the maze is the same" {
	local grid
	for grid in square hex; do
		pty run -- sh -c "maze-gen -s 1 -w 4 -H 3 --grid $grid -A prim --animate --speed 500 | cat >made"
		contains "$sent" 'prim step 1 of'
		contains "$sent" 'prim: 12 cells carved in'
		same "$ending" "$CLEAN"
		maze-gen -s 1 -w 4 -H 3 --grid "$grid" -A prim | cmp - made
	done
}

@test "a dumb terminal, whose width is unknown, gets the whole status line" {
	pty run -- env TERM=dumb sh -c 'maze-gen -s 1 -w 2 -H 2 -A prim --animate --speed 500 >made'
	contains "$sent" $'\nprim step 1 of 4\n'
	same "$ending" "$CLEAN"
}

@test "a search is shown with a closing count, after the original's frames for bfs" {
	pty run -- sh -c 'maze-solve --animate --speed 50 maze >solved'
	contains "$sent" $'solution .\nbfs: a route of 6 steps, '
	sed '$d' sent >ours
	pty run -- py_maze --load maze --animate -q
	head -n "$(wc -l <ours)" sent | cmp - ours
	pty run -- sh -c 'maze-solve --solver right-hand --animate --speed 500 maze >solved'
	contains "$sent" 'right-hand: a route of 6 steps, '
	contains "$sent" 'steps walked'
}

@test "space pauses, steps go both ways, and q skips every later show" {
	pty run wait 'step 1 of' send ' ' wait 'paused at 1 of' send . wait 'paused at 2 of' \
		send . wait 'paused at 3 of' send , wait 'paused at 2 of' send q -- \
		sh -c 'maze-gen -s 1 -n 3 --animate --speed 1 >made'
	same "$(count 'cells carved' <sent)" 1
	same "$ending" "$CLEAN"
	maze-gen -s 1 -n 3 | cmp - made
}

@test "Ctrl+C and Ctrl+Z leave the terminal as it was" {
	pty run wait 'step 1 of' send $'\032' stopped cooked fg wait 'step' send $'\003' -- \
		maze-gen --animate --speed 1 -o made
	same "$ending" 'signal INT, restored, 0 unread'
	[ ! -e made ]
}

@test "a maze larger than the window is shown in part" {
	pty size 40x10 run wait '(part) dfs step' send q -- sh -c 'maze-gen -w 60 -H 60 | maze-solve --solver dfs -a >solved'
	lacks "$sent" '^[12;1H'
	same "$ending" "$CLEAN"
}

@test "with no terminal, only the maze is written" {
	need setsid
	setsid -w maze-gen -s 1 -A eller --animate 2>&1 | cmp - <(maze-gen -s 1 -A eller)
	fails 2 '--speed needs --animate' maze-gen --speed 5
	fails 2 'a speed runs from 1' maze-gen --animate --speed 0
}

@test "a film ends with the finished picture" {
	local recipe
	need gifsicle
	need_imagemagick
	for recipe in '-A wilson -b 0.5 --rooms 1' '-A cave' '--shape heart -w 14 --note maze.outline=' '-m quest -c 3'; do
		read -ra options <<<"-s 1 $recipe"
		maze-gen "${options[@]}" >maze
		maze-gen "${options[@]}" --animate --speed 900 -o carving.gif
		maze-render maze -o want.png 2>/dev/null
		same "$recipe: $(differing_pixels carving.gif want.png)" "$recipe: 0"
		maze-solve maze --solver tremaux --animate --speed 900 -o search.gif
		maze-solve maze --solver tremaux | maze-render -o want.png
		same "$recipe: $(differing_pixels search.gif want.png)" "$recipe: 0"
	done
	for recipe in '--grid weave --floors 2' '--rings 4'; do
		read -ra options <<<"-s 1 $recipe"
		maze-gen "${options[@]}" | maze-solve --animate --speed 300 -o search.gif
		maze-gen "${options[@]}" | maze-solve | maze-render -o want.png
		same "$recipe: $(differing_pixels search.gif want.png 20)" "$recipe: 0"
	done
}

@test "a film has a frame for each step, up to 300, and stores only what changes" {
	need gifsicle
	maze-gen -s 1 -w 5 -H 5 -A kruskal --animate -o small.gif
	same "$(frames_in small.gif)" 25
	maze-gen -s 1 -w 30 -H 30 --animate -o large.gif
	same "$(frames_in large.gif)" 299
	gifsicle --info small.gif >facts 2>&1
	omits gifsicle: cat facts
	contains "$(<facts)" 'loop forever'
	same "$(grep -c 'image.* 102x102' facts)" 1
	maze-gen -s 1 -w 5 -H 5 -A kruskal --animate --speed 2 -o slow.gif
	contains "$(gifsicle --info slow.gif)" 'delay 0.50s'
}

@test "a film holds one maze, and never replaces its input" {
	fails 2 'a GIF holds one' maze-gen -n 2 --animate -o two.gif
	[ ! -e two.gif ]
	maze-gen -n 2 -w 3 -H 3 --animate -o film-%d.gif
	same "$(head -c 6 film-2.gif)" GIF89a
	fails 2 "'maze-gen --animate'" maze-gen -o still.gif
	fails 2 'would destroy it' maze-solve film-1.gif --animate -o film-1.gif
	maze-solve --allow-empty /dev/null --animate -o film-1.gif
	[ -s film-1.gif ]
	fails 2 'past 65,535 a side' maze-gen -w 40000 -H 2 --animate -o wide.gif
	rows '#S#' '###' '#E#' | fails 5 'no way through' maze-solve --animate -o shut.gif
	[ -s shut.gif ]
}
