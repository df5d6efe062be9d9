package org.verbsmith.core.controls;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbsmith.engine.host.Button;

/**
 * One button, or several pressed together.
 *
 * @param bits of {@link Button#bit()}
 */
public record Chord(int bits) {
    public static final List<Button> WRITTEN_ORDER = List.of(
            Button.L,
            Button.R,
            Button.SELECT,
            Button.START,
            Button.A,
            Button.B,
            Button.UP,
            Button.DOWN,
            Button.LEFT,
            Button.RIGHT);

    public static Chord of(Button... buttons) {
        return new Chord(Stream.of(buttons).mapToInt(Button::bit).reduce(0, (first, second) -> first | second));
    }

    /** Reads {@code A} or {@code L+Start}, in any case. */
    public static Optional<Chord> parse(String text) {
        int bits = 0;
        for (String name : text.split("\\+", -1)) {
            Optional<Button> button = WRITTEN_ORDER.stream()
                    .filter(each -> each.name().equalsIgnoreCase(name.strip()))
                    .findFirst();
            if (button.isEmpty()) {
                return Optional.empty();
            }
            bits |= button.get().bit();
        }
        return Optional.of(new Chord(bits));
    }

    @Override
    public String toString() {
        return WRITTEN_ORDER.stream()
                .filter(button -> button.isIn(bits))
                .map(button ->
                        button.name().charAt(0) + button.name().substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining("+"));
    }
}
