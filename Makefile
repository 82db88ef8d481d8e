# Needs GNU make 3.81 or later (gmake on the BSDs).

prefix ?= /usr/local
PREFIX ?= $(prefix)
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man

CFLAGS ?= -O2

# Another build, such as one with sanitizers, sets these and shares nothing.
BUILD ?= build
BIN ?= bin

COMMANDS := maze-gen maze-solve maze-stats maze-render maze-play py_maze
SHELLS := bash zsh fish
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla -Wformat=2
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -Ilibcommon

# Measurements must round as CPython's doubles do: with no fused multiply-add,
# and on 32-bit x86 without the x87's extra precision.
ARITHMETIC := -ffp-contract=off $(shell $(CC) $(CFLAGS) -dM -E - </dev/null \
	2>/dev/null | grep -q __i386__ && echo -msse2 -mfpmath=sse)

COMPILE = $(CC) $(LANGUAGE) $(ARITHMETIC) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LINK = mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(1))))
LIBRARY := $(BUILD)/libcommon.a
LIBRARY_SOURCES := $(filter-out libcommon/cli/completions/%, \
	$(wildcard libcommon/*/*.c libcommon/*/*/*.c))
COMPLETIONS := $(foreach s,$(SHELLS),$(COMMANDS:%=$(BUILD)/completions/$(s)/%))
PAGES := $(notdir $(wildcard man/*.[15]))

.PHONY: all install uninstall clean dist gallery FORCE
.DELETE_ON_ERROR:
.SECONDEXPANSION:
.SUFFIXES:

all: $(COMMANDS:%=$(BIN)/%) $(COMPLETIONS)

$(COMMANDS:%=$(BIN)/%): $(BIN)/%: $$(call objects,cmd/$$*/*.c cmd/$$*/*/*.c) $(LIBRARY)
	$(LINK)

# Members are appended, since files in different folders share their names.
$(LIBRARY): $(call objects,$(LIBRARY_SOURCES))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# Rewritten only when the compiler or its flags change, to rebuild everything.
FLAGS = $(subst ','\'',$(COMPILE) $(LDFLAGS) $(LDLIBS))
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' '$(FLAGS)' | cmp -s - $@ || printf '%s\n' '$(FLAGS)' >$@

# All of a command but its main, for the completions and the fuzzer to link.
parts_of = $(filter-out %/main.o,$(call objects,cmd/$(1)/*.c cmd/$(1)/*/*.c))

$(COMMANDS:%=$(BUILD)/completers/%): $(BUILD)/completers/%: \
    $(wildcard libcommon/cli/completions/*.c) $$(call parts_of,$$*) $(LIBRARY)
	@mkdir -p $(@D)
	$(COMPILE) -DCOMMAND=$(subst -,_,$*)_command $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(COMPLETIONS): $(BUILD)/completers/$$(@F)
	@mkdir -p $(@D)
	@$< $(notdir $(@D)) >$@

# Calls $(1) with each file to install, its destination and its mode.
each_file = $(foreach c,$(COMMANDS), \
	$(call $(1),$(BIN)/$(c),$(BINDIR)/$(c),755) \
	$(call $(1),$(BUILD)/completions/bash/$(c),$(DATADIR)/bash-completion/completions/$(c),644) \
	$(call $(1),$(BUILD)/completions/zsh/$(c),$(DATADIR)/zsh/site-functions/_$(c),644) \
	$(call $(1),$(BUILD)/completions/fish/$(c),$(DATADIR)/fish/vendor_completions.d/$(c).fish,644)) \
	$(foreach p,$(PAGES), \
	$(call $(1),man/$(p),$(MANDIR)/man$(subst .,,$(suffix $(p)))/$(p),644))
install_file = to="$(DESTDIR)$(2)" && install -d "$${to%/*}" && install -m $(3) $(1) "$$to" &&
remove_file = rm -f "$(DESTDIR)$(2)" &&

install: all
	@$(call each_file,install_file) echo "installed in $(DESTDIR)$(PREFIX)"

uninstall:
	@$(call each_file,remove_file) echo "removed from $(DESTDIR)$(PREFIX)"

clean:
	rm -rf $(BUILD) $(BIN)

dist: $(BIN)/maze-gen
	name=maze-tools-$$($(BIN)/maze-gen --version | cut -d ' ' -f 2) && \
	    git archive --prefix=$$name/ -o $$name.tar.gz HEAD

gallery: all
	docs/gallery/draw '$(abspath $(BIN))' docs/gallery

include tests/tests.mk

-include $(wildcard $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
