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
	ln -s "$ROOT/docs" docs
	examples '## Examples' >script
	bash -eo pipefail script >out 2>said </dev/null
	silent cat said
	contains "$(<out)" 'solution share'
	contains "$(<out)" 'measurement'
	same "$(grep -ac '/Type /Page ' class.pdf)" 16
	same "$(echo maze-*.png)" 'maze-001.png maze-002.png maze-003.png'
	same "$(facts level.txt)" "$(facts level.png)"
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
	[ "$count" -ge 4 ]
}

@test "every link in the documentation leads somewhere" {
	local page link
	for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
		while IFS= read -r link; do
			[[ -e ${page%/*}/$link ]] || same "$link in $page" 'a file'
		done < <(grep -oE '\]\([^):#]+\)' "$page" | tr -d '])(')
	done
}
