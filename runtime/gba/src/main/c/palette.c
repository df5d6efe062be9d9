/* The 256 colours, at the player's brightness. */
#include "hardware.h"

#define PALETTE ((volatile uint16_t *) 0x05000000)
#define SPRITE_PALETTE ((volatile uint16_t *) 0x05000200)

enum { COLOURS = 256 };

/*
 * An unlit screen shows intensities under 15 as black, and EGA's dark grey is 10. These curves, for brightness 1 and 2,
 * are 31 (i / 31) ^ 0.6 and 31 (i / 31) ^ 0.4, which lift it to 16 and 20, and leave black and white alone.
 */
static const uint8_t CURVES[][32] = {
    {0, 4, 6, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 18, 19, 20,
     21, 22, 22, 23, 24, 25, 25, 26, 27, 27, 28, 29, 29, 30, 30, 31},
    {0, 8, 10, 12, 14, 15, 16, 17, 18, 19, 20, 20, 21, 22, 23, 23,
     24, 24, 25, 25, 26, 27, 27, 28, 28, 28, 29, 29, 30, 30, 31, 31},
};

/* As the engine gave them, five bits each of red, green and blue. */
static uint16_t colours[COLOURS];
static int brightness;

static int brightened(int colour) {
    if (brightness == 0) {
        return colour;
    }
    const uint8_t *curve = CURVES[brightness - 1];
    return curve[colour & 31] | curve[colour >> 5 & 31] << 5 | curve[colour >> 10] << 10;
}

static void apply(int index) {
    int colour = brightened(colours[index]);
    PALETTE[index] = colour;
    SPRITE_PALETTE[index ^ TRANSPARENT] = colour;
}

void lcd_set_colour(int32_t index, int32_t rgb) {
    colours[index] = (rgb >> 19 & 31) | (rgb >> 11 & 31) << 5 | (rgb >> 3 & 31) << 10;
    apply(index);
}

void lcd_set_brightness(int32_t level) {
    brightness = level;
    for (int index = 0; index < COLOURS; index++) {
        apply(index);
    }
}
