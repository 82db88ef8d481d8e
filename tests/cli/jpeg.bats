load helpers

# Two decoders may round differently in the transform, the upsampling and the
# colours, so a channel may differ by this much, out of 255.
TOLERANCE=4

decode() {
	"$BUILD/tools/to-ppm" <"$1"
}

# picture SIZE: writes in.ppm, which has sharp detail in every channel.
picture() {
	need convert
	need cjpeg
	need djpeg
	convert rose: -resize "$1!" -depth 8 -type TrueColor in.ppm
}

# resembles JPEG PNM [TOLERANCE]: the sizes are equal, and all pixels are close.
resembles() {
	local worst
	decode "$1" >ours.ppm
	same "$(convert ours.ppm -format %wx%h info:)" "$(convert "$2" -format %wx%h info:)"
	worst=$(convert ours.ppm "$2" -compose difference -composite -separate \
		-evaluate-sequence max -format '%[fx:round(255 * maxima)]' info:)
	echo "the largest difference is $worst"
	[ "$worst" -le "${3:-$TOLERANCE}" ]
}

# like_djpeg OPTION...: encodes in.ppm as in.jpg, which must decode as in djpeg.
like_djpeg() {
	echo "cjpeg $*"
	cjpeg "$@" in.ppm >in.jpg
	djpeg in.jpg >theirs.pnm
	resembles in.jpg theirs.pnm
}

decodes_same() {
	decode "$1" >first.ppm
	decode "$2" >second.ppm
	cmp first.ppm second.ppm
}

# Files are edited as text, with a space before each byte's two digits.
to_hex() {
	od -An -v -tx1 "$1" | tr -d '\n' | tr -s ' '
}

from_hex() {
	printf '%b' "$(sed 's/ *$//; s/ /\\x/g')"
}

# edit SCRIPT: makes edited.jpg from in.jpg with sed, which must change it.
edit() {
	local before after
	before=$(to_hex in.jpg)
	after=$(sed -E "$1" <<<"$before")
	differ "$before" "$after"
	from_hex <<<"$after" >edited.jpg
}

refused_after() {
	edit "$1"
	fails 3 "$2" decode edited.jpg
}

@test "sequential and progressive JPEGs decode as in djpeg, at odd sizes too" {
	local size
	for size in 1x1 7x9 16x16 17x33 131x67; do
		picture "$size"
		like_djpeg
		like_djpeg -progressive
	done
	like_djpeg -quality 100 -optimize
	like_djpeg -quality 100 -progressive
}

@test "16-bit quantization tables, in an extended sequential frame" {
	picture 70x46
	like_djpeg -quality 3
	contains "$(to_hex in.jpg)" ' ff db 00 83 10'
	contains "$(to_hex in.jpg)" ' ff c1'
}

@test "subsampled components are smoothed as in djpeg" {
	local sampling
	picture 67x45
	for sampling in 1x1 2x1 1x2 2x2,2x1,1x2 1x1,2x2,2x2; do
		like_djpeg -sample "$sampling"
	done
}

# djpeg only repeats samples at these factors, so the original is the measure.
@test "factors of three and four keep a smooth picture" {
	local sampling
	picture 67x45
	convert -size 67x45 xc: -sparse-color barycentric \
		'0,0 #e04040 66,0 #40e040 0,44 #a060e0' -depth 8 in.ppm
	for sampling in 3x1 4x1 1x4 3x2 3x1,1x1,1x2; do
		cjpeg -quality 100 -sample "$sampling" in.ppm >in.jpg
		resembles in.jpg in.ppm 8
	done
}

@test "components in scans of their own, and restart markers" {
	picture 67x41
	rows '0;' '1;' '2;' >apart
	rows '0;' '1 2;' >mixed
	like_djpeg -scans apart
	like_djpeg -scans mixed -restart 3B
	like_djpeg -restart 1B
	like_djpeg -restart 2B -progressive
}

@test "grey, RGB, YCCK and CMYK" {
	picture 67x45
	like_djpeg -grayscale
	like_djpeg -grayscale -sample 2x2 -progressive
	like_djpeg -rgb
	edit 's/ ff ee 00 0e( ..){12}//'
	decodes_same in.jpg edited.jpg

	convert in.ppm -colorspace CMYK in.jpg
	convert in.jpg -colorspace sRGB theirs.ppm
	resembles in.jpg theirs.ppm
	edit 's/( ff ee 00 0e( ..){11}) 02/\1 00/'
	convert edited.jpg -colorspace sRGB theirs.ppm
	resembles edited.jpg theirs.ppm
}

@test "a frame of motion JPEG needs no Huffman tables" {
	picture 131x67
	cjpeg -quality 98 in.ppm >in.jpg
	edit 's/ ff c4 .* ff da/ ff da/'
	decodes_same in.jpg edited.jpg
}

@test "fill bytes, data after the end, and a missing EOI change nothing" {
	local script
	picture 35x21
	cjpeg -progressive -restart 1 in.ppm >in.jpg
	for script in 's/ ff (c4|d0|da|d9)/ ff ff ff \1/g' 's/$/ 12 ff d8 ff c3/' \
		's/ ff d9$//' 's/ ff d9$/ 00 00 00 00 00 00 00 ff d9/'; do
		edit "$script"
		decodes_same in.jpg edited.jpg
	done
}

@test "every Exif orientation, in both byte orders, is as a viewer shows it" {
	local turn tiff exif='ff e1 00 22 45 78 69 66 00 00'
	picture 51x37
	cjpeg in.ppm >in.jpg
	for turn in 1 2 3 4 5 6 7 8; do
		for tiff in "4d 4d 00 2a 00 00 00 08 00 01 01 12 00 03 00 00 00 01 00 0$turn" \
			"49 49 2a 00 08 00 00 00 01 00 12 01 03 00 01 00 00 00 0$turn 00"; do
			edit "s/^ ff d8/& $exif $tiff 00 00 00 00 00 00/"
			convert edited.jpg -auto-orient theirs.ppm
			resembles edited.jpg theirs.ppm
		done
	done
	edit 's/^ ff d8/& ff e1 00 10 45 78 69 66 00 00 4d 4d 00 2a ff ff ff fe/'
	decodes_same in.jpg edited.jpg
}

@test "an Exif orientation of type LONG is read in both byte orders" {
	local exif='ff e1 00 22 45 78 69 66 00 00' next='00 00 00 00'
	local big='4d 4d 00 2a 00 00 00 08 00 01 01 12 00 04 00 00 00 01'
	local little='49 49 2a 00 08 00 00 00 01 00 12 01 04 00 01 00 00 00'
	picture 51x37
	cjpeg in.ppm >in.jpg
	edit "s/^ ff d8/& $exif ${big/00 04/00 03} 00 06 00 00 $next/"
	mv edited.jpg turned.jpg
	edit "s/^ ff d8/& $exif $big 00 00 00 06 $next/"
	decodes_same turned.jpg edited.jpg
	edit "s/^ ff d8/& $exif $little 06 00 00 00 $next/"
	decodes_same turned.jpg edited.jpg

	# 0x10006 is no orientation, though its low half alone would be.
	edit "s/^ ff d8/& $exif $little 06 00 01 00 $next/"
	decodes_same in.jpg edited.jpg
}

@test "other kinds of JPEG are refused by name, with a way to convert them" {
	picture 16x16
	cjpeg in.ppm >in.jpg
	refused_after 's/ ff c0/ ff c9/' 'uses arithmetic coding'
	refused_after 's/ ff c0/ ff c3/' 'uses lossless coding'
	refused_after 's/ ff c0/ ff c5/' 'uses hierarchical coding'
	refused_after 's/ ff c0 00 11 08/ ff c1 00 11 0c/' 'uses 12-bit samples'
	fails 3 'convert FILE maze.png' decode edited.jpg
	fails 3 'signature is missing' maze-stats --from jpeg in.ppm
}

@test "a JPEG that is cut short is refused, wherever the cut is" {
	local file size length
	for file in "$DATA"/fuzz/jpeg/{restarts,progressive}.jpg; do
		size=$(($(wc -c <"$file")))
		for ((length = size - 3; length >= 3; length -= 7)); do
			head -c "$length" "$file" >cut.jpg
			fails 3 "cut short after $length bytes" decode cut.jpg
		done
	done
	cp "$DATA/fuzz/jpeg/progressive.jpg" in.jpg
	refused_after 's/(.*) ff da .*/\1/' 'before its last scan'
}

@test "a corrupt JPEG is refused with the cause and the place" {
	picture 48x32
	cjpeg -restart 1 in.ppm >in.jpg
	refused_after 's/ ff d0/ ff d1/' 'scan 1 lacks a restart marker'
	refused_after 's/ ff d0/ 12&/' 'corrupt near byte'
	refused_after 's/ ff d0/& ff 00 ff 00/' 'scan 1 has an impossible code'
	refused_after 's/( ..){20} ff d9$/ ff d9/' 'scan 1 stops before its last block'
	refused_after 's/ ff db/ ff fe/' 'quantization table is missing'
	refused_after 's/ ff c4 00 1f 00 00 01 05/ ff c4 00 1f 00 03 01 02/' 'Huffman table is impossible'
	refused_after 's/( ff da 00 0c 03 01) 00/\1 33/' 'Huffman table is missing'
	refused_after 's/( ff da 00 0c 03) 01/\1 09/' 'unknown component'
	refused_after 's/( ff c0( ..){9}) 22/\1 02/' 'impossible component'
	refused_after 's/ ff c0/ ff fe/' 'before the frame header'
	refused_after 's/ ff da .*/ ff d9/' 'ends before its last scan'
	refused_after 's/( ff da .*) ff d9$/\1\1 ff d9/' 'repeated or out of order'
}

@test "a JPEG may have 100 scans, and no more" {
	local at
	picture 8x8
	{
		echo '0 1 2: 0 0 0 0;'
		for ((at = 1; at <= 49; at++)); do
			rows "0: $at $at 0 0;" "1: $at $at 0 0;"
		done
		echo '2: 1 1 0 0;'
	} >script
	cjpeg -scans script in.ppm >in.jpg
	decode in.jpg >ours.ppm
	refused_after 's/ ff d9$/ ff da 00 08 01 03 00 02 02 00 00&/' 'limit of 100 scans'
}

@test "a header's claim allocates nothing, and endless input ends" {
	local file
	need_plain_build
	[[ $(uname) == Linux ]] || skip 'ulimit -v does not bind here'
	for file in restarts progressive; do
		cp "$DATA/fuzz/jpeg/$file.jpg" in.jpg
		refused_after 's/( ff c[02] 00 11 08)( ..){4}/\1 20 01 40 00/' 'limit of 2^27'
		edit 's/( ff c[02] 00 11 08)( ..){4}/\1 20 00 40 00/'
		(ulimit -v 30000 && fails 3 'scan 1' decode edited.jpg)
	done
	fails 3 'without adding anything' decode <(printf '\377\330\377\376\0\2' && cat /dev/zero)
}
