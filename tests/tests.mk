# The targets that check the product. docs/testing.md says what each is for.

.PHONY: test check test-programs test-sanitized lint format bench

TOOLS := $(patsubst tests/tools/%.c,$(BUILD)/tools/%,$(wildcard tests/tools/*.c))
C_FILES = $(shell find cmd libcommon tests -name '*.[ch]' | sort)
WHERE = MAZE_BIN='$(abspath $(BIN))' MAZE_BUILD='$(abspath $(BUILD))'
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

$(BUILD)/tests/%.o: WARNINGS = -Wall -Wextra

$(BUILD)/unit: $(call objects,tests/unit/*.c) $(LIBRARY)
	$(LINK)

$(TOOLS): $(BUILD)/tools/%: $(BUILD)/tests/tools/%.o $(LIBRARY)
	$(LINK)

test-programs: all $(BUILD)/unit $(TOOLS)

# TESTS picks bats files; by default all of them run.
test check: test-programs
	@$(WHERE) tests/suite $(TESTS)

bench: all $(BUILD)/tools/stopwatch
	@$(WHERE) tests/bench

test-sanitized:
	MAZE_SANITIZED=1 $(MAKE) BUILD=build/sanitized BIN=build/sanitized/bin \
	    CFLAGS='$(SANITIZE)' test

lint:
	tests/lint '$(LANGUAGE)' '$(WARNINGS)'

format:
	clang-format -i $(C_FILES)
