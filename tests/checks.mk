# `make ci` is what CI runs after `make test`, and `make test-all` is everything. This file has the
# checks that build the program in other ways.

SLOW_GOALS := test-determinism test-threads test-decoders test-svg test-scripts test-browser \
	test-schemas test-install test-upgrade test-windows-files test-windows-scripts test-desktops test-agents

in_turn = @for goal in $(1); do echo "== make $$goal"; $(2) $(MAKE) $$goal || exit; done

# Two lanes run side by side, and share no build folder. One's tests mostly wait for windows.
.PHONY: ci ci-main-build ci-other-builds test-all test-clang test-sanitized
ci: all
	@$(MAKE) -j$$(($$(nproc) + 1)) --output-sync=recurse ci-main-build ci-other-builds

ci-main-build:
	+$(call in_turn,test-library test-desktop test-windows bench-smoke lint)

ci-other-builds:
	+$(call in_turn,test-sanitized fuzz-smoke test-clang,nice)

test-all:
	+$(call in_turn,deps test ci $(SLOW_GOALS))

SANITIZE := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

test-clang: lint-packages
	@$(MAKE) BUILD=$(BUILD)/clang CC=clang CFLAGS=-O2 WERROR=1 test-goldens

# limits.sh caps the address space, which ASan cannot start under.
test-sanitized:
	@$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' \
		CLI_SCRIPTS='$(filter-out %/limits.sh,$(CLI_SCRIPTS))' test

# The same frames from every compiler, optimiser, kernel set and system; and no races among threads.

DETERMINISM := build/determinism
NATIVE_BUILDS := gcc-O2 gcc-O0 clang-O2 clang-O0

.PHONY: test-determinism determinism-packages test-threads
.PHONY: $(addprefix determinism-,$(NATIVE_BUILDS) aarch64 windows)

test-determinism: $(addprefix determinism-,$(NATIVE_BUILDS) aarch64 windows) web $(NODE_MODULES)
	@NODE=$$(command -v node) sh tests/support/isolate bash tests/determinism/compare-builds $(DETERMINISM) \
		$(foreach name,$(NATIVE_BUILDS),$(name) $(DETERMINISM)/$(name)/notch) \
		aarch64 'qemu-aarch64 $(DETERMINISM)/aarch64/notch' \
		windows 'wine build/windows/notch.exe'

determinism-packages:
	@$(INSTALL_PACKAGES) clang gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user wine wine64

$(addprefix determinism-,$(NATIVE_BUILDS)): determinism-%: determinism-packages
	+@$(MAKE) BUILD=$(DETERMINISM)/$* CC=$(firstword $(subst -, ,$*)) \
		CFLAGS=-$(lastword $(subst -, ,$*)) $(DETERMINISM)/$*/notch

determinism-aarch64: determinism-packages $(LIBRARY_SOURCES)
	+@$(call cross_make,aarch64-linux-gnu,$(DETERMINISM)/aarch64) $(DETERMINISM)/aarch64/notch

determinism-windows: determinism-packages windows

test-threads:
	+@$(MAKE) BUILD=build/threads CC=gcc CFLAGS='-O1 -g -fsanitize=thread' build/threads/notch
	@TSAN_OPTIONS=halt_on_error=1 $(RUN_SCRIPTS) build/threads/notch tests/determinism/threads.sh

# `make fuzz` runs each target for FUZZ_SECONDS of processor time, FUZZ_JOBS at a time;
# FUZZ_ONLY='state path' picks some. `make fuzz-smoke` replays tests/fuzz/findings/ and then tries a
# fixed series of inputs.

FUZZ_SECONDS ?= 600
FUZZ_JOBS ?= $(shell nproc)
FUZZ_FOLDER := build/fuzz
FUZZ_CFLAGS := -O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link \
	-fno-sanitize-recover=all -D__SANITIZE_ADDRESS__
FUZZ_CONFINED = $(shell sed -n 's/^FORBID(\(.*\))/\1/p' tests/fuzz/confine.c) file_info file_open_read

$(BUILD)/fuzzer: $(call objects_of,$(wildcard tests/fuzz/*.c)) $(ARCHIVE)
	@echo "  LINK $@"
	@$(LINK) -fsanitize=fuzzer $(FUZZ_CONFINED:%=-Wl,--wrap=%) $(filter %.o,$^) $(LIBS) -o $@

# Coverage of the loops over pixels and of the harness costs time and teaches the fuzzer nothing.
ifeq ($(BUILD),$(FUZZ_FOLDER))
$(BUILD)/obj/raster/kernels/%.o $(BUILD)/obj/tests/%.o: EXACT += -fno-sanitize=fuzzer-no-link
endif

.PHONY: fuzzer fuzz fuzz-smoke
fuzzer:
	@$(INSTALL_PACKAGES) clang libclang-rt-dev llvm procps
	@$(MAKE) BUILD=$(FUZZ_FOLDER) CC=clang CFLAGS='$(FUZZ_CFLAGS)' $(FUZZ_FOLDER)/fuzzer

run_fuzzer = FUZZ_JOBS=$(FUZZ_JOBS) FUZZ_ONLY='$(FUZZ_ONLY)' sh tests/support/isolate \
	bash tests/fuzz/run $(FUZZ_FOLDER)/fuzzer

fuzz: fuzzer
	@FUZZ_SECONDS=$(FUZZ_SECONDS) $(run_fuzzer) $(FUZZ_FOLDER)/runs

fuzz-smoke: fuzzer
	@rm -rf $(FUZZ_FOLDER)/smoke
	@$(run_fuzzer) $(FUZZ_FOLDER)/smoke -seed=1 -runs=1000
