# The real window on displays that the tests start: `make test-desktop` on Xvfb and headless sway,
# `make test-windows` under Wine, and `make test-desktops` on real desktops, or on those that
# DESKTOPS names. ONLY=PATTERN picks tests by name.

TOOLS := $(BUILD)/tools
X11_TEST_PACKAGES := xvfb xcompmgr xdotool x11-utils x11-xserver-utils imagemagick
WAYLAND_TEST_PACKAGES := sway swaybg grim
WINE_TEST_PACKAGES := wine wine64 fonts-wine
VIRTUAL_POINTER := $(BUILD)/generated/protocols/wlr-virtual-pointer-unstable-v1

$(TOOLS)/stand_in_host$(EXE) $(TOOLS)/meter$(EXE): TOOL_LIBS = $(LIBS) $(if $(EXE),-lws2_32)
$(TOOLS)/stand_in_host$(EXE) $(TOOLS)/meter$(EXE): $(ARCHIVE)
$(TOOLS)/backdrop: TOOL_LIBS = -lX11
$(TOOLS)/virtual_pointer: TOOL_LIBS = -lwayland-client
$(TOOLS)/virtual_pointer: $(VIRTUAL_POINTER).o
$(call objects_of,tests/desktop/tools/virtual_pointer.c) generated: $(VIRTUAL_POINTER).h

TOOL_PROGRAMS := $(addprefix $(TOOLS)/,stand_in_host$(EXE) meter$(EXE) backdrop virtual_pointer)
$(filter %$(EXE),$(TOOL_PROGRAMS)): $(TOOLS)/%$(EXE): $(BUILD)/obj/tests/desktop/tools/%.o
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) $(filter %.o,$^) $(TOOL_LIBS) -o $@

$(TOOLS)/stand_in_windows.exe: $(call objects_of,tests/desktop/tools/win32/stand_in_windows.c)
	@mkdir -p $(@D)
	@$(LINK) $< -o $@

# $(call on_desktop,SYSTEM,SCRIPTS) runs those of tests/desktop/*.sh there.
on_desktop = echo "$(1):" && DESKTOP=$(1) TOOLS=$(abspath $(TOOLS)) $(RUN_SCRIPTS) $(NOTCH) $(2:%=tests/desktop/%.sh)

.PHONY: test-desktop test-desktops test-windows
test-desktop: $(NOTCH) $(TOOL_PROGRAMS)
	@$(INSTALL_PACKAGES) $(X11_TEST_PACKAGES) $(WAYLAND_TEST_PACKAGES) openbox wmctrl xterm \
		foot wtype tmux
	@$(call on_desktop,x11,every x11 feed menu)
	@$(call on_desktop,wayland,every wayland menu)

DESKTOPS := gnome-wayland gnome-x11 xfce kwin i3
SCRIPTS_gnome-wayland := panel gnome-wayland
SCRIPTS_gnome-x11 := panel edge
SCRIPTS_xfce := panel edge xfce
SCRIPTS_i3 := panel edge i3

test-desktops: $(NOTCH) $(TOOL_PROGRAMS)
	@$(INSTALL_PACKAGES) $(X11_TEST_PACKAGES) libgl1-mesa-dri dbus-x11 wmctrl gnome-shell xwayland \
		xfwm4 xfce4-panel xfce4-settings kwin-x11 i3-wm i3lock picom gnome-terminal xfce4-terminal \
		xterm foot tmux libglib2.0-bin
	@$(foreach name,$(DESKTOPS),$(call on_desktop,$(name),real open $(SCRIPTS_$(name))) && ) true

test-windows: $(NOTCH) $(TOOLS)/backdrop windows
	@$(INSTALL_PACKAGES) $(X11_TEST_PACKAGES) $(WINE_TEST_PACKAGES)
	+@$(call cross_make,x86_64-w64-mingw32,build/windows) \
		$(addprefix build/windows/tools/,stand_in_host.exe stand_in_windows.exe meter.exe)
	@$(call on_desktop,wine,every wine feed)
