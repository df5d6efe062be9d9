package org.verbsmith.engine.picture;

/**
 * Pixels of a byte each, held four to an int with the first in its low byte. The GBA's large memory is so slow that
 * reading and writing whole words is what makes painting quick.
 */
public final class Pixels {
    /** Multiplying a pixel by this repeats it in all four bytes of a word. */
    public static final int EACH = 0x01010101;

    private Pixels() {}

    public static int get(int[] words, int index) {
        return words[index >> 2] >> (8 * (index & 3)) & 0xFF;
    }

    public static void set(int[] words, int index, int pixel) {
        int shift = 8 * (index & 3);
        words[index >> 2] = (words[index >> 2] & ~(0xFF << shift)) | pixel << shift;
    }

    /** Fills a range of pixels. The end is exclusive, and must be greater than the start. */
    public static void fill(int[] words, int start, int end, int pixel) {
        int four = pixel * EACH;
        int index = start >> 2;
        int last = (end - 1) >> 2;
        int mask = -1 << (8 * (start & 3));
        if (index < last) {
            words[index] = (words[index] & ~mask) | (four & mask);
            mask = -1;
            for (index++; index + 3 < last; index += 4) {
                words[index] = four;
                words[index + 1] = four;
                words[index + 2] = four;
                words[index + 3] = four;
            }
            for (; index < last; index++) {
                words[index] = four;
            }
        }
        mask &= -1 >>> (8 * (-end & 3));
        words[last] = (words[last] & ~mask) | (four & mask);
    }

    /** Expands each of four bits into a whole byte. */
    public static int maskOfBits(int bits) {
        int pairs = bits | bits << 14;
        int spread = (pairs | pairs << 7) & EACH;
        return (spread << 8) - spread;
    }
}
