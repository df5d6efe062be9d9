package org.verbsmith.core.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.verbsmith.core.build.Build;
import org.verbsmith.core.disk.SafeFiles;
import org.verbsmith.core.problem.InputException;

/** A Game Boy Advance cartridge image: the prebuilt host, with its header filled in, and then the pack. */
public final class Rom {
    private static final int LARGEST = 32 << 20;
    private static final int LOGO_AT = 0x04;
    private static final int LOGO_LENGTH = 156;

    private static final int TITLE_AT = 0xA0;
    private static final int TITLE_LENGTH = 12;
    private static final int FIXED_AT = 0xB2;
    private static final byte FIXED_VALUE = (byte) 0x96;
    private static final int CHECKSUM_AT = 0xBD;

    private Rom() {}

    /**
     * Writes the whole file, or leaves it as it was.
     *
     * @param logoSource a ROM to copy Nintendo's logo from, without which a real console's own start-up refuses it
     * @throws InputException if the project has errors, is too big, or a file can't be read or written
     */
    public static void export(Build build, Path target, Optional<Path> logoSource) {
        build.requireNoErrors();
        byte[] image = image(build);
        logoSource.ifPresent(source -> System.arraycopy(logo(source), 0, image, LOGO_AT, LOGO_LENGTH));
        SafeFiles.write(target, image);
    }

    private static byte[] image(Build build) {
        byte[] host = host();
        int length = host.length + build.pack().length();
        if (length > LARGEST) {
            throw new InputException(
                    "The game needs " + (length >> 10) + " KB, and a cartridge holds " + (LARGEST >> 10) + ".");
        }
        byte[] image = ByteBuffer.allocate(length)
                .put(host)
                .put(build.pack().toArray())
                .array();
        byte[] title = headerTitle(build.project().settings().title());
        System.arraycopy(title, 0, image, TITLE_AT, Math.min(title.length, TITLE_LENGTH));
        image[CHECKSUM_AT] = checksum(image);
        return image;
    }

    private static byte checksum(byte[] header) {
        int sum = 0x19;
        for (int at = TITLE_AT; at < CHECKSUM_AT; at++) {
            sum += header[at];
        }
        return (byte) -sum;
    }

    /** The header takes capitals of ASCII. */
    private static byte[] headerTitle(String title) {
        return Normalizer.normalize(title, Normalizer.Form.NFD)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^ -Z]", "")
                .getBytes(StandardCharsets.US_ASCII);
    }

    private static byte[] logo(Path source) {
        byte[] header;
        try (InputStream stream = Files.newInputStream(source)) {
            header = stream.readNBytes(CHECKSUM_AT + 1);
        } catch (IOException e) {
            throw InputException.cannot("read", source, e);
        }
        if (header.length <= CHECKSUM_AT || header[FIXED_AT] != FIXED_VALUE) {
            throw new InputException(source + " is not a Game Boy Advance ROM, so it has no logo to copy.");
        }
        byte[] logo = Arrays.copyOfRange(header, LOGO_AT, LOGO_AT + LOGO_LENGTH);
        if (Arrays.equals(logo, new byte[LOGO_LENGTH])) {
            throw new InputException(source + " has a blank where the logo should be.");
        }
        return logo;
    }

    private static byte[] host() {
        try (InputStream stream =
                Objects.requireNonNull(Rom.class.getResourceAsStream("/org/verbsmith/gba/host.bin"))) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
