#!/usr/bin/env bats
# Many mazes from maze-gen, and their measurements from maze-stats.

load helpers

seeds_of() {
	maze-gen "$@" | sed -n 's/^# seed: //p' | paste -s -d ' ' -
}

# column NAME: of the measurements of the mazes on standard input.
column() {
	maze-stats -f csv | awk -F , -v name="$1" '
		NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) at = i; next }
		{ print $at }'
}

@test "record k is the same in batches of 99, 100 and 1,000, and alone" {
	local seed count
	for seed in 50 winter; do
		for count in 99 100 1000; do
			maze-gen -s "$seed" -n "$count" -d easy -c 2 --start random -f json >"of-$count"
			same "$(wc -l <"of-$count" | tr -d ' ')" "$count"
		done
		head -n 99 of-100 | cmp - of-99
		head -n 100 of-1000 | cmp - of-100
		maze-gen -s "$(tail -n 1 of-1000 | jq -r .seed)" -d easy -c 2 --start random -f json |
			cmp - <(tail -n 1 of-1000)
	done
}

@test "seeds count up from any number, and a text seed gets a suffix" {
	same "$(seeds_of -n 5 -s -2)" '-2 -1 0 3 4'
	same "$(maze-gen -s -99 -n 300 -f json | jq -c .grid | sort -u | grep -c '')" 300
	same "$(seeds_of -n 101 -s -99 | tr ' ' '\n' | tail -n 2 | xargs)" '0 100'
	same "$(seeds_of -n 2 -s -0)" '0 1'
	same "$(seeds_of -n 3 -s -101)" '-101 -100 -99'
	same "$(seeds_of -n 3 -s 0_98)" '98 99 100'
	same "$(seeds_of -n 2 -s 18446744073709551615)" '18446744073709551615 18446744073709551616'
	same "$(seeds_of -n 2 -s "$(repeat 90 9)")" "$(repeat 90 9) 1$(repeat 90 0)"
	same "$(seeds_of -n 3 -s 'class 4b')" 'class 4b class 4b:1 class 4b:2'
}

@test "ranges of candidates run side by side give the mazes of one run" {
	maze-gen -s 1000 --candidates 400 --min-steps 110 >want
	rows 1000 1100 1200 1300 |
		xargs -P 2 -I @ maze-gen -s @ --candidates 100 --min-steps 110 -o part-@
	cat part-* | cmp - want
	maze-gen -s 1000 -n "$(grep -c '^# seed' want)" --min-steps 110 | cmp - want
}

@test "the filters keep exactly the mazes in range, bounds included" {
	maze-gen -s 1 -n 300 | maze-stats -f csv >all
	same "$(maze-gen -s 1 --candidates 300 --min-steps 90 --max-steps 110 | column seed)" \
		"$(awk -F , 'NR > 1 && $8 >= 90 && $8 <= 110 { print $1 }' all)"
	same "$(maze-gen -s 1 --candidates 300 --min-difficulty 35 --max-difficulty 36 --max-steps 98 | column seed)" \
		"$(awk -F , 'NR > 1 && $10 >= 35 && $10 <= 36 && $8 <= 98 { print $1 }' all)"
	fails 2 '--min-steps is more than --max-steps' maze-gen --min-steps 9 --max-steps 8
	fails 2 'difficulty runs from 0 to 100' maze-gen --min-difficulty 101
}

@test "--unique finds each of the 192 mazes of 3 by 3 once, and no more" {
	fails 6 'found 192 of 193, and stopped after 3000 misses in a row' \
		maze-gen -A wilson -w 3 -H 3 -s 1 -n 193 --unique --max-misses 3000 -f json
	same "$(jq -c .grid out | sort -u | wc -l | tr -d ' ')" 192
	fails 6 'found 2 of' maze-gen -w 2 -H 2 -n "$(repeat 30 9)" --unique --max-misses 99
}

@test "an order that cannot be filled is status 6, with the range that was seen" {
	local steps difficulty
	steps=$(maze-gen -s 1 -n 50 | column solution | sort -n | sed -n '1p;$p' | paste -s -d ' ' -)
	difficulty=$(maze-gen -s 1 -n 50 | column difficulty | sort -n | sed -n '1p;$p' | paste -s -d ' ' -)
	fails 6 "difficulty ran from ${difficulty/ / to }, and steps from ${steps/ / to }" \
		maze-gen -s 1 --min-steps 999 --max-misses 50
	fails 6 'found 5 of 9, and stopped after 5 candidates' maze-gen -n 9 --candidates 5
	silent maze-gen --candidates 5 --min-steps 999
}

@test "--max-misses counts the misses in a row, and starts again at each maze found" {
	# Twelve seeds miss in all, and the longest run of them is 11 to 14.
	same "$(seeds_of -s 1 -d easy -n 7 --min-steps 46 --max-misses 5)" '2 3 6 7 10 15 19'
	fails 6 'found 5 of 7' maze-gen -s 1 -d easy -n 7 --min-steps 46 --max-misses 4
}

@test "with status 6 the mazes found replace a file, but none leave it alone" {
	echo old >file
	fails 6 'found 0 of 1' maze-gen --min-steps 999 --max-misses 5 -o file
	same "$(cat file)" old
	fails 6 'found 2 of 3' maze-gen -s 1 -w 2 -H 2 -n 3 --unique --max-misses 99 -o file
	maze-gen -s 1 -w 2 -H 2 -n 2 --unique | cmp - file
	same "$(ls -A)" "$(rows file out)"
}

@test "a closed pipe ends an endless batch quietly" {
	local carver
	for carver in prim eller; do
		(trap '' PIPE && maze-gen -A "$carver" -n 99999999999 2>said || echo "$?" >status) | head -n 1
		same "$(cat status said)" 4
	done
}

@test "mazes found are passed on while the search goes on" {
	local pid
	maze-gen -s 1 -w 2 -H 2 -n 3 --unique --max-misses 999999999 >found 3>&- &
	pid=$!
	eventually test -s found || :
	kill "$pid"
	same "$(grep -c '^# seed' found)" 2
}

@test "the mean difficulties are those that the original publishes" {
	mean() {
		maze-gen -d hard -s 1 -n 20 -A "$1" | maze-stats --summary |
			awk '$1 == "difficulty" { print $2, $3 }'
	}
	same "$(mean backtracker)" '20 39.9'
	same "$(mean prim)" '20 60.1'
	same "$(mean division)" '20 56.9'
}

@test "the summary agrees with the rows, in every format" {
	local want
	maze-gen -s 1 -n 8 >mazes
	want=$(column solution <mazes | jq -sc '[length, add / length, min, max]')
	same "$(maze-stats --summary -f json mazes | jq -c '[.solution[] + 0]')" "$want"
	same "$(maze-stats --summary -f csv mazes | sed -n 's/^solution,\(.*\)/[\1]/p' | jq -c 'map(. + 0)')" "$want"

	# A maze with no way through counts towards all but the route's figures.
	rows '* *' '***' '* *' >shut
	same "$(maze-stats --summary -f json mazes shut | jq -c '[.count, .open.count, .solution.count]')" '[9,9,8]'
	same "$(maze-stats --summary -f json shut | jq -c .solution)" '{"count":0,"mean":null,"min":null,"max":null}'
}

@test "a maze with no way through does not pull down a mean in the summary's table" {
	rows '* *' '* *' '* *' >short
	rows '* *' '* *' '* *' '* *' '* *' >long
	rows '* *' '***' '* *' >shut
	maze-stats --summary short shut long >table
	same "$(awk '$1 == "solution" { print $2, $3, $4, $5 }' table)" '2 3.0 2 4'
}

@test "CSV has one header, over any number of files" {
	maze-gen -s 1 -n 3 >a
	maze-gen -s 4 -n 2 -f json >b
	same "$(maze-stats -f csv a b | cut -d , -f 1)" "$(rows seed 1 2 3 4 5)"
}

@test "a stream of more than 2,002,000 lines is read whole" {
	# Each maze is 1,003 lines.
	same "$(maze-gen -A binary-tree -s 1 -w 2 -H 500 -n 2000 | maze-stats --summary -f json |
		jq -c '[.count, .solution.count]')" '[2000,2000]'
}
