/* What TeaVM's runtime expects of an operating system. It is compiled as a part of the generated all.c. */
#include "hardware.h"

enum { HEAP_SIZE = 176 * 1024, REGIONS = HEAP_SIZE / teavm_gc_regionSize + 1, MOST_STATIC_ROOTS = 512 };

static alignas(8) char heap[HEAP_SIZE] __attribute__((section(".heap")));
static alignas(8) char work_area[HEAP_SIZE / 16] __attribute__((section(".heap")));
static int16_t regions[REGIONS];
static alignas(4) char cards[REGIONS];

/* The first entry is their count. */
static void **static_roots[1 + MOST_STATIC_ROOTS];

void *teavm_gc_heapAddress = heap;
void *teavm_gc_gcStorageAddress = work_area;
int32_t teavm_gc_gcStorageSize = sizeof work_area;
void *teavm_gc_regionsAddress = regions;
void *teavm_gc_cardTable = cards;
int32_t teavm_gc_regionMaxCount = REGIONS;
int64_t teavm_gc_availableBytes = HEAP_SIZE;
int64_t teavm_gc_minAvailableBytes = HEAP_SIZE;
int64_t teavm_gc_maxAvailableBytes = HEAP_SIZE;
void ***teavm_gc_staticRoots = static_roots;

void teavm_initHeap(int64_t least, int64_t most) {}

void teavm_gc_resizeHeap(int64_t size) {}

void teavm_registerStaticGcRoots(void ***roots, int count) {
    intptr_t before = (intptr_t) static_roots[0];
    if (before + count > MOST_STATIC_ROOTS) {
        fail();
    }
    for (int index = 0; index < count; index++) {
        static_roots[1 + before + index] = roots[index];
    }
    static_roots[0] = (void **) (before + count);
}

void teavm_initStaticGcRoots() {}

/* The engine has no threads and no clock, and the runtime prints only when it is about to give up. */
int64_t teavm_currentTimeMillis() {
    return 0;
}

void teavm_waitFor(int64_t timeout) {}

void teavm_interrupt() {}

void teavm_printString(char16_t *text) {
    fail();
}

void teavm_printWString(wchar_t *text) {
    fail();
}

void teavm_printInt(int32_t number) {
    fail();
}

void abort(void) {
    fail();
}
