package org.verbsmith.app.things;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.verbsmith.core.geometry.Box;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.core.things.Areas;
import org.verbsmith.core.things.Shape;
import org.verbsmith.core.things.Zone;
import org.verbsmith.core.things.review.OutlinePicker;
import org.verbsmith.core.things.review.ShapeEdits;
import org.verbsmith.core.things.shapes.PlacedCel;
import org.verbsmith.core.things.shapes.Scenery;
import org.verbsmith.engine.picture.Ega;
import org.verbsmith.engine.picture.Planes;

/**
 * Paints the picture, and the things over it.
 *
 * @param tags where it has written names, so that no later name covers one
 */
record RoomPainter(GraphicsContext pen, double zoom, List<Rectangle2D> tags) {
    static final Color SELECTED = Color.web("#ffff55");
    static final Color WARNED = Color.web("#ff9a3d");
    static final Color CURRENT = Color.web("#3df5ff");

    private static final Color TAKEN_AWAY = Color.web("#ff5555");
    private static final int DIMMED_ARGB = 0x70000000;
    private static final double LATER_OPACITY = 0.45;

    /** A part that is this high, in the window's pixels, has room for its name inside. */
    private static final int ROOM_FOR_A_NAME = 36;

    private static final Color ZONE = Color.web("#ff6bff");
    private static final Color EGO_BOX = Color.web("#55ffaa");
    private static final Color SHADE = Color.rgb(0, 0, 0, 0.85);
    private static final Font NAMES = Font.font(11);
    private static final int WATER = 3;

    /** The colours of barriers, conditional barriers, triggers and water. */
    private static final List<Color> CONTROLS = List.of(Color.WHITE, Color.web("#4d7dff"), Color.LIME, Color.CYAN);

    RoomPainter(GraphicsContext pen, double zoom) {
        this(pen, zoom, new ArrayList<>());
    }

    static Image picture(Scenery scenery, boolean priorities, boolean controls, boolean laterSprites) {
        WritableImage image = new WritableImage(Planes.WIDTH, Planes.HEIGHT);
        for (int at = 0; at < Planes.SIZE; at++) {
            int priority = scenery.priority(at);
            Color colour = ega(scenery.colour(at));
            int later = laterSprites
                    ? OutlinePicker.laterColour(scenery, Point.at(at)).orElse(-1)
                    : -1;
            if (later >= 0) {
                colour = colour.interpolate(ega(later), LATER_OPACITY);
            }
            if (priorities) {
                colour = colour.grayscale().interpolate(ega(priority), 0.7);
            }
            if (controls) {
                colour = colour.interpolate(Color.BLACK, 0.55);
                if (priority <= WATER) {
                    colour = colour.interpolate(CONTROLS.get(priority), priority == WATER ? 0.5 : 1);
                }
            }
            image.getPixelWriter().setColor(at % Planes.WIDTH, at / Planes.WIDTH, colour);
        }
        return image;
    }

    void backdrop(Image picture) {
        pen.setImageSmoothing(false);
        pen.drawImage(picture, 0, 0, x(Planes.WIDTH), y(Planes.HEIGHT));
    }

    /** Darkens the picture but for some pixels, which no tint would make clear on all of its colours. */
    void dimAround(BitSet pixels) {
        int[] argb = new int[Planes.SIZE];
        Arrays.setAll(argb, at -> pixels.get(at) ? 0 : DIMMED_ARGB);
        WritableImage veil = new WritableImage(Planes.WIDTH, Planes.HEIGHT);
        veil.getPixelWriter()
                .setPixels(0, 0, Planes.WIDTH, Planes.HEIGHT, PixelFormat.getIntArgbInstance(), argb, 0, Planes.WIDTH);
        backdrop(veil);
    }

    /** Paints a part of a thing. A proposal's line is dashed. */
    void part(Shape.Area area, Color ink, boolean isProposed, boolean standsOut) {
        fill(area.corners(), ink, isProposed ? 0 : standsOut ? 0.22 : 0.1);
        trace(area.corners());
        pen.setStroke(standsOut || !isProposed ? SHADE : SHADE.deriveColor(0, 1, 1, 0.5));
        pen.setLineWidth(standsOut ? 4 : isProposed ? 2 : 3.5);
        pen.stroke();
        pen.setLineDashes(isProposed ? new double[] {4, 5} : new double[0]);
        pen.setStroke(ink);
        pen.setLineWidth(standsOut ? 2 : isProposed ? 1 : 1.5);
        pen.stroke();
        pen.setLineDashes();
    }

    /** Names an area: inside if it is large, since its edge is also its neighbour's. */
    void name(Shape.Area area, String name, Color ink) {
        Point inside = Areas.innermost(area);
        if (y(area.bottom() - area.top()) >= ROOM_FOR_A_NAME && x(area.right() - area.left()) >= 2 * ROOM_FOR_A_NAME) {
            tag(name, Math.max(0, x(inside.x()) - 3 * name.length()), y(inside.y()) + 8, ink);
        } else {
            tag(name, x(area.left()), y(area.top()), ink);
        }
    }

    void laterCel(PlacedCel cel) {
        trace(cel.box().corners());
        pen.setLineDashes(1, 4);
        pen.setStroke(Color.WHITE.deriveColor(0, 1, 1, 0.6));
        pen.setLineWidth(1);
        pen.stroke();
        pen.setLineDashes();
    }

    /** Paints what a click would give or take away. */
    void lit(PickViewModel.Lit lit) {
        PickViewModel.Aim aim = lit.aim();
        Color ink = aim.mode() == ShapeEdits.Mode.TAKE_AWAY ? TAKEN_AWAY : Color.WHITE;
        lit.outline().parts().forEach(part -> outline(part.area().corners(), ink, 0.4));
        String sign = switch (aim.mode()) {
            case REPLACE -> "";
            case ADD -> "+ ";
            case TAKE_AWAY -> "− ";
        };
        String growth =
                aim.growth() == 0 ? "" : aim.growth() > 0 ? ", grown " + aim.growth() : ", shrunk " + -aim.growth();
        tag(sign + aim.noun() + growth, x(aim.pixel().x()) + 10, y(aim.pixel().y()) - 6, ink);
    }

    void zone(Zone zone, boolean selected, boolean named) {
        // A zone for arriving covers the whole picture, which a tint would only obscure.
        boolean isEverywhere = Areas.size(zone.area()) == Planes.SIZE;
        outline(zone.area().corners(), ZONE, isEverywhere ? 0 : selected ? 0.5 : 0.18);
        if (named) {
            tag(zone.name(), x(zone.area().left()), y(zone.area().top()), selected ? SELECTED : ZONE);
        }
    }

    void actor(Scenery.Actor actor) {
        pen.setLineDashes(4);
        outline(actor.box().corners(), Color.WHITE, 0);
        pen.setLineDashes();
        tag(
                actor.object() == 0 ? "ego" : "o" + actor.object(),
                x(actor.box().left()),
                y(actor.box().top()),
                Color.WHITE);
    }

    void draft(List<Point> corners) {
        outline(corners, SELECTED, 0.25);
    }

    void handles(Shape.Area area) {
        for (int index = 0; index < area.corners().size(); index++) {
            Point2D middle = DrawingViewModel.midpoint(area, index);
            dot(x(middle.getX()), y(middle.getY()), 2, Color.WHITE);
        }
        area.corners().forEach(corner -> dot(x(corner.x()), y(corner.y()), 3.5, SELECTED));
    }

    /** Marks a box by the floor that ego's feet cover in it, so that a good spot's mark lies wholly inside. */
    void egoBox(Box box, int egoWidth) {
        pen.setLineDashes(4);
        outline(
                Shape.Area.rectangle(box.left(), box.top(), box.right() + egoWidth, box.bottom() + 1)
                        .corners(),
                EGO_BOX,
                0.4);
        pen.setLineDashes();
        tag("ego here", x(box.left()), y(box.top()), EGO_BOX);
    }

    /** Marks where ego's feet will be. */
    void spot(Point spot, int egoWidth) {
        outline(
                Shape.Area.rectangle(spot.x(), spot.y() - 1, spot.x() + egoWidth, spot.y() + 1)
                        .corners(),
                SELECTED,
                1);
        tag("spot", x(spot.x()), y(spot.y() - 2), SELECTED);
    }

    /** A dark line under the bright one keeps it clear on any colour. */
    private void outline(List<Point> corners, Color colour, double fill) {
        fill(corners, colour, fill);
        trace(corners);
        pen.setStroke(SHADE);
        pen.setLineWidth(3.5);
        pen.stroke();
        pen.setStroke(colour);
        pen.setLineWidth(1.5);
        pen.stroke();
    }

    private void fill(List<Point> corners, Color colour, double opacity) {
        pen.setFillRule(FillRule.EVEN_ODD);
        pen.setFill(colour.deriveColor(0, 1, 1, opacity));
        pen.fillPolygon(
                corners.stream().mapToDouble(corner -> x(corner.x())).toArray(),
                corners.stream().mapToDouble(corner -> y(corner.y())).toArray(),
                corners.size());
    }

    /** Makes a polygon's edges the pen's path, but for those that only lead to a hole and back. */
    private void trace(List<Point> corners) {
        List<List<Point>> edges = IntStream.range(0, corners.size())
                .mapToObj(index -> List.of(corners.get(index), corners.get((index + 1) % corners.size())))
                .toList();
        Set<List<Point>> all = corners.size() > 2 ? new HashSet<>(edges) : Set.of();
        pen.setLineJoin(StrokeLineJoin.ROUND);
        pen.beginPath();
        corners.stream().findFirst().ifPresent(first -> pen.moveTo(x(first.x()), y(first.y())));
        for (List<Point> edge : edges) {
            Point end = edge.get(1);
            if (all.contains(List.of(end, edge.get(0)))) {
                pen.moveTo(x(end.x()), y(end.y()));
            } else {
                pen.lineTo(x(end.x()), y(end.y()));
            }
        }
    }

    private void dot(double x, double y, double radius, Color colour) {
        pen.setFill(Color.BLACK);
        pen.fillOval(x - radius - 1, y - radius - 1, 2 * radius + 2, 2 * radius + 2);
        pen.setFill(colour);
        pen.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private void tag(String name, double wantedLeft, double bottom, Color colour) {
        Text text = new Text(name);
        text.setFont(NAMES);
        double width = text.getLayoutBounds().getWidth() + 6;
        double height = text.getLayoutBounds().getHeight() + 1;
        double left = Math.floor(Math.min(wantedLeft, x(Planes.WIDTH) - width));
        double top = Math.floor(Math.max(0, bottom - height - 1));
        while (isCovering(new Rectangle2D(left, top, width, height)) && top + 2 * height < y(Planes.HEIGHT)) {
            top += height;
        }
        tags.add(new Rectangle2D(left, top, width, height));
        pen.setFill(SHADE);
        pen.fillRect(left, top, width, height);
        pen.setFont(NAMES);
        pen.setTextBaseline(VPos.TOP);
        pen.setFill(colour);
        pen.fillText(name, left + 3, top);
    }

    private boolean isCovering(Rectangle2D tag) {
        return tags.stream().anyMatch(tag::intersects);
    }

    private double x(double pictureX) {
        return pictureX * 2 * zoom;
    }

    private double y(double pictureY) {
        return pictureY * zoom;
    }

    private static Color ega(int number) {
        int rgb = Ega.rgb(number);
        return Color.rgb(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
    }
}
