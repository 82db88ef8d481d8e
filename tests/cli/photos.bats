#!/usr/bin/env bats
# Mazes in screenshots, scans and photographs, and routes drawn over them.

load helpers

CLEAN='scale=17.3 wall=0.15 smooth=1 blur=0 tilt=0 perspective=0 table=0 noise=0 light=0 shadow=0
	colors=0 backdrop=0 text=0 arrows=0 specks=0 dots=0 solution=0'

# shoot CHOICE...: photographs the file `maze`, with only those hardships, as `photo`.
shoot() {
	[[ -e maze ]] || maze-gen -s 7 -w 9 -H 7 | maze-solve >maze
	# shellcheck disable=SC2086
	"$BUILD/tools/photograph" 1 $CLEAN "${NO_EXTRAS[@]}" "$@" <maze >photo 2>/dev/null
}

saved_walls() {
	maze-render -f save "$@" | grep -E '^([^#]|# maze\.(start|goal))' | tr '$' ' '
}

reads_as_maze() {
	same "$(saved_walls "$@")" "$(saved_walls maze)"
}

@test "each hardship alone leaves the true maze" {
	local choice
	for choice in scale=6.4 scale=39.9 wall=0.05 wall=0.5 smooth=0 blur=2 tilt=1 tilt=-10 perspective=0.15 \
		table=0.3 noise=12 light=0.45 shadow=0.45 colors={1..7} backdrop={1,2} text=1 arrows=1 specks=40 \
		dots=1 solution=1; do
		echo "$choice"
		shoot "$choice"
		reads_as_maze photo
	done
}

@test "each rarer hardship alone leaves the true maze" {
	local choices
	for choices in curve=0.9 curve=-0.9 grain=18 faint=0.35 'wall=0.5 outline='{1,2} grey=0.4 tint={1,2,3} \
		'wall=0.3 tint=1 solution=1' 'grey=0.4 solution=1' dashed=1 bowed=0.3 frame={1,2} clipart=6 \
		'pointers='{1,2}' ingap='{0,1} 'faint=0.35 frame=1 table=0.4 text=1'; do
		echo "$choices"
		# shellcheck disable=SC2086
		shoot $choices
		reads_as_maze photo
	done
}

@test "pictures with an odd wall, grain, a dark border or close ends are solved" {
	local name steps
	while read -r name steps; do
		same "$name $(maze-solve -f json "$DATA/hard-pictures/$name" | jq '.solution | length - 1')" "$name $steps"
	done <<-'END'
		grey-wall.png 70
		bowed-wall.png 70
		grainy.jpg 64
		own-ends.jpg 86
		dark-border.png 26
		near-ends.png 2
	END
}

@test "two like marks are the ends, even in the walls' ink and among loose walls" {
	local choices
	maze-gen -s 2 -w 12 -H 9 --braid 0.5 --start 3,3 --goal 19,13 | maze-solve >maze
	for choices in twins={1,2}' solution='{0,1} 'twins=2 wall=0.5 scale=30'; do
		echo "$choices"
		# shellcheck disable=SC2086
		shoot $choices
		reads_as_maze photo
	done
}

@test "our own pictures keep their ends when they are shrunk and saved as JPEG" {
	need_imagemagick
	local options
	for options in '' '--start center' '--start center --goal top-left'; do
		# shellcheck disable=SC2086
		maze-gen -s 4 $options >maze
		maze-render maze -o bare.png
		maze-solve maze | maze-render --title Friday -o solved.png
		convert bare.png -strip -resize 60% -quality 75 small.jpg
		reads_as_maze small.jpg
		convert solved.png -strip -resize 70% -quality 75 small.jpg
		reads_as_maze small.jpg
	done
}

@test "no way through is said of a clean picture, and never for a doubtful stroke" {
	need_imagemagick
	maze-gen -s 7 -w 9 -H 7 | maze-render --no-marks -o maze.png
	fails 5 'no way through' maze-solve --start 1,0 --goal 3,3 <(convert maze.png -strip +antialias -fill black \
		-draw 'rectangle 20,0 21,21' -draw 'rectangle 0,20 21,21' -resize 130% png:-)
	fails 3 'is unlike the walls' maze-solve <(convert maze.png -strip +antialias -fill '#2060f0' \
		-draw 'rectangle 20,2 21,19' -draw 'rectangle 2,20 19,21' -resize 130% png:-)
}

@test "a blank page is no maze" {
	local shade
	for shade in 0 255; do
		awk -v shade=$shade 'BEGIN { print "P2 40 30 255"; for (i = 0; i < 1200; i++) print shade }' >page
		fails 3 'it is blank' maze-solve --start 1,1 --goal 20,20 page
	done
}

@test "a JPEG of a tilted page in shadow is read, turned or not" {
	need cjpeg
	shoot tilt=6 perspective=0.1 table=0.3 noise=6 shadow=0.35 text=1 arrows=1 solution=1
	cjpeg -quality 40 photo >photo.jpg
	reads_as_maze photo.jpg
	cjpeg -progressive photo | reads_as_maze
}

@test "a picture of several megapixels is read, whether its cells are large or too small to shrink" {
	maze-gen -s 7 -w 50 -H 40 | maze-solve >maze
	shoot scale=39.9 tilt=2
	[ "$(wc -c <photo)" -gt 9000000 ]
	reads_as_maze photo
	maze-gen -s 7 -w 200 -H 170 | maze-solve >maze
	shoot scale=9.7
	[ "$(wc -c <photo)" -gt 9000000 ]
	reads_as_maze photo
}

@test "seeded hard pictures are read rightly or refused" {
	need cjpeg
	need pnmtopng
	run -0 env MAZE_BIN="$BIN" MAZE_BUILD="$BUILD" "$ROOT/tests/photos" 10 1 "${NO_EXTRAS[@]}"
	contains "$output" '10 right, 0 drawn, 0 refused, 0 wrong'
}

@test "coloured dots are the ends, and green starts" {
	maze-gen -s 2 -w 8 -H 8 --start 13,11 --goal 3,5 | maze-solve >maze
	shoot dots=1 tilt=3
	reads_as_maze photo
	shoot dots=1 solution=1
	reads_as_maze photo
	shoot
	fails 3 'give --start X,Ypx and --goal X,Ypx' maze-solve photo
}

# blocks ROW...: a PPM of 8 pixels a letter, where k is black and w is white.
blocks() {
	rows "$@" | awk -v rows=$# 'BEGIN { split("0 0 0,255 255 255,255 0 0,0 200 0,0 0 255", rgb, ",") }
		NR == 1 { print "P3", 8 * length($0), 8 * rows, 255 }
		{ for (y = 0; y < 8; y++) for (x = 0; x < 8 * length($0); x++) print rgb[index("kwrgb", substr($0, int(x / 8) + 1, 1))] }'
}

@test "blocks need no outer wall, and without green, red starts" {
	same "$(blocks bwkwww kwkwkw wwwwkw wkkwkw wwkwkr | facts)" '6x5 5,4 0,0 13'
	same "$(blocks gwkwww kwkwkw wwwwkw wkkwkw wwkwkr | facts)" '6x5 0,0 5,4 13'
}

@test "an open corner is not a gap" {
	same "$(blocks wkkwkkw kwwwkwk kwkkkwk kwwwwwk kkkwkkk kwwwwbk wwkkkkw | maze-render -f save --start 3,0 --goal 1,6 | tail -n 7 | head -n 1)" '*** ***'
}

@test "a title bar and its buttons are no part of the maze" {
	same "$(blocks kkkkkkkrk kkkkkkkkk kgwwkwwwk kkkwkwkwk kwwwwwkwk kwkkkkkwk kwwwkrwwk kkkkkkkkk | facts)" '9x7 1,1 5,5 16'
}

@test "a map with no outer wall keeps its open corners" {
	same "$(blocks wkwwkw kwwwwk wwkwww wwwwkw wkwwww | maze-render -f csv --start 1,1 --goal 3,3 | head -n 1)" 0,1,0,0,1,0
}

@test "a gap may be two cells wide, or have an arrow in it" {
	rows '# py_maze save 1' '# maze.start: 2 0' '# maze.goal: 7 6' '*   *******' '*   *     *' '* * * *** *' '* *     * *' \
		'* ***** * *' '*     * * *' '******* ***' >maze
	shoot tilt=2 blur=1
	reads_as_maze photo
	rm maze
	shoot arrows=1 scale=30
	reads_as_maze photo
}

@test "thick walls with dots in their gaps are not read in negative" {
	local colors
	for colors in 0 6; do
		shoot wall=0.5 scale=33 dots=1 backdrop=1 colors=$colors
		reads_as_maze photo
	done
}

@test "our own titled, solved and heat-coloured pictures read back without their note" {
	local options
	maze-gen -s 3 -c 4 -m quest | maze-solve | maze-stats -f text >maze
	for options in '--title Friday' --heat '--heat --title Friday'; do
		# shellcheck disable=SC2086
		maze-render -f png $options maze 2>/dev/null | "$BUILD/tools/to-ppm" | reads_as_maze
	done
}

@test "a worksheet reads back, and a page of several is refused" {
	need pdftoppm
	maze-gen -s 3 >maze
	maze-render --title Friday --answers maze -o one.pdf
	pdftoppm -r 60 one.pdf page
	reads_as_maze page-1.ppm
	reads_as_maze page-2.ppm
	maze-gen -s 1 -n 4 | maze-render --per-page 4 -o four.pdf
	pdftoppm -r 70 four.pdf four
	fails 3 'more than one maze' maze-solve four-1.ppm
}

@test "a route in the walls' own ink is floor" {
	need rsvg-convert
	maze-gen -s 3 | maze-solve >maze
	maze-render -f svg maze | sed 's/stroke="#[^"]*"/stroke="#111111"/g' | rsvg-convert -b white -z 1.4 | reads_as_maze
}

# rings: two round walls, as a PGM. The outer has gaps at its top and bottom, and the
# inner at its left. A spoke bars the right side, and another the left, with a crack.
rings() {
	awk 'BEGIN { print "P2 200 200 255"
		for (y = -100; y < 100; y++) for (x = -100; x < 100; x++) {
			r = sqrt(x * x + y * y)
			wall = r > 88 && r < 92 && (x < -9 || x > 9)
			wall = wall || (r > 66 && r < 70 && (y < -45 || y > -25 || x > 0) && (y < 25 || y > 45 || x > 0))
			wall = wall || (r > 44 && r < 48 && (x < -9 || x > 9))
			wall = wall || (r > 22 && r < 26 && (x < -9 || x > 9 || y > 0))
			wall = wall || (y > -2 && y < 2 && r > 68 && r < 90 && x != -79)
			print wall ? 30 + (x + y + 200) % 9 : 250 - (x + 200) % 9
		} }'
}

@test "a round maze is solved between its gaps, neither round the outside nor through a crack" {
	rings >round
	maze-solve -f json round >solved
	same "$(jq -c '[.entrance[1] < 15, .exit[1] > 185]' solved)" '[true,true]'
	same "$(jq '[.solution[] | (.[0] - 100) * (.[0] - 100) + (.[1] - 100) * (.[1] - 100)] | max < 93 * 93' solved)" true
	same "$(jq '[.solution[] | select(.[1] == 100) | .[0] > 33] | all' solved)" true
	same "$(maze-solve -f json --start 100,3px --goal 100,100px round | jq -c .exit)" '[100,100]'
}

@test "a pocket that art makes on the outer wall does not give the ends" {
	need_imagemagick
	rings | convert - -bordercolor white -border 40 +antialias -stroke black -strokewidth 4 -fill none \
		-draw 'line 125,50 155,50' -draw 'line 125,230 155,230' \
		-draw 'line 230,140 252,140' -draw 'line 252,118 252,162' pocket.png
	fails 3 'does not settle where the maze starts' maze-solve pocket.png
}

# paint OPTION...: draws with `convert` on a closed maze with a cell every 20 pixels, as `painted`.
paint() {
	maze-gen -s 2 -w 9 -H 7 --start 3,3 --goal 13,9 | maze-render --no-marks -f png | convert - -strip "$@" png:painted
}

ends_of() {
	maze-solve -f json "$@" | jq -c '[.entrance, .exit]'
}

@test "a mark may be a pale cell, or lighter than a tinted floor" {
	need_imagemagick
	paint -fill '#d0ffd0' -draw 'rectangle 123,83 138,98' -fill '#909090' -draw 'rectangle 23,23 38,38'
	same "$(ends_of painted)" '[[13,9],[3,3]]'
	paint -fill '#50a030' -opaque white -fill white -draw 'circle 31,31 31,36' -draw 'circle 131,91 131,96'
	same "$(ends_of painted)" '[[3,3],[13,9]]'
}

@test "three like marks do not settle the ends" {
	need_imagemagick
	paint -fill blue -draw 'circle 31,31 31,36' -draw 'circle 131,91 131,96' -draw 'circle 91,51 91,56'
	fails 3 'does not settle where the maze starts' maze-solve painted
}

@test "the bits of a broken route are no marks" {
	need_imagemagick
	paint -fill none -stroke red -strokewidth 4 -draw 'stroke-dasharray 6 4 line 31,51 151,51' -stroke none \
		-fill lime -draw 'circle 31,31 31,37' -fill red -draw 'circle 131,91 131,97'
	same "$(maze-render -f save painted | grep -E '^# maze.(start|goal)' | xargs)" '# maze.start: 3 3 # maze.goal: 13 9'
}

@test "a drawing's gaps are not its ends if it has green and red dots elsewhere" {
	need_imagemagick
	rings | convert - +antialias -fill lime -draw 'circle 12,12 12,17' -fill red -draw 'circle 188,188 188,183' dots.png
	fails 3 'does not settle where the maze starts' maze-solve dots.png
}

@test "in a drawing, a dot little wider than the walls is a mark" {
	need_imagemagick
	rings | convert - +antialias -fill '#202020' -draw 'rectangle 88,8 112,12' -draw 'rectangle 88,188 112,192' \
		-draw 'circle 100,21 100,26' -draw 'circle 100,100 100,105' dots.png
	same "$(ends_of dots.png)" '[[100,21],[100,100]]'
}

@test "a coloured wall is a wall between two dots, and beside a route" {
	local tint
	maze-gen -s 5 -w 9 -H 7 --start 7,5 --goal 7,7 | maze-solve >maze
	for tint in 1 2 3; do
		shoot tint=$tint pair=1 solution=1 scale=24
		same "$(saved_walls --start 7,5 --goal 7,7 photo)" "$(saved_walls maze)"
	done
}

@test "a dot in a gap may have the colour of thin walls" {
	shoot colors=3 dots=1 scale=30 wall=0.08
	reads_as_maze photo
}

@test "the zigzag walls of hexagons and triangles are not taken for a square grid" {
	local grid width height seed
	while read -r grid width height seed; do
		maze-gen --grid "$grid" -w "$width" -H "$height" -s "$seed" | maze-render -f png >picture
		contains "$(maze-solve --explain picture 2>&1 >solved)" 'grid: none'
		contains "$(cat solved)" maze.solution
	done <<-'END'
		triangle 12 9 4
		hex 7 6 2
		hex 5 5 22
	END
}

@test "grey ground in a robot's map is blocked" {
	awk 'BEGIN { print "P2 60 60 255"
		for (y = 0; y < 60; y++) for (x = 0; x < 60; x++) {
			inside = x >= 8 && x < 52 && y >= 8 && y < 52
			print !inside || (x > 24 && x < 36 && y < 44) ? 205 : x == 8 || y == 51 ? 0 : 254
		} }' >map
	same "$(facts --start 15,10px --goal 45,10px map)" '60x60 15,10 45,10 98'
}

@test "an end in pixels is where a viewer shows it, and a plain one is a position" {
	shoot scale=20 tilt=5 text=1
	maze-solve --explain --start 5,3 --goal 11,9 photo 2>said >want
	maze-solve photo --start "$(sed -n 's/.*start: 5,3 at \(.*px\).*/\1/p' said)" \
		--goal "$(sed -n 's/.*goal: 11,9 at \(.*px\).*/\1/p' said)" | cmp - want
	contains "$(<want)" $'# maze.start: 5 3\n# maze.goal: 11 9'
	fails 3 'is outside the picture' maze-solve --start 9999,1px photo
	fails 3 "is not on the maze's floor" maze-solve --start 0,0px photo
	fails 2 'not read from a picture' maze-solve --start 1,1px maze
	fails 2 'not read from a picture' maze-gen --goal 1,1px
}

@test "ends given as positions do not change how a picture is read" {
	need convert
	need pnmtopng
	shoot smooth=0
	pnmtopng photo >grid.png
	fails 3 'outside the maze, which runs from 0,0 to 18,14' maze-solve --start 5,3 --goal 60,60 grid.png

	convert -size 120x80 xc:white +antialias -draw 'rectangle 30,20 40,60' -draw 'circle 80,40 87,47' obstacles.png
	fails 3 'try --from pixels' maze-solve --start 1,1 --goal 110,70 obstacles.png
	contains "$(facts --from pixels --start 1,1 --goal 110,70 obstacles.png)" '120x80 1,1 110,70'

	rings | convert - -threshold 50% +antialias -draw 'rectangle 80,5 120,11' one-gap.png
	fails 0 'grid: none' maze-solve --explain --start 100,20 --goal 100,100 one-gap.png
}

@test "--explain names no format for an input that is in none" {
	run -3 maze-solve --explain <(rows 'x x' ' x' 'x x')
	[ "${#lines[@]}" -eq 1 ]
}

@test "--explain says what was detected, in every command that reads" {
	local command
	shoot colors=6 dots=1
	for command in $FILTERS; do
		fails 0 'format: PPM' "$command" --explain photo
		"$command" photo | cmp - out
	done
	run -0 maze-stats --explain photo
	contains "$output" 'wall: lighter than the floor'
	contains "$output" 'size: 19 by 15 positions'
	contains "$output" 'ends: from the green mark to the red'
	echo q | fails 0 'format: a text save' maze-play --explain maze
	fails 0 "wall: '1', which fits best" maze-stats --explain <(maze-render -f csv --no-solution maze)
	fails 0 "wall: '#'" maze-stats --explain <(rows '#####' '#S E#' '#####')
}

@test "--from pixels takes a pixel for a position" {
	maze-gen -s 1 -w 3 -H 3 | maze-render -o small.png --wall-width 2 --corridor-width 4
	contains "$(maze-stats --from pixels small.png)" 'cells 400 '
	maze-solve --from pixels small.png | silent maze-render --over small.png -o over.png
}

@test "--from pixels neither goes round the outside nor through a pale wall" {
	local steps
	shoot smooth=0 scale=20
	steps=$(maze-solve -f json --from pixels photo | jq '.solution | length')
	[ "$steps" -gt 400 ]
	shoot smooth=0 scale=20 grey=0.4
	same "$(maze-solve -f json --from pixels photo | jq '.solution | length')" "$steps"
	shoot colors=6
	fails 3 'the walls are lighter than the floor' maze-solve --from pixels photo
}

@test "a wall that is half rubbed out is still a wall" {
	maze-gen -s 7 -w 9 -H 7 | maze-render -f pbm | "$BUILD/tools/to-ppm" | tail -c $((182 * 142 * 3)) >pixels
	repeat 27 $'\377' | dd of=pixels bs=3 seek=82 conv=notrunc 2>/dev/null
	repeat 27 $'\377' | dd of=pixels bs=3 seek=$((182 + 82)) conv=notrunc 2>/dev/null
	{ echo P6 182 142 255 && cat pixels; } >photo
	maze-gen -s 7 -w 9 -H 7 >maze
	reads_as_maze photo
}

@test "a picture of something else is refused" {
	need_imagemagick
	local name
	for name in rose: wizard: logo: granite:; do
		convert "$name" -resize 300x300 other.jpg
		fails 3 'no maze was found' maze-stats other.jpg
	done
}

@test "--over paints the route on the picture, and changes nothing else" {
	shoot tilt=4
	maze-solve photo | maze-render --over photo -o over.png
	"$BUILD/tools/to-ppm" <over.png >painted
	same "$(head -n 2 painted | xargs)" "$(head -n 2 photo | xargs | cut -d ' ' -f 1-3)"
	local changed
	changed=$(cmp -l <(tail -c 60000 photo) <(tail -c 60000 painted) | wc -l) || true
	[ "$changed" -gt 500 ]
	[ "$changed" -lt 20000 ]
	reads_as_maze over.png
}

@test "--over draws no second disc beside a picture's own" {
	maze-gen -s 1 -c 2 >maze
	maze-render maze -o own.png
	maze-render --no-solution --over own.png maze | "$BUILD/tools/to-ppm" | cmp - <("$BUILD/tools/to-ppm" <own.png)
}

@test "a route through a drawing is checked against the true maze" {
	local -a choices
	read -r -d '' -a choices <<<"$CLEAN ${NO_EXTRAS[*]} tilt=5" || true
	shoot tilt=5
	maze-solve --from drawing photo >drawn
	cat maze drawn | "$BUILD/tools/photograph" -r 1 "${choices[@]}"
	run -1 "$BUILD/tools/photograph" -r 1 "${choices[@]}" < <(maze-gen -s 8 -w 9 -H 7 && cat drawn)
}

@test "--over refuses another picture's maze, another format, and its picture as the output" {
	shoot
	maze-gen -s 8 -w 9 -H 7 >other
	fails 3 'is not the one in this picture' maze-render --over photo other -o over.png
	fails 2 '--over draws a PNG' maze-render --over photo maze -o over.svg
	fails 2 'would destroy it' maze-render --over photo maze -o photo
	same "$(echo over.*)" 'over.*'
}

@test "PNGs one after another are a stream" {
	maze-gen -s 1 -n 3 | maze-render -o %d.png
	same "$(cat 1.png 2.png 3.png | maze-stats -f csv | cut -d, -f2-)" "$(maze-gen -s 1 -n 3 | maze-stats -f csv | cut -d, -f2-)"
}

@test "a dot in the walls' colour marks a gap or a cell, and is no wall" {
	local choices
	for choices in 'wall=0.5 scale=30' 'wall=0.1 scale=32' 'wall=0.25 scale=30 solution=1'; do
		echo "$choices"
		# shellcheck disable=SC2086
		shoot colors=3 dots=1 $choices
		reads_as_maze photo
	done
}

photos() {
	MAZE_BIN=$BIN MAZE_BUILD=$BUILD "$ROOT/tests/photos" 1 "$1"
}

# all_right SEED...: each picture of tests/photos has its true walls and ends.
all_right() {
	need cjpeg
	need pnmtopng
	local seed
	for seed; do
		same "$seed $(photos "$seed")" "$seed 1 right, 0 drawn, 0 refused, 0 wrong"
	done
}

@test "specks close no passage, a route hides no wall, and a negative is not the maze" {
	all_right 90832 90965 91000 90039 90603 70142 60022 110312
}

@test "walls that are far fainter than their border give the true grid" {
	all_right 2513 50196 70291 90569 110931
}

@test "a maze is read whole, though its light walls are in shade or it is framed" {
	all_right 60296 70224 110049 110541
}

@test "the grid follows a steep curl, and a small dot does not close its gap" {
	all_right 1051 110872 30291
}

@test "walls that fade into the grain are refused, and not guessed at" {
	need cjpeg
	need pnmtopng
	local seed
	for seed in 2882 2080; do
		contains "$(photos "$seed")" 'walls are too faint to be sure of'
	done
}

@test "thin walls within a wide dark border are not lost between blocks" {
	need_imagemagick
	maze-gen -s 4 -w 5 -H 5 --start 1,1 --goal 9,9 >maze
	maze-render maze --wall-width 4 --corridor-width 56 -f png |
		convert - -strip -bordercolor black -border 58 -quality 90 photo.jpg
	reads_as_maze photo.jpg
}

@test "a dot just within a gap is the end, and a window's edge closes no gap" {
	need_imagemagick
	maze-gen -s 7 -w 9 -H 7 >maze
	maze-render maze --no-marks --wall-width 6 --corridor-width 24 -o plain.png
	convert plain.png -strip +antialias -stroke gray20 -draw 'line 0,0 275,0' window.png
	reads_as_maze window.png
	convert plain.png -strip -fill lime -draw 'circle 18,20 18,27' -fill red -draw 'circle 138,108 138,115' dots.png
	same "$(ends_of dots.png)" '[[1,1],[9,7]]'
}

@test "in a tiny picture, two coloured dots of any size are the ends" {
	need_imagemagick
	rings | convert - -threshold 50% -sample 40% -type TrueColor +antialias -fill lime -draw 'point 40,8' \
		-fill red -draw 'point 40,40' tiny.png
	same "$(ends_of tiny.png)" '[[40,8],[40,40]]'
}

@test "an arrow with a dark outline is a mark, and no closed room" {
	need_imagemagick
	rings | convert - -type TrueColor -stroke black -strokewidth 2 -fill lime \
		-draw 'polygon 90,94 100,94 100,88 112,100 100,112 100,106 90,106' \
		-stroke none -fill red -draw 'circle 100,21 100,26' arrow.png
	same "$(maze-solve -f json arrow.png | jq '.entrance[1] > 90 and .solution != null')" true
}

@test "a ruled map is read as blocks, with coloured cells for its ends" {
	need_imagemagick
	local cells=() i at x y color
	for at in {0..4},2,blue {6..9},2,blue {1..6},5,blue 6,6,blue {1..6},7,blue 0,5,red 4,9,seagreen; do
		IFS=, read -r x y color <<<"$at"
		cells+=(-fill "$color" -draw "rectangle $((10 + 19 * x)),$((7 + 19 * y)) $((29 + 19 * x)),$((26 + 19 * y))")
	done
	for i in {0..10}; do
		cells+=(-draw "line 10,$((7 + 19 * i)) 200,$((7 + 19 * i))" -draw "line $((10 + 19 * i)),7 $((10 + 19 * i)),197")
	done
	convert -size 215x209 xc:white -stroke black "${cells[@]}" -resize 101.6% map.png
	contains "$(maze-solve --explain map.png 2>&1)" 'grid: blocks'
	same "$(ends_of map.png)" '[[4,9],[0,5]]'
}
