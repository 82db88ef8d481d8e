#!/usr/bin/env bats
# maze-play --mode guess, and its packs.

load helpers
load tmux

SAMPLE=$DATA/pack-1/sample.txt

guess() {
	maze-play --mode guess --no-record "$@"
}

# Three rounds, with the time left out.
play_pack() {
	printf '  1\n    2\n3\n' | guess --seed 1 --pack "$1" | grep -v '^Time:'
}

@test "guess: a seed fixes the game, which ends in a summary" {
	local first
	first=$(printf '1\n1\n' | guess --seed 5 -n 2 | grep -v '^Time:')
	same "$(printf '1\n1\n' | guess --seed 5 -n 2 | grep -v '^Time:')" "$first"
	contains "$first" 'Round 2 of 2'
	contains "$first" $'\nScore: '
}

@test "guess: --result tells the rounds, answers, right answers and eagle eyes apart" {
	# The first answer is right at once, the second is right after the fog has
	# lifted by a stage, and the third is wrong.
	printf '1\n 4\n1q' | guess --seed 5 --result result >/dev/null
	same "$(jq -c 'del(.time)' result)" \
		'{"outcome":"quit","mode":"guess","seed":5,"score":180,"rounds":5,"answered":3,"right":2,"eagle_eyes":1}'
}

@test "guess: --hard offers eight names" {
	omits ' 5. ' guess <<<q
	contains "$(guess --hard <<<q)" ' 8. '
}

@test "guess: a version 1 pack opens, and caps the rounds" {
	local game
	game=$(LC_ALL=C play_pack "$SAMPLE")
	contains "$game" 'Round 3 of 3'
	contains "$game" 'Debut: 1764'
	contains "$game" '|/\/\/|'
}

@test "guess: a pack reads the same however it was saved" {
	need iconv
	sed $'s/$/\r/' "$SAMPLE" >crlf
	{ printf '\357\273\277' && cat "$SAMPLE"; } >bom
	{ printf '\377\376' && iconv -f UTF-8 -t UTF-16LE crlf; } >utf16
	printf '%s' "$(sed 1d "$SAMPLE")" >bare
	sed $'s/^/\t/; s/: /:\t/' "$SAMPLE" >indented
	for file in crlf bom utf16 bare indented; do
		same "$(play_pack $file)" "$(play_pack "$SAMPLE")"
	done
}

@test "guess: a bad pack is refused with its name, line and cause" {
	rows 'name: A' 'colour: green' >pack
	fails 3 "pack: line 2: expected 'name:'" guess --pack pack <<<q
	rows '# maze-guess pack 2' >pack
	fails 3 'pack: line 1: this is a version 2 pack' guess --pack pack <<<q
	fails 3 'sample.txt: too few names' guess --hard --pack "$SAMPLE" <<<q
	fails 4 missing guess --pack missing <<<q
}

@test "guess: an endless pack is refused" {
	fails 3 'line 1: the line is longer' guess --pack /dev/zero <<<q
	fails 3 'limit of 1 MiB' guess --pack <(yes '') <<<q
	fails 3 'at most 1000 monsters' guess --pack <(yes 'name: A') <<<q
	fails 3 'taller than 100' guess --pack <(echo 'name: A' && yes '|#') <<<q
}

@test "guess: a game on a terminal follows a resize and gives the shell back" {
	open_terminal 80 24
	enter 'maze-play -m guess --seed 1 -n 1; echo "status $?"'
	await '  Who is it? Worth 100'
	press Space Space Down
	await '> 2. '
	shows 'Worth 60'
	resize 40 24
	await $'\nWho is it? Worth 60'
	press Enter
	await '(right)'
	press Enter
	await 'Score: '
	await 'Press any key'
	press Space
	await $'status 0\nready>'
	cursor_is shown
}
