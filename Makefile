# `make help` lists the targets. CC, CFLAGS, CPPFLAGS, LDFLAGS, PREFIX and DESTDIR are honoured.

PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
CC_FOR_BUILD ?= cc
PKG_CONFIG ?= pkg-config
BUILD ?= build
JOBS = $(if $(findstring -j,$(MAKEFLAGS)),,-j$(shell nproc))
SUBMAKE = +$(MAKE) --no-print-directory $(JOBS)
VERSION := $(shell sed -n 's/.*CHECKERS_VERSION "\(.*\)"/\1/p' include/checkers/checkers.h)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
            -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
OWN_CFLAGS := -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 -Iinclude -Isrc \
              -pthread -fno-math-errno -ffunction-sections

# Asked for only when used, because `make run` may first have to install them.
X_PACKAGES := x11 xext xft xi xrandr xrender xfixes xpresent fontconfig freetype2 harfbuzz fribidi \
    libunibreak inih libqrencode libpng sqlite3 libcrypt zlib
X_CFLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(X_PACKAGES)))
X_LIBS = $(shell $(PKG_CONFIG) --libs $(X_PACKAGES))

sources = $(sort $(shell find $(1) -name '*.c'))
# On x86-64 each *_tuned.c is built a second time, for the processors that have more instructions.
ON_X86_64 := $(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %/main.c,$(call sources,$(1)))) \
    $(if $(ON_X86_64),$(patsubst %.c,$(BUILD)/obj/%_avx2.o,$(filter %_tuned.c,$(call sources,$(1)))))

CORE := $(BUILD)/libcheckers.a
# The library takes only the files of base whose names for the linker all begin with checkers_.
BASE_IN_CORE := $(patsubst %,$(BUILD)/obj/src/base/%.o,binary_format error random)
# An archive for each folder of src, in link order: each may use only those after it.
parts = $(patsubst %,$(BUILD)/obj/src/%.a,$(1)) $(CORE) $(BUILD)/obj/src/base.a
KIOSK_FOLDERS := apps/kiosk platform/x11 platform/text ui records images platform/sound \
    platform/files platform/posix scene jobs audio settings i18n
CLI_PARTS := $(call parts,apps/cli training platform/files platform/posix)
KIOSK_PARTS := $(call parts,$(KIOSK_FOLDERS))
HELPER_PARTS := $(call parts,platform/files platform/posix)
TEST_PARTS := $(call parts,apps/cli training $(KIOSK_FOLDERS))

.PHONY: all help run endgames calibration puzzles clean
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

# What only the table's system runs.
SYSTEM_PROGRAMS := $(addprefix $(BUILD)/checkers-kiosk-,helper disk-watch splash decode)

all: $(BUILD)/checkers $(BUILD)/checkers-kiosk $(SYSTEM_PROGRAMS) $(CORE) $(BUILD)/endgames/small ## build the programs, the library and the small endgame databases

# A program built for another kind of machine cannot run here, and Master can do without.
$(BUILD)/endgames/small: $(BUILD)/checkers
	@mkdir -p $(@D)
	@if $< --version >/dev/null 2>&1; then $< endgame build --pieces 4 --quiet --folder $(@D); \
	    else echo "$< cannot run here, so no endgame databases are built." >&2; fi
	@touch $@

endgames: ## build the large English databases, and those of the other rule sets; it resumes
	@$(SUBMAKE) -s $(BUILD)/checkers
	for name in $(basename $(notdir $(wildcard data/calibration/*.txt))); do \
	    $(BUILD)/checkers endgame build --variant $$name --folder $(BUILD)/endgames || exit; done

calibration: ## derive the scores' scale, the rungs and the adaptive opponent from the weights; it resumes
	@$(SUBMAKE) -s all
	$(BUILD)/checkers calibrate $(BUILD)/calibration
	cp $(BUILD)/calibration/*.txt data/calibration

puzzles: ## mine and prove every rule set's puzzles; it goes on with those that are not done
	@$(SUBMAKE) -s $(BUILD)/checkers
	$(SUBMAKE) $(patsubst data/%,$(BUILD)/%,$(wildcard data/puzzles/*.txt))
	mv $(BUILD)/puzzles/*.txt data/puzzles

$(BUILD)/puzzles/%.txt:
	@mkdir -p $(@D)
	$(BUILD)/checkers mine --data --each $(if $(filter english,$*),1000,200) --variant $* >$@.part
	@mv $@.part $@

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/make \1\t\2/p' $(MAKEFILE_LIST:%.d=) | expand -t 20

run: ## install missing packages, build and play; ARGS="--play hard" passes flags
	@packaging/packages build
	@$(SUBMAKE) -s all
	@packaging/run $(BUILD) $(ARGS)

clean: ## remove all that was built
	rm -rf $(BUILD)

$(BUILD)/checkers: $(BUILD)/obj/src/apps/cli/main.o $(CLI_PARTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -pthread -lm $(LDLIBS)

# Packed relocations take less memory. Debian 12's linker packs them only for x86.
PACKED := -Wl,-z,pack-relative-relocs
# Using a page brings in the 64 KiB around it. So what a game needs only a part of is linked apart:
# the code for each processor and rule set, and the data for each language and rule set.
SPARSE := $(filter %_tuned.o %_avx2.o,$(call objects,src/scene src/core)) \
    $(patsubst %,$(BUILD)/obj/$(BUILD)/%.o,embedded_data languages)
$(BUILD)/checkers-kiosk: $(SPARSE) $(BUILD)/obj/src/apps/kiosk/main.o $(KIOSK_PARTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $(if $(ON_X86_64),$(PACKED)) -Wl,--gc-sections -o $@ $^ $(X_LIBS) \
	    -pthread -ldl -lm $(LDLIBS)

$(BUILD)/checkers-kiosk-helper: $(BUILD)/obj/src/apps/helper/main.o $(call objects,src/apps/helper) \
    $(HELPER_PARTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/checkers-kiosk-disk-watch: $(BUILD)/obj/src/apps/disk_watch/main.o $(call parts,platform/posix)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -pthread $(LDLIBS)

$(BUILD)/checkers-kiosk-decode: $(BUILD)/obj/src/apps/decode/main.o $(HELPER_PARTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/obj/src/apps/splash/main.o: PART_CFLAGS = $(X_CFLAGS)
$(BUILD)/checkers-kiosk-splash: $(BUILD)/obj/src/apps/splash/main.o \
    $(call parts,apps/splash platform/posix scene)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(shell $(PKG_CONFIG) --libs libpng) -lm $(LDLIBS)

$(CORE): $(call objects,src/core) $(BASE_IN_CORE) $(BUILD)/obj/$(BUILD)/embedded_data.o
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/obj/src/%.a: $$(call objects,src/$$*)
	rm -f $@ && $(AR) rcs $@ $^

COMPILE = $(CC) $(OWN_CFLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(PART_CFLAGS) $(SIZE_CFLAGS) \
    -MMD -MP -c -o $@ $<
$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/obj/%_avx2.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -DTUNED_FOR_AVX2 -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt -mfma

# Their loops need the vectoriser, which -O2 leaves almost idle.
HOT_CFLAGS = $(if $(filter -O2,$(CFLAGS)),-O3) -fno-trapping-math -ffp-contract=fast
$(BUILD)/obj/%_tuned.o: PART_CFLAGS = $(HOT_CFLAGS)
$(BUILD)/obj/%_tuned_avx2.o: PART_CFLAGS = $(HOT_CFLAGS)
$(BUILD)/obj/src/training/learning/train.o: PART_CFLAGS = $(HOT_CFLAGS)

# These are much code that runs briefly, and all of it counts towards the game's memory.
$(call objects,src/ui src/records src/settings src/apps/kiosk): SIZE_CFLAGS = $(if $(filter -O2,$(CFLAGS)),-Os)

# data/FOLDER/NAME.* becomes DRAUGHTS_FOLDER_NAME.
RULE_SET_DATA := $(sort $(wildcard data/weights/*.weights data/puzzles/*.txt data/calibration/*.txt))
data_name = $(shell echo $(basename $(1:data/%=draughts/%)) | tr a-z/ A-Z_)
$(BUILD)/embedded_data.c: packaging/tools/embed data/master.weights data/book.txt $(RULE_SET_DATA)
	@mkdir -p $(@D)
	$< base/embedded_data.h CHECKERS_WEIGHTS data/master.weights CHECKERS_BOOK data/book.txt \
	    $(foreach file,$(RULE_SET_DATA),$(call data_name,$(file)) $(file)) >$@

$(BUILD)/obj/src/records.a: $(BUILD)/obj/$(BUILD)/schema.o
$(BUILD)/schema.c: packaging/tools/embed src/records/schema.sql
	@mkdir -p $(@D)
	sed 's/ *--.*//; s/^ *//; /^$$/d' src/records/schema.sql >$(BUILD)/schema.sql
	$< base/embedded_data.h RECORDS_SCHEMA $(BUILD)/schema.sql >$@

$(BUILD)/obj/src/ui.a: $(BUILD)/obj/$(BUILD)/lessons.o
$(BUILD)/lessons.c: packaging/tools/embed data/lessons.txt
	@mkdir -p $(@D)
	$< base/embedded_data.h LESSON_POSITIONS data/lessons.txt >$@

X_OBJECTS := $(call objects,src/platform/x11 src/platform/text src/images src/records \
    src/apps/kiosk) $(BUILD)/obj/src/settings/pin.o
$(X_OBJECTS): PART_CFLAGS = $(X_CFLAGS)
$(X_OBJECTS): | x-libraries

# The translations are compiled in, by a tool that runs on the building machine.
$(BUILD)/obj/src/i18n.a: $(BUILD)/obj/$(BUILD)/languages.o
$(BUILD)/obj/$(BUILD)/languages.o: PART_CFLAGS = -Wno-overlength-strings
$(BUILD)/languages.c: $(BUILD)/compile-po $(sort $(wildcard data/po/*.po)) data/po
	$(filter-out data/po,$^) >$@
$(BUILD)/compile-po: packaging/tools/compile_po.c
	@mkdir -p $(@D)
	$(CC_FOR_BUILD) $(OWN_CFLAGS) $(WARNINGS) -o $@ $<

.PHONY: x-libraries always
x-libraries:
	@$(PKG_CONFIG) --exists $(X_PACKAGES) libjpeg || { echo "Some development files are missing" \
	    "($(X_PACKAGES) libjpeg). 'make run' installs them." >&2; exit 1; }

# Rewritten only when the compiler or its flags change, so that then all is rebuilt.
$(BUILD)/flags: export FLAGS := $(CC) $(OWN_CFLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
# The speaker is built without sound while ALSA's headers are missing, and again once they come.
$(BUILD)/alsa: export FLAGS = $(shell $(PKG_CONFIG) --modversion alsa 2>/dev/null)
$(BUILD)/obj/src/platform/sound/speaker.o: $(BUILD)/alsa
$(BUILD)/flags $(BUILD)/alsa: always
	@mkdir -p $(@D)
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" >$@

include packaging/install.mk
include tests/tests.mk

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
