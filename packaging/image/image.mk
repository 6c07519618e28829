# `make image`; included by packaging/install.mk. Each step is a file, so a second run redoes only
# what has changed.

ARCH ?= amd64
RECIPE := packaging/image
STEPS := $(BUILD)/image/$(ARCH)
IMAGE := $(BUILD)/checkers-kiosk-$(VERSION)-$(ARCH).img.gz
UPDATE := $(IMAGE:.img.gz=.raucb)
# Outside the source and the build, so that it is neither committed nor cleaned away.
KEY ?= $(or $(XDG_DATA_HOME),$(HOME)/.local/share)/checkers-kiosk/update-key.pem
files_in = $(shell find $(1) -type f)

.PHONY: image image-tools

image: $(IMAGE) $(UPDATE) ## build a disk image and a signed update for a PC, or with ARCH=arm64 for a Raspberry Pi

image-tools:
	@$(if $(filter amd64 arm64,$(ARCH)),,$(error ARCH is "$(ARCH)", and must be amd64 or arm64))
	@[ "$$(dpkg --print-architecture)" = amd64 ] || \
	    { echo "An image is built on a PC with Debian 12 or 13." >&2; exit 1; }
	@packaging/packages image $(if $(filter arm64,$(ARCH)),image-arm64)
	@mkdir -p $(STEPS)

$(STEPS)/game.deb: Makefile $$(call files_in,data debian fonts include src systemd) \
    $(wildcard packaging/*.*) | image-tools
	@$(SUBMAKE) $(if $(filter arm64,$(ARCH)),deb-arm64,deb)
	@cp $(BUILD)$(if $(filter arm64,$(ARCH)),/arm64)/checkers-kiosk_*_$(ARCH).deb $@

$(BUILD)/image/endgames.deb: $$(call files_in,debian src/core/endgame src/training/endgame) | $(STEPS)/game.deb
	@$(SUBMAKE) deb-endgames
	@cp $(BUILD)/checkers-kiosk-endgames_*.deb $@

# Each Debian release has this library under another name, so the game's own goes along.
$(STEPS)/libunibreak.deb: $(STEPS)/game.deb
	cd $(STEPS) && apt-get -qq download \
	    "$$(dpkg-deb --field game.deb Depends | grep -o 'libunibreak[0-9]*'):$(ARCH)"
	mv $(STEPS)/libunibreak*_$(ARCH).deb $@
	@touch $@

# Rewritten only when it differs, so that a change to the game does not install Debian again.
$(STEPS)/packages: $(STEPS)/game.deb $(RECIPE)/packages.txt $(RECIPE)/list-packages
	@$(RECIPE)/list-packages $(ARCH) $< >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(STEPS)/debian.tar: $(STEPS)/packages $(RECIPE)/bootstrap $(RECIPE)/left-out.dpkg
	$(RECIPE)/bootstrap $(ARCH) $< $@

$(STEPS)/boot.tar: $(STEPS)/debian.tar $(RECIPE)/build-boot $(RECIPE)/config.txt \
    $(wildcard $(RECIPE)/*.dtso)
	$(RECIPE)/build-boot $(ARCH) $< $@

$(STEPS)/rauc: $(STEPS)/debian.tar $(RECIPE)/fetch-rauc
	$(RECIPE)/fetch-rauc $(ARCH) $@
	@touch $@

# Rewritten only when KEY names another.
$(BUILD)/image/certificate.pem: always | image-tools
	@[ -e '$(KEY)' ] || $(RECIPE)/make-key '$(KEY)'
	@openssl x509 -in '$(KEY)' -out $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

# After boot.tar, since each of the two registers the emulator and takes it away again.
$(STEPS)/root.squashfs: $(STEPS)/debian.tar $(STEPS)/game.deb $(BUILD)/image/endgames.deb \
    $(STEPS)/libunibreak.deb $(BUILD)/image/certificate.pem $(RECIPE)/build-root \
    $(if $(filter arm64,$(ARCH)),$(STEPS)/rauc) $$(call files_in,$(RECIPE)/root $(RECIPE)/units) \
    $(wildcard systemd/*.conf) | $(STEPS)/boot.tar
	$(RECIPE)/build-root $(ARCH) $< $(filter %.pem,$^) $@ $(filter %.deb,$^) \
	    $(addsuffix /*.deb,$(filter %/rauc,$^))

# The time is part of it, so that the same game on a later Debian counts as newer.
$(STEPS)/version: $(STEPS)/root.squashfs $(STEPS)/boot.tar $(RECIPE)/build-kernel
	@echo "$$(dpkg-deb --field $(STEPS)/game.deb Version)+$$(date +%s)" >$@

$(STEPS)/kernel.vfat: $(STEPS)/version
	$(RECIPE)/build-kernel $(ARCH) $(STEPS)/boot.tar "$$(cat $<)" $@

$(UPDATE): $(STEPS)/version $(STEPS)/kernel.vfat $(STEPS)/root.squashfs $(RECIPE)/build-update
	@$(RECIPE)/build-update $(ARCH) "$$(cat $<)" $(wordlist 2,3,$^) '$(KEY)' $@

$(BUILD)/image/splash.png: $(BUILD)/checkers-kiosk-splash | image-tools
	$< --png >$@

$(STEPS)/disk: $(STEPS)/boot.tar $(STEPS)/kernel.vfat $(STEPS)/root.squashfs $(BUILD)/image/splash.png \
    $(RECIPE)/build-disk $(RECIPE)/grub.cfg $(wildcard $(RECIPE)/card/*)
	$(RECIPE)/build-disk $(wordlist 1,4,$^) $@

$(IMAGE): $(STEPS)/disk $(RECIPE)/compress
	@$(RECIPE)/compress $< $@
	@echo "Its Debian packages are of $$(date -r $(STEPS)/debian.tar +%F)." \
	    "For today's, delete $(STEPS)/debian.tar."
