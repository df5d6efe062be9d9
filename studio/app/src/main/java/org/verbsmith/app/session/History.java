package org.verbsmith.app.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Undo and redo over an immutable value: a step is undone by going back to the value before it. */
final class History<T> {
    static final int MOST_STEPS = 500;

    private record Step<T>(String name, T before, T after) {}

    private final Deque<Step<T>> done = new ArrayDeque<>();
    private final Deque<Step<T>> undone = new ArrayDeque<>();
    private T current;
    private boolean sealed = true;

    History(T initial) {
        current = initial;
    }

    T current() {
        return current;
    }

    void add(String name, T value) {
        done.addLast(new Step<>(name, current, value));
        if (done.size() > MOST_STEPS) {
            done.removeFirst();
        }
        undone.clear();
        current = value;
        sealed = false;
    }

    /** Joins the last step if it has the same name and is still open; otherwise adds one. */
    void extend(String name, T value) {
        if (!sealed && done.getLast().name().equals(name)) {
            current = done.removeLast().before();
        }
        add(name, value);
    }

    /** Closes the last step, so that undo can return to the present value. */
    void seal() {
        sealed = true;
    }

    Optional<String> undoName() {
        return Optional.ofNullable(done.peekLast()).map(Step::name);
    }

    Optional<String> redoName() {
        return Optional.ofNullable(undone.peekLast()).map(Step::name);
    }

    void undo() {
        if (!done.isEmpty()) {
            undone.addLast(done.removeLast());
            current = undone.getLast().before();
            seal();
        }
    }

    void redo() {
        if (!undone.isEmpty()) {
            done.addLast(undone.removeLast());
            current = done.getLast().after();
            seal();
        }
    }
}
