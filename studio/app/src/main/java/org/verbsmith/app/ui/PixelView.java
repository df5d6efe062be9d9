package org.verbsmith.app.ui;

import java.nio.IntBuffer;
import java.util.Arrays;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Shows pixels at a whole-number zoom. It enlarges them itself, because JavaFX's scaling blurs or shifts them. */
public final class PixelView extends ImageView {
    private final int columns;
    private final int rows;
    private final int[] shown;
    private int zoom = 1;
    private PixelBuffer<IntBuffer> buffer;

    public PixelView(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        shown = new int[columns * rows];
        buffer = newBuffer(columns, rows);
        setImage(new WritableImage(buffer));
    }

    public int zoom() {
        return zoom;
    }

    /** Takes the largest zoom that fits the space. */
    public void fit(double width, double height) {
        int fitting = Math.max(1, (int) Math.min(width / columns, height / rows));
        if (fitting != zoom) {
            zoom = fitting;
            buffer = newBuffer(columns * zoom, rows * zoom);
            setImage(new WritableImage(buffer));
            enlarge();
        }
    }

    public void show(int[] argb) {
        if (!Arrays.equals(argb, shown)) {
            System.arraycopy(argb, 0, shown, 0, shown.length);
            enlarge();
        }
    }

    private void enlarge() {
        int[] large = buffer.getBuffer().array();
        int stride = columns * zoom;
        for (int y = 0; y < rows; y++) {
            int start = y * zoom * stride;
            for (int x = 0; x < stride; x++) {
                large[start + x] = shown[y * columns + x / zoom];
            }
            for (int copy = 1; copy < zoom; copy++) {
                System.arraycopy(large, start, large, start + copy * stride, stride);
            }
        }
        buffer.updateBuffer(whole -> null);
    }

    private static PixelBuffer<IntBuffer> newBuffer(int width, int height) {
        return new PixelBuffer<>(
                width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
    }
}
