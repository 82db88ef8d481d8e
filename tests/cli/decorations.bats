#!/usr/bin/env bats
# The user's colours and images, the classes of an SVG, and the look of a key.

load helpers

HEART=$ROOT/tests/data/heart.txt
ICONS=(--start-image blue.ppm --goal-image lime.ppm)
GRIDS=('' '--grid hex' '--grid triangle' '--grid weave' '--rings 5' '--floors 2' '--algorithm cave')

# Writes a blue image of 4 by 3 and a lime one of 2 by 2. Nothing else has those colours.
icons() {
	need_imagemagick
	echo "P3 4 3 255 $(repeat 12 '0 0 255 ')" >blue.ppm
	echo "P3 2 2 255 $(repeat 4 '0 255 0 ')" >lime.ppm
}

# count COLOUR IMAGE prints how many pixels have exactly that colour.
count() {
	convert "$2" -depth 8 -alpha off -format %c histogram:info: |
		awk -v color="#$1" 'index($0, color) { sum += $1 } END { print sum + 0 }'
}

# span COLOUR IMAGE prints the size of the box round a colour, as WIDTHxHEIGHT.
span() {
	convert "$2" -alpha off -fill black +opaque "#$1" -bordercolor black -border 1 -trim -format %wx%h info:
}

corner() {
	convert "$1" -crop 1x1+0+0 -depth 8 txt: | grep -oE '#[0-9A-F]{6,8}'
}

# shown FORMAT OPTION... draws the file `maze` in that format, and that as shown.png.
shown() {
	case $1 in
	svg) maze-render maze -f "$@" | rsvg-convert >shown.png ;;
	pdf) maze-render maze -f "$@" | pdftoppm -r 100 -png -singlefile - shown ;;
	png) maze-render maze -f "$@" >shown.png ;;
	esac
}

# styled CSS OPTION... does the same for an SVG under a style sheet.
styled() {
	echo "$1" >style.css
	maze-render maze -f svg "${@:2}" | rsvg-convert -z 2 -s style.css >shown.png
}

need_viewers() {
	need_imagemagick
	need rsvg-convert
	need pdftoppm
}

@test "each part has its colour, on every grid and in every format" {
	need_viewers
	for grid in "${GRIDS[@]}"; do
		# shellcheck disable=SC2086
		maze-gen -s 1 $grid | maze-solve >maze
		for format in svg png pdf; do
			shown $format --title Maze --colors 'wall=Navy, floor=#FFF8e0,route=0f0 , ground=abc'
			same "$(corner shown.png | cut -c 1-7)" '#AABBCC'
			for color in 000080 FFF8E0 00FF00; do
				[ "$(count $color shown.png)" -gt 200 ]
			done
		done
	done
}

@test "every name has the value that it has in CSS" {
	need_viewers
	maze-gen -s 1 -w 2 -H 2 >maze
	names=$(maze-render maze -f svg --colors wall=x 2>&1 | sed -n 's/.*or one of //p') || true
	[ "$(wc -w <<<"$names")" -gt 80 ]
	for name in $names; do
		maze-render maze -f svg --colors "ground=$name" | sed -n 's/^<rect.*fill="\(.*\)".*/\1/p' >>ours
		echo "<rect x='$((x++))' width='1' height='1' fill='$name'/>" >>rects
	done
	echo "<svg xmlns='http://www.w3.org/2000/svg' width='$x' height='1'>$(cat rects)</svg>" |
		rsvg-convert | convert - -alpha off -depth 8 txt: | grep -oE '#[0-9A-F]{6}' | tr A-F a-f | cmp - ours
}

@test "a bad list of colours is refused before anything is read or written" {
	for list in wall=bleu wall=12345 'wall=#ggg' wall= wall wall=none; do
		fails 2 'is not a colour: give #rgb' maze-render missing --colors "$list" -o a.svg
	done
	fails 2 "'walls' is not wall, floor, route or ground" maze-render missing --colors walls=red -o a.svg
	fails 2 'is not a colour' maze-render missing --colors route=x -f csv
	[ ! -e a.svg ]
}

@test "the floor follows the ground, and walls and words show on a dark one" {
	need_viewers
	maze-gen -s 1 >maze
	for format in svg png pdf; do
		shown $format --colors ground=black,wall=red --title 'Night maze' --start-label Begin
		[ "$(count FFFFFF shown.png)" -gt 100 ]
		shown $format --colors ground=123 --no-marks
		[ "$(count 112233 shown.png)" -gt "$(count FFFFFF shown.png)" ]
		[ "$(count FFFFFF shown.png)" -gt 2000 ]
	done
	shown svg --colors ground=none
	same "$(corner shown.png)" '#00000000'
	contains "$(maze-render maze --colors ground=Transparent -o a.png 2>&1)" 'no transparent ground'
}

# painted LIST COUNT prints the first colours of an SVG: ground, any other floor, wall and route.
painted() {
	maze-render maze -f svg --colors "$1" | grep -oE '^<(rect|path)[^>]*#[0-9a-f]{6}' | grep -oE '[0-9a-f]{6}$' | uniq | head -n "$2" | xargs
}

@test "a colour that is not given shows against those that are" {
	maze-gen -s 1 -w 3 -H 3 | maze-solve >maze
	while read -r list colors; do
		silent maze-render maze --colors "$list" -o a.svg
		same "$list $(painted "$list" "$(wc -w <<<"$colors")")" "$list $colors"
	done <<-EOF
		floor=ivory ffffff fffff0 000000 ff5540
		floor=red ffffff ff0000 000000 ffd700
		floor=crimson ffffff dc143c 000000 ffd700
		floor=green ffffff 008000 000000 ff5540
		floor=navy ffffff 000080 686868 ffd700
		ground=black,floor=white 000000 ffffff 686868 000000
		wall=white 000000 ffffff ff5540
		wall=white,floor=navy 000000 000080 ffffff ff5540
		wall=red ffffff ff0000 0050ff
		route=black ffffff 686868 000000
		route=white ffffff 000000 686868 ffffff
	EOF
}

@test "colours that are given and cannot be told apart get a warning" {
	maze-gen -s 1 >maze
	fails 0 'the wall and the floor are too alike' maze-render maze -f svg --colors wall=red,floor=crimson
	fails 0 'the wall and the ground are too alike' maze-render maze -f pdf --colors wall=navy,ground=black
	fails 0 'the route and the floor are too alike' maze-render maze -f png --colors route=ivory,floor=white
	fails 0 'the route and the wall are too alike' maze-render maze -f svg --colors route=blue,wall=blue
	fails 0 'the wall and the ground are too alike' maze-render maze -f pdf --colors wall=white,ground=none
	silent maze-render maze --colors wall=white,ground=none -o a.svg
	silent maze-render maze --colors wall=red,floor=green -o a.svg
}

@test "heat is paler under grey walls, and darker under white ones" {
	maze-gen -s 1 >maze
	contains "$(maze-render maze -f svg --heat --colors wall=black)" '#fffbc8'
	contains "$(maze-render maze -f svg --heat --colors wall=gray)" '#fffcde'
	contains "$(maze-render maze -f svg --heat --colors wall=white)" '#999678'
}

@test "a square PNG reads back in any colours" {
	for recipe in '-m quest' "--mask $HEART" '--rooms 2 --goal center'; do
		# shellcheck disable=SC2086
		maze-gen -s 2 $recipe | maze-solve --route shortest >maze
		for list in wall=navy,floor=ivory ground=black floor=navy wall=white wall=pink,route=navy floor=black,wall=gray,ground=gray; do
			for options in '--title Maze' --heat '--wall-width 1 --corridor-width 1' '--no-marks --no-solution'; do
				# shellcheck disable=SC2086
				maze-render maze --colors $list $options -o a.png 2>/dev/null
				same "$(maze-render a.png -f csv 2>/dev/null)" "$(maze-render maze -f csv 2>/dev/null)"
			done
		done
	done
}

@test "a book has only greys that print, with clear margins and walls that show" {
	need_viewers
	need qpdf
	maze-gen -s 1 >maze
	maze-render maze --book --answers --font "$DATA/fonts/boxes.ttf" --colors wall=red,floor=green,ground=pink -o a.pdf 2>/dev/null
	unpacked a.pdf >text
	omits ' rg' cat text
	same "$(grep -oE '^[0-9.]+ [gG]' text | awk '$1 > 0.85 && $1 < 1' | wc -l | xargs)" 0
	pdftoppm -r 100 -png -singlefile a.pdf shown
	same "$(corner shown.png)" '#FFFFFF'
	contains "$(grep ' G ' text)" '1 G '
}

@test "a style sheet repaints walls and hides the answer, on every grid" {
	need_viewers
	for grid in "${GRIDS[@]}"; do
		for inset in '' --inset; do
			# shellcheck disable=SC2086
			maze-gen -s 1 $grid | maze-solve >maze
			styled '' $inset --no-solution --no-marks
			mv shown.png bare.png
			styled '.route, .heat, .start, .goal { display: none }' $inset --heat
			cmp bare.png shown.png
			styled '.wall { stroke: #00f; fill: #00f }' $inset --no-solution --no-marks
			[ "$(count 0000FF shown.png)" -gt $(($(count 000000 bare.png) * 8 / 10)) ]
			same "$(count FFFFFF shown.png | cut -c 1-2)" "$(count FFFFFF bare.png | cut -c 1-2)"
		done
	done
}

@test "the class of an end covers its disc, arrow, label and image" {
	need_viewers
	icons
	maze-gen -s 1 --goal center --goal bottom >maze
	for options in '' '--start-label Begin --goal-label End' "${ICONS[*]} --goal-label End"; do
		# shellcheck disable=SC2086
		styled '.wall, .start, .goal { display: none }' $options
		same "$(convert shown.png -format %k info:)" 1
	done
	styled '.start { display: none }' "${ICONS[@]}"
	same "$(count 0000FF shown.png)" 0
	[ "$(count 00FF00 shown.png)" -gt 4000 ]
}

@test "an image spans two cells or a seventh of the maze, and fits an inner cell" {
	icons
	maze-gen -s 1 >maze
	shown png "${ICONS[@]}"
	same "$(span 0000FF shown.png) $(span 00FF00 shown.png)" '40x30 40x40'
	maze-gen -s 1 -w 28 -H 28 --goal center >maze
	shown png "${ICONS[@]}"
	same "$(span 0000FF shown.png) $(span 00FF00 shown.png)" '80x60 17x17'
}

@test "no image covers a wall or another image, wherever the ends are" {
	need_viewers
	icons
	for grid in "${GRIDS[@]}" "--mask $HEART" "--mask $HEART --grid hex"; do
		for ends in '--start top --goal bottom' '--start left --goal right --goal center'; do
			# shellcheck disable=SC2086
			maze-gen -s 1 $grid $ends >maze
			styled 'use { display: none } .wall { stroke: red }' "${ICONS[@]}"
			walls=$(count FF0000 shown.png)
			styled '.wall { stroke: red } .goal { display: none }' "${ICONS[@]}"
			start=$(count 0000FF shown.png)
			styled '.wall { stroke: red }' "${ICONS[@]}"
			same "$(count FF0000 shown.png) $(count 0000FF shown.png)" "$walls $start"
			[ "$start" -gt 3000 ]
			[ "$(count 00FF00 shown.png)" -gt 3000 ]
		done
	done
}

@test "an image replaces S and G, but not a label that is given" {
	icons
	maze-gen -s 1 --goal center >maze
	omits '<text' maze-render maze -f svg "${ICONS[@]}"
	same "$(maze-render maze -f svg "${ICONS[@]}" --start-label S --goal-label Cheese |
		sed -n 's/.*>\(.*\)<\/text>/\1/p' | xargs)" 'S Cheese'
}

@test "every format of image is trimmed, and keeps its transparency" {
	need_viewers
	maze-gen -s 1 >maze
	convert -size 90x90 xc:none +antialias -fill blue -draw 'rectangle 5,10 44,19 rectangle 5,10 14,29' art.png
	convert art.png PNG8:palette.png
	convert art.png -interlace PNG PNG64:deep.png
	convert art.png art.gif
	convert art.png -define bmp:format=bmp4 -type TrueColorAlpha art.bmp
	echo '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path fill="blue" d="M1 1h4v1h-3v1h-1z"/></svg>' >art.svg
	for image in art.png palette.png deep.png art.gif art.bmp art.svg; do
		shown png --start-image $image --colors ground=pink
		same "$(span 0000FF shown.png) $(count 0000FF shown.png)" '40x20 500'
		same "$(count FFFFFF shown.png)" 0
	done
	convert art.png -background white -flatten art.ppm
	shown png --start-image art.ppm
	same "$(span 0000FF shown.png)" 40x20
	convert art.png -channel A -evaluate multiply 0.6 half.png
	for format in svg png pdf; do
		shown $format --start-image half.png --colors ground=red
		[ "$(count 660099 shown.png)" -gt 300 ]
	done
}

@test "a photograph is shrunk and loses its comment, and a PDF holds it once" {
	need_viewers
	need pdfimages
	need qpdf
	convert -size 1600x1200 gradient:red-blue -set comment SECRET photo.jpg
	maze-gen -s 1 -n 3 >maze
	maze-render maze --answers --start-image photo.jpg --goal-image photo.jpg -o a.pdf
	qpdf --check a.pdf
	same "$(pdfimages -list a.pdf | awk '$3 == "image" { print $4, $5, $6, $11 }' | uniq -c | xargs | cut -d ' ' -f 1-4)" '12 400 300 rgb'
	omits SECRET unpacked a.pdf
	maze-render maze --book --font "$DATA/fonts/boxes.ttf" --start-image photo.jpg -o b.pdf 2>/dev/null
	same "$(pdfimages -list b.pdf | awk 'NR > 2 { print $3, $6 }' | uniq)" 'image gray'
	same "$(maze-gen --goal left --goal right | maze-render -f svg --goal-image photo.jpg | grep -c base64)" 1
}

@test "an image that cannot be used is an error before any output" {
	icons
	maze-gen -s 1 >maze
	convert blue.ppm blue.png
	cp blue.png kept.png
	head -c 60 blue.png >short.png
	convert -size 9x9 xc:none blank.png
	fails 4 missing.png maze-render maze --start-image missing.png -o a.svg
	fails 3 'maze: it does not begin as an image does' maze-render maze --goal-image maze -o a.svg
	fails 3 'short.png: the PNG is cut short' maze-render maze --goal-image short.png -o a.svg
	fails 3 'blank.png: the image is blank' maze-render maze --goal-image blank.png -o a.svg
	fails 2 'cannot both come from standard input' maze-render --goal-image - -o a.svg <maze
	fails 2 '--no-marks does not go with' maze-render maze --no-marks --goal-image blue.png -o a.svg
	[ ! -e a.svg ]
	fails 2 blue.png maze-render maze --goal-image blue.png -o blue.png
	cmp blue.png kept.png
}

@test "a key is long and low, with a round bow and two teeth" {
	need_viewers
	maze-gen -s 1 -m quest --quest-stages 1 >maze
	for format in png svg; do
		shown $format --wall-width 10 --corridor-width 100
		convert shown.png -alpha off -fill black +opaque '#F0A35E' -trim +repage key.png
		contains "$(span F0A35E key.png)" x60
		same "$(convert key.png -crop x1+0+48 -depth 8 txt: | grep -oE '#[0-9A-F]{6}' | uniq | tail -4 | xargs)" \
			'#000000 #F0A35E #000000 #F0A35E'
	done
}

@test "images and colours survive every fault" {
	icons
	convert blue.ppm -bordercolor none -border 1 PNG32:blue.png
	convert blue.png -define bmp:format=bmp4 -type TrueColorAlpha blue.bmp
	maze-gen -s 1 -w 3 -H 3 >input
	for format in svg png pdf; do
		contains "$("$ROOT/tests/fault/torture" "$BUILD/faulty/maze-render" -f $format --colors floor=pink \
			--start-image "$PWD/blue.png" --goal-image "$PWD/blue.bmp" -o old)" 'faults survived'
	done
}
