package org.verbsmith.core.agi;

import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.verbsmith.engine.opcode.AgiVersion;

/** Gathers a game's numbered resources, from their bytes or ready made. */
public final class Resources {
    private final AgiVersion version;
    private final SortedMap<Integer, Logic> logics = new TreeMap<>();
    private final SortedMap<Integer, Bytes> pictures = new TreeMap<>();
    private final SortedMap<Integer, View> views = new TreeMap<>();
    private final SortedMap<Integer, Sound> sounds = new TreeMap<>();
    private final SortedMap<Integer, Bytes> palettes = new TreeMap<>();

    public Resources(AgiVersion version) {
        this.version = version;
    }

    /**
     * Adds as much of a resource as can be used.
     *
     * @return a sentence on what was lost, if anything; such a resource is worth keeping as bytes
     */
    public Optional<String> decode(ResourceId id, Bytes content) {
        byte[] data = content.toArray();
        String notShown = id + " has 256 colours (AGI256), and that art is not shown: ";
        try {
            switch (id.kind()) {
                case LOGIC -> putLogic(id.number(), LogicFormat.decode(data));
                case PICTURE -> {
                    if (Agi256.isPicture(data)) {
                        return Optional.of(notShown + "it is kept as bytes.");
                    }
                    putPicture(id.number(), content);
                }
                case VIEW -> {
                    putView(id.number(), ViewDecoder.decode(data, version));
                    if (Agi256.isView(data)) {
                        return Optional.of(notShown + "it is kept as bytes, and drawn in the nearest of 16.");
                    }
                }
                case SOUND -> {
                    // A game may wait for a damaged sound to end, so silence stands in for it.
                    putSound(id.number(), Sound.SILENCE);
                    putSound(id.number(), SoundFormat.decode(data));
                }
            }
            return Optional.empty();
        } catch (FormatException e) {
            return Optional.of(id + " is kept as bytes, because " + e.getMessage() + ".");
        }
    }

    public void putLogic(int number, Logic logic) {
        logics.put(number, logic);
    }

    public void putPicture(int number, Bytes picture) {
        pictures.put(number, picture);
    }

    public void putView(int number, View view) {
        views.put(number, view);
    }

    public void putSound(int number, Sound sound) {
        sounds.put(number, sound);
    }

    public void putPalette(int number, Bytes palette) {
        palettes.put(number, palette);
    }

    public void putAll(Resources others) {
        logics.putAll(others.logics);
        pictures.putAll(others.pictures);
        views.putAll(others.views);
        sounds.putAll(others.sounds);
        palettes.putAll(others.palettes);
    }

    public Game toGame(Dictionary dictionary, Inventory inventory) {
        return new Game(
                version,
                dictionary,
                inventory,
                frozen(logics),
                frozen(pictures),
                frozen(views),
                frozen(sounds),
                frozen(palettes));
    }

    private static <T> SortedMap<Integer, T> frozen(SortedMap<Integer, T> resources) {
        return Collections.unmodifiableSortedMap(new TreeMap<>(resources));
    }
}
