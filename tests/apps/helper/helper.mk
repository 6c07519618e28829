# The helper on a pretended machine; included by tests/tests.mk. No test links the real system.c.

PRETEND_HELPER := $(BUILD)/obj/tests/apps/helper/pretend_system.o \
    $(filter-out %/system.o,$(call objects,src/apps/helper)) $(HELPER_PARTS)

.PHONY: pretend-machine
pretend-machine: $(addprefix $(BUILD)/tests/apps/helper/,pretend-helper pretend-clock.so)
$(PROGRAM_TESTS): pretend-machine

$(BUILD)/tests/apps/helper/pretend-helper: $(BUILD)/obj/src/apps/helper/main.o $(PRETEND_HELPER)
$(BUILD)/tests/fuzz/helper: $(BUILD)/obj/tests/fuzz/helper.o $(PRETEND_HELPER)
$(BUILD)/tests/apps/helper/pretend-helper $(BUILD)/tests/fuzz/helper:
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/tests/apps/helper/pretend-clock.so: tests/apps/helper/pretend_clock.c
	@mkdir -p $(@D)
	$(CC) $(OWN_CFLAGS) -shared -fPIC -o $@ $< -ldl
