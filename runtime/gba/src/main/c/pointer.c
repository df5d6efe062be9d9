/*
 * The pointer, as a hardware sprite. The vertical blank moves it by the buttons of the steps that the engine is late
 * with, so it glides through a slow cycle, and is where the engine has it once that has caught up.
 */
#include <string.h>

#include "hardware.h"

#define SPRITES ((volatile uint32_t *) 0x07000000)
#define SPRITE_TILES ((volatile uint16_t *) (VIDEO_MEMORY + 0x10000))

enum {
    SPRITE_COUNT = 128,
    HIDDEN = 0x200,
    SQUARE_OF_32_IN_256_COLOURS = 0x80002000,

    /* The furthest that PointerPlace.drawnX and drawnY go. */
    LAST_X = 235,
    LAST_Y = 155,

    /* The pages take the lower tiles. An image has one of two slots, so that the one on the screen is never written. */
    FIRST_SLOT = 512,
    TILES_A_SLOT = 32,
    HALFWORDS_A_TILE = 16,
    TILES_ACROSS = 4,
};

static int32_t (*place_after)(int32_t place, int32_t buttons);

struct pointer {
    int32_t image, hotspot_x, hotspot_y, place, follows_pad, slot;
};

/* As the running step has it so far, and as the last step left it. */
static FAST_DATA struct pointer wanted, settled;

static int32_t loaded_image;

void pointer_begin(void) {
    for (int sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        SPRITES[2 * sprite] = HIDDEN;
    }
    probe.pointer_place = HIDDEN;
}

void pointer_set_rule(void *rule) {
    place_after = rule;
}

/* Tiles are squares of 8 pixels, and video memory takes no single bytes. */
static __attribute__((noinline)) void load(int32_t image) {
    wanted.slot = (SPRITES[1] & 0x3FF) == FIRST_SLOT ? FIRST_SLOT + TILES_A_SLOT : FIRST_SLOT;
    volatile uint16_t *tiles = SPRITE_TILES + wanted.slot * HALFWORDS_A_TILE;
    memset((void *) tiles, 0, 2 * TILES_A_SLOT * HALFWORDS_A_TILE);
    int width = pack_int(image);
    int source = pack_int(image + 8);
    for (int y = 0; y < pack_int(image + 4); y++) {
        for (int x = 0; x < width; x++) {
            int offset = (y / 8 * TILES_ACROSS + x / 8) * 64 + y % 8 * 8 + x % 8;
            tiles[offset / 2] |= (pack_byte(source++) ^ TRANSPARENT) << 8 * (x & 1);
        }
    }
    loaded_image = image;
}

void pointer_show(int32_t image, int32_t hotspot_x, int32_t hotspot_y, int32_t place, int32_t follows_pad) {
    if (image != 0 && image != loaded_image) {
        load(image);
    }
    wanted = (struct pointer) {image, hotspot_x, hotspot_y, place, follows_pad, wanted.slot};
}

/* The first word of the sprite's attributes. */
static uint32_t attributes(int32_t place) {
    int x = place & 0xFF;
    int y = place >> 8 & 0xFF;
    int left = (x < LAST_X ? x : LAST_X) - settled.hotspot_x;
    int top = (y < LAST_Y ? y : LAST_Y) - settled.hotspot_y;
    return settled.image == 0 ? HIDDEN : SQUARE_OF_32_IN_256_COLOURS | (left & 0x1FF) << 16 | (top & 0xFF);
}

void pointer_end_step(void) {
    settled = wanted;
    probe.pointer_place = attributes(settled.place);
    probe.pointer_tile = settled.slot;
}

void pointer_vertical_blank(int late_steps) {
    int32_t place = settled.place;
    for (int step = 0; step < late_steps && settled.follows_pad; step++) {
        place = place_after(place, probe.buttons[(probe.first_step + step) % STEP_SLOTS]);
    }
    SPRITES[0] = attributes(place);
    SPRITES[1] = settled.slot;
}
