# `make install` and `make uninstall` honour PREFIX, DESTDIR and LIBDIR, within PREFIX.
# `make dist` leaves a source tarball, a .deb and a Windows zip in build/dist.
# `make schemas` rewrites docs/schemas and docs/design-keys.md.

PREFIX ?= /usr/local
LIBDIR ?= lib
PACKAGING := $(BUILD)/packaging
DESCRIBE := $(BUILD)/describe$(EXE)
ICON_SIZES := 16 24 32 48 64 128 256
ICONS := $(ICON_SIZES:%=$(PACKAGING)/icon-%.png)
WINDOWS_ICON := build/packaging/notch.ico
FORMATS := state scenario design round golden-case settings
MANUAL := $(wildcard README.md CHANGELOG.md) $(call files_in,docs,*.md) \
	$(foreach kind,json png gif c html,$(call files_in,docs,*.$(kind)))
SAMPLES := $(wildcard fixtures/*.json fixtures/scenarios/*.json) $(call files_in,designs,*.json)

$(DESCRIBE): $(call objects_of,rig/packaging/describe/main.c) $(ARCHIVE)
	@echo "  LINK $@"
	@$(LINK) $< $(LIBS) -o $@

$(PACKAGING)/notch.1: TOPIC := manual
$(PACKAGING)/notch.bash: TOPIC := completion
$(PACKAGING)/notch.1 $(PACKAGING)/notch.bash: $(DESCRIBE)
	@mkdir -p $(@D)
	@$(DESCRIBE) $(TOPIC) >$@

$(PACKAGING)/icon-%.png: rig/packaging/icon.json $(NOTCH)
	@$(NOTCH) shot $< --mute blink,wander,breathe --scale $$(($* * 10000 / 128))e-4 -o $@

.PHONY: schemas install uninstall dist dist-source dist-deb dist-windows
schemas: $(DESCRIBE)
	@mkdir -p docs/schemas
	@for format in $(FORMATS); do $(DESCRIBE) $$format >docs/schemas/$$format.schema.json || exit; done
	@$(DESCRIBE) design-keys >docs/design-keys.md

# The paths reach the script through the environment, so that they may hold any character.
install_script = VERSION=$(VERSION) SONAME=$(SONAME) LIBDIR=$(LIBDIR) \
	ICON_SIZES='$(ICON_SIZES)' MANUAL='$(MANUAL)' SAMPLES='$(SAMPLES)' \
	sh rig/packaging/install $(BUILD)
install uninstall: export PREFIX := $(PREFIX)
install: all
install uninstall:
	@$(install_script) $@

ifeq ($(SYSTEM),win32)
$(RESOURCES): $(wildcard $(WINDOWS_ICON))
else
# So that `sudo make install` after `make` leaves nothing of root's in the build.
all: $(PACKAGING)/notch.1 $(PACKAGING)/notch.bash $(ICONS)
windows: $(WINDOWS_ICON)
$(WINDOWS_ICON): $(ICONS)
	@$(INSTALL_PACKAGES) icoutils
	@mkdir -p $(@D)
	@icotool -c -o $@ $(filter-out %-128.png %-256.png,$^) -r $(filter %-256.png,$^)
endif

DIST := build/dist
RELEASE := notch-$(VERSION)
dist: dist-source dist-deb dist-windows

# Of the last commit, with the modules for those who cannot build them.
dist-source: $(WEB)/notch.wasm $(WEB)/studio.wasm
	@mkdir -p $(DIST)
	@git archive --prefix=$(RELEASE)/ $(addprefix --add-file=,$^) \
		-o $(DIST)/$(RELEASE).tar.gz HEAD
	@echo "  PACK $(DIST)/$(RELEASE).tar.gz"

DEB = $(DIST)/notch_$(VERSION)_$(shell dpkg --print-architecture).deb
dist-deb: LIBDIR = lib/$(shell dpkg-architecture -q DEB_HOST_MULTIARCH)
dist-deb: all
	@$(INSTALL_PACKAGES) dpkg-dev
	@rm -rf $(PACKAGING)/deb && mkdir -p $(DIST)
	@DESTDIR=$(PACKAGING)/deb PREFIX=/usr $(install_script) install
	@BUILD=$(BUILD) sh rig/packaging/debian/pack $(PACKAGING)/deb $(VERSION) $(DEB)
	@echo "  PACK $(DEB)"

ZIP := $(DIST)/$(RELEASE)-windows-x86_64.zip
ZIPPED := $(PACKAGING)/zip/$(RELEASE)
dist-windows: windows
	@$(INSTALL_PACKAGES) zip
	@rm -rf $(ZIPPED) $(ZIP) && mkdir -p $(ZIPPED) $(DIST)
	@cp build/windows/notch.exe build/windows/notchw.exe $(ZIPPED)
	@mkdir $(ZIPPED)/library
	@cp board/notch.h $(addprefix build/windows/lib/,notch.dll libnotch.dll.a) \
		$(addprefix $(WEB)/notch.,wasm js d.ts) $(ZIPPED)/library
	@cp --parents $(MANUAL) $(SAMPLES) $(ZIPPED)
	@cp LICENSE $(ZIPPED)/LICENSE.txt
	@sh rig/packaging/notices windows $(SOURCE_FOLDER) >$(ZIPPED)/THIRD-PARTY-NOTICES.txt
	@cd $(dir $(ZIPPED)) && zip -qrX9 $(abspath $(ZIP)) $(RELEASE)
	@echo "  PACK $(ZIP)"
