/* What TeaVM's runtime expects of an operating system. It is compiled as a part of the generated all.c. */
#include "hardware.h"

enum { MOST_STATIC_ROOTS = 640 };

/* The first entry is their count. */
static void **static_roots[1 + MOST_STATIC_ROOTS];

void ***teavm_gc_staticRoots = static_roots;

void teavm_initHeap(int64_t least, int64_t most) {}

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
