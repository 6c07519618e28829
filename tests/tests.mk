# The test, lint and benchmark targets; included by the Makefile.

# A report needs only the line numbers, and -g1 compiles faster.
SANITIZE := -O1 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(shell find tests -name 'test_*.c')))
PROGRAM_TESTS := $(patsubst %.py,$(BUILD)/%.py.passed,$(sort $(shell find tests -name 'test_*.py')))
SUPPORT := $(BUILD)/obj/tests/libsupport.a
CMOCKA_LIBS := -lcmocka
PYTHON := PYTHONDONTWRITEBYTECODE=1 BUILD=$(abspath $(BUILD)) python3
RECORDINGS_PATH = $(if $(RECORDINGS),$(shell realpath -m '$(RECORDINGS)'))
# These start first, so that neither runs alone at the end.
SLOWEST_TESTS := $(addprefix $(BUILD)/tests/,ui/test_layout core/search/test_endgame_moves)
# The screen tests mostly wait, so there are more jobs than cores.
TEST_JOBS = $(if $(JOBS),-j$(shell echo $$((3 * $$(nproc)))))

.PHONY: test test-unit test-core test-sanitized test-programs lint format bench bench-opponents reasons \
    measurements translations fonts screenshots pictures

test: ## install what the tests need, and run them
	@packaging/packages build test
	@$(SUBMAKE) -s all
	@BUILD=$(BUILD) tests/check-layers
	+@$(MAKE) --no-print-directory $(TEST_JOBS) -s $(SLOWEST_TESTS:=.passed) test-programs test-unit

test-unit: $(SLOWEST_TESTS:=.passed) $(UNIT_TESTS:=.passed) ## only the cmocka tests

test-core: $(addsuffix .passed,$(filter $(BUILD)/tests/core/%,$(UNIT_TESTS)))

# The plain run lays out every monitor. This one looks for other faults, on the smallest and the largest.
test-sanitized: export MONITOR_STEP ?= 9
test-sanitized: ## the cmocka tests again, under ASan and UBSan
	@packaging/packages build test
	@$(SUBMAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' test-unit

test-programs: $(PROGRAM_TESTS) ## the built programs, on a real X server with real touches

# Never made, so always run. The output is kept whole when tests run side by side.
$(UNIT_TESTS:=.passed): %.passed: %
	@$(EMULATOR) $< >$<.log 2>&1 || { cat $<.log; exit 1; }
	@echo "$<" && tail -n 1 $<.log

$(PROGRAM_TESTS): $(BUILD)/tests/%.py.passed: all $(BUILD)/texts.pot $(BUILD)/tests/screen/show_tour
	@mkdir -p $(@D)
	@(cd tests && $(PYTHON) -m unittest $(subst /,.,$*)) >$(@:.passed=.log) 2>&1 || \
	    { cat $(@:.passed=.log); exit 1; }
	@echo "tests/$*.py:" $$(tail -n 3 $(@:.passed=.log))

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(SUPPORT) $(TEST_PARTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CMOCKA_LIBS) $(X_LIBS) -pthread -ldl -lm $(LDLIBS)

# This test stands in for a slow check of the databases.
$(BUILD)/tests/platform/posix/test_engine_worker: \
    CMOCKA_LIBS += -Wl,--wrap=draughts_endgames_open

# The core's tests need no X.
$(BUILD)/tests/core/%: $(BUILD)/obj/tests/core/%.o \
    $(patsubst %,$(BUILD)/obj/tests/support/%.o,databases naive_rules positions second_opinion) \
    $(call parts,training platform/files platform/posix)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CMOCKA_LIBS) -pthread -lm $(LDLIBS)

$(SUPPORT): $(call objects,tests/support)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/obj/tests/%.o: WARNINGS := -Wall -Wextra
$(BUILD)/obj/tests/%.o: PART_CFLAGS = -Itests $(X_CFLAGS)

C_FILES = $(sort $(shell find include packaging src tests -name '*.[ch]'))
SCRIPTS = $(shell find .ci debian packaging src tests systemd -type f -exec \
    awk 'FNR == 1 && $$0 == "\043!/bin/sh" { print FILENAME }' {} +)

lint: ## formatting, clang-tidy, shellcheck, flake8, and warnings as errors
	@packaging/packages build test lint
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck --external-sources $(SCRIPTS)
	flake8 tests
	@$(SUBMAKE) -s BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' all
	@echo clang-tidy
	@printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P $$(nproc) -I {} \
	    clang-tidy --quiet {} -- $(OWN_CFLAGS) -Itests $(X_CFLAGS) -fno-caret-diagnostics

$(BUILD)/texts.pot: $(sort $(shell find src/ui -name '*.[ch]')) src/settings/settings_table.c \
    src/i18n/language.c
	@mkdir -p $(@D)
	xgettext --from-code=UTF-8 --no-location --keyword=tr:2 --keyword=translate:2 \
	    --keyword=translate_plural:2,3 --keyword=TRANSLATABLE --output=$@ $^

translations: $(BUILD)/texts.pot ## bring the .po files up to date with the texts in the source
	for po in data/po/*.po; do msgmerge --quiet --update --backup=none $$po $<; done

fonts: ## cut the Noto fonts in fonts/ again, as a change to the Chinese texts needs
	@packaging/packages fonts
	packaging/tools/cut-fonts

screenshots: ## render every screen into build/screenshots; ARGS="1280x720 language=de" for one set
	@packaging/packages build test
	@$(SUBMAKE) -s $(BUILD)/tests/screen/show_tour
	@cd tests && $(PYTHON) -m screen.screenshots $(ARGS)

pictures: ## render the manual's pictures into docs/pictures
	@packaging/packages build test pictures
	@$(SUBMAKE) -s $(BUILD)/tests/screen/show_tour
	@cd tests && $(PYTHON) -m manual.pictures

format: ## rewrite the C files in the project's style
	clang-format -i $(C_FILES)

bench: ## measure the levels, the faces, pairing, the game beside a bare Xlib client, the records and the library
	@packaging/packages build test
	@$(SUBMAKE) -s all $(BUILD)/tests/bench/levels $(BUILD)/tests/bench/faces $(BUILD)/bare-client \
	    $(BUILD)/tests/bench/ten_years $(BUILD)/tests/bench/pairing $(BUILD)/tests/bench/library \
	    pretend-machine
	@$(MAKE) --no-print-directory measurements | tee $(BUILD)/bench.txt
	@cd tests && $(PYTHON) -m bench.budgets $(abspath $(BUILD))/bench.txt

measurements:
	@$(BUILD)/tests/bench/levels
	@$(BUILD)/tests/bench/faces
	@$(BUILD)/tests/bench/pairing
	@cd tests && $(PYTHON) -m bench.screen
	@cd tests && $(PYTHON) -m bench.coach
	@cd tests && BASELINE=$(abspath $(BASELINE)) $(PYTHON) -m bench.stores
	@cd tests && $(PYTHON) -m bench.library

bench-opponents: ## repeat the figures of docs/dev/opponents.md; ARGS=adaptive for one part
	@packaging/packages build test
	@$(SUBMAKE) -s all $(BUILD)/tests/bench/opponents
	@cd $(BUILD) && tests/bench/opponents $(ARGS)

reasons: ## hold the hints and reviews of whole games to a second opinion, and print each reason's share
	@packaging/packages build test
	@$(SUBMAKE) -s $(BUILD)/tests/core/coach/test_reasons
	@REASON_POSITIONS=1200 $(BUILD)/tests/core/coach/test_reasons

$(BUILD)/bare-client: tests/bench/bare_client.c
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $< -lX11 -lXi

include tests/apps/helper/helper.mk
include tests/abuse.mk
include tests/machines.mk
