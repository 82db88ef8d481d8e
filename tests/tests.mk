# The targets that check the product. docs/testing.md says what each is for.

.PHONY: test check test-programs test-sanitized test-portable coverage lint \
	format bench photos fuzz

# A tool is one file, or a folder of them.
TOOLS := $(patsubst tests/%,$(BUILD)/%,$(basename $(wildcard tests/tools/*)))
C_FILES = $(shell find cmd libcommon tests -name '*.[ch]' | sort)
WHERE = MAZE_BIN='$(abspath $(BIN))' MAZE_BUILD='$(abspath $(BUILD))'
GAMES := cmd/maze-play/quiz/*.c cmd/maze-play/levels/*.c
PARTS := $(foreach c,$(COMMANDS),$(call parts_of,$(c)))
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

$(BUILD)/tests/%.o: WARNINGS = -Wall -Wextra -Icmd

$(BUILD)/unit: $(call objects,tests/unit/*.c $(GAMES)) $(LIBRARY)
	$(LINK)

$(TOOLS): $(BUILD)/tools/%: \
    $$(call objects,tests/tools/$$*.c tests/tools/$$*/*.c) $(LIBRARY)
	$(LINK)

# The fuzz targets have two mains: one for libFuzzer, and one that replays files.
fuzzing_without = $(filter-out %/$(1).o,$(call objects,tests/fuzz/*.c))

$(BUILD)/replay: $(call fuzzing_without,libfuzzer) $(PARTS) $(LIBRARY)
	$(LINK)

$(BUILD)/fuzzer: $(call fuzzing_without,replay) $(PARTS) $(LIBRARY)
	$(LINK) -fsanitize=fuzzer

FAULTY := $(COMMANDS:%=$(BUILD)/faulty/%)
$(FAULTY): $(BUILD)/faulty/%: $$(call objects,cmd/$$*/*.c cmd/$$*/*/*.c) \
    $(BUILD)/tests/fault/system.o $(LIBRARY)
	$(LINK)

$(BUILD)/faulty/save-stars: $(call objects,tests/fault/*.c) \
    $(call parts_of,maze-play) $(LIBRARY)
	$(LINK)

test-programs: all $(BUILD)/unit $(BUILD)/replay $(TOOLS) $(FAULTY) \
    $(BUILD)/faulty/save-stars

# TESTS picks bats files; by default all of them run.
test check: test-programs
	@$(WHERE) tests/suite $(TESTS)

bench: all $(BUILD)/tools/stopwatch
	@$(WHERE) tests/bench

photos: all $(BUILD)/tools/photograph
	@$(WHERE) tests/photos

test-sanitized:
	MAZE_SANITIZED=1 ASAN_OPTIONS=detect_stack_use_after_return=1 \
	    $(MAKE) BUILD=build/sanitized BIN=build/sanitized/bin \
	    CFLAGS='$(SANITIZE)' test

# Each is another whole build, and runs the tests that TESTS names, or all.
variant = $(MAKE) BUILD=build/$(1) BIN=build/$(1)/bin $(2) test
HAS_32_BITS = $(shell echo 'int main(void) { return errno; }' | \
	gcc -m32 -include errno.h -x c -o /dev/null - 2>/dev/null && echo yes)
test-portable:
	+$(call variant,clang,CC=clang)
	+$(call variant,musl,CC=musl-gcc CPPFLAGS=-DMZ_PLAIN)
	+$(if $(HAS_32_BITS),$(call variant,32,CC='gcc -m32'), \
	    @echo 'SKIPPED: the 32-bit build, since gcc -m32 cannot link here' >&2)

coverage:
	rm -rf build/coverage
	+MAZE_SANITIZED=1 $(call variant,coverage,CC=gcc CFLAGS='-O1 --coverage')
	tests/coverage build/coverage

fuzz:
	$(MAKE) BUILD=build/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
	    build/fuzz/fuzzer build/fuzz/replay
	tests/fuzz/run build/fuzz

lint: $(LIBRARY)
	tests/lint '$(LANGUAGE)' '$(WARNINGS)' '$(BUILD)'

format:
	clang-format -i $(C_FILES)
