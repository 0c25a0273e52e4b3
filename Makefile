# `make deps demo` builds build/notch and draws the demo; `make deps test` runs the tests.
# Another build goes in a folder of its own: make BUILD=build/clang CC=clang
# Each folder adds its own rules in a .mk file.

VERSION := 0.2.0
BUILD ?= build
CFLAGS ?= -O2 -g
INSTALL_PACKAGES := sh rig/packaging/install-packages
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS))$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell nproc)
endif

# What `make deps` installs: enough for `make`, `make demo` and `make test`.
PACKAGES := gcc libc6-dev pkg-config libstb-dev libcjson-dev libspng-dev libdeflate-dev \
	libutf8proc-dev
LIBRARIES := libcjson spng libdeflate libutf8proc

.PHONY: all clean deps
.DELETE_ON_ERROR:
all:

OTHER_GOALS := $(filter-out deps,$(MAKECMDGOALS))
ifneq ($(and $(filter deps,$(MAKECMDGOALS)),$(OTHER_GOALS)),)

# The other goals run in a second make, which starts once the packages are there.
.PHONY: $(OTHER_GOALS)
deps:
	@$(MAKE) deps
	@$(MAKE) $(OTHER_GOALS)
$(OTHER_GOALS): deps
	@:

else

TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)
SYSTEM := $(if $(findstring mingw,$(TARGET))$(findstring windows,$(TARGET)),win32,posix)
EXE := $(if $(filter win32,$(SYSTEM)),.exe)
NOTCH := $(BUILD)/notch$(EXE)

# Other people's headers are system headers, so that our warnings stay off them.
package_cflags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1) 2>/dev/null))
package_libs = $(shell pkg-config --libs $(1) 2>/dev/null)
LIBRARY_CFLAGS ?= $(call package_cflags,$(LIBRARIES) stb)
LIBRARY_LIBS ?= $(call package_libs,$(LIBRARIES))
LIBRARY_CFLAGS := $(LIBRARY_CFLAGS)

# -ffp-contract=off is what makes the pixels the same everywhere, so CFLAGS cannot undo it.
EXACT := -std=gnu11 -ffp-contract=off -fno-math-errno
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	-Wno-missing-field-initializers \
	$(if $(WERROR),-Werror)
DEFINES := -I. -D_GNU_SOURCE -DNOTCH_VERSION='"$(VERSION)"' $(LIBRARY_CFLAGS)
# On x86, gcc zeroes and copies structs with `rep`, whose slow start was a tenth of recording a frame.
TUNING := $(shell $(CC) -mstringop-strategy=libcall -E - </dev/null >/dev/null 2>&1 && \
	echo -mstringop-strategy=libcall)
COMPILE = $(CC) $(DEFINES) $(CPPFLAGS) $(WARNINGS) $(TUNING) $(CFLAGS) $(EXACT) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS)
SYSTEM_LIBS := -lm $(if $(filter posix,$(SYSTEM)),-pthread)

files_in = $(sort $(foreach folder,$(1),$(wildcard $(addprefix $(folder)/,$(2) */$(2) */*/$(2) */*/*/$(2)))))
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

# A folder named posix/ or win32/ is built for that system alone.
OTHER_SYSTEM := $(filter-out $(SYSTEM),posix win32)
SOURCES := $(foreach file,$(call files_in,raster faces board platform rig,*.c), \
	$(if $(findstring /$(OTHER_SYSTEM)/,$(file)),,$(file)))
COMMANDS := $(basename $(notdir $(wildcard rig/commands/*.c)))
DEFINES += -DNOTCH_COMMANDS='$(foreach name,$(COMMANDS),EACH($(name)))'

# These may remove from SOURCES, and add to EXTRA_OBJECTS, DEFINES, SYSTEM_LIBS, PACKAGES and
# DOWNLOADS.
include $(call files_in,raster faces board platform,*.mk)

# Everything but each main(), for the program, the tests and the benchmark to link.
ARCHIVE := $(BUILD)/program.a
OBJECTS := $(call objects_of,$(filter-out %/main.c,$(SOURCES))) $(EXTRA_OBJECTS)
LIBS = $(ARCHIVE) $(LIBRARY_LIBS) $(SYSTEM_LIBS) $(LDLIBS)

all: $(NOTCH)

$(NOTCH): $(call objects_of,rig/main.c) $(ARCHIVE)
	@echo "  LINK $@"
	@$(LINK) $(filter %.o,$^) $(LIBS) -o $@

$(ARCHIVE): $(OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo "  CC   $<"
	@$(COMPILE) -c $< -o $@

$(call objects_of,rig/cli/command.c): $(wildcard rig/commands)

# An object depends on each file that its source embeds.
$(foreach pair,$(shell grep -H '^EMBED.*"' $(SOURCES) | sed 's/:.*"\(.*\)".*/:\1/'), \
	$(eval $(call objects_of,$(firstword $(subst :, ,$(pair)))): $(lastword $(subst :, ,$(pair)))))

include tests/tests.mk
include $(filter-out tests/tests.mk,$(call files_in,rig tests docs,*.mk))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

deps:
	@$(INSTALL_PACKAGES) $(PACKAGES)
	@$(if $(DOWNLOADS),$(MAKE) -s $(DOWNLOADS))

clean:
	rm -rf $(BUILD)

endif
