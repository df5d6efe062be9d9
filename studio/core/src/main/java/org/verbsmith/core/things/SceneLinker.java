package org.verbsmith.core.things;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.verbsmith.core.project.text.TextFaults;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.engine.picture.Planes;

/** Looks up what the effects of a scene name: actors, places, views and sounds. */
final class SceneLinker {
    private final Things things;
    private final StoryLinker.Targets targets;
    private final Effect effect;
    private final Consumer<String> report;

    SceneLinker(Things things, StoryLinker.Targets targets, Effect effect, Consumer<String> report) {
        this.things = things;
        this.targets = targets;
        this.effect = effect;
        this.report = report;
    }

    /** Empty for an effect with a fault, which is reported. */
    Optional<Operation> operation() {
        Optional<String> fault =
                actorFault().or(this::resourceFault).or(this::placeFault).or(this::textFault);
        fault.ifPresent(report);
        return fault.isPresent() ? Optional.empty() : Optional.of(translate());
    }

    private Operation translate() {
        String actor = effect.target();
        return switch (effect.kind()) {
            case WALK -> new Operation.Walk(actor, effect.place().orElseThrow());
            case FACE -> new Operation.Face(actor, Effect.DIRECTIONS.indexOf(effect.value()));
            case WAIT -> new Operation.Wait(Duration.parse("PT" + effect.value() + "S"));
            case ANIMATE -> new Operation.Animate(actor, number(), Integer.parseInt(effect.detail()));
            case SHOW, HIDE -> new Operation.Reveal(actor, effect.kind() == Effect.Kind.SHOW);
            case PLAY, START_SOUND -> new Operation.Play(number(), effect.kind() == Effect.Kind.PLAY);
            case SAY -> new Operation.Say(actor, effect.value());
            case ROOM_AT -> new Operation.GoTo(number(), effect.place());
            default -> throw new IllegalArgumentException(effect + " is no part of a scene.");
        };
    }

    private Optional<String> actorFault() {
        String actor = effect.target();
        if (!effect.kind().hasTarget() || effect.kind() == Effect.Kind.SAY || actor.equals(Effect.EGO)) {
            return Optional.empty();
        }
        if (!things.names().contains(actor)) {
            return Optional.of("needs \"ego\" or a thing, and there is no thing " + TomlFile.quote(actor) + ".");
        }
        boolean moves = effect.kind() != Effect.Kind.SHOW && effect.kind() != Effect.Kind.HIDE;
        return moves && !things.sprites().contains(actor)
                ? Optional.of(
                        "needs " + TomlFile.quote(actor) + " to be drawn by a view. Place it with the figure tool.")
                : Optional.empty();
    }

    private Optional<String> resourceFault() {
        Optional<String> missing = effect.resource()
                .filter(id -> !targets.has(id))
                .map(id -> "needs " + TomlFile.spelling(id.kind()) + " " + id.number() + ", which the game lacks.");
        if (missing.isPresent() || effect.kind() != Effect.Kind.ANIMATE) {
            return missing;
        }
        int loops = Objects.requireNonNull(targets.game().views().get(number()))
                .loops()
                .size();
        return Integer.parseInt(effect.detail()) < loops
                ? Optional.empty()
                : Optional.of("needs a loop that view " + number() + " lacks. Its last is loop " + (loops - 1) + ".");
    }

    private Optional<String> placeFault() {
        return effect.place()
                .filter(place -> place.x() >= Planes.WIDTH || place.y() >= Planes.HEIGHT)
                .map(place -> "needs a place within the picture's 160 by 168.");
    }

    private Optional<String> textFault() {
        return TextFaults.unshowable(effect.target() + effect.value()).stream()
                .mapToObj(character -> "has \"" + Character.toString(character) + "\", which AGI's characters lack.")
                .findFirst();
    }

    private int number() {
        return Integer.parseInt(effect.value());
    }
}
