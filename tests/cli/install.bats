#!/usr/bin/env bats
# These tests use the Makefile as a packager does.

load helpers

# The variables of the make that runs the tests must not reach this one.
plain_make() {
	env -i PATH="$PATH" TMPDIR="$BATS_TEST_TMPDIR" "$(command -v gmake || echo make)" -s "$@"
}

# `-o all` installs what is being tested, and never rebuilds it.
make_here() {
	plain_make -C "$ROOT" -o all BUILD="$BUILD" BIN="$BIN" "$@"
}

# This enters a project with the real Makefile and a few lines of C, which builds
# in a moment. Its one command prints the WORD that it was compiled with.
enter_toy_project() {
	mkdir -p toy/{.ci,cmd/toy,docs,libcommon/{base,cli/completions},man,tests}
	cd toy || return
	cp "$ROOT/Makefile" .
	cp "$ROOT/tests/tests.mk" tests
	touch .ci/run .clang-format .gitignore CHANGELOG.md LICENSE README.md docs/page man/toy.1
	echo '#define CLI_VERSION "1.2.3"' >libcommon/cli/run.c
	rows '#ifndef WORD' '#define WORD "plain"' '#endif' \
		'const char *word = WORD;' >libcommon/base/word.c
	rows '#include <stdio.h>' 'extern const char *word;' \
		'int main(void) { return puts(word) < 0; }' |
		tee cmd/toy/main.c >libcommon/cli/completions/main.c
}

make_toy() {
	plain_make -j 2 COMMANDS=toy "$@"
}

# write_compiler NAME [COMMAND]: the compiler logs its arguments in NAME.log, and
# runs the command on each program that it links.
write_compiler() {
	cat >"$1" <<-END
		#!/bin/sh
		case " \$* " in *" -E "*) exec cc "\$@" ;; esac
		echo "\$*" >>$1.log
		cc "\$@" || exit
		case " \$* " in *" -c "*) exit ;; esac
		while [ "\$1" != -o ]; do shift; done
		${2:-true} "\$2"
	END
	chmod +x "$1"
}

mode_of() {
	# shellcheck disable=SC2012
	ls -ld "$1" | cut -c 1-10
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
	[ -s "$top/share/man/man7/maze-tools.7" ]
	run -1 grep -rl 'my stage' .
	touch "$top/bin/other"
	make_here uninstall DESTDIR="$PWD/my stage" PREFIX=/opt/maze
	same "$(find . -type f)" "./$top/bin/other"
}

@test "an installed copy prints the original's bytes" {
	make_here install prefix="$PWD/local"
	PATH=$PWD/local/bin:${PATH#"$BIN":}
	same "$(command -v maze-gen)" "$PWD/local/bin/maze-gen"
	same "$(maze-gen -d easy --seed 2024 | maze-solve | maze-render | sha256)" \
		29051f8a65a8aaa3663a291a9b248d66dbcefa9c4e53ddba361599beab16fbff
	same "$(py_maze --seed 2024 --save - | py_maze --load - --solve --stats | sha256)" \
		8318b55084f143fc966efaaa830baef883ac4ecd34b8f9bc915471608af91564
}

@test "install leaves the modes of folders alone, and makes new ones readable" {
	mkdir -p top/bin top/share/man/man1
	chmod 700 top/bin
	chmod 775 top/share/man/man1
	umask 077
	make_here install PREFIX="$PWD/top"
	same "$(mode_of top/bin) $(mode_of top/share/man/man1)" 'drwx------ drwxrwxr-x'
	same "$(mode_of top/share/zsh) $(mode_of top/share/man/man5)" 'drwxr-xr-x drwxr-xr-x'
	same "$(mode_of top/bin/maze-gen) $(mode_of top/share/man/man5/maze.5)" '-rwxr-xr-x -rw-r--r--'
}

# installs_in BINDIR MANDIR DATADIR VARIABLE...
installs_in() {
	make_toy install DESTDIR="$PWD/stage" "${@:4}"
	ls "stage$1/toy" "stage$2/man1/toy.1" "stage$3/zsh/site-functions/_toy"
	make_toy uninstall DESTDIR="$PWD/stage" "${@:4}"
	silent find stage -type f
}

@test "each folder can be named, in GNU's way or in upper case" {
	enter_toy_project
	installs_in /usr/local/bin /usr/local/share/man /usr/local/share
	installs_in /b /m /d bindir=/b mandir=/m datadir=/d
	installs_in /b /m /d BINDIR=/b MANDIR=/m DATADIR=/d
	installs_in /e/bin /r/man /r exec_prefix=/e datarootdir=/r
	installs_in /p/bin /d/man /d PREFIX=/p DATADIR=/d
	installs_in /p/bin /p/share/man /d prefix=/p datadir=/d
	installs_in "/it's \"a, b\"/bin" /m /m PREFIX="/it's \"a, b\"" mandir=/m datadir=/m
}

@test "the programs that install and strip can be named" {
	enter_toy_project
	contains "$(make_toy install PREFIX=top INSTALL='echo put')" 'put -m 755 bin/toy top/bin/toy'
	make_toy install-strip PREFIX='my top' STRIP='ls >stripped' \
		INSTALL_PROGRAM='install -m 700' INSTALL_DATA='install -m 600'
	same "$(cat stripped)" 'my top/bin/toy'
	same "$(mode_of 'my top/bin/toy') $(mode_of 'my top/share/man/man1/toy.1')" '-rwx------ -rw-------'
}

@test "install takes what was built, and compiles changes in the same way" {
	enter_toy_project
	write_compiler ./compiler
	# shellcheck disable=SC2016
	make_toy CC=./compiler CFLAGS=-O0 CPPFLAGS='-DWORD='\''"#1  $$x"'\'
	rm compiler.log
	make_toy install PREFIX=top
	# shellcheck disable=SC2016
	same "$(top/bin/toy)" '#1  $x'
	[ ! -e compiler.log ]

	make_toy install PREFIX=top -W cmd/toy/main.c
	contains "$(grep cmd/toy/main.c compiler.log)" -O0
	omits word.c cat compiler.log

	# Some versions of make see no difference within a second.
	find build bin -type f -exec touch -t 200001010000 {} +
	make_toy
	same "$(bin/toy)" plain
}

@test "check tests what was built" {
	enter_toy_project
	rows 'check: all' >tests/tests.mk
	make_toy CPPFLAGS='-DWORD=\"built\"'
	make_toy check -W libcommon/base/word.c
	same "$(bin/toy)" built
}

@test "uninstall says what it removed, or that it found nothing" {
	make_here install PREFIX="$PWD/top"
	run -0 make_here uninstall PREFIX="$PWD/wrong"
	contains "$output" "found nothing to remove in $PWD/wrong/bin"
	lacks "$output" removed
	rm top/bin/maze-play
	find "$PWD/top" -type f | sed 's/^/removed /' | sort >want
	make_here uninstall PREFIX="$PWD/top" | sort | cmp - want
}

@test "a native build compiles the library once" {
	enter_toy_project
	make_toy
	same "$(find build -name word.o)" build/libcommon/base/word.o
}

@test "a cross build makes its completions with the compiler for this machine" {
	enter_toy_project
	write_compiler ./cross 'chmod -x'
	make_toy CC=./cross CFLAGS='-DWORD=\"target\"'
	[ ! -x bin/toy ]
	make_toy install PREFIX=top
	same "$(cat top/share/zsh/site-functions/_toy)" plain
	grep -q target top/bin/toy
}

@test "CC_FOR_BUILD and its flags build the generators, and nothing else" {
	enter_toy_project
	write_compiler ./native
	make_toy CC_FOR_BUILD=./native CFLAGS_FOR_BUILD=-O0 LDFLAGS_FOR_BUILD=-L. \
		CPPFLAGS_FOR_BUILD='-DWORD='\''"for build"'\'
	same "$(cat build/completions/bash/toy)" 'for build'
	contains "$(grep generators/toy native.log)" '-O0 -DCOMMAND=toy_command -L.'
	same "$(bin/toy)" plain
}

@test "a release builds, releases itself again and cleans back to its files" {
	need git
	enter_toy_project
	# A packager's own repository may lie around the tree.
	git init -q ..
	make_toy dist
	tar -xzf maze-tools-1.2.3.tar.gz
	cd maze-tools-1.2.3
	find . | sort >../unpacked
	make_toy all dist
	same "$(bin/toy)" plain
	same "$(tar -tzf maze-tools-1.2.3.tar.gz | sort)" "$(tar -tzf ../maze-tools-1.2.3.tar.gz | sort)"
	make_toy distclean
	find . | sort | cmp - ../unpacked
}

@test "a release that fails leaves no archive" {
	enter_toy_project
	rm LICENSE
	fails 2 LICENSE make_toy dist
	mkdir .git
	fails 2 git make_toy dist
	silent find . -name '*.tar.gz'
}

@test "a release made outside git has every file that git tracks" {
	need git
	[ -e "$ROOT/.git" ] || skip 'this is not a checkout'
	local name
	name=maze-tools-$(maze-gen --version | cut -d ' ' -f 2)
	git -C "$ROOT" ls-files | sort >tracked
	mkdir tree
	tar -C "$ROOT" -cf - -T "$PWD/tracked" | tar -C tree -xf -
	plain_make -C tree dist
	tar -xzf "tree/$name.tar.gz"
	(cd "$name" && find . -type f | cut -c 3- | sort) | diff - tracked
}

# symbols_of COMMAND PATTERN
symbols_of() {
	nm "$BIN/$1" >symbols && awk -v pattern="$2" '$NF ~ pattern { print $NF }' symbols
}

@test "maze-stats links no PDF writer and no carver" {
	need nm
	nm "$BIN/maze-stats" 2>&1 | grep maze_stats_command || skip 'the commands have no symbols'
	contains "$(symbols_of maze-render 'mz_.*pdf')" mz_finish_pdf
	contains "$(symbols_of maze-gen mz_carve)" mz_carve_prim
	silent symbols_of maze-stats 'mz_.*pdf'
	silent symbols_of maze-stats mz_carve
}

@test "the stopwatch gives peak memory in bytes" {
	need_plain_build
	local bytes
	bytes=$("$BUILD/tools/stopwatch" 1 dd if=/dev/zero bs=33554432 count=1 | cut -d ' ' -f 2)
	[ "$bytes" -ge 33554432 ]
	[ "$bytes" -lt 134217728 ]
}

# The header stands in for that of macOS, which hides ru_maxrss in this way.
@test "the stopwatch asks macOS for ru_maxrss" {
	mkdir sys
	cat >sys/resource.h <<-'END'
		#include_next <sys/resource.h>
		#if defined(_XOPEN_SOURCE) && !defined(_DARWIN_C_SOURCE)
		#error ru_maxrss is hidden
		#endif
	END
	cc -E -D__APPLE__ -D_XOPEN_SOURCE=700 -I. -I"$ROOT/libcommon" "$ROOT/tests/tools/stopwatch.c" >/dev/null
}
