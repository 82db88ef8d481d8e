# This file needs GNU make 3.81 or later (gmake on the BSDs).

# A folder may be given by its GNU name or, where it has one, in upper case.
PREFIX ?= /usr/local
prefix ?= $(PREFIX)
exec_prefix ?= $(prefix)
BINDIR ?= $(exec_prefix)/bin
bindir ?= $(BINDIR)
DATADIR ?= $(prefix)/share
datarootdir ?= $(DATADIR)
datadir ?= $(datarootdir)
MANDIR ?= $(datarootdir)/man
mandir ?= $(MANDIR)

INSTALL ?= install
INSTALL_PROGRAM ?= $(INSTALL) -m 755
INSTALL_DATA ?= $(INSTALL) -m 644
STRIP ?= strip

CFLAGS ?= -O2

# Another build, such as one with sanitizers, sets these on the command line and
# shares nothing. The environment cannot set them, since `clean` removes them.
BUILD := build
BIN := bin

# A build records these variables. Checking or installing it reads them back,
# except for those on the command line, and so compiles nothing that is current.
SETTINGS := CC AR CPPFLAGS CFLAGS LDFLAGS LDLIBS
SETTINGS += $(SETTINGS:%=%_FOR_BUILD)
ifeq ($(filter-out check install install-strip uninstall,$(or $(MAKECMDGOALS),all)),)
ifneq ($(wildcard $(BUILD)/settings),)
$(foreach v,$(SETTINGS),$(eval $(v) := $$(shell sed -n 's/^$(v)=//p' $(BUILD)/settings)))
endif
endif

COMMANDS := maze-gen maze-solve maze-stats maze-render maze-play py_maze
SHELLS := bash zsh fish
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla -Wformat=2
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -Ilibcommon

# Measurements must round as CPython's doubles do: with no fused multiply-add,
# and on 32-bit x86 without the x87's extra precision.
NO_FUSING := -ffp-contract=off
NO_X87 := $(shell $(CC) $(CFLAGS) -dM -E - </dev/null 2>/dev/null | \
	grep -q __i386__ && echo -msse2 -mfpmath=sse)

# Nothing reads errno or the exception flags after arithmetic, so sqrt() and
# floor() can be inlined. Neither flag changes a result.
INLINE_MATH := -fno-math-errno -fno-trapping-math

COMPILE = $(CC) $(LANGUAGE) $(NO_FUSING) $(NO_X87) $(INLINE_MATH) $(WARNINGS) \
	$(CPPFLAGS) $(CFLAGS)
LINK = mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS) -lm

# This makes any text into one word for the shell.
quote = '$(subst ','\'',$(1))'

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(1))))
LIBRARY := $(BUILD)/libcommon.a
GENERATOR_SOURCES := $(wildcard libcommon/cli/completions/*.c)
LIBRARY_SOURCES := $(filter-out $(GENERATOR_SOURCES), \
	$(wildcard libcommon/*/*.c libcommon/*/*/*.c))
GENERATORS := $(COMMANDS:%=$(BUILD)/generators/%)
COMPLETIONS := $(foreach s,$(SHELLS),$(COMMANDS:%=$(BUILD)/completions/$(s)/%))
PAGES := $(notdir $(wildcard man/*.[157]))

.PHONY: all generators install install-strip uninstall clean distclean dist \
	gallery FORCE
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

$(BUILD)/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# The record is rewritten only when it changes, and that rebuilds everything.
PRINT_SETTINGS := printf '%s\n' \
	$(foreach v,$(SETTINGS) LANGUAGE NO_FUSING INLINE_MATH WARNINGS,$(call quote,$(v)=$($(v))))
$(BUILD)/settings: FORCE
	@mkdir -p $(@D)
	@$(PRINT_SETTINGS) | cmp -s - $@ || $(PRINT_SETTINGS) >$@

# Completions

# This lists all of a command but its main, for a generator or the fuzzer.
parts_of = $(filter-out %/main.o,$(call objects,cmd/$(1)/*.c cmd/$(1)/*/*.c))

# Each command has a generator, which prints its completions for any shell.
generators: $(GENERATORS)
$(GENERATORS): $(BUILD)/generators/%: $(filter %/main.c,$(GENERATOR_SOURCES)) \
    $(filter-out %/main.o,$(call objects,$(GENERATOR_SOURCES))) \
    $$(call parts_of,$$*) $(LIBRARY)
	@mkdir -p $(@D)
	$(COMPILE) -DCOMMAND=$(subst -,_,$*)_command $(LDFLAGS) -o $@ $^ $(LDLIBS) -lm

# The generators are built again, in $(BUILD)/native, if CC_FOR_BUILD names
# another compiler or if the programs that CC makes do not run on this machine.
ifeq ($(or $(CC_FOR_BUILD),$(CC)),$(CC))
IS_NATIVE = (cd $(<D) && ./$(<F) bash | grep -q .) 2>/dev/null
else
IS_NATIVE = false
endif
for_build = $(1)=$(call quote,$(subst $$,$$$$,$(or $($(1)_FOR_BUILD),$(2))))
NATIVE_SETTINGS = $(call for_build,CC,cc) $(call for_build,AR,ar) \
	$(foreach v,CPPFLAGS CFLAGS LDFLAGS LDLIBS,$(call for_build,$(v),))

# This file names the build whose generators run here. The first line of the
# recipe runs even under `make -n`, when there may be no generator to try.
$(BUILD)/native-build: $(GENERATORS)
	@[ ! -f $< ] || $(IS_NATIVE) || \
	    $(MAKE) BUILD=$(BUILD)/native $(NATIVE_SETTINGS) generators
	@if $(IS_NATIVE); then echo $(BUILD); else echo $(BUILD)/native; fi >$@

$(COMPLETIONS): $(BUILD)/native-build
	@mkdir -p $(@D)
	@$$(cat $<)/generators/$(@F) $(notdir $(@D)) >$@

# Installing

staged = $(call quote,$(DESTDIR)$(1))

# This calls $(1) with each file to install, its destination and its kind.
each_file = $(foreach c,$(COMMANDS), \
	$(call $(1),$(BIN)/$(c),$(bindir)/$(c),PROGRAM) \
	$(call $(1),$(BUILD)/completions/bash/$(c),$(datadir)/bash-completion/completions/$(c),DATA) \
	$(call $(1),$(BUILD)/completions/zsh/$(c),$(datadir)/zsh/site-functions/_$(c),DATA) \
	$(call $(1),$(BUILD)/completions/fish/$(c),$(datadir)/fish/vendor_completions.d/$(c).fish,DATA)) \
	$(foreach p,$(PAGES), \
	$(call $(1),man/$(p),$(mandir)/man$(subst .,,$(suffix $(p)))/$(p),DATA))

# Folders are made by mkdir, since `install -d` resets the mode of one that exists.
install_file = to=$(call staged,$(2)) && mkdir -p "$${to%/*}" && \
	$(INSTALL_$(3)) $(1) "$$to" &&
remove_file = remove $(call staged,$(2)) &&

install: all
	@umask 022 && $(call each_file,install_file) \
	    printf 'installed %s in %s\n' commands $(call staged,$(bindir)) \
	    'manual pages' $(call staged,$(mandir)) completions $(call staged,$(datadir))

install-strip: install
	$(STRIP) $(foreach c,$(COMMANDS),$(call staged,$(bindir)/$(c)))

uninstall:
	@found=false; \
	remove() { \
	    [ -e "$$1" ] || [ -L "$$1" ] || return 0; \
	    rm -f "$$1" && printf 'removed %s\n' "$$1" && found=true; \
	}; \
	$(call each_file,remove_file) if ! $$found; then \
	    printf 'found nothing to remove in %s, %s or %s\n' $(call staged,$(bindir)) \
	    $(call staged,$(mandir)) $(call staged,$(datadir)) >&2; \
	fi

# Releasing

VERSION = $(shell sed -n 's/.*define CLI_VERSION "\(.*\)"/\1/p' libcommon/cli/run.c)
RELEASE = maze-tools-$(or $(VERSION),$(error libcommon/cli/run.c does not define CLI_VERSION))
RELEASE_FILES := .ci .clang-format .gitignore CHANGELOG.md LICENSE Makefile \
	README.md cmd docs libcommon man tests

# A checkout releases its last commit, and any other tree releases its files as
# they are. The archive is moved into place only once it is whole.
dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/$(RELEASE)
ifneq ($(wildcard .git),)
	git archive --prefix=$(RELEASE)/ -o $(BUILD)/dist/$(RELEASE).tar HEAD
else
	cp -pR $(RELEASE_FILES) $(BUILD)/dist/$(RELEASE)
	cd $(BUILD)/dist && tar -cf $(RELEASE).tar $(RELEASE)
endif
	gzip -n $(BUILD)/dist/$(RELEASE).tar
	mv $(BUILD)/dist/$(RELEASE).tar.gz .
	rm -rf $(BUILD)/dist

clean:
	rm -rf $(BUILD) $(BIN)

distclean: clean
	rm -f maze-tools-*.tar.gz

gallery: all
	docs/gallery/draw '$(abspath $(BIN))' docs/gallery

include tests/tests.mk

-include $(wildcard $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
