package org.verbsmith.core.art.picture;

import org.verbsmith.core.art.picture.PictureCommand.Kind;

/** The settings that a shape is drawn with. The colour and the priority may be {@link PictureCommand#OFF}. */
public record DrawingStyle(int colour, int priority, PenTip pen, Dither dither) {
    /** What every picture starts with. */
    public static final DrawingStyle START =
            new DrawingStyle(PictureCommand.OFF, PictureCommand.OFF, PenTip.of(0), Dither.OFF);

    public boolean hasColour() {
        return colour != PictureCommand.OFF;
    }

    public boolean hasPriority() {
        return priority != PictureCommand.OFF;
    }

    /** The command that gives one of the settings its value in this style. */
    public PictureCommand setting(Kind kind) {
        int value = switch (kind) {
            case COLOUR -> colour;
            case PRIORITY -> priority;
            case PEN -> pen.code();
            case DITHER -> Dither.ALL.indexOf(dither);
            default -> throw new IllegalArgumentException(kind + " is no setting");
        };
        return PictureCommand.setting(kind, value);
    }

    /** The style that holds once a command has run. */
    public DrawingStyle after(PictureCommand command) {
        return switch (command.kind()) {
            case COLOUR -> withColour(command.value());
            case PRIORITY -> withPriority(command.value());
            case PEN -> withPen(PenTip.of(command.value()));
            case DITHER -> withDither(Dither.ALL.get(command.value()));
            default -> this;
        };
    }

    public DrawingStyle withColour(int newColour) {
        return new DrawingStyle(newColour, priority, pen, dither);
    }

    public DrawingStyle withPriority(int newPriority) {
        return new DrawingStyle(colour, newPriority, pen, dither);
    }

    public DrawingStyle withPen(PenTip newPen) {
        return new DrawingStyle(colour, priority, newPen, dither);
    }

    public DrawingStyle withDither(Dither newDither) {
        return new DrawingStyle(colour, priority, pen, newDither);
    }
}
