#!/usr/bin/env bats
# SVG, PNG, PBM, CSV and line drawings, and the names of their files.

load helpers

HEART=$ROOT/tests/data/heart.txt

# An even-sided grid with a wide corridor, which thin walls would not suit.
cave() {
	rows '########' '#S   # #' '#  #   #' '#  ### #' '#    #E#' '########'
}

# Writes one maze of each kind to NAME.maze.
kinds() {
	maze-gen -s 1 >plain.maze
	maze-gen -s 1 -w 2 -H 2 >tiny.maze
	maze-gen -s 2 -m quest -c 4 >quest.maze
	maze-gen -s 3 --mask "$HEART" >mask.maze
	maze-gen -s 4 --rooms 2 --start center --goal farthest --goal top-left >rooms.maze
	cave >cave.maze
}

# The width, height, depth and colour type of a PNG of under 65,536 a side.
png_form() {
	od -An -tu1 -j16 -N10 "$1" |
		awk '{ print $3 * 256 + $4, $7 * 256 + $8, $9, $10 }'
}

@test "the extension chooses the format, and --format overrules it" {
	maze-gen -s 1 >maze
	for format in svg png pbm pdf csv; do
		maze-render maze -o "out.$format"
		maze-render maze -f "$format" | cmp - "out.$format"
	done
	maze-render maze -o OUT.SVG
	cmp OUT.SVG out.svg
	maze-render maze -f csv -o forced.png
	cmp forced.png out.csv
	fails 2 'cannot write .jpg' maze-render maze -o out.jpg
	[ ! -e out.jpg ]
}

# Prints the colours of the image a.png, but for black and white.
colors() {
	convert a.png -unique-colors -depth 8 txt: | grep -oE '#[0-9A-F]{6}' | grep -vE '000000|FFFFFF' | sort | xargs
}

@test "an image is as large as its widths say, and has no more colours than it needs" {
	maze-gen -s 1 -w 5 -H 4 >maze
	maze-render maze -o a.png
	same "$(png_form a.png)" '102 82 2 3'
	maze-render maze --wall-width 3 --corridor-width 7 -o b.png
	same "$(png_form b.png)" '53 43 2 3'
	maze-solve maze | maze-render --no-solution -f png | cmp - a.png
	maze-solve maze | maze-render -o c.png
	same "$(png_form c.png)" '102 82 4 3'
	maze-render maze --heat -o d.png
	same "$(png_form d.png)" '102 82 8 3'
}

@test "a default PNG shows the ends, the pickups and the quest" {
	need_imagemagick
	maze-gen -s 1 --start center --goal farthest | maze-render -o a.png
	same "$(colors)" '#52C878 #FF7A70'
	same "$(convert a.png -format '%[hex:p{86,111}]' info:)" 52C878
	maze-gen -s 3 -m quest -c 2 >maze
	silent maze-render maze -o a.png
	same "$(colors)" '#26B5AD #52C878 #C78BEB #F0A35E #F2B300 #FF7A70'
	maze-render maze --marks -f png | cmp - a.png
}

@test "a symbol that another would hide is drawn at its corner" {
	need_imagemagick
	rows '# py_maze save 1' '# maze.start: 1 1' '# maze.goal: 3 1' '# maze.door: 3 1 1' '# maze.box: 3 1 1' \
		'# maze.guide: 3 1' '*****' '*  $*' '*****' >maze
	for option in --marks --inset; do
		silent maze-render maze $option -o a.png
		for color in 26B5AD C78BEB F0A35E F2B300 FF7A70; do
			contains "$(colors)" "#$color"
		done
	done
	silent maze-render maze -o a.pdf
}

@test "an image is plain data at a pixel a position, or with --no-marks" {
	maze-gen -s 1 -w 5 -H 4 -m quest -c 2 --start center >maze
	fails 0 'without --marks' maze-render maze --wall-width 1 --corridor-width 1 -o a.png
	same "$(png_form a.png)" '11 9 1 0'
	silent maze-render maze --no-marks -o b.png
	same "$(png_form b.png)" '102 82 1 0'
	omits '<text' maze-render maze --no-marks -f svg
	fails 2 'does not go with' maze-render maze --no-marks --marks -f png
}

@test "a PBM has symbols only if its walls would not tell all" {
	maze-gen -s 1 >maze
	maze-render maze -f pbm | cmp - <(maze-render maze --no-marks -f pbm)
	for options in '--start center' '-c 1' '-m quest' '--shape heart'; do
		# shellcheck disable=SC2086
		maze-gen -s 1 $options >maze
		maze-render maze -o a.pbm
		contains "$(sed -n 2p a.pbm)" decorated
		same "$(walls_and_ends a.pbm)" "$(walls_and_ends maze)"
	done
}

@test "a default PNG keeps its ends when an editor drops its note" {
	need_imagemagick
	for options in '-w 2 -H 2' '-w 4 -H 4' '-d hard' '--start center' '--goal center'; do
		for name in b.png b.jpg; do
			# shellcheck disable=SC2086
			maze-gen -s 2 $options >maze
			maze-render maze -o a.png
			convert a.png -strip $name
			same "$options $(facts $name)" "$options $(facts maze)"
		done
	done
}

@test "ends inside the maze are told apart, and named in full" {
	labels() {
		maze-render maze -f svg "$@" | sed -n 's/.*>\(.*\)<\/text>/\1/p' | xargs
	}
	maze-gen -s 1 --start top-left --goal center >maze
	same "$(labels --start-label Start --goal-label School)" 'St Sc St Start Sc School'
	same "$(labels --start-label Home --goal-label School)" 'H S H Home S School'
	same "$(labels --goal-label School)" 'S Sc Sc School'
	same "$(labels --start-label Éco1 --goal-label Éco2 | sed 's/&#201;/E/g')" 'E1 E2 E1 Eco1 E2 Eco2'
	same "$(labels --start-label A --goal-label B)" 'A B'
}

@test "a PBM has a bit a pixel, set for wall" {
	rows '# #' '# #' '# #' | maze-render --wall-width 1 --corridor-width 2 -o a.pbm
	same "$(head -n 3 a.pbm)" "$(rows P4 '# maze.picture: 1 2 start 1 0 goal 1 2 origin 0 0 size 3 3 walls 553455314' '4 4')"
	same "$(tail -c 4 a.pbm | od -An -tx1 | tr -d ' ')" 90909090
}

@test "plain images and CSV read back with the same walls and ends" {
	kinds
	for maze in *.maze; do
		want=$(walls_and_ends "$maze")
		for how in png pbm csv 'png --wall-width 1 --corridor-width 1' \
			'pbm --wall-width 5 --corridor-width 3'; do
			# shellcheck disable=SC2086
			same "$(maze-render "$maze" -f $how | walls_and_ends)" "$want"
		done
	done
}

@test "an image reads back without its note" {
	maze-gen -s 5 >maze
	for widths in 2,18 1,1 4,4 5,3; do
		maze-render maze --wall-width "${widths%,*}" --corridor-width "${widths#*,}" -o a.pbm
		{ echo P4 && tail -n +3 a.pbm; } >bare.pbm
		same "$(walls_and_ends bare.pbm)" "$(walls_and_ends maze)"
	done
}

@test "CSV and line drawings mark only the ends that gaps do not tell" {
	rows '# ###' '#   #' '### #' >maze
	same "$(maze-render maze -f csv)" "$(rows 1,0,1,1,1 1,0,0,0,1 1,1,1,0,1)"
	same "$(maze-render maze -f micromouse)" "$(rows 'o   o---o' '|       |' 'o---o   o')"
	rows '#####' '#S E#' '#####' >maze
	same "$(maze-render maze -f csv)" "$(rows 1,1,1,1,1 1,2,0,3,1 1,1,1,1,1)"
	same "$(maze-render maze -f micromouse)" "$(rows 'o---o---o' '| S   G |' 'o---o---o')"
}

@test "a line drawing reads back, or is refused if it cannot hold the maze" {
	kinds
	maze-gen -s 6 --start center --goal farthest >moved.maze
	for maze in plain tiny moved; do
		same "$(maze-render $maze.maze -f micromouse | walls_and_ends)" "$(walls_and_ends $maze.maze)"
	done
	fails 3 'solid cell at 1,1' maze-render mask.maze -f micromouse
	fails 3 'missing post' maze-render rooms.maze -f micromouse
	fails 3 'not 8 by 6' maze-render cave.maze -f micromouse
}

@test "pngcheck accepts every kind of PNG" {
	need pngcheck
	kinds
	for maze in *.maze; do
		maze-render "$maze" -o "$maze-plain.png"
		maze-solve "$maze" | maze-stats -f text |
			maze-render --heat --title 'Æsop à Noël' -o "$maze-all.png"
	done
	pngcheck -q ./*.png
}

@test "1000 by 1000 cells at a pixel a position is under 1 MB" {
	maze-gen -s 1 -w 1000 -H 1000 >maze
	maze-render maze --wall-width 1 --corridor-width 1 -o big.png
	same "$(png_form big.png)" '2001 2001 1 0'
	[ "$(wc -c <big.png | tr -d ' ')" -lt 1000000 ]
	maze-render maze >want
	maze-render big.png | cmp - want
	need pngcheck
	pngcheck -q big.png
}

@test "rsvg-convert draws every kind of SVG, which has no styles" {
	need rsvg-convert
	kinds
	for maze in *.maze; do
		maze-solve "$maze" | maze-stats -f text |
			maze-render --heat --title $'<&>()\\ \e\t迷' -o a.svg
		omits style cat a.svg
		rsvg-convert a.svg -o a.png
	done
}

@test "an SVG has its route and symbols, unless the route is left out" {
	maze-gen -s 2 -m quest --quest-stages 2 | maze-solve >maze
	maze-render maze -o a.svg
	same "$(sed -n 's/^<text.*>\(.*\)<\/text>$/\1/p' a.svg | sort | tr -d '\n')" 1122GS
	same "$(grep -c 'stroke="#ff5540"' a.svg)" 1
	same "$(maze-render maze -f svg --no-solution)" "$(grep -v ff5540 a.svg)"
}

@test "titles and seeds stay text in an SVG" {
	svg=$(maze-gen -s '</desc><b>&' | maze-render -f svg --title $'<i>&é\e')
	contains "$svg" '<desc>seed: &lt;/desc&gt;&lt;b&gt;&amp;</desc>'
	contains "$svg" '>&lt;i&gt;&amp;&#233;&#65533;</text>'
}

@test "an SVG's title stands clear above the maze and its start" {
	maze-gen -s 1 | maze-render --title Heading -o a.svg
	baseline=$(sed -n 's/^<text.* y="\([0-9]*\).*>Heading<.*/\1/p' a.svg)
	top=$(sed -n 's/^<g transform="translate([0-9]* \([0-9]*\))">$/\1/p' a.svg)
	# The start's disc takes up the 18 pixels above the top wall.
	[ "$baseline" -lt $((top - 18)) ]
}

@test "an SVG widens for a long title" {
	svg=$(maze-gen -s 1 -w 2 -H 2 | maze-render -f svg --title "$(repeat 100 n)")
	contains "$svg" 'width="800"'
	contains "$svg" 'font-size="12"'
}

@test "an image warns of a character that its font lacks, and of no other" {
	maze-gen -s 1 >maze
	hide_fonts
	fails 0 'the font lacks U+8FF7' maze-render maze -f png --title 'a迷'
	silent maze-render maze -o a.png --title $'¿Æøßþÿ?\t'
	fails 2 'not UTF-8' maze-render maze -f svg --title $'\xff'
}

@test "heat in text counts from 0 at the start to 9" {
	same "$(rows '#####' '#S  #' '### #' '#E  #' '#####' | maze-render --heat)" \
		"$(rows start '*****' '*S13*' '***4*' '*G86*' '*****' end)"
}

@test "a maze with unknown ends is drawn, but has no heat" {
	rows '#####' '#   #' '# # #' '#   #' '#####' >maze
	omits '<text' maze-render maze -f svg
	same "$(maze-render maze -f png | maze-render -f csv)" "$(maze-render maze -f csv)"
	fails 3 'give --start' maze-render maze -f png --heat
}

@test "a number in the name gives each maze a file" {
	maze-gen -s 1 -n 3 | maze-render -o maze-%03d.png
	same "$(echo maze-*)" 'maze-001.png maze-002.png maze-003.png'
	maze-gen -s 3 | maze-render -f png | cmp - maze-003.png
}

@test "a name is never a format string" {
	maze-gen -s 1 | maze-render -o 'a%s%n.svg'
	maze-gen -s 1 -n 2 | maze-render -o 'b%s%n%%%d.svg'
	same "$(echo ./*)" './a%s%n.svg ./b%s%n%1.svg ./b%s%n%2.svg'
}

@test "a stream needs a number in a one-picture name, and the old file stays" {
	maze-gen -s 1 -n 2 >mazes
	for format in svg png pbm csv micromouse; do
		echo old >kept
		fails 2 'put a number in the name' maze-render mazes -f $format -o kept
		same "$(cat kept)" old
	done
	same "$(ls -A)" "$(rows kept mazes out)"
}

@test "binary formats are refused on a terminal" {
	maze-gen -s 1 >maze
	for format in png pbm pdf; do
		sent=$("$BUILD/tools/pty" run -- maze-render maze -f $format 2>report)
		contains "$sent" "$format is binary, and is not written to a terminal"
		contains "$(cat report)" 'exit 2'
	done
	contains "$("$BUILD/tools/pty" run -- maze-render maze -f svg 2>report)" '</svg>'
}

@test "an option that a format cannot honour is not passed over in silence" {
	maze-gen -s 1 >maze
	fails 2 '--answers is for pdf, not png' maze-render maze -f png --answers
	fails 0 '--heat has no effect on csv' maze-render maze -f csv --heat
	fails 2 'from 1 to 1000 pixels' maze-render maze -f png --wall-width 0
	maze-gen -s 1 -w 1000 -H 2 >wide
	fails 2 'past the limit' maze-render wide -f png --wall-width 1000 --corridor-width 1000
}

@test "a seed is no formula in a table of measurements" {
	for seed in '=1+1' '+a' '-a' '@a'; do
		row=$(maze-gen --seed="$seed" | maze-stats -f csv | tail -n 1)
		contains "$row" "'$seed"
	done
}

@test "the gallery is what make gallery draws" {
	"$ROOT/docs/gallery/draw" "$BIN" .
	for picture in "$ROOT"/docs/gallery/*.{svg,png,gif}; do
		cmp "$picture" "${picture##*/}"
	done
}

@test "--font is warned of where it has no effect, and only there" {
	local format font=$DATA/fonts/boxes.ttf
	maze-gen -s 1 -w 16 -H 16 >maze
	for format in svg npy maz; do
		fails 0 "--font has no effect on $format" maze-render maze -f $format --font "$font"
	done
	for format in png pbm pdf graph; do
		silent maze-render maze -f $format --font "$font" --title Ab -o out
	done
	maze-render maze -o maze.png
	fails 0 '--font has no effect on png over a picture' maze-render maze --over maze.png --font "$font"
	silent maze-render maze -f graph --start-label Start -o out
}

@test "a title in a font moves a graph's nodes as far as it moves the PNG's maze" {
	local titled=(--title Ab --font "$DATA/fonts/boxes.ttf")
	height() { maze-render maze -f pbm "$@" | LC_ALL=C sed -n '2s/.* //p'; }
	top() { maze-render maze -f graph "$@" | jq '.nodes[0].y | floor'; }
	maze-gen -s 1 --grid hex -w 20 -H 4 >maze
	same $(($(top "${titled[@]}") - $(top))) $(($(height "${titled[@]}") - $(height)))
}
