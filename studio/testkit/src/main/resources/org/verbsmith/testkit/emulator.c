/*
 * Runs a Verbsmith ROM in libmgba, one engine step at a time. The ROM reports the beginning and the end of each step
 * on mGBA's debug port. At each end this answers with the step's cycles, and then serves requests from standard input
 * until one asks for the next step. A request is a letter and a number; all numbers are 32 bits, low byte first.
 * While the ROM sleeps, each video frame counts as a step.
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
#include <string.h>

enum { DEBUG_STATE = 0x04FFF780, QUICK_ROM_BITS = 0x1C, MISREAD_PERIOD = 101 };
enum { WIDTH = 240, HEIGHT = 160, SAVE_SIZE = 32768, SAMPLE_RATE = 32768, MOST_SAMPLES = 1 << 20, PATIENCE = 1200 };

/* The fields of the ROM's probe, and what the unused stack is filled with. */
enum { PROBE_ROOM, PROBE_FREE_BYTES, PROBE_STACK_LIMIT, PROBE_FLIP, PROBE_POINTER, PROBE_TILE, PROBE_STEP, PROBE_BUTTONS };
enum { UNTOUCHED = 0xA5 };

enum { SPRITE_HIDDEN = 0x200, SPRITE_SIZE = 32, SPRITE_TILES = 0x10000, SPRITE_COLOURS = 256 };

/* The profile counts samples by halfword, in the fast RAM and then in the start of the cartridge. */
enum { SAMPLE_PERIOD = 499, FAST_SLOTS = 1 << 14, SLOTS = 1 << 19 };

static struct mCore *core;
static color_t scanned[WIDTH * HEIGHT];
static color_t rendered[WIDTH * HEIGHT];
static int16_t samples[MOST_SAMPLES];
static int32_t sample_count;
static uint32_t step_began;
static int frames_in_step;
static int in_step;
static uint32_t collection_began;
static uint32_t longest_collection;
static uint32_t least_free = UINT32_MAX;
static uint32_t profile[SLOTS];
static struct mTimingEvent sampler;
static int asleep;
static uint32_t frames_pointer_stood;
static uint32_t debug_port_reads;

/* mGBA's own access to the bus, which this program listens in on. */
static struct ARMMemory bus;

/* For a slow cartridge: its contents, and what it gives when it is read too quickly. */
static uint32_t *true_rom;
static uint32_t *misread_rom;

static void quit(const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(1);
}

static void send_number(uint32_t number) {
    fwrite(&number, sizeof number, 1, stdout);
}

/* Straight from the memory, since a read over the bus would take emulated time. */
static uint32_t probe(uint32_t field) {
    return ((struct GBA *) core->board)->memory.iwram[field];
}

/* Draws the pointer's sprite where the step has left it. Coordinates wrap, as the hardware's do. */
static void add_pointer(uint16_t *frame) {
    struct GBA *gba = core->board;
    uint8_t *tiles = (uint8_t *) gba->video.vram + SPRITE_TILES + 32 * probe(PROBE_TILE);
    for (int at = 0; at < SPRITE_SIZE * SPRITE_SIZE && !(probe(PROBE_POINTER) & SPRITE_HIDDEN); at++) {
        int column = at % SPRITE_SIZE, row = at / SPRITE_SIZE;
        int x = ((probe(PROBE_POINTER) >> 16) + column) & 0x1FF, y = (probe(PROBE_POINTER) + row) & 0xFF;
        int index = tiles[(row / 8 * (SPRITE_SIZE / 8) + column / 8) * 64 + row % 8 * 8 + column % 8];
        if (index != 0 && x < WIDTH && y < HEIGHT) {
            frame[y * WIDTH + x] = gba->video.palette[SPRITE_COLOURS + index];
        }
    }
}

/* The page that the step has left to be shown, which the display may not have scanned out yet. */
static void send_frame(void) {
    static uint16_t frame[WIDTH * HEIGHT];
    struct GBA *gba = core->board;
    int shift = -(int16_t) gba->memory.io[REG_BG2X_LO >> 1] / 256;
    uint8_t *page = (uint8_t *) gba->video.vram + ((gba->memory.io[0] >> 4 & 1) != probe(PROBE_FLIP) ? 0xA000 : 0);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int index = x < shift || y < shift ? 0 : page[(y - shift) * WIDTH + x - shift];
            frame[y * WIDTH + x] = gba->video.palette[index];
        }
    }
    add_pointer(frame);
    fwrite(frame, sizeof frame, 1, stdout);
}

static void sample(struct mTiming *timing, void *context, uint32_t late) {
    uint32_t address = ((struct ARMCore *) core->cpu)->gprs[ARM_PC] - 4;
    uint32_t slot = (address >> 24 == 3 ? 0 : FAST_SLOTS) + (address & 0xFFFFFF) / 2;
    if (in_step && slot < SLOTS) {
        profile[slot] += SAMPLE_PERIOD + late;
    }
    mTimingSchedule(timing, &sampler, SAMPLE_PERIOD);
}

/* Pairs of an address and its cycles since the last time, up to address 0. The first request starts the sampling. */
static void send_profile(void) {
    for (uint32_t slot = 0; slot < SLOTS; slot++) {
        if (profile[slot] != 0) {
            send_number(slot < FAST_SLOTS ? BASE_WORKING_IRAM + 2 * slot : BASE_CART0 + 2 * (slot - FAST_SLOTS));
            send_number(profile[slot]);
            profile[slot] = 0;
        }
    }
    send_number(0);
    if (!sampler.callback) {
        sampler.callback = sample;
        mTimingSchedule(core->timing, &sampler, SAMPLE_PERIOD);
    }
}

static void send_margins(void) {
    uint32_t limit = probe(PROBE_STACK_LIMIT);
    uint32_t untouched = 0;
    while (((uint8_t *) ((struct GBA *) core->board)->memory.iwram)[(limit & 0x7FFF) + untouched] == UNTOUCHED) {
        untouched++;
    }
    send_number(longest_collection);
    send_number(least_free);
    send_number(untouched);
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
            /* A step that is late has had its buttons read already. */
            ((struct GBA *) core->board)->memory.iwram[PROBE_BUTTONS + probe(PROBE_STEP)] = number;
            return;
        } else if (request == 'v') {
            ((struct GBA *) core->board)->memory.iwram[PROBE_ROOM] = number;
            send_number(0);
        } else if (request == 'p') {
            send_profile();
        } else if (request == 'h') {
            send_margins();
        } else if (request == 'c') {
            send_number(mTimingCurrentTime(core->timing));
        } else if (request == 'f') {
            send_frame();
        } else if (request == 'r') {
            fwrite(rendered, sizeof rendered, 1, stdout);
        } else if (request == 't') {
            send_number(core->frameCounter(core));
        } else if (request == 'k') {
            send_number(frames_pointer_stood);
        } else if (request == 'z') {
            send_number(asleep);
        } else if (request == 'd') {
            send_number(debug_port_reads);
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
        in_step = 1;
        asleep = 0;
    } else if (*event == 'g') {
        collection_began = now;
    } else if (*event == 'h') {
        longest_collection = now - collection_began > longest_collection ? now - collection_began : longest_collection;
        least_free = probe(PROBE_FREE_BYTES) < least_free ? probe(PROBE_FREE_BYTES) : least_free;
    } else if (*event == 'e') {
        in_step = 0;
        frames_in_step = 0;
        send_number(now - step_began);
        serve();
    } else {
        quit("The ROM stopped on a fault of its own");
    }
}

static void on_stop(void *context) {
    asleep = 1;
}

static uint32_t on_load(struct ARMCore *cpu, uint32_t address, int *cycles) {
    debug_port_reads += address == DEBUG_STATE;
    return bus.load16(cpu, address, cycles);
}

static void on_store_with_slow_cartridge(struct ARMCore *cpu, uint32_t address, int16_t value, int *cycles) {
    if (address == (BASE_IO | REG_WAITCNT)) {
        ((struct GBA *) core->board)->memory.rom = value & QUICK_ROM_BITS ? misread_rom : true_rom;
    }
    bus.store16(cpu, address, value, cycles);
}

/* Makes the cartridge get a bit wrong now and then, at any timing quicker than that of power-on. */
static void slow_the_cartridge(void) {
    struct GBA *gba = core->board;
    true_rom = gba->memory.rom;
    misread_rom = memcpy(malloc(gba->memory.romSize), true_rom, gba->memory.romSize);
    for (size_t word = 0; word < gba->memory.romSize / 4; word += MISREAD_PERIOD) {
        misread_rom[word] ^= 1u << word % 32;
    }
    gba->cpu->memory.store16 = on_store_with_slow_cartridge;
}

/* Takes the ROM, a file with what the save memory starts as, and the kind of cartridge: QUICK or SLOW. */
int main(int count, char **arguments) {
    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);
    core = mCoreFind(arguments[1]);
    if (!core || !core->init(core) || !mCoreLoadFile(core, arguments[1])) {
        quit("mGBA doesn't take this for a ROM");
    }
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, scanned, WIDTH);
    core->loadSave(core, VFileOpen(arguments[2], O_RDWR));
    core->reset(core);
    memset(((struct GBA *) core->board)->memory.iwram, UNTOUCHED, 0x7E00);
    core->busWrite16(core, DEBUG_STATE, 0xC0DE);
    core->addCoreCallbacks(core, &(struct mCoreCallbacks) {.sleep = on_stop});
    struct ARMCore *cpu = core->cpu;
    bus = cpu->memory;
    cpu->memory.load16 = on_load;
    if (strcmp(arguments[3], "SLOW") == 0) {
        slow_the_cartridge();
    }
    blip_t *left = core->getAudioChannel(core, 0);
    blip_set_rates(left, core->frequency(core), SAMPLE_RATE);
    while (frames_in_step++ < PATIENCE) {
        uint32_t place = *(uint32_t *) ((struct GBA *) core->board)->video.oam.raw;
        core->runFrame(core);
        frames_pointer_stood += place == *(uint32_t *) ((struct GBA *) core->board)->video.oam.raw && !(place & SPRITE_HIDDEN);
        memcpy(rendered, scanned, sizeof rendered);
        sample_count += blip_read_samples(left, samples + sample_count, MOST_SAMPLES - sample_count, 0);
        blip_clear(core->getAudioChannel(core, 1));
        if (asleep) {
            frames_in_step = 0;
            send_number(0);
            serve();
        }
    }
    quit("The ROM hangs");
}
