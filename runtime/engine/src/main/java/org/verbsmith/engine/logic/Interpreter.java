package org.verbsmith.engine.logic;

import org.verbsmith.engine.dialog.Dialogs;
import org.verbsmith.engine.host.Fault;
import org.verbsmith.engine.host.PackMemory;
import org.verbsmith.engine.input.Controllers;
import org.verbsmith.engine.opcode.Action;
import org.verbsmith.engine.opcode.Bytecode;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.state.CallStack;
import org.verbsmith.engine.state.Flags;
import org.verbsmith.engine.story.Arithmetic;
import org.verbsmith.engine.story.Story;

/** Runs the logics on the call stack. */
final class Interpreter {
    final Story story;

    private final PackMemory memory;
    private final Arithmetic arithmetic;
    private final CallStack calls;
    private final Flags flags;
    private final Controllers controllers;
    private final Dialogs dialogs;
    private final Watchdog watchdog;
    private final Conditions conditions;
    private final Operands operands;
    private final ValueActions values;
    private final FlowActions flow;
    private final PictureActions pictures;
    private final ObjectActions objects;
    private final MotionActions motions;
    private final TextActions texts;
    private final InputActions inputs;

    Interpreter(World world, Transitions transitions, Watchdog watchdog) {
        this.watchdog = watchdog;
        memory = world.pack.memory();
        calls = world.calls;
        flags = world.state.flags;
        controllers = world.devices.inbox.controllers;
        dialogs = world.dialogs;
        conditions = new Conditions(world);
        arithmetic = new Arithmetic(world.pack, world.state);
        story = new Story(
                world.pack,
                world.state,
                dialogs,
                world.parser,
                world.stage,
                world.soundPlayer,
                new StoryServices(world, conditions, transitions));
        operands = new Operands(world.pack, world.state);
        values = new ValueActions(world, operands);
        flow = new FlowActions(world, operands, transitions);
        pictures = new PictureActions(world, operands);
        objects = new ObjectActions(world, operands);
        motions = new MotionActions(world, operands);
        texts = new TextActions(world, operands);
        inputs = new InputActions(world, operands);
    }

    boolean holds(int tests) {
        return conditions.evaluate(tests, Integer.MAX_VALUE);
    }

    void fitToPack() {
        operands.fitToVersion();
    }

    /** Runs logic. Returns true once the call stack is empty, or false if a logic has to wait for a later step. */
    boolean run() {
        // A pass through a loop with no action in it changed nothing, so the loop is waiting for time or for a key.
        boolean acted = true;
        boolean traced = calls.isTraced();
        int actionsLeft = Watchdog.ACTIONS_PER_RUN;
        if (dialogs.anyOpen()) {
            return false;
        }
        while (!calls.isEmpty()) {
            if (calls.depth() == calls.storyDepth) {
                if (!story.step()) {
                    calls.storyDepth = CallStack.NO_TURN;
                } else if (dialogs.anyOpen()) {
                    return false;
                }
                continue;
            }
            int address = calls.next;
            if (!calls.isInCode(address)) {
                calls.leave();
                continue;
            }
            calls.current = address;
            if (traced && calls.halts()) {
                return false;
            }
            int opcode = memory.byteAt(address);
            if (opcode == Bytecode.IF) {
                int shortcut = address + calls.toShortcuts;
                int distance = memory.byteAt(shortcut) | memory.byteAt(shortcut + 1) << 8;
                if (distance != 0 && !traced && !flags.isSet(Flags.HAVE_INPUT) && !controllers.anyFired()) {
                    calls.next = address + distance;
                    continue;
                }
                conditions.branch(address + 1);
            } else if (opcode == Bytecode.GOTO) {
                calls.jump(address + 3, memory.byteAt(address + 1) | memory.byteAt(address + 2) << 8);
            } else {
                perform(opcode, address);
                if (dialogs.anyOpen() || --actionsLeft == 0) {
                    return false;
                }
                acted = true;
                continue;
            }
            if (calls.next <= address) {
                if (!acted || !watchdog.allowsLap()) {
                    return false;
                }
                acted = false;
            }
        }
        return true;
    }

    private void perform(int opcode, int address) {
        if (opcode >= Action.COUNT) {
            performBeyondAgi(opcode, address);
            return;
        }
        calls.next = operands.read(opcode, address);
        Action action = Action.of(opcode);
        switch (action.family()) {
            case VALUE -> values.perform(action);
            case FLOW -> flow.perform(action);
            case PICTURE -> pictures.perform(action);
            case OBJECT -> objects.perform(action);
            case MOTION -> motions.perform(action);
            case TEXT -> texts.perform(action);
            case INPUT -> inputs.perform(action);
            case INERT -> {}
        }
    }

    private void performBeyondAgi(int opcode, int address) {
        int sum = opcode == Bytecode.SUM ? arithmetic.sumAt(address + 1) : Pack.ABSENT;
        if (sum == Pack.ABSENT) {
            calls.report(Fault.UNKNOWN_ACTION, opcode);
            calls.leave();
        } else {
            arithmetic.perform(sum);
            calls.next = address + 3;
        }
    }
}
