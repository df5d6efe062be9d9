/*
 * The two pages of video memory. The engine paints straight into the hidden one, and a vertical blank flips them, so
 * nothing tears.
 */
#include "hardware.h"

#define BACKGROUND_X WIDE_REGISTER(0x028)
#define BACKGROUND_Y WIDE_REGISTER(0x02C)

enum {
    WIDTH = 240,
    BAND_HEIGHT = 4,
    BANDS = 160 / BAND_HEIGHT,
    PAGE_SIZE = 0xA000,
    SECOND_PAGE = 0x10,
    MODE_4_WITH_BITMAP = 0x0404,
    WITH_SPRITES_IN_A_ROW = 0x1040,

    /* An engine that never catches up would otherwise take the page back before every flip. */
    MOST_FRAMES_UNSHOWN = 4,
};

/* What the page that was painted last has, and the other lacks: a span of columns for each band of lines. */
static FAST_DATA struct span {
    uint8_t left, right;
} fresh[BANDS];

static FAST_DATA uint8_t *painted = VIDEO_MEMORY;
static FAST_DATA int is_painting;
static FAST_DATA volatile int frames_unshown;

void lcd_begin(void) {
    DISPLAY_CONTROL = MODE_4_WITH_BITMAP | WITH_SPRITES_IN_A_ROW;
}

void lcd_clear(void) {
    for (int index = 0; index < 256; index++) {
        lcd_set_colour(index, 0);
    }
    for (int index = 0; index < 2 * PAGE_SIZE / 4; index++) {
        ((volatile uint32_t *) VIDEO_MEMORY)[index] = 0;
    }
    lcd_jolt(0);
}

void lcd_vertical_blank(void) {
    if (probe.flip_wanted) {
        probe.flip_wanted = frames_unshown = 0;
        DISPLAY_CONTROL ^= SECOND_PAGE;
    } else {
        frames_unshown += is_painting;
    }
}

/* Copies what the hidden page lacks. No flip may be due. A line at a time lets interrupts in. */
static FAST __attribute__((noinline)) void update_hidden_page(void) {
    const uint8_t *other = painted;
    uint8_t *page = VIDEO_MEMORY + (DISPLAY_CONTROL & SECOND_PAGE ? 0 : PAGE_SIZE);
    for (int band = 0; band < BANDS && page != other; band++) {
        int left = fresh[band].left;
        int length = fresh[band].right - left;
        for (int line = 0; line < BAND_HEIGHT && length > 0; line++) {
            int offset = (band * BAND_HEIGHT + line) * WIDTH + left;
            copy_words(other + offset, page + offset, length);
        }
        fresh[band].right = 0;
    }
    painted = page;
}

void *lcd_frame(void) {
    if (!is_painting) {
        while (probe.flip_wanted && frames_unshown >= MOST_FRAMES_UNSHOWN) {
            HALT();
        }
        probe.flip_wanted = 0;
        is_painting = 1;
        update_hidden_page();
    }
    return as_array(painted);
}

FAST void lcd_show(int32_t left, int32_t top, int32_t width, int32_t height) {
    for (int band = top / BAND_HEIGHT; band * BAND_HEIGHT < top + height; band++) {
        struct span *span = &fresh[band];
        span->left = span->right == 0 || left < span->left ? left : span->left;
        span->right = left + width > span->right ? left + width : span->right;
    }
}

void lcd_use_spare_time(void) {
    if (!is_painting && !probe.flip_wanted) {
        update_hidden_page();
    }
}

void lcd_end_step(void) {
    probe.flip_wanted |= is_painting;
    is_painting = 0;
}

void lcd_jolt(int32_t pixels) {
    BACKGROUND_X = -pixels * 256;
    BACKGROUND_Y = -pixels * 256;
}
