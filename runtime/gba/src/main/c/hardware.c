/* The buttons, the step clock, sleep and the save memory. */
#include "hardware.h"

#define DISPLAY_STATUS REGISTER(0x004)
#define BUTTONS_UP REGISTER(0x130)
#define BUTTON_INTERRUPT REGISTER(0x132)
#define INTERRUPTS_ENABLED REGISTER(0x200)
#define INTERRUPTS_RAISED REGISTER(0x202)
#define INTERRUPTS_ON REGISTER(0x208)
#define INTERRUPT_HANDLER (*(void (*volatile *)(void)) 0x03007FFC)
#define SAVE_MEMORY ((volatile uint8_t *) 0x0E000000)

/* mGBA's debug port, which answers only once a test has opened it. */
#define DEBUG_TEXT (*(volatile char *) 0x04FFF600)
#define DEBUG_SEND (*(volatile uint16_t *) 0x04FFF700)
#define DEBUG_STATE (*(volatile uint16_t *) 0x04FFF780)

enum {
    ALL_BUTTONS = 0x3FF,
    SELECT_AND_START = 0x00C,
    RAISE_WHEN_ALL_DOWN = 0xC000,
    FORCED_BLANK = 0x80,
    VERTICAL_BLANK = 1,
    KEYPAD = 0x1000,
    RAISE_VERTICAL_BLANK = 8,
    DEBUG_OPEN = 0x1DEA,
    DEBUG_SEND_INFO = 0x103,

    /* Steps beyond this are dropped, so that a long pause isn't followed by a rush. */
    LONGEST_BACKLOG = STEP_SLOTS - 1,
};

int main(int count, char **arguments);
_Noreturn void start_with(int32_t errand);

extern const uint8_t packs[];
extern uint8_t fast_end[];

volatile struct probe probe __attribute__((section(".probe"), used)) = {.room = -1, .stack_limit = fast_end};

/* The steps that have not ended, the running one included. */
static FAST_DATA volatile int steps_due;
static FAST_DATA int is_in_step;

static int32_t errand_given;
static int under_test;
static int sleep_wanted;
static volatile int woken;

static int buttons_down(void) {
    return ~BUTTONS_UP & ALL_BUTTONS;
}

static void tell_emulator(char event) {
    if (under_test) {
        DEBUG_TEXT = event;
        DEBUG_SEND = DEBUG_SEND_INFO;
    }
}

/* Each step gets the buttons of its own frame, however late it runs. A dropped step's join the one before. */
static FAST void on_vertical_blank(void) {
    INTERRUPTS_RAISED = VERTICAL_BLANK;
    lcd_vertical_blank();
    pointer_vertical_blank(steps_due);
    if (steps_due < LONGEST_BACKLOG) {
        probe.buttons[(probe.first_step + steps_due++) % STEP_SLOTS] = buttons_down();
    } else {
        probe.buttons[(probe.first_step + steps_due - 1) % STEP_SLOTS] |= buttons_down();
    }
    sound_tick();
}

void boot(int32_t errand) {
    errand_given = errand;
    under_test = DEBUG_STATE == DEBUG_OPEN;
    pack_choose(0);
    sound_begin();
    pointer_begin();
    lcd_begin();
    INTERRUPT_HANDLER = on_vertical_blank;
    DISPLAY_STATUS = RAISE_VERTICAL_BLANK;
    INTERRUPTS_ENABLED = VERTICAL_BLANK;
    INTERRUPTS_ON = 1;
    main(0, 0);
}

void fail(void) {
    tell_emulator('f');
    INTERRUPTS_ON = 0;
    start_with(0);
}

void restart_with(int32_t errand) {
    sound_stop();
    INTERRUPTS_ON = 0;
    /* What is on the screen would flash in the next palette. */
    lcd_clear();
    start_with(errand);
}

int32_t errand(void) {
    return errand_given;
}

/* Stands in for on_vertical_blank, so that no step falls due and the tune waits. The BIOS calls it as ARM code. */
static __attribute__((target("arm"))) void on_interrupt_in_sleep(void) {
    int raised = INTERRUPTS_RAISED;
    INTERRUPTS_RAISED = raised;
    woken |= raised & KEYPAD;
}

static void sleep_until_woken(void) {
    INTERRUPT_HANDLER = on_interrupt_in_sleep;
    sound_suspend();
    DISPLAY_CONTROL |= FORCED_BLANK;
    BUTTON_INTERRUPT = RAISE_WHEN_ALL_DOWN | SELECT_AND_START;
    INTERRUPTS_ENABLED = KEYPAD;
    woken = 0;
    /* A console may wake without calling the handler, and an emulator may not stop at all. */
    while (!woken && (buttons_down() & SELECT_AND_START) != SELECT_AND_START) {
        STOP();
    }
    BUTTON_INTERRUPT = 0;
    INTERRUPTS_ENABLED = VERTICAL_BLANK;
    DISPLAY_CONTROL &= ~FORCED_BLANK;
    /* The game must not see the buttons that woke it. */
    while (buttons_down() != 0) {
        HALT();
    }
    sound_resume();
    steps_due = 0;
    INTERRUPT_HANDLER = on_vertical_blank;
}

void sleep_after_step(void) {
    sleep_wanted = 1;
}

int32_t await_step(void) {
    lcd_use_spare_time();
    INTERRUPTS_ON = 0;
    lcd_end_step();
    pointer_end_step();
    probe.first_step = (probe.first_step + is_in_step) % STEP_SLOTS;
    steps_due -= is_in_step;
    INTERRUPTS_ON = 1;
    tell_emulator('e');
    if (sleep_wanted) {
        sleep_wanted = 0;
        sleep_until_woken();
    }
    while (steps_due == 0) {
        HALT();
    }
    is_in_step = 1;
    tell_emulator('b');
    return probe.buttons[probe.first_step];
}

int32_t room_asked_for(void) {
    int room = probe.room;
    probe.room = -1;
    return room;
}

void collection_begins(void) {
    tell_emulator('g');
}

void collection_ends(int32_t free_bytes) {
    probe.free_bytes = free_bytes;
    tell_emulator('h');
}

void pack_choose(int32_t offset) {
    pack = packs + offset;
}

void pack_copy(int32_t address, void *target, int32_t length) {
    /* A count of 0 would mean the largest. */
    if (length > 0) {
        copy_words(pack + address, target, length);
    }
}

/* The save memory shares the cartridge's bus, so the code that reaches it must run from RAM. */
FAST __attribute__((noinline)) int32_t sram_read(int32_t address) {
    return SAVE_MEMORY[address];
}

FAST __attribute__((noinline)) void sram_write(int32_t address, int32_t value) {
    SAVE_MEMORY[address] = value;
}
