package org.verbsmith.core.things;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.geometry.Point;

/**
 * One thing that a reply, a zone or a line of talk does.
 *
 * @param target a flag, variable, thing's number, thing or conversation by name, or nothing
 * @param value a number or a name for one, a direction or a text; in a trade, the thing that the player gets
 * @param detail a place, as {@code 40,120}; a loop; or nothing
 */
public record Effect(Kind kind, String target, String value, String detail) {
    /** The player's character, where an effect wants a thing. */
    public static final String EGO = "ego";

    public static final List<String> DIRECTIONS = List.of("right", "left", "down", "up");

    private static final String NAME = "[A-Za-z_][\\w.]*";
    private static final String NUMBER = "\\d{1,3}";
    private static final String AMOUNT = NUMBER + "|" + NAME;
    private static final String PLACE = NUMBER + "," + NUMBER;
    private static final Pattern GAP = Pattern.compile("\\$([123])");
    private static final Pattern SPEECH = Pattern.compile("say(?:\\s([^:]*))?:(.*)", Pattern.DOTALL);

    /** The kinds of effect. In each written form, {@code $1} is the target, {@code $2} the value, {@code $3} the detail. */
    public enum Kind {
        ASSIGN("$1 = $2", NAME, AMOUNT, ""),
        ADD("$1 += $2", NAME, AMOUNT, ""),
        SUBTRACT("$1 -= $2", NAME, AMOUNT, ""),
        SET("set $1", NAME, "", ""),
        RESET("reset $1", NAME, "", ""),
        SCORE("score $2", "", AMOUNT, ""),
        /** Gives a thing to the player. */
        GIVE("give $1", ".+", "", ""),
        /** Takes a thing from the player. */
        TAKE("take $1", ".+", "", ""),
        TRADE("trade $1 for $2", ".+?", ".+", ""),
        ROOM("room $2", "", AMOUNT, ""),
        TALK("talk $1", ".+", "", ""),
        CALL("call $2", "", AMOUNT, ""),
        WALK("walk $1 to $3", ".+", "", PLACE),
        FACE("face $1 $2", ".+", String.join("|", DIRECTIONS), ""),
        WAIT("wait $2", "", "\\d{1,3}(?:\\.\\d{1,2})?", ""),
        ANIMATE("animate $1 view $2 loop $3", ".+", NUMBER, NUMBER),
        SHOW("show $1", ".+", "", ""),
        HIDE("hide $1", ".+", "", ""),
        PLAY("play $2", "", NUMBER, ""),
        START_SOUND("play $2 without waiting", "", NUMBER, ""),
        SAY("say $1: $2", "[^:]*", ".*", ""),
        ROOM_AT("room $2 at $3", "", NUMBER, PLACE);

        private final String form;
        private final Pattern pattern;

        Kind(String form, String target, String value, String detail) {
            this.form = form;
            Map<String, String> groups = Map.of(
                    "$1",
                    "(?<target>" + target + ")",
                    "$2",
                    "(?<value>" + value + ")",
                    "$3",
                    "(?<detail>" + detail + ")");
            String expression = form.replace("+", "\\+");
            for (Map.Entry<String, String> gap : groups.entrySet()) {
                expression = form.contains(gap.getKey())
                        ? expression.replace(gap.getKey(), gap.getValue())
                        : expression + gap.getValue();
            }
            pattern = Pattern.compile(expression);
        }

        boolean startsWithKeyword() {
            return !form.startsWith("$1");
        }

        public boolean hasTarget() {
            return form.contains("$1");
        }

        public boolean hasValue() {
            return form.contains("$2");
        }

        /** Whether a list with such an effect is a scene, which runs strictly in order while the player watches. */
        public boolean makesScene() {
            return compareTo(WALK) >= 0;
        }
    }

    public Effect(Kind kind, String target, String value) {
        this(kind, target, value, "");
    }

    public static Optional<Effect> parse(String text) {
        Matcher speech = SPEECH.matcher(text.strip());
        if (speech.matches()) {
            return Optional.of(new Effect(
                    Kind.SAY,
                    Objects.requireNonNullElse(speech.group(1), "").strip(),
                    AgiText.composed(speech.group(2).strip())));
        }
        String plain = text.strip()
                .replaceFirst("\\s*([-+]?=)\\s*", " $1 ")
                .replaceFirst("(?<=\\d)\\s*,\\s*(?=\\d+$)", ",")
                .replaceAll("\\s+", " ");
        for (Kind kind : Kind.values()) {
            Matcher match = kind.pattern.matcher(plain);
            if (match.matches()) {
                return Optional.of(
                        new Effect(kind, match.group("target"), match.group("value"), match.group("detail")));
            }
        }
        return Optional.empty();
    }

    /** Whether the effect names flags, variables or numbers, rather than things or a conversation. */
    public boolean usesLogicNames() {
        return kind != Kind.TALK && !kind.makesScene() && things().isEmpty();
    }

    /** The things that the effect hands over, in either direction. */
    public List<String> things() {
        return switch (kind) {
            case GIVE, TAKE -> List.of(target);
            case TRADE -> List.of(target, value);
            default -> List.of();
        };
    }

    /** The logic, view or sound that the effect gives by number. A room is its logic. */
    public Optional<ResourceId> resource() {
        Optional<ResourceKind> named = switch (kind) {
            case ROOM, ROOM_AT, CALL -> Optional.of(ResourceKind.LOGIC);
            case PLAY, START_SOUND -> Optional.of(ResourceKind.SOUND);
            case ANIMATE -> Optional.of(ResourceKind.VIEW);
            default -> Optional.empty();
        };
        return named.filter(any -> value.matches(NUMBER)).map(sort -> new ResourceId(sort, Integer.parseInt(value)));
    }

    public Effect withResource(int number) {
        return withValue(Integer.toString(number));
    }

    /** Where the effect puts the left end of someone's feet. */
    public Optional<Point> place() {
        return Optional.of(detail.split(",", -1))
                .filter(parts -> parts.length == 2)
                .map(parts -> new Point(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])));
    }

    public Effect withPlace(Point place) {
        return withDetail(place.x() + "," + place.y());
    }

    public Effect withTarget(String newTarget) {
        return new Effect(kind, newTarget, value, detail);
    }

    public Effect withValue(String newValue) {
        return new Effect(kind, target, newValue, detail);
    }

    public Effect withDetail(String newDetail) {
        return new Effect(kind, target, value, newDetail);
    }

    @Override
    public String toString() {
        List<String> parts = List.of(target, value, detail);
        return GAP.matcher(target.isEmpty() ? kind.form.replace(" $1", "") : kind.form)
                .replaceAll(gap -> Matcher.quoteReplacement(parts.get(Integer.parseInt(gap.group(1)) - 1)))
                .strip();
    }
}
