package org.verbsmith.core.things;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ClauseTest {
    @Test
    void readsAndWritesTestsJoinedByAnd() {
        String condition = "has(\"Old \\\"Key\\\"\") && !door.open && v50 >= 3";
        List<Clause> clauses = Clause.parse(condition).orElseThrow();
        assertThat(clauses)
                .containsExactly(
                        Clause.has("Old \"Key\""),
                        Clause.test("door.open").withNegated(true),
                        Clause.comparison("v50", ">=", "3"));
        assertThat(clauses.get(0).item()).hasValue("Old \"Key\"");
        assertThat(Clause.join(clauses)).isEqualTo(condition);
        assertThat(Clause.parse(" ")).hasValue(List.of());
    }

    @Test
    void leavesAnythingMoreToTheText() {
        assertThat(List.of("(f1 || f2)", "!v50 > 3", "posn(ego, 1, 2, 3, 4)", "f1 &&"))
                .allMatch(text -> Clause.parse(text).isEmpty());
    }
}
