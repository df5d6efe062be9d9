/* The C library's copying, by words and from fast RAM. The small library's own goes byte by byte. */
#include <stddef.h>

#include "hardware.h"

typedef struct {
    uint32_t words[4];
} block;

FAST void *memcpy(void *target, const void *source, size_t length) {
    uint8_t *to = target;
    const uint8_t *from = source;
    if ((((uintptr_t) to ^ (uintptr_t) from) & 3) == 0) {
        for (; length > 0 && ((uintptr_t) to & 3) != 0; length--) {
            *to++ = *from++;
        }
        for (; length >= sizeof(block); length -= sizeof(block), to += sizeof(block), from += sizeof(block)) {
            *(block *) to = *(const block *) from;
        }
        for (; length >= 4; length -= 4, to += 4, from += 4) {
            *(uint32_t *) to = *(const uint32_t *) from;
        }
    }
    for (; length > 0; length--) {
        *to++ = *from++;
    }
    return target;
}

FAST void *memmove(void *target, const void *source, size_t length) {
    /* Our memcpy runs forwards, and reads each block before it writes it. */
    if ((uintptr_t) target - (uintptr_t) source >= length) {
        return memcpy(target, source, length);
    }
    while (length-- > 0) {
        ((uint8_t *) target)[length] = ((const uint8_t *) source)[length];
    }
    return target;
}

FAST void *memset(void *target, int value, size_t length) {
    uint8_t *to = target;
    for (; length > 0 && ((uintptr_t) to & 3) != 0; length--) {
        *to++ = value;
    }
    for (uint32_t word = (uint8_t) value * 0x01010101u; length >= 4; length -= 4, to += 4) {
        *(uint32_t *) to = word;
    }
    for (; length > 0; length--) {
        *to++ = value;
    }
    return target;
}
