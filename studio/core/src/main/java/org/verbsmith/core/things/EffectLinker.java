package org.verbsmith.core.things;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.verbsmith.core.logic.LogicScope;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.engine.state.Variables;

/** Turns one effect into operations. Its flags, variables and numbers go through the logic compiler. */
final class EffectLinker {
    private final Things things;
    private final StoryLinker.Targets targets;
    private final int logic;
    private final Effect effect;
    private final Consumer<String> report;

    EffectLinker(Things things, StoryLinker.Targets targets, int logic, Effect effect, Consumer<String> report) {
        this.things = things;
        this.targets = targets;
        this.logic = logic;
        this.effect = effect;
        this.report = report;
    }

    static String noConversation(String name) {
        return "There is no conversation " + TomlFile.quote(name) + ".";
    }

    /** Returns the effect's steps. One that has a fault is reported and left out. */
    List<Operation> operations() {
        Stream<Operation> steps = switch (effect.kind()) {
            // The same operands must also compile as a sum, or "f40 = true" would pass for one.
            case ASSIGN ->
                compile(effect.target() + " += " + effect.value() + ";").flatMap(checked -> sum(effect + ";", false));
            case ADD, SUBTRACT -> sum(effect + ";", false);
            case SCORE -> sum("v" + Variables.SCORE + " += " + effect.value() + ";", true);
            case SET, RESET ->
                operand("set", effect.target())
                        .map(flag -> new Operation.Switch(flag, effect.kind() == Effect.Kind.SET));
            case GIVE, TAKE -> transfer(effect.target(), effect.kind() == Effect.Kind.GIVE);
            case TRADE -> Stream.concat(transfer(effect.target(), false), transfer(effect.value(), true));
            case ROOM -> logicNumber().map(room -> new Operation.GoTo(room, Optional.empty()));
            case CALL -> logicNumber().map(Operation.Call::new);
            case TALK ->
                require(
                        targets.conversations().contains(effect.target()),
                        new Operation.Talk(effect.target()),
                        noConversation(effect.target()));
            case WALK, FACE, WAIT, ANIMATE, SHOW, HIDE, PLAY, START_SOUND, SAY, ROOM_AT ->
                new SceneLinker(things, targets, effect, fault -> report.accept(about(fault))).operation().stream();
        };
        return steps.toList();
    }

    private Stream<Operation> sum(String statement, boolean once) {
        return compile(statement).map(code -> new Operation.Sum(code, once));
    }

    private Stream<Operation> transfer(String thing, boolean toPlayer) {
        return require(
                things.itemOf(thing).isPresent(),
                new Operation.Transfer(thing, toPlayer),
                about("needs " + TomlFile.quote(thing) + " to be a thing that is an item."));
    }

    private Stream<Integer> logicNumber() {
        return operand("call", effect.value())
                .flatMap(number -> require(
                        targets.logics().contains(number),
                        number,
                        about("needs logic " + number + ", which the game lacks.")));
    }

    /** The number that a name stands for as a command's one argument. */
    private Stream<Integer> operand(String command, String name) {
        return compile(command + "(" + name + ");")
                .map(statement -> statement.code().get(1));
    }

    private Stream<LogicScope.Fragment> compile(String statement) {
        LogicScope.Fragment code = targets.scopes().apply(logic).compile(statement);
        return require(
                code.fault().isEmpty(),
                code,
                about("has a fault. " + code.fault().orElse("")));
    }

    private <T> Stream<T> require(boolean isSound, T result, String otherwise) {
        if (!isSound) {
            report.accept(otherwise);
        }
        return isSound ? Stream.of(result) : Stream.empty();
    }

    private String about(String complaint) {
        return "The effect \"" + effect + "\" " + complaint;
    }
}
