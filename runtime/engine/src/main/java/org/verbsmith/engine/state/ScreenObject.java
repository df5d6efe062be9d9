package org.verbsmith.engine.state;

/** One of the things that can stand, move and animate in the picture. Its position is its bottom left pixel. */
public final class ScreenObject {
    /** How the object's direction is chosen. */
    public enum Motion {
        NORMAL,
        WANDER,
        FOLLOW_EGO,
        MOVE_TO
    }

    /** How the object's next cel is chosen. */
    public enum Cycle {
        FORWARD,
        BACKWARD,
        TO_LAST,
        TO_FIRST
    }

    private static final Motion[] MOTIONS = Motion.values();
    private static final Cycle[] CYCLES = Cycle.values();

    public final int number;
    public int x;
    public int y;
    public int previousX;
    public int previousY;
    public int view;
    public int loop;
    public int cel;
    public int direction;
    public int priority;
    public int stepSize;
    public int stepTime;
    public int stepCounter;
    public int cycleTime;
    public int cycleCounter;
    public Motion motion = Motion.NORMAL;
    public Cycle cycle = Cycle.FORWARD;

    /**
     * The target's x, the catch distance, the wander countdown, or the flag for the end of a loop. Sierra kept the
     * values of every motion and of one-shot loops in the same four bytes, and games that mix the two depend on it.
     */
    public int firstParameter;

    /** The target's y, or the flag for catching ego. */
    public int secondParameter;

    /** The step size to return to, or what is left of a detour. */
    public int thirdParameter;

    public int arrivalFlag;

    public boolean hasView;
    public boolean animated;
    public boolean drawn;
    public boolean updating;
    public boolean cycling;
    public boolean fixedPriority;
    public boolean fixedLoop;
    public boolean ignoresHorizon;
    public boolean ignoresBlocks;
    public boolean ignoresObjects;
    public boolean onlyOnWater;
    public boolean onlyOnLand;
    public boolean skipsMove;
    public boolean skipsCel;
    public boolean stuck;

    // These follow from view, loop and cel, and are not saved.
    public int loopCount;
    public int celCount;
    public int celAddress;
    public int width;
    public int height;

    public ScreenObject(int number) {
        this.number = number;
    }

    public boolean isEgo() {
        return number == 0;
    }

    public boolean isOnStage() {
        return animated && drawn;
    }

    public boolean isActive() {
        return animated && drawn && updating;
    }

    public int centreX() {
        return x + width / 2;
    }

    /** Whether a pixel of the picture lies in the object's box. */
    public boolean covers(int pixelX, int pixelY) {
        return pixelX >= x && pixelX < x + width && pixelY <= y && pixelY > y - height;
    }

    public void place(int newX, int newY) {
        x = newX;
        y = newY;
        previousX = newX;
        previousY = newY;
    }

    public void animate() {
        if (!animated) {
            setBits(hasView ? 1 : 0);
            animated = true;
            updating = true;
            cycling = true;
            motion = Motion.NORMAL;
            cycle = Cycle.FORWARD;
            direction = 0;
        }
    }

    public void leaveRoom() {
        animated = false;
        drawn = false;
        updating = true;
        stepSize = 1;
        stepTime = 1;
        stepCounter = 1;
        cycleTime = 1;
        cycleCounter = 1;
    }

    /** Whether the object has been touched. Most never are, and take one byte in a save. */
    boolean isInUse() {
        return hasView || animated || x != 0 || y != 0;
    }

    @SuppressWarnings("EnumOrdinal") // The order of both enums is part of the save format.
    void transfer(StateStream stream) {
        x = stream.u8(x);
        y = stream.u8(y);
        previousX = stream.u8(previousX);
        previousY = stream.u8(previousY);
        view = stream.u8(view);
        loop = stream.u8(loop);
        cel = stream.u8(cel);
        direction = stream.u8(direction);
        priority = stream.u8(priority);
        stepSize = stream.u8(stepSize);
        stepTime = stream.u8(stepTime);
        stepCounter = stream.u8(stepCounter);
        cycleTime = stream.u8(cycleTime);
        cycleCounter = stream.u8(cycleCounter);
        motion = MOTIONS[stream.u8(motion.ordinal())];
        cycle = CYCLES[stream.u8(cycle.ordinal())];
        firstParameter = stream.u8(firstParameter);
        secondParameter = stream.u8(secondParameter);
        thirdParameter = stream.u8(thirdParameter);
        arrivalFlag = stream.u8(arrivalFlag);
        setBits(stream.u16(bits()));
    }

    private int bits() {
        boolean[] values = {
            hasView,
            animated,
            drawn,
            updating,
            cycling,
            fixedPriority,
            fixedLoop,
            ignoresHorizon,
            ignoresBlocks,
            ignoresObjects,
            onlyOnWater,
            onlyOnLand,
            skipsMove,
            skipsCel,
            stuck
        };
        int bits = 0;
        for (int index = 0; index < values.length; index++) {
            bits |= values[index] ? 1 << index : 0;
        }
        return bits;
    }

    private void setBits(int bits) {
        hasView = (bits & 1) != 0;
        animated = (bits & 1 << 1) != 0;
        drawn = (bits & 1 << 2) != 0;
        updating = (bits & 1 << 3) != 0;
        cycling = (bits & 1 << 4) != 0;
        fixedPriority = (bits & 1 << 5) != 0;
        fixedLoop = (bits & 1 << 6) != 0;
        ignoresHorizon = (bits & 1 << 7) != 0;
        ignoresBlocks = (bits & 1 << 8) != 0;
        ignoresObjects = (bits & 1 << 9) != 0;
        onlyOnWater = (bits & 1 << 10) != 0;
        onlyOnLand = (bits & 1 << 11) != 0;
        skipsMove = (bits & 1 << 12) != 0;
        skipsCel = (bits & 1 << 13) != 0;
        stuck = (bits & 1 << 14) != 0;
    }
}
