package org.verbsmith.core.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.verbsmith.core.disk.OccupiedException;
import org.verbsmith.core.problem.InputException;

/** Tells a ROM, a page or a screenshot that Verbsmith made from any other file, by a mark near its start. */
public final class ExportMark {
    private static final int HEAD_LENGTH = 512;
    private static final String ROM_CODE = "VSMT00";
    private static final int ROM_CODE_AT = 0xAC;
    private static final String PAGE_TAG = "<meta name=\"generator\" content=\"Verbsmith\">";
    private static final String PNG_CHUNK_TYPE = "tEXt";
    private static final String PNG_TEXT = "Software\0Verbsmith";
    private static final int PNG_HEADER_LENGTH = 33;

    private ExportMark() {}

    /** Throws an {@link OccupiedException} if there is a file, and it is not an earlier export. */
    public static void requireReplaceable(Path file) {
        if (Files.isRegularFile(file) && !isMarked(head(file))) {
            throw new OccupiedException(
                    file + " was not made by Verbsmith, so it was not replaced: choose another name.");
        }
    }

    /** The same picture, with the mark. */
    public static byte[] onPng(byte[] png) {
        byte[] chunk = (PNG_CHUNK_TYPE + PNG_TEXT).getBytes(ISO_8859_1);
        CRC32 checksum = new CRC32();
        checksum.update(chunk);
        return ByteBuffer.allocate(png.length + chunk.length + 2 * Integer.BYTES)
                .put(png, 0, PNG_HEADER_LENGTH)
                .putInt(PNG_TEXT.length())
                .put(chunk)
                .putInt((int) checksum.getValue())
                .put(png, PNG_HEADER_LENGTH, png.length - PNG_HEADER_LENGTH)
                .array();
    }

    private static boolean isMarked(String head) {
        return head.startsWith(ROM_CODE, ROM_CODE_AT)
                || head.contains(PAGE_TAG)
                || head.startsWith(PNG_CHUNK_TYPE + PNG_TEXT, PNG_HEADER_LENGTH + Integer.BYTES);
    }

    private static String head(Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            return new String(stream.readNBytes(HEAD_LENGTH), ISO_8859_1);
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        }
    }
}
