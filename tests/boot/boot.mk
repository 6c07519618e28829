# `make test-boot`; included by packaging/install.mk.

.PHONY: test-boot

test-boot: deb deb-endgames ## install the package in a QEMU guest and try to break it; ARGS="-k NAME" picks checks
	@packaging/packages boot
	@$(SUBMAKE) -s all $(BUILD)/boot/touch-panel $(BUILD)/boot/released.deb
	@rm -rf $(BUILD)/boot/installed
	@for prefix in /usr/local /opt/games; do $(MAKE) -s install PREFIX=$$prefix \
	    DESTDIR=$(BUILD)/boot/installed >/dev/null || exit; done
	cd tests && $(PYTHON) -m unittest --verbose --failfast $(ARGS) boot.checks

$(BUILD)/boot/touch-panel: tests/boot/touch_panel.c
	@mkdir -p $(@D)
	$(CC) $(OWN_CFLAGS) $(WARNINGS) -O2 -o $@ $<

# Version 0.1.0, to upgrade from.
$(BUILD)/boot/released.deb:
	@mkdir -p $(@D)/released
	git archive 17be3a9 | tar -x -C $(@D)/released
	MAKEFLAGS= $(MAKE) -s -C $(@D)/released BUILD=build deb
	cp $(@D)/released/build/checkers-kiosk_0.1.0_*.deb $@
