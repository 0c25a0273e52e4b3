# What we make, as other programs take it: decoders, renderers, browsers, installers and agents.

GIF_FIDELITY := $(BUILD)/gif-fidelity
$(GIF_FIDELITY): $(call objects_of,tests/image/gif_fidelity.c) $(ARCHIVE)
	@echo "  LINK $@"
	@$(LINK) $< $(LIBS) -o $@

# Real recordings, read back by ffmpeg and Pillow.
.PHONY: test-decoders
test-decoders: $(NOTCH) $(GIF_FIDELITY)
	@$(INSTALL_PACKAGES) ffmpeg jq pngcheck python3-pil
	@GIF_FIDELITY=$(abspath $(GIF_FIDELITY)) $(RUN_SCRIPTS) $(NOTCH) tests/image/decoders.sh

# Debian has no resvg. RESVG names a copy; without one, micromamba installs conda-forge's.
export RESVG ?= $(abspath $(BUILD))/resvg/bin/resvg
$(abspath $(BUILD))/resvg/bin/resvg:
	micromamba create -q -y -p $(abspath $(BUILD))/resvg -c conda-forge resvg

.PHONY: test-svg
test-svg: $(NOTCH) $(RESVG)
	@$(INSTALL_PACKAGES) jq librsvg2-bin python3-pil
	@$(RUN_SCRIPTS) $(NOTCH) tests/image/svg.sh

# `make test-scripts` holds text to Pango's, and leaves the two side by side in build/scripts.png.
SCRIPTS_PACKAGES := pango1.0-tools fontconfig fonts-inter fonts-noto-cjk python3-fonttools \
	python3-numpy python3-pil

.PHONY: test-scripts test-windows-scripts
test-scripts: $(NOTCH)
	@$(INSTALL_PACKAGES) $(SCRIPTS_PACKAGES)
	@SHEET=$(abspath $(BUILD)/scripts.png) $(RUN_SCRIPTS) $(NOTCH) tests/text/scripts.sh tests/text/locales.sh

test-windows-scripts: windows
	@$(INSTALL_PACKAGES) $(SCRIPTS_PACKAGES) wine wine64
	@SHEET=$(abspath build/windows/scripts.png) $(UNDER_WINE) tests/text/scripts.sh

# Every tests/browser/*.test.js opens pages that the program wrote, in headless Chromium and Firefox.
# BROWSERS=firefox picks one, and BROWSER_TESTS=FILE one file.
BROWSER_TESTS ?= $(wildcard tests/browser/*.test.js)

.PHONY: test-browser
test-browser: $(NOTCH) web $(NODE_MODULES)
	@$(INSTALL_PACKAGES) chromium firefox-esr imagemagick
	@for file in $(BROWSER_TESTS); do \
		NOTCH=$(abspath $(NOTCH)) sh tests/support/isolate "$$(command -v node)" \
			--test --test-reporter=spec $$file || exit; \
	done

# The installed program, the packages, the schemas, and the README's commands on a bare system.
.PHONY: test-install test-schemas test-windows-files test-fresh test-library
test-install: dist
	@$(INSTALL_PACKAGES) git unzip wine wine64 mandoc desktop-file-utils imagemagick libxml2-utils
	@DIST=$(abspath $(DIST)) VERSION=$(VERSION) BUILD=$(BUILD) \
		$(RUN_SCRIPTS) $(NOTCH) tests/packaging/install.sh

test-library: all $(NODE_MODULES)
	@$(INSTALL_PACKAGES) g++ libsdl2-dev xvfb xdotool imagemagick
	@NODE=$$(command -v node) VERSION=$(VERSION) BUILD=$(BUILD) \
		$(RUN_SCRIPTS) $(NOTCH) tests/packaging/library.sh

test-schemas: $(NOTCH) $(DESCRIBE)
	@$(INSTALL_PACKAGES) python3-jsonschema
	@DESCRIBE=$(abspath $(DESCRIBE)) FORMATS='$(FORMATS)' \
		$(RUN_SCRIPTS) $(NOTCH) tests/packaging/schemas.sh

test-windows-files: windows
	@$(INSTALL_PACKAGES) wine wine64
	@$(UNDER_WINE) tests/cli/real_files.sh tests/feed/windows.sh

# It needs root, and tests the last commit.
test-fresh:
	@$(INSTALL_PACKAGES) debootstrap git
	@sh tests/packaging/fresh

# The real clients against a mock model. It takes about 15 minutes and 2.5 GB, so CI leaves it out.
# ONLY=PATTERN picks situations. `make record-agents` also rewrites their quick fixtures.
AGENTS_DIR ?= $(BUILD)/agents
AGENTS_NODE := $(AGENTS_DIR)/node/bin/node

.PHONY: test-agents record-agents
test-agents: $(NOTCH)
	@$(INSTALL_PACKAGES) bubblewrap debootstrap
	@sh tests/agents/install $(AGENTS_DIR)
	@$(AGENTS_NODE) tests/agents/main.js $(NOTCH) $(AGENTS_DIR)

record-agents:
	@rm -rf $(AGENTS_DIR)/runs
	@RECORD=1 $(MAKE) test-agents
	@$(AGENTS_NODE) tests/agents/cut.js $(AGENTS_DIR)/runs fixtures/feed/runs

# Release 0.1.0, built from the history, makes files for this one to open.
OLD_TREE := $(abspath $(BUILD))/release
$(OLD_TREE)/build/notch:
	@mkdir -p $(OLD_TREE)
	git archive 4478076 | tar -x -C $(OLD_TREE)
	+@$(MAKE) -s -C $(OLD_TREE) BUILD=build WERROR= >/dev/null

.PHONY: test-upgrade
test-upgrade: $(NOTCH) $(OLD_TREE)/build/notch
	@$(INSTALL_PACKAGES) jq xvfb xauth
	@OLD_TREE=$(OLD_TREE) $(RUN_SCRIPTS) $(NOTCH) tests/packaging/upgrade.sh
