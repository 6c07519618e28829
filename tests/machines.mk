# The product on other machines, as in docs/dev/testing.md; included by tests/tests.mk.

.PHONY: test-fresh test-clang test-arm test-arm64 test-armhf bench-arm

test-fresh: ## follow the README and install, in a minimal Debian, from a clone of the last commit
	@packaging/packages fresh
	@mkdir -p $(BUILD) && git bundle create --quiet $(BUILD)/checkers.bundle HEAD
	cd tests && $(PYTHON) -m support.debian /dev/null --variant=minbase --include=sudo,git --verbose \
	    --customize-hook='$(abspath tests/fresh/enter) "$$1" $(abspath $(BUILD)/checkers.bundle)'

test-clang: ## build with clang, warnings as errors, and run the core's tests
	@packaging/packages build test clang
	@$(SUBMAKE) -s BUILD=$(BUILD)/clang CC=clang CFLAGS='-O2 -Werror' all test-core

test-arm: test-arm64 test-armhf ## the core's tests on 64-bit and 32-bit ARM, under qemu-user

# cmocka is unpacked beside the build, so that this machine need not take on another architecture.
test-arm64: TRIPLE := aarch64-linux-gnu
test-armhf: TRIPLE := arm-linux-gnueabihf
test-arm64 test-armhf: CMOCKA = $(abspath $(BUILD)/cmocka-$(@:test-%=%))
# The cross compilers' libc has no modules for iconv, but the one that comes with cmocka has.
test-arm64 test-armhf: ICONV_MODULES = -E GCONV_PATH=$(CMOCKA)/usr/lib/$(TRIPLE)/gconv
# After `make deb-arm64` the loader would find another build of libc, and then threads hang.
test-arm64 test-armhf: OWN_LIBC = -L /usr/$(TRIPLE) -E LD_LIBRARY_PATH=/usr/$(TRIPLE)/lib
test-arm64 test-armhf:
	@packaging/packages build test fresh cross
	@mkdir -p $(BUILD)
	@test -e $(CMOCKA)/usr/include/cmocka.h || (cd tests && $(PYTHON) -m support.debian $(CMOCKA) \
	    --variant=extract --architectures=$(@:test-%=%) --include=libcmocka-dev)
	@$(SUBMAKE) -s BUILD=$(BUILD)/$(@:test-%=%) CC=$(TRIPLE)-gcc CFLAGS='-O2 -Werror' \
	    LDLIBS='$(CMOCKA)/usr/lib/$(TRIPLE)/libcmocka.so -Wl,-rpath,$(CMOCKA)/usr/lib/$(TRIPLE)' \
	    CMOCKA_LIBS= EMULATOR='qemu-$(firstword $(subst -, ,$(TRIPLE))) $(OWN_LIBC) $(ICONV_MODULES)' test-core

QEMU ?= qemu-aarch64
bench-arm: ## count the Pi's instructions for the first frame, a hint and a review; QEMU=one that takes plugins
	@$(QEMU) -h | grep -q '^-plugin' || { echo "$(QEMU) takes no plugins; give another as QEMU." >&2; exit 1; }
	@packaging/packages build test
	@$(SUBMAKE) -s all deb-arm64
	@aarch64-linux-gnu-gcc -O2 -o $(BUILD)/arm64/bare-client tests/bench/bare_client.c -lX11 -lXi
	@$(CC) -O2 -shared -fPIC -o $(BUILD)/count-instructions.so tests/bench/count_instructions.c
	@cd tests && $(PYTHON) -m bench.instructions $(QEMU)
