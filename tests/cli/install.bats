#!/usr/bin/env bats
# make install and make uninstall.

load helpers

# `-o all` installs what is being tested, and never rebuilds it with other flags.
make_here() {
	"$(command -v gmake || echo make)" -s -C "$ROOT" -o all BUILD="$BUILD" BIN="$BIN" "$@"
}

@test "install puts everything under DESTDIR, and uninstall takes only that" {
	local command top='my stage/opt/maze'
	make_here install DESTDIR="$PWD/my stage" PREFIX=/opt/maze
	for command in $COMMANDS; do
		[ -x "$top/bin/$command" ]
		ls "$top/share/"{"man/man1/$command.1","bash-completion/completions/$command"}
		ls "$top/share/"{"zsh/site-functions/_$command","fish/vendor_completions.d/$command.fish"}
	done
	[ -s "$top/share/man/man5/maze.5" ]
	run -1 grep -rl 'my stage' .
	touch "$top/bin/other"
	make_here uninstall DESTDIR="$PWD/my stage" PREFIX=/opt/maze
	same "$(find . -type f)" "./$top/bin/other"
}

@test "an installed copy prints the original's bytes" {
	unset PREFIX
	make_here install prefix="$PWD/local"
	PATH=$PWD/local/bin:${PATH#"$BIN":}
	same "$(command -v maze-gen)" "$PWD/local/bin/maze-gen"
	same "$(maze-gen -d easy --seed 2024 | maze-solve | maze-render | sha256)" \
		29051f8a65a8aaa3663a291a9b248d66dbcefa9c4e53ddba361599beab16fbff
	same "$(py_maze --seed 2024 --save - | py_maze --load - --solve --stats | sha256)" \
		8318b55084f143fc966efaaa830baef883ac4ecd34b8f9bc915471608af91564
}
