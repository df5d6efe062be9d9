/* What the Java side calls. Addresses in the pack count from its first byte. */
#pragma once

#include <stdint.h>

/* Code in the 32-bit RAM runs about three times as fast as in the cartridge. */
#define FAST __attribute__((section(".fast"), target("arm")))
#define FAST_DATA __attribute__((section(".fast.data")))

#define REGISTER(offset) (*(volatile uint16_t *) (0x04000000 + (offset)))
#define WIDE_REGISTER(offset) (*(volatile uint32_t *) (0x04000000 + (offset)))

extern const uint8_t pack[];

static inline int32_t pack_byte(int32_t address) {
    return pack[address];
}

static inline int32_t pack_int(int32_t address) {
    return *(const int32_t *) (pack + address);
}

void pack_copy(int32_t address, void *target, int32_t length);

/* Sleeps until a step is due, and returns the buttons for it. */
int32_t await_step(void);

void lcd_show(void *frame, int32_t left, int32_t top, int32_t width, int32_t height);
void lcd_set_colour(int32_t index, int32_t rgb);
void lcd_jolt(int32_t pixels);

void sound_begin(void);
void sound_play(int32_t address, int32_t attenuation);
void sound_stop(void);

/* Called by the interrupt, sixty times a second. */
void sound_tick(void);

int32_t sram_read(int32_t address);
void sram_write(int32_t address, int32_t value);

/* For a fault of the engine's own: starts the cartridge again. */
_Noreturn void fail(void);
