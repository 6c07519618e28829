# `make test-image` and `make bench-image`; included by packaging/install.mk.

.PHONY: test-image bench-image

test-image: $(IMAGE) ## start the image under QEMU and pull its plug; ARGS="-k NAME" picks checks
	@packaging/packages test-image
	@$(SUBMAKE) -s $(BUILD)/checkers $(BUILD)/boot/touch-panel
	cd tests && IMAGE=$(abspath $<) $(PYTHON) -m unittest --verbose $(ARGS) \
	    image.$(if $(filter arm64,$(ARCH)),pi,pc)_checks

bench-image: $(IMAGE) ## time the PC's image from power to first frame, beside a bare Debian
	@packaging/packages test-image
	cd tests && IMAGE=$(abspath $<) $(PYTHON) -m image.start_time
