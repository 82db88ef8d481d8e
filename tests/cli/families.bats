#!/usr/bin/env bats
# Each family of text mazes in maze-foreign(5), in its many spellings.

# A grid is read twice in one pipeline, and never written.
# shellcheck disable=SC2094

load helpers
load families

export NBSP=$'\xc2\xa0'

# `gapped` has two gaps, and `marked` two markers in a closed wall.
make_grids() {
	grid -s "$1" -w $((5 + $1 % 4)) -H $((4 + $1 % 3)) >gapped
	grid -s "$1" -w $((4 + $1 % 5)) -H 5 -A prim --start 3,1 --goal 5,7 >marked
}

# each_of GRID... reads a writer from each line, and checks all that it writes.
each_of() {
	local writer seed file
	while IFS= read -r writer; do
		for seed in 1 2; do
			make_grids "$seed"
			for file; do
				echo "seed $seed, $file: $writer"
				eval "$writer" <"$file" >given
				reads_as "$file" <given
			done
		done
	done
}

# One writer of each family.
families() {
	cat <<-'END'
		as_symbols x o s e
		as_symbols '#' . S G ' '
		as_symbols 🧱 '  ' 🐭 🧀
		as_symbols TRUE FALSE i f ,
		as_symbols 1 0 2 3 ', ' [ ] | as_list [ ]
		as_strings [ ]
		as_lines + - '|' 2 1
		as_lines "$BOX_LINES" ─ │ 3 1
		as_underscores 2 ' '
		as_digits
		as_tokens
	END
}

@test "the grids themselves are read as maze-gen made them" {
	make_grids 1
	same "$(maze_of gapped)" "$(maze-gen -s 1 -w 6 -H 5 | maze_of)"
	same "$(maze_of marked)" \
		"$(maze-gen -s 1 -w 5 -H 5 -A prim --start 3,1 --goal 5,7 | maze_of)"
}

@test "a picture may be in any alphabet" {
	each_of gapped marked <<-'END'
		as_symbols x ' ' s e
		as_symbols x o S G
		as_symbols o x A B
		as_symbols 0 ' ' i f
		as_symbols '#' o P X
		as_symbols '#' - @ '$'
		as_symbols '#' 0 M C
		as_symbols w c S T
		as_symbols . '#' S G
		as_symbols 0 '*' S D
		as_symbols '#' . '<' '>'
		as_symbols ＃ ． Ｓ Ｇ
		as_symbols $'\xdb' ' ' S G
		sed 's/^/> /'
		as_list 'maze = """' '"""' | tr -d ,
		as_symbols '*' ' ' S E
		as_symbols ⬜ ⬛ 🟩 🟥
		as_symbols 🌲 ⬜ 🚶 🏁
		as_symbols '#' "$NBSP" S G
		as_symbols '[]' '  ' 'S ' ' G'
		as_symbols xx .. s. e.
		as_symbols $'\033[34m#\033[0m' ' ' S G
	END
}

@test "symbols may be parted by spaces" {
	each_of gapped marked <<-'END'
		as_symbols '#' . S G ' '
		as_symbols '#' ' ' S G ' '
		as_symbols '*' ' ' S G ' '
		as_symbols x o s e '  '
		as_symbols 1 ' ' S G ' '
	END
	same "$(rows 'S . . #' '# # . #' 'G . . #' | facts)" '4x3 0,0 0,2 6'
	same "$(rows 'S  . . #' '# #   . #' 'G . . #' | facts)" '4x3 0,0 0,2 6'
}

@test "a route that is drawn in is floor" {
	local mark
	for mark in X '*' + '~' '>' ·; do
		maze-gen -s 3 -w 7 -H 6 --start 3,1 --goal 11,9 | maze-solve |
			maze-render | sed '1d; $d; s/\*/#/g' >solved
		tr . ' ' <solved >plain
		sed "s/\\./$mark/g" solved | reads_as plain
		sed "s/\\./$mark/g" solved | as_symbols x o s e | reads_as plain
		as_lines + - '|' 3 1 <solved | sed "s/\\./$mark/g" | reads_as plain
	done
}

@test "items are floor with a warning, and a frame is wall" {
	rows '#######' '#S#  $#' '# # # #' '#   #E#' '#######' >given
	fails 0 'taken for things that lie on the floor' maze-solve given
	same "$(rows +-----+ '|S#   |' '| # # |' '|   #E|' +-----+ | facts)" '7x5 1,1 5,3 10'
	same "$(rows '#######' '#SX   #' '# X X #' '#   XE#' '#######' | facts)" '7x5 1,1 5,3 10'
}

@test "one marker and one gap are the two ends" {
	same "$(rows xxxxx 'x S x' 'x xxx' 'x    ' xxxxx | facts)" '5x5 2,1 4,3 6'
	same "$(rows '#####' '# e #' '# ###' '#    ' '#####' | facts)" '5x5 4,3 2,1 6'
	same "$(rows '##S##' '#   #' '# ###' '#    ' '#####' | facts)" '5x5 2,0 4,3 7'
	rows '## ##' '# S #' '# ###' '#    ' '#####' | fails 3 'where the maze ends' maze-solve
}

@test "notes beside the rows, and just below them, are left out" {
	local edit
	make_grids 1
	for edit in '1s/$/  <- the way in, at the top/' '3s/$/ # a dead end/' \
		's/^/    /; 2s/^   /-->/' $'$s/$/\\\nDrawn on a train./'; do
		sed "$edit" gapped | reads_as gapped
		as_lines + - '|' 2 1 <gapped | sed "$edit" | reads_as gapped
	done
	awk '{ printf "%2d %s\n", NR, $0 }' gapped | reads_as gapped
	as_symbols 1 0 2 3 , <gapped | sed '2s/$/ top/; 3s/$/,a note/' | reads_as gapped
}

@test "char: names a marker" {
	make_grids 1
	as_symbols '#' ' ' 7 '?' <marked | reads_as marked --start char:7 --goal 'char:?'
	as_symbols '#' ' ' G S <marked | reads_as marked --start char:G --goal char:S
	as_symbols 1 0 10 -1 , <marked | reads_as marked --start char:10 --goal char:-1
	as_lines + - '|' 3 1 <marked | tr SG kq | reads_as marked --start char:k --goal char:q
	rows '#####' '#k  #' '# #q#' '#q  #' '#####' >given
	same "$(facts --start char:k --goal char:q given)" '5x5 1,1 3,2;1,3 2'
	fails 3 'char:q is in more than one place' maze-solve --start char:q --goal char:k given
	fails 3 'char:z is not on the floor' maze-solve --goal char:z marked
	fails 2 'needs a maze that is read from a file' maze-gen --start char:S
	fails 2 char:C maze-solve --start char:ab marked
}

@test "line drawings may have posts, box lines or underscores" {
	each_of gapped marked <<-'END'
		as_lines + = '|' 3 1
		as_lines . - '|' 2 1
		as_lines '#' - '|' 3 2
		as_lines + - '|' 3 1 | sed "s/ /$NBSP/g"
		as_lines + - '|' 3 1 | sed 's/---/ - /g'
		as_lines '+,+,+,+,+,|,+,+,+,+,-,+,+,+,+,+' - '|' 2 1
		as_lines "$BOX_LINES" ─ │ 1 1
		as_lines ' ,║,═,╚,║,║,╔,╠,═,╝,═,╩,╗,╣,╦,╬' ═ ║ 3 1
		as_underscores 2 _
		as_lines . _ '|' 2 1
		as_lines : - I 2 1
		as_underscores 3 .
	END
	each_of gapped <<-'END'
		as_lines "$BOX_LINES" ─ │ 1 0
		as_lines "$BOX_LINES" ─ │ 0 0
		as_underscores 1 ' '
		as_half_blocks 0 1
		as_half_blocks -1 2
		as_quarter_blocks
	END
}

@test "a mark that fills a side of a drawing is a wall" {
	local mark
	for mark in === '###' '~~~' XXX '***' ' # '; do
		same "$(rows +---+---+ '| S     |' "+$mark+   +" '| G     |' +---+---+ | facts)" \
			'5x5 1,1 1,3 6'
	done
	for mark in '!' '#' I; do
		same "$(rows +---+---+ "| S $mark G |" '+   +   +' '|       |' +---+---+ | facts)" \
			'5x5 1,1 3,1 6'
	done
}

@test "marks in a closed drawing are its ends, or else keep it from the micromouse rule" {
	rows +-----+-----+ '|START| END |' '+     +     +' '|           |' +-----+-----+ >given
	same "$(facts given)" '5x5 1,1 3,1 6'
	same "$(sed 's/START/  1  /; s/END/ 2 /' given | facts)" '5x5 1,1 3,1 6'
	sed 's/START/  5  /; s/END/ 7 /' given | fails 3 '--start char:5 --goal char:7' maze-solve
	sed 's/START/  *  /; s/END/ * /' given | fails 3 'does not settle' maze-solve
}

@test "a marker outside a drawing's gap says which end that is" {
	same "$(rows '  E' '+   +---+' '|       |' '+---+   +' '      S' | facts)" '5x3 3,2 1,0 4'
}

@test "a side that a marker hides is settled by the rest of the maze" {
	same "$(rows ' _ _ _ ' '|S _  |' '|_|_ G|' | facts)" '7x5 1,1 5,3 6'
	same "$(rows ' _ _ _ _ ' '|S|  _  |' '|_ _|_ G|' | facts)" '9x5 1,1 7,3 12'
	rows ' _ _ _ _ ' '|S _ G| |' '|_ _ _ _|' | fails 3 'hides whether there is a wall' maze-solve
}

@test "a matrix may have any values, and be a program's list" {
	each_of gapped marked <<-'END'
		as_symbols TRUE FALSE S G ,
		as_symbols false true s e ';'
		as_symbols 1 0 i f ' '
		as_symbols 255 0 A B $'\t'
		as_symbols X '' S E ,
		as_symbols 1 0 2 3 , | sed '1s/^1//'
		as_symbols 1 0 2 3 $'\t' | sed '1s/^1//'
		as_symbols 1 0 2 3 , [ ] | as_list [ ] | tr -d '\n'
		as_symbols true false '"S"' '"G"' , [ ] | as_list [ ] | jq .
		as_symbols "'#'" "' '" "'S'" "'E'" ', ' [ ] | as_list 'maze = np.array([' '])'
		as_symbols 1 0 2 3 , { } | as_list 'int maze[][15] = {' '};'
		as_symbols 1 0 2 3 , { } | as_list { }
		as_strings 'MAZE = [' ]
		as_symbols █ ' ' S G | as_strings [ ] | jq -ac .
		as_lines + - '|' 2 1 | as_strings [ ]
	END
}

@test "a row may be quoted whole, as a spreadsheet saves one cell, or field by field" {
	each_of marked <<-'END'
		as_symbols 1 0 2 3 , '"' '"'
		as_symbols 1 0 2 3 ' ' '"' '"'
		as_symbols 1 0 2 3 '","' '"' '"'
	END
	printf '"1,2,1"\n"1,0,1"\n"1,3,1"\n' >quoted
	same "$(maze-solve --from csv quoted)" "$(tr -d '"' <quoted | maze-solve --from csv)"
	maze-solve --from csv quoted | grep -q '^\* \*$'
}

@test "wall digits, tokens and tiles carry their ends" {
	each_of marked <<-'END'
		as_digits
		as_digits | tr A-F a-f
		as_tokens
		as_tokens | tr ' ' '\n'
		as_tokens | jq -R 'split(" ")'
	END
	each_of gapped marked <<-'END'
		as_tmx 2 1
		as_tmx 2147483665 0
	END
	as_digits <gapped | reads_as gapped
	as_tmx 17 3 <gapped | reads_as gapped --wall-char 17
	fails 2 'a single character' py_maze -l gapped --wall-char 17
}

@test "a route in wall digits or tokens is kept if it fits" {
	rows D53 D56 '' 0,0 0,1 EESWW >given
	contains "$(maze-render -f save given)" 'solution: EEEESSWWWW'
	sed '$s/.*/S/' given | fails 0 'route does not fit' maze-render
	maze-render given --no-solution | sed '1d; $d; s/\*/#/g' | as_tokens |
		sed 's/$/ <PATH_START> (0,0) (0,1) (0,2) (1,2) (1,1) (1,0) <PATH_END>/' >tokens
	contains "$(maze-render -f save tokens)" 'solution: EEEESSWWWW'
	sed 's/(0,2) (1,2) (1,1)/(1,1)/' tokens | fails 0 'route does not fit' maze-render
}

@test "a file of tokens is a stream" {
	make_grids 1
	{ as_tokens <marked && make_grids 2 && as_tokens <marked; } >given
	same "$(maze-stats -f json given | jq -s 'map(.stats.cells)' -c)" '[121,143]'
	sed '2s/<-->/<->/' given | fails 3 'line 2 has a link that is not' maze-stats
}

@test "a Tiled rectangle hangs from its y, and a tile object stands on it" {
	cat >map.tmx <<-'END'
		<?xml version="1.0" encoding="UTF-8"?>
		<map orientation="orthogonal" width="3" height="5" tilewidth="16" tileheight="16">
		 <layer name="walls" width="3" height="5">
		  <data encoding="csv">1,1,1,1,0,1,1,0,1,1,0,1,1,1,1</data>
		 </layer>
		 <objectgroup>
		  <object id="1" name="start" gid="2" x="16" y="32" width="16" height="16"/>
		  <object id="2" name="goal" x="16" y="48" width="16" height="16"/>
		 </objectgroup>
		</map>
	END
	same "$(maze-solve map.tmx -f json | jq -c .solution)" '[[1,1],[1,2],[1,3]]'
}

@test "a Tiled layer that is named for its walls is read alone" {
	make_grids 1
	as_tmx 5 5 <gapped | sed '$d' >given
	as_tmx 9 0 <gapped | sed '1,2d; s/Level/Walls/' >>given
	reads_as gapped <given
	sed 's/Walls/Top/' given | reads_as gapped --wall-char 9
	sed 's/"csv"/"base64"/' given | fails 3 'the layer on line 18 is not 143 tiles' maze-solve
	sed '$d' given | fails 3 'may be cut short' maze-solve
}

@test "a .maz or .num runs from the bottom left to the centre" {
	local side
	for side in 16 32; do
		grid -s 1 -w "$side" -H "$side" --start 1,1 --goal 3,3 | tr SG '  ' >closed
		as_maz <closed >given
		same "$(maze_of given)" "$(as_lines o - '|' 3 1 <closed | maze_of)"
	done
	head -c 1000 given | fails 3 'it has 1000 bytes, and should have 256 or 1,024' maze-solve
	grid -s 1 -w 5 -H 4 --start 1,1 --goal 3,3 | tr SG '  ' | as_num >given
	contains "$(facts given)" '11x9 1,7 5,3;5,5 '
}

@test "pyamaze's columns may have any case and order, below a title" {
	local file=$DATA/foreign/pyamaze.csv
	same "$(tr EWNSc ewnsC <"$file" | maze_of)" "$(maze_of "$file")"
	same "$({ rows 'My maze,,,,' '' && cat "$file"; } | maze_of)" "$(maze_of "$file")"
	same "$(sed -E 's/(.*),(.),(.),(.),(.)$/\5,\1,\4,\2,\3/' "$file" | maze_of)" \
		"$(maze_of "$file")"
}

@test "line ends, encodings, titles and spacing change no family's answer" {
	local writer edit
	need iconv
	make_grids 1
	while IFS= read -r writer; do
		eval "$writer" <marked >given
		while IFS= read -r edit; do
			echo "$writer | $edit"
			eval "$edit" <given | reads_as marked
		done <<-'END'
			sed $'s/$/\r/'
			tr '\n' '\r'
			{ printf '\xff\xfe' && iconv -f UTF-8 -t UTF-16LE; }
			{ printf '\xef\xbb\xbf%s' "$(cat)"; }
			sed 's/^/    /; s/$/  /'
			sed G
			{ rows 'The cellar' '==========' '' && cat && rows '' 'Good luck!'; }
			{ rows '```' && cat && rows '```'; }
		END
	done < <(families)
}

@test "two mazes in a file are never read as one" {
	local writer
	make_grids 1
	while IFS= read -r writer; do
		echo "$writer"
		{ eval "$writer" <marked && echo && eval "$writer" <marked; } >given
		run -3 maze-stats given
	done < <(families | grep -v tokens)
}

@test "each example in maze-foreign(5) is a maze" {
	local file
	awk '/^\.Ss Images/ { exit } /^\.Ed/ { file = "" }
		file { sub(/^\\&/, ""); print >file } /^\.Bd/ { file = "example" ++n }' \
		"$ROOT/man/maze-foreign.5"
	same "$(find . -name 'example*' | wc -l | xargs)" 19
	for file in example*; do
		grep -q '^version' "$file" && continue
		sed -i.roff 's/\\\[u250C\]/┌/g; s/\\\[u2500\]/─/g; s/\\\[u2510\]/┐/g; s/\\\[u2502\]/│/g
			s/\\\[u2514\]/└/g; s/\\\[u2518\]/┘/g; s/\\\[u2574\]/╴/g; s/\\\[u2576\]/╶/g
			s/\\\[u251C\]/├/g; s/\\\[u2588\]/█/g; s/\\\[u2580\]/▀/g' "$file"
		cat "$file"
		maze-stats "$file" 2>/dev/null || maze-stats --from mms "$file"
	done
}

@test "a line with no blocks in it is refused as a picture in blocks" {
	rows '#S#.#' | fails 3 'no walls and floor' maze-solve --from blocks --wall-char '#'
}
