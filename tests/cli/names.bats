#!/usr/bin/env bats
# The names of outputs: what they promise, how they are numbered, and what they spare.
# shellcheck disable=SC2094 # reading and writing one file is what is tested

load helpers

@test "the extension chooses the format, unless --format does" {
	maze-gen -s 1 -o g.txt
	maze-gen -s 1 -o g.JSON
	maze-gen -s 1 -f json | cmp - g.JSON
	maze-solve g.txt -o s.jsonl
	maze-solve -f json g.txt | cmp - s.jsonl
	maze-solve g.JSON -o s.txt
	maze-solve g.txt | cmp - s.txt
	maze-stats g.txt -o m.csv
	maze-stats -f csv g.txt | cmp - m.csv
	maze-stats --summary g.txt -o m.json
	same "$(jq .count m.json)" 1
	maze-render g.txt -o r.json
	cmp r.json g.JSON
	maze-gen -s 1 -f text -o t.png
	cmp t.png g.txt
	maze-gen -s 1 -o level.v2
	cmp level.v2 g.txt
	py_maze -s 1 -q -o p.json >/dev/null
	cmp p.json g.txt
}

@test "an extension that cannot be kept is refused, with the pipeline that would do it" {
	maze-gen -o g
	fails 2 "'maze-gen ... | maze-render -o m.png'" maze-gen -o m.png
	fails 2 "'maze-solve ... | maze-render -o m.csv'" maze-solve g -o m.csv
	fails 2 "'maze-stats -f text ... | maze-render -o m.svg'" maze-stats g -o m.svg
	fails 2 'cannot write .obj' maze-render g -o m.obj
	fails 2 'cannot write .jpg' maze-gen -o m.jpg
	fails 2 'cannot write .png' maze-play g --result m.png
	same "$(echo m.*)" 'm.*'
}

@test "%d numbers the files of every command" {
	maze-gen -s 1 -n 2 -o g%d.txt
	maze-gen -s 2 | cmp - g2.txt
	maze-gen -s 1 -n 2 -A eller -o e%d.json
	maze-gen -s 2 -A eller -f json | cmp - e2.json
	maze-solve g1.txt g2.txt -o s%03d.txt
	maze-solve g2.txt | cmp - s002.txt
	maze-stats g1.txt g2.txt -o m%d.csv
	maze-stats -f csv g2.txt | cmp - m2.csv
	fails 2 'cannot be numbered' maze-stats --summary g1.txt -o all%d.txt
}

@test "nothing else in a name is special" {
	local name
	maze-gen -o g
	for name in 'my%20dog.png' '%5d.png' '%s%n.png' '100%%.png' '%%d.png' '%.png'; do
		maze-render g -o "$name"
		[ -s "$name" ]
	done
	maze-render g -o '%d%%%20d.png'
	[ -s '1%%20d.png' ]
}

@test "an output that is an input is refused, by any name" {
	maze-gen -s 1 -o l1.txt
	maze-gen -s 2 -o l2.txt
	rows ... ... >mask
	ln -s l1.txt soft
	ln l1.txt hard
	cat l1.txt l2.txt mask >before
	fails 2 'would destroy it' maze-render l2.txt l1.txt -o l%d.txt
	fails 2 'would destroy it' maze-solve l2.txt l1.txt -o l%d.txt
	fails 2 'would destroy it' maze-stats l1.txt -o l1.txt
	fails 2 'would destroy it' maze-stats --summary -f json l1.txt -o l1.txt
	fails 2 'would destroy it' maze-render soft -o ./l1.txt
	fails 2 'would destroy it' maze-render l1.txt -o hard
	fails 2 'would destroy it' maze-render -o l1.txt <l1.txt
	fails 2 'would destroy it' maze-play l1.txt --result l1.txt
	fails 2 'would destroy it' maze-play l1.txt -o l1.txt
	fails 2 'would destroy it' maze-play -m guess --pack mask --result mask
	fails 2 'would destroy it' maze-gen --mask mask -o mask
	fails 2 'would destroy it' maze-solve --scenario mask l1.txt -o mask
	fails 2 'standard output is the input' bash -c 'maze-solve l1.txt >>l1.txt'
	fails 2 'would destroy it' bash -c 'maze-solve l1.txt -o /dev/stdout >>l1.txt'
	cat l1.txt l2.txt mask | cmp - before
}

@test "a rewrite that loses nothing may replace its input" {
	maze-gen -s 1 -n 2 --note id=%d -o b
	maze-solve b | maze-stats -f text >want
	maze-solve b -o b
	maze-stats -f text b -o b
	cmp b want
	maze-gen -s 1 -n 2 -o l%d
	maze-solve l1 l2 -o l%d
	maze-gen -s 2 | maze-solve | cmp - l2
	maze-gen -n 2 -o l1
	fails 2 'would destroy it' maze-solve l1 -o l%d
	maze-render want -o picture
	fails 2 'holds more than a save would keep' maze-solve picture -o picture
}

@test "a rewrite is refused if it would lose a title" {
	{ echo 'Level one' && maze-gen; } >titled
	fails 2 'holds more than a save would keep' maze-solve titled -o titled
}
