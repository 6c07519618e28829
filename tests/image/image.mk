# `make test-image`, `make test-panels` and `make bench-image`; included by packaging/install.mk.

.PHONY: test-image test-panels bench-image

$(STEPS)/ask-helper: tests/boot/ask_helper.c \
    $(addprefix src/platform/posix/,helper_client.c helper_protocol.c log.c) | image-tools
	$(if $(filter arm64,$(ARCH)),aarch64-linux-gnu-gcc,$(CC)) $(OWN_CFLAGS) -o $@ $^

test-image: $(IMAGE) $(STEPS)/ask-helper ## start the image under QEMU and pull its plug; ARGS="-k NAME" picks checks
	@packaging/packages test-image
	@$(SUBMAKE) -s all $(BUILD)/tests/bench/ten_years $(BUILD)/boot/panel-player
	cd tests && IMAGE=$(abspath $<) ARCH=$(ARCH) KEY='$(abspath $(KEY))' $(PYTHON) -m unittest --verbose $(ARGS) \
	    image.$(if $(filter arm64,$(ARCH)),pi,pc)_checks

test-panels: $(IMAGE) ## play each kind of touch panel on the PC's image; RECORDINGS=FOLDER adds real ones
	@packaging/packages test-image
	@$(SUBMAKE) -s $(BUILD)/checkers $(BUILD)/boot/panel-player
	cd tests && IMAGE=$(abspath $<) RECORDINGS='$(RECORDINGS_PATH)' $(PYTHON) -m unittest --verbose \
	    $(ARGS) panels.checks.PanelChecks

bench-image: $(IMAGE) ## time the PC's image from power to first frame, beside a bare Debian or BASELINE=IMAGE
	@packaging/packages test-image
	cd tests && IMAGE=$(abspath $<) $(PYTHON) -m image.start_time $(abspath $(BASELINE))
