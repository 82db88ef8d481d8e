#!/usr/bin/env bats
# What the reader forgives, what it refuses, and its limits.

load helpers

SAVE=$DATA/format-1/plain.txt
JSON=$DATA/format-1/plain.json

# Standard input must load as the sample does, in a filter and in py_maze.
is_the_sample() {
	cat >given
	py_maze -l "$SAVE" -q -S >want
	maze-solve <given | maze-render | cmp - want
	py_maze -l given -q -S | cmp - want
}

# The sample's rows, with no header.
picture() {
	grep -v '^#' "$SAVE"
}

@test "a byte-order mark is skipped, also between joined files" {
	local file
	for file in "$SAVE" "$JSON"; do
		{ printf '\xef\xbb\xbf' && cat "$file"; } | is_the_sample
		same "$(cat given given | maze-solve -f json | jq .seed)" "$(rows 7 7)"
	done
}

@test "UTF-16 is read in either byte order" {
	need iconv
	local file
	for file in "$SAVE" "$JSON"; do
		{ printf '\xff\xfe' && iconv -f UTF-8 -t UTF-16LE "$file"; } | is_the_sample
		{ printf '\xfe\xff' && iconv -f UTF-8 -t UTF-16BE "$file"; } | is_the_sample
	done
}

@test "any line ending is read, and the last may be missing" {
	sed $'s/$/\r/' "$SAVE" | is_the_sample
	tr '\n' '\r' <"$SAVE" | is_the_sample
	printf %s "$(cat "$SAVE")" | is_the_sample
	jq . "$JSON" | sed $'s/$/\r/' | is_the_sample
}

@test "a printed picture is read, whatever a run printed around it" {
	py_maze -l "$SAVE" -q | is_the_sample
	py_maze -l "$SAVE" --solve --stats </dev/null | is_the_sample
}

@test "a picture printed in a UTF-8 locale is read, in lines or blocks" {
	use_utf8_locale
	py_maze -l "$SAVE" -qS --style box --color always | is_the_sample
	contains "$(<given)" │
	maze-render --style block "$SAVE" | is_the_sample
	contains "$(<given)" █
}

@test "printed pictures make a stream" {
	maze-gen -s 1 >a
	maze-stats a "$SAVE" >want
	maze-stats -f text a "$SAVE" | maze-render | maze-stats | cmp - want
}

@test "a printed picture keeps moved ends" {
	rows start '*******' '*G*  S*' '* * * *' '*   *G*' '*******' end >drawn
	same "$(facts drawn)" '7x5 5,1 1,1;5,3 2'
	maze-render drawn | cmp - drawn
}

@test "a printed quest is dropped with a warning" {
	maze-gen -s 1 -m quest | maze-render >drawn
	fails 0 'its quest is dropped' maze-render drawn
	maze-gen -s 1 | maze-render | cmp - out
}

@test "a printed picture that was cut short is refused" {
	maze-render "$SAVE" | sed '$d' >short
	fails 3 "no 'end' line" maze-solve short
}

@test "a title may stand above a header" {
	{ rows 'Level 1: the cellar' '' && cat "$SAVE"; } | is_the_sample
	same "$(maze-solve -f json given | jq .seed)" 7
}

@test "stray spaces after the right-hand wall are ignored" {
	sed '3s/$/  /' "$SAVE" | is_the_sample
	sed '6s/$/ /' "$SAVE" | is_the_sample
	sed 's/$/   /' "$SAVE" | is_the_sample
}

@test "a short row is refused" {
	sed '5s/.$//' "$SAVE" >short
	fails 3 'line 5 is 6 characters, expected 7' maze-solve short
}

@test "a full-width row of spaces is a corridor, and other blank lines are not" {
	rows '# py_maze save 1' '     ' '* ***' '     ' '' '  ' '*** *' '     ' >maze
	same "$(facts maze)" '5x3 1,0 3,2 4'
}

@test "two gaps in a headerless border are its ends" {
	same "$(rows '*** *' '    *' '*****' | facts)" '5x3 3,0 0,1 4'
	same "$(rows '*****' '*    ' '* ***' '    *' '*****' | facts)" '5x5 0,3 4,1 6'
	same "$(rows '*****' '*    ' '* ***' | facts)" '5x3 4,1 1,2 4'
}

@test "under a header the original's rule finds the ends" {
	same "$(rows '# py_maze save 1' '*****' '     ' '*****' | facts)" '5x3 1,1 3,1 2'
}

@test "a headerless picture may use other characters" {
	picture | is_the_sample
	picture | sed 's/\*/█/g; s/ /./g' >blocks
	maze-solve --wall-char █ --open-char . blocks | is_the_sample
}

@test "a bad comment of ours is refused by line" {
	local line message
	while IFS='|' read -r line message; do
		rows '# py_maze save 1' "# $line" '* ***' '*   *' '*** *' >bad
		fails 3 "$message" maze-render bad
	done <<-'END'
		maze.start: 1|line 2 should read '# maze.start: X Y'
		maze.door: 1 1 0|line 2 should read '# maze.door: X Y ITEM'
		maze.goal: 0 0|on line 2 is a wall
		maze.guide: 4294967297 1|on line 2 is outside the maze
		maze.seed: bare|the seed on line 2 is not a JSON string
		maze.size: 5 4|its maze.size line says 5 by 4
	END
}

@test "what is not text, or not a seed, is refused" {
	printf '# py_maze save 1\n* *\n*\xff*\n' >bad
	fails 3 'line 3 is not UTF-8 text' maze-solve bad
	jq '.seed = true' "$JSON" >bad
	fails 3 'the seed is not a number or a word' maze-solve bad
	fails 2 'the seed is not UTF-8 text' maze-gen -s $'\xff'
}

@test "py_maze loads one maze and no more" {
	cat "$SAVE" "$SAVE" >two
	fails 3 'the save header on line 10 comes after the maze' py_maze -l two
}

@test "limit: an option past a million cells a side, or 2^30 in all" {
	fails 2 '1,000,000 cells' maze-gen -w 1000001
	fails 2 '1,000,000 cells' py_maze -H 99999999999999999999999
	fails 2 '2^30' maze-gen -w 32769 -H 32768 -m quest
	fails 2 '2^30' py_maze -w 32769 -H 32768
	contains "$(maze-gen -w 1000000 -H 2 -s 1 | maze-stats)" 'cells 10000005 '
}

@test "limit: input past 2,000,001 positions a side" {
	{ rows '# py_maze save 1' && repeat 2000002 '*'; } >wide
	fails 3 '2,000,001 positions' maze-stats wide
	{ rows '# py_maze save 1' && repeat 6000003 '*' | fold -w 3; } >tall
	contains "$(maze-stats tall)" 'cells 6000003 '
	rows '' '***' >>tall
	fails 3 '2,000,001 positions' maze-stats tall
	{ printf '{"py_maze": 1, "grid": [[true' &&
		awk 'BEGIN { while (n++ < 2000001) printf ",true" }' && echo ']]}'; } >wide
	fails 3 '2,000,001 positions' maze-stats wide
}

@test "limit: input past 2^30 cells" {
	rows '# py_maze save 1' '# maze.size: 70001 70001' '***' >huge
	fails 3 '2^30' maze-stats huge
}

@test "limit: JSON nested past 512" {
	nested() {
		printf '{"extra": %s%s, ' "$(repeat "$1" '[')" "$(repeat "$1" ']')"
		tail -c +2 "$JSON"
	}
	nested 511 | is_the_sample
	nested 512 >deep
	fails 3 512 maze-solve deep
}

@test "limit: a seed, comment or string past 1 MiB" {
	local mib=1048576
	text() { printf %s "$1" && repeat "$2" x && echo && picture; }
	json() { printf '{"extra": "' && repeat "$1" x && printf '", ' && tail -c +2 "$JSON"; }
	same "$(text '# seed: ' $mib | maze-solve -f json | jq '.seed | length')" $mib
	text '#' $((mib - 1)) | is_the_sample
	json $mib | is_the_sample
	text '# seed: ' $((mib + 1)) >long
	fails 3 '1 MiB' maze-solve long
	text '#' $mib >long
	fails 3 '1 MiB' maze-solve long
	json $((mib + 1)) >long
	fails 3 '1 MiB' maze-solve long
}

@test "limit: a seed of over 4,300 digits is text" {
	contains "$(maze-gen -s "$(repeat 4300 9)" | maze-solve -f json)" '"seed": 999'
	contains "$(maze-gen -s "$(repeat 4301 9)" | maze-solve -f json)" '"seed": "999'
}

@test "endless input that is no maze is refused" {
	fails 3 'maze-solve: /dev/zero: ' maze-solve /dev/zero
}

# Lines that end in a carriage return too never take the fast way through a save's rows.
@test "plain rows are read as any others are, at every width and with any flaw" {
	local width flaw
	for width in 3 4 7 8 31 32 33 36 64 70; do
		maze-gen -s 1 -n 2 -w "$width" -H 3 >plain
		for flaw in '' '6s/ /$/' '6s/^\*/x/' '7s/.$/ /' '7s/..$/?*/' '8s/$/*/' '8s/^.//' '6s/^/\n/' '6s/^/# a note\n/'; do
			sed "$flaw" plain >flawed
			same "$(maze-solve <flawed 2>&1 || echo "status $?")" \
				"$(sed $'s/$/\r/' flawed | maze-solve 2>&1 || echo "status $?")"
		done
	done
}
