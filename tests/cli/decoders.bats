#!/usr/bin/env bats
# Image files: their pixels, as other programs see them, and their refusals.
load helpers

to_ppm() {
	"$BUILD/tools/to-ppm" "$@"
}

# Prints each sample of a raw PPM on a line, after the numbers of its header.
samples() {
	od -An -v -tu1 | tr -s ' ' '\n' | sed '/^$/d'
}

# matches FILE PPM [TOLERANCE]: no sample of ours is further from the PPM's.
matches() {
	echo "comparing $1"
	to_ppm <"$1" >ours.ppm || return
	same "$(head -n 3 ours.ppm)" "$(head -n 3 "$2")" || return
	same "$(wc -c <ours.ppm)" "$(wc -c <"$2")" || return
	samples <ours.ppm >ours.txt
	samples <"$2" | paste ours.txt - |
		awk -v most="${3:-0}" '$1 - $2 > most || $2 - $1 > most { bad = $0 }
			END { if (bad) print "samples differ: " bad; exit bad != "" }'
}

# like_imagemagick FILE [TOLERANCE]
like_imagemagick() {
	convert "$1[0]" -background white -flatten -strip -depth 8 theirs.ppm
	matches "$1" theirs.ppm "${2:-0}"
}

# The odd width leaves padding in the rows of every format.
draw_pictures() {
	need_imagemagick
	convert -seed 1 -size 37x23 plasma: -strip -depth 16 solid.miff
	convert solid.miff \( -size 37x23 gradient: \) -alpha off \
		-compose CopyOpacity -composite clear.miff
}

# bytes HEX...: writes the bytes that are spelled in pairs of digits.
bytes() {
	printf '%b' "$(tr -d ' ' <<<"$*" | sed 's/../\\x&/g')"
}

little32() {
	printf '%02x' $(($1 & 255)) $(($1 >> 8 & 255)) $(($1 >> 16 & 255)) $(($1 >> 24 & 255))
}

# bmp WIDTH HEIGHT DEPTH COMPRESSION TABLE ROWS: the last two are in hex.
bmp() {
	local table=${5// /}
	bytes 424d 00000000 00000000 "$(little32 $((54 + ${#table} / 2)))" 28000000 \
		"$(little32 "$1")" "$(little32 "$2")" "$(little32 $(($3 << 16 | 1)))" \
		"$(little32 "$4")" "$(repeat 40 0)" "$table" "$6"
}

# Prints the pixels of the image on standard input, a word of hex for each.
colors() {
	to_ppm | tail -n +4 | od -An -v -tx1 | tr -d ' \n' | fold -w 6 | xargs
}

@test "a PNG has its colours at every type, depth and interlacing" {
	draw_pictures
	local form type depth interlace from
	for form in 0:{1,2,4,8,16} 2:{8,16} 3:{1,2,4,8} 4:{8,16} 6:{8,16}; do
		type=${form%:*} depth=${form#*:}
		case $type in
		0) from=(solid.miff -colorspace gray -depth "$depth") ;;
		2) from=(solid.miff) ;;
		3) from=(solid.miff -colors $((depth == 8 ? 200 : depth == 1 ? 2 : depth * depth - 1)) -depth 8) ;;
		4) from=(clear.miff -colorspace gray) ;;
		6) from=(clear.miff) ;;
		esac
		for interlace in none png; do
			convert "${from[@]}" -interlace "$interlace" -strip \
				-define "png:color-type=$type" -define "png:bit-depth=$depth" a.png
			same "$(od -An -j 24 -N 2 -tu1 a.png | xargs)" "$depth $type"
			like_imagemagick a.png $((depth == 16 || type >= 4))
		done
	done
	convert -size 5x5 xc:red -fill blue -draw 'point 1,1' -transparent red a.miff
	for form in png8 png24; do
		convert a.miff "$form:a.png"
		like_imagemagick a.png
	done
}

# with_exif PNG HEX OFFSET: adds an eXIf chunk. gzip's trailer has its checksum.
with_exif() {
	local chunk=${2// /} crc
	read -r -a crc < <(bytes 65584966 "$chunk" | gzip | tail -c 8 | od -An -N4 -tx1)
	head -c "$3" "$1"
	bytes "$(printf %08x $((${#chunk} / 2)))" 65584966 "$chunk" "${crc[3]}${crc[2]}${crc[1]}${crc[0]}"
	tail -c +$(($3 + 1)) "$1"
}

# exif ORIENTATION
exif() {
	echo "4d4d002a 00000008 0001 0112 0003 00000001 000$1 0000 00000000"
}

@test "a PNG is turned as its eXIf chunk says, before or after its data" {
	local file turn at
	local names=('' TopLeft TopRight BottomRight BottomLeft LeftTop RightTop RightBottom LeftBottom)
	need_imagemagick
	convert -seed 1 -size 67x70 plasma: -strip -depth 8 PNG24:color.png
	convert color.png -colors 50 -strip PNG8:palette.png
	convert color.png -monochrome -strip bits.png
	for file in color.png palette.png bits.png; do
		for turn in 1 2 3 4 5 6 7 8; do
			convert "$file" -orient "${names[turn]}" -auto-orient -strip -depth 8 theirs.ppm
			for at in 33 $(($(wc -c <"$file") - 12)); do
				with_exif "$file" "$(exif "$turn")" "$at" | to_ppm | cmp - theirs.ppm
			done
		done
	done
	with_exif bits.png "457869660000 $(exif 8)" 33 | to_ppm | cmp - theirs.ppm
	for turn in "$(exif 9)" 4d4d002afffffffe 4d ''; do
		with_exif bits.png "$turn" 33 | to_ppm | cmp - <(to_ppm <bits.png)
	done
}

@test "a PNG that eXIf turns is a turned maze and a turned mask" {
	need_imagemagick
	maze-gen -s 1 -w 9 -H 6 | maze-render -o ours.png
	with_exif ours.png "$(exif 6)" 33 >tagged.png
	convert ours.png -rotate 90 -strip turned.png
	same "$(walls_and_ends tagged.png)" "$(walls_and_ends turned.png)"
	convert -size 12x8 xc:none -fill white -draw 'polygon 0,0 11,0 0,7' -strip PNG32:clear.png
	with_exif clear.png "$(exif 6)" 33 >tagged.png
	convert clear.png -rotate 90 PNG32:turned.png
	same "$(maze-gen -s 1 --mask tagged.png)" "$(maze-gen -s 1 --mask turned.png)"
	maze-gen -s 1 --grid weave | maze-render -o weave.png
	with_exif weave.png "$(exif 6)" 33 | fails 3 'with crossings' maze-solve
}

@test "only black and white is kept without its colours" {
	need_imagemagick
	convert -size 5x5 pattern:gray50 a.pbm
	same "$(to_ppm --about <a.pbm)" 'PBM in bits'
	convert a.pbm a.png
	same "$(to_ppm --about <a.png)" 'PNG in bits'
	convert a.pbm -fill red -opaque black -define png:bit-depth=1 -define png:color-type=3 -strip a.png
	same "$(to_ppm --about <a.png)" 'PNG in colour'
}

@test "a pixel is light from half brightness" {
	same "$(echo P3 4 1 255 127 127 127 128 128 128 255 0 0 0 255 0 | to_ppm --light | colors)" \
		'000000 ffffff 000000 ffffff'
}

@test "a GIF has its colours, however it is stored" {
	draw_pictures
	local options
	for options in '' '-colors 2' '-colors 13' '-interlace gif' '-resize 37x3! -interlace gif' \
		'-repage 50x40+6+9' '-resize 200x200! +noise random'; do
		# shellcheck disable=SC2086
		convert solid.miff $options a.gif
		like_imagemagick a.gif
	done
	convert solid.miff gif87:a.gif
	same "$(head -c 6 a.gif)" GIF87a
	like_imagemagick a.gif
	convert clear.miff a.gif
	like_imagemagick a.gif
	convert solid.miff \( solid.miff -negate \) -set comment twice -loop 0 a.gif
	like_imagemagick a.gif
}

@test "a GIF's frame may have its own table, and overhang its screen" {
	local frame='2c 0100 0000 0200 0100 80 ff0000 0000ff 02 02 440a 00 3b'
	same "$(bytes 474946383961 0200 0100 80 0000 000000 00ff00 "$frame" | colors)" 'ffffff ff0000 0000ff'
	same "$(bytes 474946383961 0200 0100 00 0000 "$frame" | colors)" 'ffffff ff0000 0000ff'
}

@test "a BMP has its colours, with each header, depth and compression" {
	draw_pictures
	local version options
	for version in bmp2 bmp3 bmp; do
		for options in -monochrome '-colors 16 -compress none' '-colors 200 -compress none' '-type truecolor'; do
			# shellcheck disable=SC2086
			convert solid.miff $options "$version:a.bmp"
			like_imagemagick a.bmp
		done
	done
	convert solid.miff -colors 200 -compress rle bmp3:a.bmp
	same "$(od -An -j 30 -N 1 -tu1 a.bmp | xargs)" 1
	like_imagemagick a.bmp
	convert clear.miff a.bmp
	like_imagemagick a.bmp 1

	# ImageMagick widens a field of five bits by shifting, and we by scaling.
	for options in RGB565 RGB555; do
		convert solid.miff -define "bmp:subtype=$options" a.bmp
		same "$(od -An -j 28 -N 1 -tu1 a.bmp | xargs)" 16
		like_imagemagick a.bmp 7
	done
}

@test "a BMP may run from the top, and have any bit fields" {
	same "$(bmp 1 2 24 0 '' '0000ff00 ff000000' | colors)" '0000ff ff0000'
	same "$(bmp 1 -2 24 0 '' '0000ff00 ff000000' | colors)" 'ff0000 0000ff'
	same "$(bmp 2 1 16 0 '' '007c 1002' | colors)" 'ff0000 008484'
	same "$(bmp 1 1 32 3 'ff030000 00fc0f00 0000f03f' 'ff030020' | colors)" ff0080
	bmp 1 1 32 3 '05000000 00ff0000 0000ff00' 00000000 | fails 3 'a bit field has a gap' to_ppm
}

@test "a BMP's alpha channel counts unless it is all zero" {
	same "$(bmp 2 1 32 0 '' '0000ff00 ff000000' | colors)" 'ff0000 0000ff'
	same "$(bmp 3 1 32 0 '' '0000ff00 ff000080 00000000' | colors)" 'ffffff 7f7fff ffffff'
}

@test "a BMP's runs repeat, spell out and skip pixels" {
	local palette='00000000 0000ff00 00ff0000' k=000000 r=ff0000 g=00ff00
	same "$(bmp 5 2 4 2 "$palette" '0512 0000 0005 21021000 0001' | colors)" "$g $r $k $g $r $r $g $r $g $r"
	same "$(bmp 3 3 8 1 "$palette" '0003 01020100 0000 0002 0101 0102 0001' | colors)" "$k $g $k $k $k $k $r $g $r"
	bmp 3 3 8 1 "$palette" 2001 | fails 3 'a run goes past the edge, in row 1 of 3' to_ppm
	bmp 3 3 8 1 "$palette" '0002 0004' | fails 3 'a jump goes past the edge' to_ppm
	bmp 3 3 8 1 "$palette" '0000 0103' | fails 3 'its palette lacks, in row 2 of 3' to_ppm
}

@test "a Netpbm image has its colours, plain or raw, with any maxval" {
	draw_pictures
	need pamdepth
	local kind maxval
	for kind in pgm ppm; do
		convert solid.miff "solid.$kind"
		for maxval in 1 7 255 256 1000 65535; do
			pamdepth "$maxval" "solid.$kind" >raw
			pnmtoplainpnm raw >plain
			pamdepth 255 raw | ppmtoppm >theirs.ppm
			matches raw theirs.ppm
			matches plain theirs.ppm
		done
	done
}

@test "every format gives the same maze, and the same mask" {
	need_imagemagick
	local format
	maze-gen -s 1 | maze-render -f pbm --wall-width 1 --corridor-width 1 | convert - -strip a.pbm
	convert -size 6x5 xc:navy -fill yellow -draw 'point 2,2' mask.png
	maze-solve a.pbm >maze
	maze-gen -s 1 --mask mask.png >masked
	for format in png gif bmp pgm ppm; do
		convert a.pbm "$format:image"
		maze-solve image | cmp - maze
		maze-solve --from "$format" <image | cmp - maze
		convert mask.png "$format:image"
		maze-gen -s 1 --mask image | cmp - masked
	done
	fails 3 'does not begin as a GIF does' maze-solve --from gif a.pbm
	fails 3 'does not begin as a BMP does' maze-solve --from bmp a.pbm
	fails 3 'does not begin as a PGM does' maze-solve --from pgm a.pbm
}

@test "each image of a raw Netpbm file is a maze" {
	maze-gen -s 1 | maze-render -f pbm >a.pbm
	maze-gen -s 2 -w 4 -H 3 | maze-render -f pbm >b.pbm
	to_ppm <b.pbm >c.ppm
	cat a.pbm b.pbm c.ppm a.pbm >all
	same "$(maze-stats -f csv all)" "$(maze-stats -f csv a.pbm b.pbm c.ppm a.pbm)"
	same "$(cat a.pbm b.pbm | maze-stats --from pbm)" "$(maze-stats a.pbm b.pbm)"
	fails 3 'a second maze begins' py_maze -l all
	fails 3 'a mask is one image' maze-gen --mask all
	{ cat a.pbm && printf 'P4 8 8 ab'; } | fails 3 'in row 3 of 8 (maze 2)' maze-stats
	{ cat c.ppm && echo more; } | fails 3 "the PPM goes on past its header's" maze-stats
}

@test "anything may follow a plain raster" {
	same "$(echo 'P1 2 1 01 the end' | colors)" 'ffffff 000000'
	same "$(echo 'P2 2 1 9 0 9 9 the end' | colors)" '000000 ffffff'
}

@test "a text maze is text, though its title begins as an image does" {
	local title maze
	rows '#########' '    #   #' '### # # #' '#     # #' '####### #' >chars
	rows '1 1 1 1 1' '0 0 0 0 1' '1 1 1 0 1' >spaced
	tr -d ' ' <spaced >packed
	for title in 'BMX track' GIF89a 'GIF87a maze' P2 'P2 7' 'P2 5 3' 'P3 maze' P5 P6 P7; do
		for maze in chars spaced packed; do
			echo "$title: $maze"
			same "$({ echo "$title" && cat "$maze"; } | facts)" "$(facts "$maze")"
		done
	done
	same "$(rows 'P2 3 3 1' '1 0 1' '1 0 1' '1 0 1' | to_ppm --about)" 'PGM in colour'
}

@test "an image is refused wherever it is cut" {
	local file size cut
	for file in gif/plain.gif bmp/palette.bmp bmp/rle8.bmp pgm/raw.pgm ppm/raw.ppm; do
		size=$(wc -c <"$DATA/fuzz/$file")
		for ((cut = 8; cut < size - 2; cut += 1 + size / 40)); do
			head -c "$cut" "$DATA/fuzz/$file" | fails 3 'cut short' maze-stats
		done
	done
}

@test "a corrupt image is refused with the cause and the place" {
	local start='474946383961 0200 0100 80 0000 000000 ffffff'
	local frame="$start 2c 0000 0000 0200 0100 00"
	bytes "$start" 3b | fails 3 'the GIF has no frame' maze-stats
	bytes "$start" 55 | fails 3 'of no known kind' maze-stats
	bytes "$frame" 0c | fails 3 'code size is not from 2 to 8' maze-stats
	bytes "$frame" 02 01 3c 00 | fails 3 'a code stands for nothing, in row 1 of 1' maze-stats
	bytes "$frame" 02 02 c40a 00 | fails 3 'row 1 uses a colour that its table lacks' maze-stats
	bmp 3 0 24 0 '' '' | fails 3 'its header has no size' maze-stats
	bmp 3 3 7 0 '' '' | fails 3 '7 bits a pixel with compression 0' maze-stats
	bmp 3 3 0 4 '' '' | fails 3 "convert FILE" maze-stats
	echo P2 2 2 9 0 0 0 10 | fails 3 'pixel 2 in row 2 of the PGM is not a number from 0 to 9' maze-stats
	echo P3 2 2 9 0 x 0 | fails 3 'pixel 1 in row 1 of the PPM' maze-stats
	echo P5 2 2 65536 | fails 3 'maxval is not from 1 to 65535' maze-stats
	echo P6 20000 20000 255 | fails 3 'limit of 2^27' maze-stats
}

@test "an image's header costs no memory until its data comes" {
	need_plain_build
	local screen='474946383961 1027 1027 80 0000 000000 ffffff 2c 0000 0000'
	ulimit -v 50000 || skip 'memory cannot be limited'
	echo P6 10000 10000 255 abc | fails 3 'cut short' maze-stats
	bmp 10000 10000 24 0 '' 000000 | fails 3 'cut short' maze-stats
	bmp 10000 10000 8 1 00000000 0001 | fails 3 'limit of 2^24' maze-stats
	bytes "$screen" 1027 1027 00 02 02 440a 00 | fails 3 'cut short' maze-stats
	bytes "$screen" 0200 0100 00 02 02 440a 00 | fails 3 'limit of 2^24' maze-stats
}

@test "a format that has no decoder or converter is named, with a command that converts it" {
	unaided() {
		PATH=$BIN "$@"
	}
	named() {
		printf '%b' "$3" >picture
		fails 3 "this is $1, which cannot be read as a maze: convert it with '$2 " unaided maze-solve picture
		fails 3 "this is $1, which cannot be read as a mask: convert it with '$2 " unaided maze-gen --mask picture
	}
	named 'a WebP image' convert 'RIFF\x10\0\0\0WEBPVP8 '
	named 'a TIFF image' convert 'II*\0\x08'
	named 'a TIFF image' convert 'MM\0*\0'
	named 'a JPEG XL image' convert '\xff\x0a\xfa'
	named 'a PAM image' convert 'P7\nWIDTH 3\n'
	named 'a HEIC image' heif-convert '\0\0\0\x18ftypheic'
	named 'an AVIF image' heif-convert '\0\0\0\x18ftypavif'
	named 'a PDF' pdftoppm '%PDF-1.4\n'
	local before
	for before in '' '\xef\xbb\xbf' '<?xml version="1.0"?>\n' "<!-- $(repeat 300 a) -->\n" \
		'<?xml version="1.0"?><!-- a --><!DOCTYPE svg PUBLIC "a" "b">\n'; do
		named 'an SVG picture' rsvg-convert "$before<svg/>\n"
	done
	fails 3 'put maze-render last' unaided maze-solve picture
}
