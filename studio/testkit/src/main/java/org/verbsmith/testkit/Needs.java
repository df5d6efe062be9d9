package org.verbsmith.testkit;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Skips the tests whose tools or data are missing, unless {@code -Dverbsmith.require} names their group. */
public final class Needs {
    private static final Set<String> ANNOUNCED = ConcurrentHashMap.newKeySet();

    private Needs() {}

    /** The root of the checkout. */
    public static Path root() {
        return Path.of(System.getProperty("verbsmith.root"));
    }

    public static void check(String group, boolean available, String missing) {
        if (available) {
            return;
        }
        if (List.of(System.getProperty("verbsmith.require", "").split(",")).contains(group)) {
            fail("The " + group + " tests are required, but " + missing);
        }
        String reason = "Skipping the " + group + " tests: " + missing;
        if (ANNOUNCED.add(group)) {
            System.out.println(reason);
        }
        abort(reason);
    }
}
