package org.verbsmith.core.export.pack;

import java.util.List;
import java.util.stream.IntStream;
import org.verbsmith.core.controls.BarColour;
import org.verbsmith.core.controls.BarLayout;
import org.verbsmith.core.controls.Icon;
import org.verbsmith.core.controls.IconArt;
import org.verbsmith.core.controls.IconBar;
import org.verbsmith.core.controls.ResolvedBar;
import org.verbsmith.core.geometry.Point;
import org.verbsmith.engine.pack.ControlRecords.BarFields;
import org.verbsmith.engine.pack.ControlRecords.IconFields;
import org.verbsmith.engine.pack.Pack;
import org.verbsmith.engine.pointing.Icons;

/** Writes an icon bar. */
final class BarTables {
    private final PackBuffer buffer;

    BarTables(PackBuffer buffer) {
        this.buffer = buffer;
    }

    int bar(ResolvedBar resolved) {
        IconBar bar = resolved.bar();
        List<Integer> indices = IntStream.range(0, bar.icons().size()).boxed().toList();
        var record = buffer.record(BarFields.COUNT);
        for (BarColour part : BarColour.values()) {
            record.set(part.packField, bar.colour(part));
        }
        return record.set(BarFields.TOP, resolved.layout().top())
                .set(BarFields.HEIGHT, resolved.layout().height())
                .set(
                        BarFields.STYLE,
                        (bar.hides() ? Icons.HIDES : 0)
                                | (bar.sentenceLine() ? Icons.SENTENCE_LINE : 0)
                                | (bar.returns() ? Icons.RETURNS : 0)
                                | (bar.coin() ? Icons.COIN : 0))
                .set(BarFields.ICONS, buffer.list(indices, index -> icon(resolved, index)))
                .set(BarFields.CATCH_ALL, bar.catchAll().orElse(Icons.NONE))
                .set(
                        BarFields.ON_SECOND_BUTTON,
                        indices.stream()
                                .filter(index -> bar.icons().get(index).onSecondButton())
                                .findFirst()
                                .orElse(Icons.NONE))
                .write();
    }

    @SuppressWarnings("EnumOrdinal") // The order of the jobs is part of the format.
    private int icon(ResolvedBar bar, int index) {
        Icon icon = bar.bar().icons().get(index);
        BarLayout.Cell cell = bar.layout().cells().get(index);
        Point hotspot = icon.hotspot().orElse(new Point(0, 0));
        return buffer.record(IconFields.COUNT)
                .set(IconFields.JOB, icon.job().ordinal())
                .set(IconFields.LABEL, buffer.text(icon.label()))
                .set(IconFields.LEFT, cell.left())
                .set(IconFields.TOP, cell.top())
                .set(IconFields.WIDTH, cell.width())
                .set(IconFields.HEIGHT, cell.height())
                .set(IconFields.ART, bar.arts().get(index).map(this::write).orElse(Pack.ABSENT))
                .set(
                        IconFields.POINTER,
                        bar.pointers().get(index).map(this::write).orElse(Pack.ABSENT))
                .set(IconFields.HOTSPOT_X, hotspot.x())
                .set(IconFields.HOTSPOT_Y, hotspot.y())
                .write();
    }

    private int write(IconArt art) {
        return buffer.image(art.width(), art.height(), art.pixels().toArray());
    }
}
