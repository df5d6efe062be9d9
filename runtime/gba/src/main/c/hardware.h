/* What the Java side calls, and what the C files share. Addresses in the pack count from its first byte. */
#pragma once

#include <stdint.h>

/* Code in the 32-bit RAM runs about three times as fast as in the cartridge. */
#define FAST __attribute__((section(".fast"), target("arm")))
#define FAST_DATA __attribute__((section(".fast.data")))

#define REGISTER(offset) (*(volatile uint16_t *) (0x04000000 + (offset)))
#define WIDE_REGISTER(offset) (*(volatile uint32_t *) (0x04000000 + (offset)))

#define DISPLAY_CONTROL REGISTER(0x000)
#define VIDEO_MEMORY ((uint8_t *) 0x06000000)

/* Calls of the BIOS that wait for an interrupt. Halt rests the processor, and Stop every clock. */
#define HALT() __asm__ volatile("swi 2" ::: "r0", "r1", "r2", "r3", "memory")
#define STOP() __asm__ volatile("swi 3" ::: "r0", "r1", "r2", "r3", "memory")

enum {
    STEP_SLOTS = 8,

    /* The pack's transparent pixel. A sprite's is 0, so its pixels and its palette are the pack's, xor this. */
    TRANSPARENT = 0x10,
};

/* The emulator's harness finds this at the start of the fast RAM. */
extern volatile struct probe {
    int32_t room;
    int32_t free_bytes;
    uint8_t *stack_limit;
    int32_t flip_wanted;

    /* The sprite's attributes for where the last step left the pointer. */
    uint32_t pointer_place, pointer_tile;

    /* A ring of the buttons for the steps that are due. */
    uint32_t first_step, buttons[STEP_SLOTS];
} probe;

/* Copies by DMA. The length is in bytes, and not 0. */
static inline __attribute__((always_inline)) void copy_words(const void *source, void *target, int length) {
    __asm__ volatile("" ::: "memory");
    WIDE_REGISTER(0x0D4) = (uint32_t) source;
    WIDE_REGISTER(0x0D8) = (uint32_t) target;
    WIDE_REGISTER(0x0DC) = 0x84000000 | length >> 2;
    /* The transfer starts two cycles late. */
    __asm__ volatile("nop\n nop" ::: "memory");
}

/*
 * Words outside the heap as a Java int[], which the collector passes over. It has no class. Its length is the word
 * before it, as in a list of the pack; where there is none, only the unchecked methods of fast.txt may index it.
 */
static inline void *as_array(const void *words) {
    return (uint32_t *) words - 3;
}

/* The pack that is playing. A register of its own spares every read of the pack a load. */
register const uint8_t *pack __asm__("r9");

/* Plays the pack that starts this many bytes after the host's image. */
void pack_choose(int32_t offset);

static inline int32_t pack_byte(int32_t address) {
    return pack[address];
}

static inline int32_t pack_int(int32_t address) {
    return *(const int32_t *) (pack + address);
}

static inline void *pack_ints(int32_t address) {
    return as_array(pack + address);
}

void pack_copy(int32_t address, void *target, int32_t length);

/* Waits until a step is due, and returns the buttons for it. */
int32_t await_step(void);

/* Makes the next await_step stop the console first, until Select and Start are pressed together. */
void sleep_after_step(void);

/* The room that a benchmark has asked for since the last call, or -1. */
int32_t room_asked_for(void);

/* Let a benchmark time the collector. */
void collection_begins(void);
void collection_ends(int32_t free_bytes);

void lcd_begin(void);

/* Makes both pages and every colour black. */
void lcd_clear(void);

/* The page to paint in, holding the frame as it was last painted. */
void *lcd_frame(void);

/* Notes a rectangle that has been painted. It reaches the screen at the first vertical blank after its step. */
void lcd_show(int32_t left, int32_t top, int32_t width, int32_t height);

/* In a step that has painted nothing, gets the hidden page ready for the next that does. */
void lcd_use_spare_time(void);
void lcd_end_step(void);
void lcd_vertical_blank(void);
void lcd_set_colour(int32_t index, int32_t rgb);
void lcd_set_brightness(int32_t level);
void lcd_jolt(int32_t pixels);

void pointer_begin(void);

/* Takes the engine's function for where the pointer is after one more step. */
void pointer_set_rule(void *rule);

/* Takes what Display.showPointer does. */
void pointer_show(int32_t image, int32_t hotspot_x, int32_t hotspot_y, int32_t place, int32_t follows_pad);
void pointer_end_step(void);
void pointer_vertical_blank(int late_steps);

void sound_begin(void);
void sound_play(int32_t address, int32_t attenuation);
void sound_stop(void);

/* Switch the sound circuits off and on again, while no interrupt calls sound_tick. The tune keeps its place. */
void sound_suspend(void);
void sound_resume(void);

/* Called by the interrupt, sixty times a second. */
void sound_tick(void);

int32_t sram_read(int32_t address);
void sram_write(int32_t address, int32_t value);

/* Memory from the collected heap, which is not yet cleared. */
void *allocate(uint32_t size);

/* Called once the classes are initialised. */
void keep_constants(void);

/* For a fault of the engine's own: starts the cartridge again. */
_Noreturn void fail(void);

/* Starts the program again, with a black screen and an empty heap, and leaves it a number. */
_Noreturn void restart_with(int32_t errand);

/* That number, which is 0 after power-on or a fault. */
int32_t errand(void);
