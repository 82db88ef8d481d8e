#!/usr/bin/env bats
# Formats that another program converts: with the real programs, and with mocks.
load helpers

# mock NAME SCRIPT: puts a program first in PATH. It writes its id to `pid`.
mock() {
	mkdir -p mocks
	rows '#!/bin/sh' 'echo $$ >pid' "$2" >"mocks/$1"
	chmod +x "mocks/$1"
	PATH=$PWD/mocks:$PATH
}

# Runs one of our commands with only the mocks to find.
alone() {
	PATH=$PWD/mocks "$BIN/$1" "${@:2}"
}

# A helper whose parent has died may stay a zombie, in a container with no init.
is_gone() {
	need ps
	[[ $(ps -o stat= -p "$(cat "$1")") != [!Z]* ]] || return
}

need_coder() {
	need_imagemagick
	convert -size 64x64 xc:white "$1:probe" 2>/dev/null || skip "ImageMagick cannot write $1"
}

sample() {
	maze-gen -s 1 -w 9 -H 7 >maze
	maze-render maze --no-marks -o maze.png
	printf 'RIFF\x10\0\0\0WEBPVP8 ' >fake.webp
}

# svg ATTRIBUTES CONTENT
svg() {
	echo "<svg xmlns='http://www.w3.org/2000/svg' $1>$2</svg>"
}

# hairlines UNIT MARGIN WIDTH: draws the walls of `maze` as an SVG path.
hairlines() {
	grep -v '^#' maze | awk -v unit="$1" -v margin="$2" -v width="$3" '
		BEGIN { printf "<path stroke=\"black\" stroke-linecap=\"square\" stroke-width=\"%s\" d=\"", width }
		{ for (x = 0; x < length; x++) if (substr($0, x + 1, 1) == "*" && (x + NR) % 2 == 0)
			printf "M%s %s%s%s", margin + int(x / 2) * unit, margin + int((NR - 1) / 2) * unit, x % 2 ? "h" : "v", unit }
		END { print "\"/>" }'
}

reads_as_sample() {
	same "$(walls_and_ends "$@")" "$(walls_and_ends maze)"
}

@test "an SVG is read from a file or a pipe, by every command" {
	need rsvg-convert
	maze-gen -s 1 -w 20 -H 15 >maze
	maze-render maze -o maze.svg
	rsvg-convert -b white -o by-hand.png maze.svg
	reads_as_sample maze.svg
	reads_as_sample --from svg <maze.svg
	{ echo '<?xml version="1.0"?>' && sleep 0.1 && cat maze.svg; } | reads_as_sample
	same "$(maze-stats maze.svg)" "$(maze-stats by-hand.png)"
	same "$(py_maze --load maze.svg -q)" "$(py_maze --load maze -q)"
	same "$(maze-stats --from drawing --start 30,30px --goal 90,90px maze.svg)" \
		"$(maze-stats --from drawing --start 30,30px --goal 90,90px by-hand.png)"
	fails 0 'converter: rsvg-convert' maze-solve --explain maze.svg
	fails 3 'rsvg-convert failed on it' maze-solve --from svg maze
}

@test "a small SVG is enlarged, and its pixels are still its own" {
	local size
	need rsvg-convert
	sample
	for size in '' "width='100%' height='100%'"; do
		svg "$size viewBox='0 0 11 9'" "$(hairlines 1 1 0.1)" >small.svg
		reads_as_sample small.svg
	done
	contains "$(facts small.svg --start 1,1px --goal 9,6px)" '19x15 1,1 17,11 '
	fails 0 'image: 11 by 9 pixels' maze-solve --explain small.svg
	fails 0 'start: 3,5 at 2,3px' maze-solve --explain --start 3,5 small.svg
	fails 3 'which is 11 by 9 pixels' maze-solve --start 11,1px small.svg
	fails 0 'size: 11 by 9 positions' maze-render --explain --from pixels --start 0,0 --goal 1,0 small.svg
	maze-solve small.svg | silent maze-render --over small.svg -o over.png
}

@test "an SVG with no size keeps its right and bottom walls" {
	need rsvg-convert
	sample
	svg '' "$(hairlines 40 50 2)" | reads_as_sample
	svg "width='100%' height='100%'" "$(hairlines 10 20 1)" | reads_as_sample
}

@test "an SVG cannot show a local file" {
	local link
	need rsvg-convert
	sample
	svg '' "$(hairlines 40 10 2)" >inner.svg
	for link in "<image href='maze.png' width='400' height='400'/>" \
		"<image href='file://$PWD/maze.png' width='400' height='400'/>" \
		"<include xmlns='http://www.w3.org/2001/XInclude' href='inner.svg'/>"; do
		svg "width='400' height='400'" "$link" >outer.svg
		fails 3 'no maze was found' maze-solve outer.svg
	done
}

@test "a PDF's pages are a stream, which goes on past a page with no maze" {
	need pdftoppm
	maze-gen -s 1 -n 3 >maze
	maze-render maze -o three.pdf
	reads_as_sample three.pdf
	reads_as_sample --from pdf <three.pdf
	fails 0 'image: 1241 by 1754 pixels' maze-solve --explain < <(maze-render maze --paper a4 -f pdf)
	fails 3 'a second maze' py_maze --load three.pdf
	fails 3 'a mask is one image' maze-gen --mask three.pdf
	maze-render maze --title Mazes --title-page 'for you' -o covered.pdf
	fails 3 '(page 1)' maze-solve covered.pdf -o solved
	reads_as_sample solved
	head -c 300 three.pdf | fails 3 'this is a PDF, but pdftoppm failed on it (' maze-solve
}

@test "a dense worksheet is read" {
	need pdftoppm
	maze-gen -s 1 -w 150 -H 150 >maze
	maze-render maze -f pdf | reads_as_sample
}

@test "--over finds each maze's page, in any order" {
	local seed
	need pdftoppm
	maze-gen -s 1 -n 3 | maze-render --title Mazes --title-page 'for you' -o all.pdf
	for seed in 1 3 2; do maze-gen -s "$seed"; done | maze-solve | maze-render --over all.pdf -o 'over%d.png'
	pdftoppm -r 150 -f 3 -singlefile all.pdf page
	maze-gen -s 2 | maze-solve | maze-render --over page.ppm -f png | cmp - over3.png
	maze-gen -s 4 | fails 3 'all.pdf: the maze of' maze-render --over all.pdf -o none.png
}

@test "our SVG or PDF of a maze with crossings, floors or wrapped edges is refused" {
	local kind output
	need rsvg-convert
	need pdftoppm
	for kind in '--grid weave' '--floors 2' '--wrap both'; do
		for output in '-f svg' '-f svg --outline' '-f pdf'; do
			[ "$kind $output" != '--grid weave -f svg --outline' ] || continue
			# shellcheck disable=SC2086
			maze-gen -s 1 $kind | maze-render $output >picture
			fails 3 'with crossings, stairs or wrapped edges' maze-solve picture
		done
	done
	maze-gen -s 1 -n 2 >maze
	{ maze-gen -s 1 && maze-gen -s 1 --grid weave && maze-gen -s 2; } | maze-render -o mixed.pdf
	fails 3 'as flat (page 2)' maze-solve mixed.pdf
	reads_as_sample out
	maze-gen -s 1 --grid hex | omits layered maze-render -f svg
}

@test "a WebP is its first frame, and its transparency is white or a mask's outside" {
	need_coder webp
	sample
	convert maze.png -transparent white -define webp:lossless=true maze.webp
	reads_as_sample maze.webp
	reads_as_sample --from webp <maze.webp
	convert maze.png \( maze.png -flop \) -define webp:lossless=true film.webp
	reads_as_sample film.webp
	convert -size 12x8 xc:none -fill white -draw 'polygon 0,0 11,0 0,7' PNG32:mask.png
	convert mask.png -define webp:lossless=true mask.webp
	same "$(maze-gen -s 1 --mask mask.webp)" "$(maze-gen -s 1 --mask mask.png)"
}

@test "a TIFF is turned upright, and its pages are a stream" {
	need_coder tiff
	sample
	convert maze.png -rotate 270 -orient RightTop turned.tiff
	reads_as_sample turned.tiff
	convert maze.png \( -size 99x99 xc:white \) maze.png pages.tiff
	fails 3 '(page 2)' maze-solve --from tiff pages.tiff
	same "$(walls_and_ends out)" "$(walls_and_ends maze maze)"
}

@test "a HEIC is read" {
	need_coder heic
	sample
	convert maze.png -scale 400% -bordercolor white -border 20 maze.heic
	reads_as_sample maze.heic
	reads_as_sample --from heic <maze.heic
}

@test "without the converter there is advice" {
	sample
	fails 3 "cannot be read as a maze: convert it with 'convert " alone maze-solve fake.webp
	fails 3 "cannot be read as a mask: convert it with 'convert " alone maze-gen --mask fake.webp
	fails 3 "convert it with 'convert " alone maze-render --over fake.webp maze -o over.png
	fails 3 "convert it with 'pdftoppm " alone maze-solve --from pdf maze
	svg '' '' | fails 3 "convert it with 'rsvg-convert " alone maze-solve --from drawing
}

@test "magick is preferred to convert, is told the format, and gets no PostScript" {
	sample
	mock convert "echo \"\$@\" >arguments; $(command -v cat) >given; $(command -v cat) maze.png"
	fails 0 'converter: convert' alone maze-solve --explain fake.webp
	contains "$(cat arguments)" 'webp:-[0] '
	cmp given fake.webp
	cp mocks/convert mocks/magick
	fails 0 'converter: magick' alone maze-solve --explain fake.webp
	rm pid
	echo '%!PS' | fails 3 'this is a PostScript file, which cannot' alone maze-solve
	[ ! -e pid ]
}

@test "a converter's failure is reported safely, with the advice" {
	sample
	mock magick "printf 'bad \\033[2J file\\nmore\\n' >&2; exit 1"
	fails 3 "magick failed on it (bad \\x1b[2J file): convert it with 'convert " maze-solve fake.webp
	fails 3 '(bad \x1b[2J file)' py_maze --load fake.webp
	mock magick 'cat maze.png; exit 7'
	fails 3 '(its status was 7)' maze-solve fake.webp
	mock magick 'kill -KILL $$'
	fails 3 '(it was ended by signal 9)' maze-solve fake.webp
	mock magick 'echo hello'
	fails 3 '(it does not begin as an image does)' maze-solve fake.webp
}

@test "the pages before one that fails are kept" {
	sample
	# shellcheck disable=SC2016
	mock pdftoppm '[ "$4" -lt 3 ] || exit 1; cat maze.png'
	echo %PDF-1.4 | fails 3 "FILE maze' (page 3)" maze-solve
	same "$(walls_and_ends out)" "$(walls_and_ends maze maze)"
}

@test "no pipe blocks, whatever a converter reads or says" {
	sample
	head -c 3000000 /dev/zero >>fake.webp
	mock magick 'exec <&-; cat maze.png'
	reads_as_sample fake.webp
	mock magick 'cat fake.webp >&2; cat maze.png; cat >given'
	reads_as_sample fake.webp
	cmp given fake.webp
	(trap '' CHLD && exec maze-solve fake.webp) | reads_as_sample
}

@test "endless input and output are refused" {
	sample
	mock magick 'exec cat /dev/zero'
	fails 3 '(its output is past the limit of 256 MiB)' maze-solve fake.webp
	is_gone pid
	fails 3 'and is past the limit of 256 MiB' maze-solve < <(cat fake.webp /dev/zero)
}

@test "a converter that hangs is stopped, though it ignores SIGTERM" {
	sample
	mock magick "trap '' TERM; exec >&- 2>&-; sleep 600 & echo \$! >helper; wait"
	fails 3 '(it ran past the limit of 30 seconds)' maze-solve fake.webp
	is_gone pid
	eventually is_gone helper
}

@test "a signal that ends the command lets the converter tidy up" {
	local solver status=0
	sample
	mock magick "trap 'rm litter; exit 1' TERM; sleep 600 & : >litter; wait"
	maze-solve fake.webp 3>&- &
	solver=$!
	eventually test -e litter
	kill "$solver"
	wait "$solver" || status=$?
	same "$status" 143
	eventually is_gone pid
	[ ! -e litter ]
}
