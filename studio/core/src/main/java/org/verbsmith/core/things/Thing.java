package org.verbsmith.core.things;

import java.util.List;
import java.util.Optional;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.logic.When;

/**
 * One entry of a room's file, or of the game's. Entries with the same name are the same thing, in different rooms or
 * in different places of one.
 *
 * @param label what the player sees, if not the game's label for the thing or else its name
 * @param which the word that tells this place from the thing's others, such as "left"; or an empty string
 * @param words those that it answers to, if not its name alone; the first gives the group that {@code said} sees
 * @param spot where ego goes before acting on it, as {@code position} counts
 * @param when the condition under which it can be pointed at
 * @param doorway where this place leads, so that the two sides of a door can be one thing
 * @param behaviour the whole thing's, which only one of its entries states
 */
public record Thing(
        String name,
        String label,
        String which,
        List<String> words,
        Shape shape,
        Optional<Point> spot,
        When when,
        Optional<Figure> figure,
        Optional<Doorway> doorway,
        Behaviour behaviour,
        Standing standing) {
    public Thing {
        words = List.copyOf(words);
    }

    public static Thing named(String name) {
        return new Thing(
                name,
                "",
                "",
                List.of(),
                Shape.NONE,
                Optional.empty(),
                When.ALWAYS,
                Optional.empty(),
                Optional.empty(),
                Behaviour.NONE,
                Standing.PLAIN);
    }

    public boolean isInPicture() {
        return shape instanceof Shape.Area || shape instanceof Shape.OnObject;
    }

    public Thing withName(String newName) {
        return new Thing(newName, label, which, words, shape, spot, when, figure, doorway, behaviour, standing);
    }

    public Thing withLabel(String newLabel) {
        return new Thing(name, newLabel, which, words, shape, spot, when, figure, doorway, behaviour, standing);
    }

    public Thing withWhich(String newWhich) {
        return new Thing(name, label, newWhich, words, shape, spot, when, figure, doorway, behaviour, standing);
    }

    public Thing withWords(List<String> newWords) {
        return new Thing(name, label, which, newWords, shape, spot, when, figure, doorway, behaviour, standing);
    }

    /** Sets the shape as the author's own, dropping the figure unless the shape is a screen object. */
    public Thing withShape(Shape newShape) {
        return new Thing(
                name,
                label,
                which,
                words,
                newShape,
                spot,
                when,
                figure.filter(drawn -> newShape instanceof Shape.OnObject),
                doorway,
                behaviour,
                Standing.PLAIN);
    }

    public Thing withSpot(Optional<Point> newSpot) {
        return new Thing(name, label, which, words, shape, newSpot, when, figure, doorway, behaviour, standing);
    }

    public Thing withWhen(When newWhen) {
        return new Thing(name, label, which, words, shape, spot, newWhen, figure, doorway, behaviour, standing);
    }

    public Thing withFigure(Optional<Figure> newFigure) {
        return new Thing(name, label, which, words, shape, spot, when, newFigure, doorway, behaviour, standing);
    }

    public Thing withDoorway(Optional<Doorway> newDoorway) {
        return new Thing(name, label, which, words, shape, spot, when, figure, newDoorway, behaviour, standing);
    }

    public Thing withBehaviour(Behaviour newBehaviour) {
        return new Thing(name, label, which, words, shape, spot, when, figure, doorway, newBehaviour, standing);
    }

    public Thing withStanding(Standing newStanding) {
        return new Thing(name, label, which, words, shape, spot, when, figure, doorway, behaviour, newStanding);
    }
}
