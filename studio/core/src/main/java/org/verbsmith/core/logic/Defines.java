package org.verbsmith.core.logic;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.verbsmith.core.logic.Preprocessor.Define;

/** The names that a logic can use: its own first, then the global ones, then the reserved ones. */
final class Defines {
    private static final int MAX_CHAIN = 16;

    private final NameTable<Define> own = new NameTable<>();
    private final NameTable<Define> global = new NameTable<>();
    private final Diagnostics diagnostics;

    Defines(List<Define> defines, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        defines.forEach(this::add);
    }

    /** What a word or a piece of text stands for. A define may name another. */
    Value valueOf(Token token) {
        Token current = token;
        for (int step = 0; step < MAX_CHAIN; step++) {
            if (current.isString()) {
                return new Value.Text(List.of(current));
            }
            String name = current.text();
            Optional<Value.Numbered> literal = Value.Numbered.parse(name);
            if (literal.isPresent()) {
                return literal.get();
            }
            Optional<Define> define = find(name);
            if (define.isEmpty()) {
                return reserved(current);
            }
            current = define.get().value();
        }
        diagnostics.error(token.place(), "The defines for " + token.described() + " never arrive at a value.");
        return new Value.Invalid();
    }

    Optional<Define> find(String name) {
        return own.find(name).or(() -> global.find(name));
    }

    private Value reserved(Token name) {
        Optional<Value.Numbered> value = ReservedNames.valueOf(name.text());
        if (value.isPresent()) {
            return value.get();
        }
        if (Commands.isCommand(name.text())) {
            diagnostics.error(name.place(), name.described() + " is a command, and needs its parentheses.");
        } else {
            List<String> known = Stream.of(own.names(), global.names(), ReservedNames.all())
                    .flatMap(Collection::stream)
                    .toList();
            diagnostics.unknown(name.place(), name.described() + " is not defined.", name.text(), known);
        }
        return new Value.Invalid();
    }

    private void add(Define define) {
        Token name = define.name();
        if (Value.Numbered.parse(name.text()).isPresent()
                || Commands.isKeyword(name.text())
                || isCommand(name.text())) {
            diagnostics.error(name.place(), name.described() + " is part of the language, so it can't be defined.");
            return;
        }
        (define.global() ? global : own)
                .add(name.text(), define)
                .filter(earlier -> !earlier.value().text().equals(define.value().text()))
                .map(earlier -> earlier.name().place())
                .ifPresent(earlier -> diagnostics.error(
                        name.place(),
                        "%s is already defined, at %s:%d."
                                .formatted(name.described(), earlier.file(), earlier.line())));
    }

    /** WinAGI tells case apart, so its authors may have a define "Sound" beside the command. */
    private static boolean isCommand(String name) {
        return Commands.isCommand(name) && name.equals(name.toLowerCase(Locale.ROOT));
    }
}
