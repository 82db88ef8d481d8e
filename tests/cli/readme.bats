load helpers

# The lines of the README's shell examples under a heading.
examples() {
	awk -v heading="$1" '/^```/ { code = /sh$/; next }
		!code && /^#/ { wanted = $0 == heading } code && wanted' "$ROOT/README.md"
}

@test "the README's first command shows a solved maze" {
	local line
	line=$(examples '# maze-tools' | sed -n 1p)
	contains "$line" 'make -s && '
	ln -s "$BIN" bin
	same "$(bash -eo pipefail -c "${line#*&& }")" "$(py_maze -d easy --seed 2024 -q --solve)"
}

@test "the README's examples run, and make what they say" {
	maze-gen -s 1 | maze-render -f png -o photo.jpg
	examples '## Examples' >script
	bash -eo pipefail script >out 2>said </dev/null
	silent cat said
	contains "$(<out)" 'solution share'
	contains "$(<out)" 'solver,steps,visited'
	contains "$(<out)" 'optimal,100'
	same "$(grep -ac '/Type /Page ' class.pdf)" 16
	ls solved.png round.svg level.tmx search.gif test.npy
}

# The other recipes are run beside the tests of their subjects.
@test "the shorter recipes of maze-tools(7) run, and make what they say" {
	local heading
	for heading in Lessons Gifts 'Levels for a game' "Other people's mazes" 'Joining results back'; do
		recipe_for "$heading" >recipe
		[ -s recipe ]
		bash -eo pipefail recipe >>out 2>said </dev/null
		silent cat said
	done
	ls solvers.csv carving.gif search.gif emma.pdf cut.svg level-10.tmx cave.csv solved.png
	contains "$(<out)" '*S..* *'
	same "$(jq -r '"\(.set)-\(.id)"' measured.jsonl | xargs)" 'train-1 train-2 train-3'
}

@test "every recipe of maze-tools(7) is run by some test" {
	local heading
	while IFS= read -r heading; do
		grep -qF "$heading" <(grep -hE 'recipe_for|for heading in' "$ROOT"/tests/cli/*.bats) ||
			same "$heading" 'a recipe that is run'
	done < <(sed -n 's/^\.Ss //p' "$ROOT/man/maze-tools.7")
}

@test "the README's games start" {
	local line count=0
	mkdir shim
	# Keys come from a pipe here, so a piped maze has to come from a file.
	cat >shim/maze-play <<-END
		#!/bin/sh
		cat >piped
		[ ! -s piped ] || set -- "\$@" piped
		echo q | '$BIN/maze-play' "\$@"
	END
	chmod +x shim/maze-play
	while IFS= read -r line; do
		[[ $line != *--scores* ]] || continue
		contains "$(PATH=$PWD/shim:$PATH bash -eo pipefail -c "$line" </dev/null)" 'Thanks for playing!'
		count=$((count + 1))
	done < <(examples '## Games')
	[ "$count" -ge 3 ]
}

@test "every link in the documentation leads somewhere" {
	local page link
	for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
		while IFS= read -r link; do
			[[ -e ${page%/*}/$link ]] || same "$link in $page" 'a file'
		done < <(grep -oE '\]\([^):#]+\)' "$page" | tr -d '])(')
	done
}
