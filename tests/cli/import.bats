#!/usr/bin/env bats
# Other people's formats, as maze-foreign(5) describes them.

load helpers

F=$DATA/foreign
MARKED='7x5 1,1 5,3 10'
GAPPED='7x5 1,0 6,3 12'
CONTEST='9x9 1,7 3,3;5,3;3,5;5,5 18'
FOREIGN='no maze was found in it'
NO_ENDS='give --start X,Y and --goal X,Y'

# is FACTS [OPTION...]: of the maze on standard input.
is() {
	same "$(facts "${@:2}")" "$1"
}

# refused MESSAGE [OPTION...]: the same.
refused() {
	fails 3 "$1" maze-solve "${@:2}"
}

# File, importer, facts.
samples() {
	rows "micromouse.txt micromouse $CONTEST" "mms.num mms $CONTEST" \
		"plus.txt micromouse $MARKED" "chars.txt chars $MARKED" \
		"double.txt double $MARKED" 'pacman.lay chars 7x5 1,1 5,1;5,3 8' \
		"matrix.csv csv $GAPPED" 'pyamaze.csv pyamaze 5x5 3,3 1,1 4' \
		"plain.pbm pbm $GAPPED" "packed.pbm pbm $GAPPED" \
		"enlarged.png png $GAPPED"
}

@test "each format is read from a file, from a pipe and by name" {
	local file name want
	while read -r file name want; do
		is "$want" "$F/$file"
		maze-solve "$F/$file" >want
		maze-solve < <(cat "$F/$file") | cmp - want
		maze-solve --from "$name" "$F/$file" | cmp - want
	done < <(samples)
	is '5x4 2,3 4,3 12' --start 2,3 --goal 4,3 "$F/terrain.map"
}

@test "an imported maze survives both spellings and a printed picture" {
	local file
	for file in micromouse.txt pacman.lay enlarged.png; do
		maze-solve "$F/$file" >want
		maze-solve -f json "$F/$file" | maze-solve -f text | cmp - want
		maze-render want | maze-solve | cmp - want
		py_maze -l "$F/$file" -q -S | cmp - <(maze-render want)
	done
}

@test "an imported maze is measured and played" {
	same "$(maze-stats -f json "$F/chars.txt" | jq .stats.solution)" 10
	printf ssddwwddss | maze-play --result game.json "$F/chars.txt" >/dev/null
	same "$(jq -r .outcome game.json)" won
}

@test "line endings, byte-order marks and stray spaces change nothing" {
	local file
	for file in micromouse.txt mms.num chars.txt double.txt matrix.csv plain.pbm; do
		cp "$F/$file" given
		maze-solve given >want
		sed $'s/$/\r/' given | maze-solve | cmp - want
		sed 's/$/ /' given | maze-solve | cmp - want
		printf '\xef\xbb\xbf%s' "$(cat given)" | maze-solve | cmp - want
	done
	need iconv
	iconv -f UTF-8 -t UTF-16 "$F/chars.txt" | is "$MARKED"
}

@test "titles, indentation, notes and fences are left out" {
	local file
	for file in plus.txt chars.txt double.txt matrix.csv; do
		maze-solve "$F/$file" >want
		{
			rows '# My maze' ''
			sed 's/^/   /' "$F/$file"
			rows '' 'S = start, # = wall'
		} | maze-solve | cmp - want
		rows '```' "$(cat "$F/$file")" '```' | maze-solve | cmp - want
	done
}

@test "every wall character and marker pair is read, told or not" {
	local pair wall
	for pair in SE SG SF AB pg; do
		tr SE "$pair" <"$F/chars.txt" | is "$MARKED"
	done
	for wall in % X █; do
		sed "s/#/$wall/g; s/ /./g" "$F/chars.txt" >given
		is "$MARKED" given
		is "$MARKED" --wall-char "$wall" given
		is "$MARKED" --wall-char "$wall" --open-char . given
	done
	tr '# ' '@-' <"$F/chars.txt" | is "$MARKED" --wall-char @ --open-char -
	tr '#' '*' <"$F/chars.txt" | is "$MARKED" --from chars --wall-char '*'
}

@test "a marker in a drawing's cell may be dressed up" {
	sed 's/S /SS/; s/G /.G/' "$F/plus.txt" | is "$MARKED"
}

@test "two gaps are the ends, on any sides and however the spaces fared" {
	rows '#####' '#' '# ###' '#' '#####' | is '5x5 4,1 4,3 8'
	rows '  #####' '      #' '  ### #' '      #' '  #####' | is '5x5 0,1 0,3 8'
	rows '+  +  +' '|     |' '+--+--+' | is '5x3 1,0 3,0 4'
	rows '#####' '#####' '     ' '#####' '#####' | is '5x5 0,2 4,2 4'
	rows '#####' '#####' '' '#####' '#####' | is '5x5 0,2 4,2 4'
}

@test "a straight corridor of even length is not double width" {
	rows '######' 'S    E' '######' | is '6x3 0,1 5,1 5'
	rows '######' 'S    E' '######' | is '3x3 0,1 2,1 2' --from double
}

@test "with no outer wall, spaces at the edge are floor unless dots are" {
	rows '' '    ' ' S#E' '  #' '  #' '    ' '' 'A note.' | is '4x5 1,1 3,1 4'
	rows '  .S#E' '  ..#.' '  ..#.' '  ....' | is '4x4 1,0 3,0 8'
}

@test "two mazes in a file are refused, not joined" {
	local file
	for file in chars.txt plus.txt micromouse.txt matrix.csv; do
		rows "$(cat "$F/$file")" '' "$(cat "$F/$file")" |
			refused 'keep one maze to a file'
	done
}

@test "a matrix is read as spreadsheets and programs write it" {
	local edit
	for edit in 's/,//g' 's/,/;/g' $'s/,/\t/g' 's/,/  /g' 's/,/, /g' y/01/10/ \
		's/[01]/"&"/g' 's/.*/"&"/' 's/.*/,&,,/' 's/.*/[&],/' 's/[01]/&.0/g' \
		's/[01]/&e+00/g' 's/,/;/g; s/[01]/&,00/g' G; do
		sed "$edit" "$F/matrix.csv" | is "$GAPPED"
	done
	cat <(rows sep=, A,B,C,D,E,F,G) "$F/matrix.csv" | is "$GAPPED"
	awk 'NR == 1 { print ",0,1,2,3,4,5,6" } { print NR - 1 "," $0 }' \
		"$F/matrix.csv" | is "$GAPPED"
	tr '# SE' 0123 <"$F/chars.txt" | is "$MARKED"
	{ rows '7 5' '1 1' '5 3' && tr , ' ' <"$F/matrix.csv"; } | is "$MARKED"
}

@test "with no outer wall, 0 is floor unless only 1 has a way" {
	rows '[2,1,3]' '[0,1,0]' '[0,0,0]' | is '3x3 0,0 2,0 6'
	rows 2,1,0,0,0 0,1,3,1,0 0,1,1,1,0 0,0,0,0,0 | is '5x4 0,0 2,1 13'
	rows S,1,0,F 0,1,0,1 0,0,0,1 | is '4x3 0,0 3,0 7'
	rows 2,1,3 0,1,0 0,1,0 >given
	refused 'give --wall-char 1 or --wall-char 0' given
	is '3x3 0,0 2,0 2' --wall-char 0 given
	is '3x3 0,0 2,0 2' --open-char 1 given
	fails 5 'no way through' maze-solve --wall-char 1 given
}

@test "an end that is given shows which value is floor" {
	rows 1,1,0,1 0,1,0,1 0,1,1,1 0,0,0,1 | is '4x4 0,0 3,3 6' --start 0,0 --goal 3,3
}

@test "a damaged matrix, drawing or picture names the place" {
	sed '4s/0/7/' "$F/matrix.csv" | refused 'value 2 on line 4'
	sed '4s/,0$//' "$F/matrix.csv" | refused 'line 4 has 6 values, expected 7'
	sed '4s/| / |/' "$F/micromouse.txt" | refused 'line 4 is out of step'
	sed '$d' "$F/micromouse.txt" | refused 'may be cut short'
	sed '3s/ /?/' "$F/chars.txt" | refused "position 2 on line 3 is '?'"
}

@test "a maze with unknown ends is drawn and measured, and nothing else" {
	tr SE '  ' <"$F/chars.txt" >given
	contains "$(maze-render given)" '* * * *'
	maze-stats given
	py_maze -l given -q
	refused "$NO_ENDS" given
	fails 3 "$NO_ENDS" maze-play given </dev/null
	fails 3 "$NO_ENDS" maze-stats -f text given
	fails 3 "$NO_ENDS" py_maze -l given -q -S
	fails 3 "$NO_ENDS" py_maze -l given -q -o saved
	[ ! -e saved ]
	sed '4s/ /S/' "$F/chars.txt" | refused 'where the maze starts:'
	tr E ' ' <"$F/chars.txt" | refused 'where the maze ends:'
}

@test "what is no maze is refused" {
	rows 'Dear all,' '' 'See #3.' | refused "$FOREIGN"
	rows '#!/bin/sh' '######' '#' '######' '' 'echo hi' | refused "$FOREIGN"
	rows id,a,b 1,0,1 2,1,1 3,0,0 4,1,1 | refused "$FOREIGN"
	rows +---+---+ '| a | b |' +---+---+ '| 1 | 2 |' +---+---+ | refused "$FOREIGN"
	rows +---+---+ '| a | b |' '| 1 | 2 |' '| 3 | 4 |' +---+---+ | refused "$FOREIGN"
	rows '#.###' '#. .#' '###.#' |
		refused "unexpected character ' ' on line 2" --wall-char '#' --open-char .
}

@test "in a map, ground and swamp are floor, and trees, water and the void are wall" {
	rows 'type octile' 'height 3' 'width 7' map ....... .GS@OTW ....... >given
	maze-render given -f csv >matrix
	same "$(sed -n 2p matrix)" 0,0,0,1,1,1,1
}

@test "in a colour image, pure red and blue are wall, and pure green is floor" {
	need rsvg-convert
	rsvg-convert -o given.png <<-'END'
		<svg xmlns="http://www.w3.org/2000/svg" width="5" height="3">
		<rect width="5" height="2" fill="#ff0000"/>
		<rect y="2" width="5" height="1" fill="#0000ff"/>
		<path d="M1 0h1v1h2v2h-1v-1h-2z" fill="#00ff00"/>
		</svg>
	END
	same "$(maze-render given.png -f csv)" "$(rows 1,0,1,1,1 1,0,0,0,1 1,1,1,0,1)"
}

@test "a PBM or a map is refused wherever it is cut" {
	local file size cut
	for file in packed.pbm plain.pbm terrain.map; do
		size=$(wc -c <"$F/$file")
		for ((cut = 1; cut < size - 1; cut += 1 + size / 30)); do
			head -c "$cut" "$F/$file" >given
			fails 3 given maze-stats given
		done
	done
	head -c 10 "$F/packed.pbm" | refused 'the PBM is cut short, in row 4 of 5'
	head -c 60 "$F/enlarged.png" | refused 'the PNG is cut short, in its IDAT chunk'
	sed '$d' "$F/terrain.map" | refused "it has 3 of the header's 4 rows"
}

@test "a header that lies costs no memory" {
	need_plain_build
	ulimit -v 50000 || skip 'memory cannot be limited'
	rows P4 '60000 60000' abc | refused 'cut short'
	rows 'type octile' 'height 60000' 'width 60000' map | refused 'cut short'
	printf '\x89PNG\r\n\x1a\n\x7f\0\0\0IHDR' | refused 'cut short'
}

@test "a forced format says why the file is not in it" {
	refused 'the PNG signature is missing' --from png "$F/chars.txt"
	refused 'half a wall' --from double "$F/chars.txt"
	fails 2 movingai maze-solve --from xcf "$F/chars.txt"
}

@test "a pair of markers vouches for a picture with hardly any wall" {
	printf '%s\n' 'S..#' '.#..' '...G' >sparse
	same "$(facts sparse)" '4x3 0,0 3,2 5'
}
