# `make install`, `make uninstall` and `make deb`; included by the Makefile.

SHARE := $(PREFIX)/share/checkers-kiosk
LIBEXEC := $(PREFIX)/libexec/checkers-kiosk
EXAMPLE_SETTINGS := data/checkers-kiosk.conf
# Under any other prefix nothing is written outside it, and enabling the kiosk makes this file.
SETTINGS := $(if $(filter /usr /usr/local,$(PREFIX)),'$(DESTDIR)/etc/checkers-kiosk.conf')
# The man pages and the databases come from running the programs, so a build for another processor
# needs a second one for this machine.
processor_of = $(firstword $(subst -, ,$(shell $(1) -dumpmachine 2>/dev/null)))
IS_FOREIGN := $(filter-out $(call processor_of,$(CC_FOR_BUILD)),$(call processor_of,$(CC)))
NATIVE := $(BUILD)$(if $(IS_FOREIGN),/native)
fill_in = packaging/fill-in $(1) '$(PREFIX)' $(VERSION) '$(NATIVE)'

# Each is MODE:SOURCE:FOLDER. A source that ends in .in is filled in and loses that ending.
INSTALLED := \
    $(foreach file,checkers checkers-kiosk,755:$(BUILD)/$(file):$(PREFIX)/bin) \
    $(patsubst %,755:%:$(LIBEXEC),$(SYSTEM_PROGRAMS)) \
    644:$(CORE):$(PREFIX)/lib \
    644:packaging/checkers.pc.in:$(PREFIX)/lib/pkgconfig \
    $(patsubst %,644:%:$(PREFIX)/include/checkers,$(wildcard include/checkers/*.h)) \
    $(patsubst %,644:%:$(PREFIX)/include/draughts,$(wildcard include/draughts/*.h)) \
    $(patsubst %,644:%:$(SHARE)/fonts,$(wildcard fonts/*)) \
    644:$(EXAMPLE_SETTINGS):$(SHARE) \
    $(foreach page,$(wildcard docs/man/*.in), \
        644:$(page):$(PREFIX)/share/man/man$(subst .,,$(suffix $(page:.in=)))) \
    755:packaging/checkers-kiosk-setup.in:$(PREFIX)/sbin \
    $(patsubst %,755:%:$(LIBEXEC),$(wildcard packaging/*.sh) packaging/remote.in) \
    $(patsubst %,644:%:$(PREFIX)/lib/systemd/system, \
        $(wildcard systemd/*.service.in systemd/*.socket systemd/*.target systemd/*.timer)) \
    $(patsubst %,644:%:$(SHARE)/lockdown,$(wildcard systemd/lockdown/*)) \
    644:systemd/xorg.conf:$(SHARE) \
    644:systemd/72-checkers-kiosk.rules:$(PREFIX)/lib/udev/rules.d \
    644:systemd/checkers-kiosk.conf:$(PREFIX)/lib/sysusers.d \
    $(foreach file,make-cookie choose-card choose-driver end-hung-x,755:systemd/$(file):$(LIBEXEC))
OWN_FOLDERS := $(SHARE)/endgames $(SHARE)/fonts $(SHARE)/lockdown $(SHARE) $(LIBEXEC) \
    $(PREFIX)/include/checkers $(PREFIX)/include/draughts

field = $(word $(1),$(subst :, ,$(2)))
target = '$(DESTDIR)$(call field,3,$(1))/$(patsubst %.in,%,$(notdir $(call field,2,$(1))))'

define install_one
	@install -D -m $(call field,1,$(1)) $(call field,2,$(1)) $(call target,$(1))
	@$(if $(filter %.in,$(call field,2,$(1))),$(call fill_in,$(call field,2,$(1))) >$(call target,$(1)))

endef

.PHONY: install uninstall native deb deb-arm64 deb-endgames setup-packages

native:
	@$(SUBMAKE) BUILD=$(NATIVE) CC='$(CC_FOR_BUILD)' AR=ar PKG_CONFIG=pkg-config CFLAGS=-O1 \
	    CPPFLAGS= LDFLAGS= LDLIBS= all

install: all $(if $(IS_FOREIGN),native) ## install under PREFIX; this starts and enables nothing
	$(foreach entry,$(INSTALLED),$(call install_one,$(entry)))
	@for file in $(NATIVE)/endgames/*.wld; do [ ! -e "$$file" ] || \
	    install -D -m 644 -t '$(DESTDIR)$(SHARE)/endgames' "$$file" || exit; done
	@$(if $(SETTINGS),[ -e $(SETTINGS) ] || install -D -m 644 $(EXAMPLE_SETTINGS) $(SETTINGS))
	@echo "Installed under $(DESTDIR)$(PREFIX)."

uninstall: ## disable the kiosk and remove what was installed, but not changed settings
	@if [ -z '$(DESTDIR)' ] && grep -qsxF '$(PREFIX)' /var/lib/checkers-kiosk-setup/prefix; then \
	    $(PREFIX)/sbin/checkers-kiosk-setup disable; fi
	@$(if $(SETTINGS),if cmp -s $(EXAMPLE_SETTINGS) $(SETTINGS); then rm $(SETTINGS); fi)
	@rm -f $(foreach entry,$(INSTALLED),$(call target,$(entry)))
	@rm -f '$(DESTDIR)$(SHARE)'/endgames/*?m?k-?m?k.wld
	@for folder in $(OWN_FOLDERS); do rmdir '$(DESTDIR)'"$$folder" 2>/dev/null || true; done

deb: ## build the Debian package
	@packaging/packages build deb
	@packaging/build-deb '$(BUILD)' $(VERSION) game

deb-arm64: ## build it on a PC for a Raspberry Pi, in build/arm64
	@packaging/packages for-arm64
	@$(SUBMAKE) deb CC=aarch64-linux-gnu-gcc

deb-endgames: endgames ## build the optional package of the large databases
	@packaging/packages build deb
	@packaging/build-deb '$(BUILD)' $(VERSION) endgames

# What tests/packaging reads the units and the man pages with.
test: setup-packages
setup-packages:
	@packaging/packages setup

include packaging/image/image.mk
include tests/boot/boot.mk
include tests/image/image.mk
