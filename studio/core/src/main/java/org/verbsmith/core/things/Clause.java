package org.verbsmith.core.things;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One of the tests that a simple condition joins with {@code &&}.
 *
 * @param subject a flag, variable or thing's number, or a test for an item
 * @param operator a comparison, or nothing if the subject is tested by itself
 */
public record Clause(boolean negated, String subject, String operator, String value) {
    private static final String NAME = "[A-Za-z_][\\w.]*";
    private static final Pattern HAS = Pattern.compile("has\\(\"((?:[^\"\\\\]|\\\\.)*+)\"\\)");
    private static final Pattern TEST = Pattern.compile("(!?)\\s*(" + HAS + "|" + NAME + ")");
    private static final Pattern COMPARISON =
            Pattern.compile("(" + NAME + ")\\s*([=!<>]=|[<>])\\s*(\\d+|" + NAME + ")");

    public static Clause test(String subject) {
        return new Clause(false, subject, "", "");
    }

    public static Clause has(String item) {
        return test("has(\"" + item.replaceAll("[\"\\\\]", "\\\\$0") + "\")");
    }

    public static Clause comparison(String subject, String operator, String value) {
        return new Clause(false, subject, operator, value);
    }

    /** Empty if the condition is more than such tests. */
    public static Optional<List<Clause>> parse(String condition) {
        List<Clause> clauses = new ArrayList<>();
        for (String part : condition.isBlank() ? new String[0] : condition.split("&&", -1)) {
            Matcher test = TEST.matcher(part.strip());
            Matcher comparison = COMPARISON.matcher(part.strip());
            if (test.matches()) {
                clauses.add(new Clause(!test.group(1).isEmpty(), test.group(2), "", ""));
            } else if (comparison.matches()) {
                clauses.add(comparison(comparison.group(1), comparison.group(2), comparison.group(3)));
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(clauses);
    }

    public static String join(List<Clause> clauses) {
        return clauses.stream().map(Clause::toString).collect(Collectors.joining(" && "));
    }

    public boolean isComparison() {
        return !operator.isEmpty();
    }

    /** The name of the item that it tests for. */
    public Optional<String> item() {
        Matcher match = HAS.matcher(subject);
        return match.matches() ? Optional.of(match.group(1).replaceAll("\\\\(.)", "$1")) : Optional.empty();
    }

    public Clause withNegated(boolean newNegated) {
        return new Clause(newNegated, subject, operator, value);
    }

    @Override
    public String toString() {
        return isComparison() ? subject + " " + operator + " " + value : (negated ? "!" : "") + subject;
    }
}
