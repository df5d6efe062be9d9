/*
 * Runs a Verbsmith ROM in libmgba, one engine step at a time. The ROM reports the beginning and the end of each step
 * on mGBA's debug port. At each end this answers with the step's cycles, and then serves requests from standard input
 * until one asks for the next step. A request is a letter and a number; all numbers are 32 bits, low byte first.
 */
#include <mgba/flags.h>

#include <mgba-util/vfs.h>
#include <mgba/core/blip_buf.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/core/timing.h>
#include <mgba/internal/gba/gba.h>
#include <mgba/internal/gba/io.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 240, HEIGHT = 160, SAVE_SIZE = 32768, SAMPLE_RATE = 32768, MOST_SAMPLES = 1 << 20, PATIENCE = 1200 };

static struct mCore *core;
static color_t rendered[WIDTH * HEIGHT];
static int16_t samples[MOST_SAMPLES];
static int32_t sample_count;
static uint32_t step_began;
static int frames_in_step;

static void quit(const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(1);
}

static void send_number(uint32_t number) {
    fwrite(&number, sizeof number, 1, stdout);
}

/* What the video memory holds now, which the display may not have scanned out yet. */
static void send_frame(void) {
    static uint16_t frame[WIDTH * HEIGHT];
    struct GBA *gba = core->board;
    int shift = -(int16_t) gba->memory.io[REG_BG2X_LO >> 1] / 256;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int index = x < shift || y < shift ? 0 : ((uint8_t *) gba->video.vram)[(y - shift) * WIDTH + x - shift];
            frame[y * WIDTH + x] = gba->video.palette[index];
        }
    }
    fwrite(frame, sizeof frame, 1, stdout);
}

static void serve(void) {
    for (;;) {
        fflush(stdout);
        uint32_t number;
        int request = getchar();
        if (request == EOF || fread(&number, sizeof number, 1, stdin) != 1) {
            exit(0);
        } else if (request == 's') {
            core->setKeys(core, number);
            return;
        } else if (request == 'f') {
            send_frame();
        } else if (request == 'r') {
            fwrite(rendered, sizeof rendered, 1, stdout);
        } else if (request == 't') {
            send_number(core->frameCounter(core));
        } else if (request == 'a') {
            send_number(sample_count);
            fwrite(samples, sizeof *samples, sample_count, stdout);
            sample_count = 0;
        } else if (request == 'm') {
            for (int address = 0; address < SAVE_SIZE; address++) {
                putchar(core->busRead8(core, BASE_CART_SRAM + address));
            }
        }
    }
}

static void on_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format, va_list values) {
    if (category != mLogCategoryById("gba.debug")) {
        return;
    }
    char event[2];
    vsnprintf(event, sizeof event, format, values);
    uint32_t now = mTimingCurrentTime(core->timing);
    if (*event == 'b') {
        step_began = now;
    } else if (*event == 'e') {
        frames_in_step = 0;
        send_number(now - step_began);
        serve();
    } else {
        quit("The ROM stopped on a fault of its own");
    }
}

/* Takes the ROM, and a file with what the save memory starts as. */
int main(int count, char **arguments) {
    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);
    core = mCoreFind(arguments[1]);
    if (!core || !core->init(core) || !mCoreLoadFile(core, arguments[1])) {
        quit("mGBA doesn't take this for a ROM");
    }
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, rendered, WIDTH);
    core->loadSave(core, VFileOpen(arguments[2], O_RDWR));
    core->reset(core);
    core->busWrite16(core, 0x04FFF780, 0xC0DE);
    blip_t *left = core->getAudioChannel(core, 0);
    blip_set_rates(left, core->frequency(core), SAMPLE_RATE);
    while (frames_in_step++ < PATIENCE) {
        core->runFrame(core);
        sample_count += blip_read_samples(left, samples + sample_count, MOST_SAMPLES - sample_count, 0);
        blip_clear(core->getAudioChannel(core, 1));
    }
    quit("The ROM hangs");
}
