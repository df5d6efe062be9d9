package org.verbsmith.gba;

import org.teavm.interop.Address;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;
import org.teavm.interop.c.Include;

/** The functions of {@code hardware.h}, which says what each does. */
@Unmanaged
@Include(value = "hardware.h", isSystem = false)
final class Hardware {
    private Hardware() {}

    @Import(name = "await_step")
    static native int awaitStep();

    @Import(name = "sleep_after_step")
    static native void sleepAfterStep();

    @Import(name = "room_asked_for")
    static native int roomAskedFor();

    @Import(name = "restart_with")
    static native void restartWith(int errand);

    @Import(name = "errand")
    static native int errand();

    @Import(name = "pack_choose")
    static native void choosePack(int offset);

    @Import(name = "pack_byte")
    static native int packByte(int address);

    @Import(name = "pack_int")
    static native int packInt(int address);

    @Import(name = "pack_copy")
    static native void packCopy(int address, Address target, int length);

    @Import(name = "pack_ints")
    static native int[] packInts(int address);

    @Import(name = "pointer_set_rule")
    static native void setPointerRule(PointerRule rule);

    @Import(name = "pointer_show")
    static native void showPointer(int image, int hotspotX, int hotspotY, int place, boolean followsPad);

    @Import(name = "lcd_frame")
    static native int[] frame();

    @Import(name = "lcd_show")
    static native void show(int left, int top, int width, int height);

    @Import(name = "lcd_set_colour")
    static native void setColour(int index, int rgb);

    @Import(name = "lcd_set_brightness")
    static native void setBrightness(int level);

    @Import(name = "lcd_jolt")
    static native void jolt(int pixels);

    @Import(name = "sound_play")
    static native void play(int address, int attenuation);

    @Import(name = "sound_stop")
    static native void stop();

    @Import(name = "sram_read")
    static native int readSave(int address);

    @Import(name = "sram_write")
    static native void writeSave(int address, int value);
}
