package org.verbsmith.core.art.sound.midi;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiMessage;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Track;
import org.verbsmith.core.art.sound.midi.MidiPart.Played;

/** Pairs the events of a MIDI sequence into notes, and sorts those into parts. */
final class MidiReading {
    private static final int CHANNELS = 16;
    private static final int DRUM_CHANNEL = 9;
    private static final int TRACK_NAME = 0x03;
    private static final int VOLUME = 7;
    private static final int EXPRESSION = 11;
    private static final int PEDAL = 64;
    /** The middle of a controller's range: no bend, or the point where a pedal is down. */
    private static final int MIDDLE = 64;

    private static final int ALL_SOUND_OFF = 120;
    private static final int ALL_NOTES_OFF = 123;
    private static final int USUAL_VOLUME = 100;
    private static final int HIGHEST = 127;
    private static final int LONGEST_NAME = 40;

    private record Source(int track, int channel) {}

    private record TrackEvent(int track, MidiEvent event) {}

    private record Held(int start, double level) {}

    private final List<TrackEvent> events = new ArrayList<>();
    private final MidiClock clock;
    private final Map<Integer, String> trackNames = new HashMap<>();
    /** The notes that have begun, by key, the earliest first. */
    private final Map<Source, Map<Integer, Deque<Held>>> held = new HashMap<>();

    private final Map<Source, List<Played>> notes =
            new TreeMap<>(Comparator.comparingInt(Source::track).thenComparingInt(Source::channel));
    private final int[] volumes = new int[CHANNELS];
    private final int[] expressions = new int[CHANNELS];
    private final int end;
    private long firstNoteTime = Long.MAX_VALUE;
    private boolean hasEffects;

    MidiReading(Sequence sequence) {
        Track[] tracks = sequence.getTracks();
        for (int track = 0; track < tracks.length; track++) {
            for (int index = 0; index < tracks[track].size(); index++) {
                events.add(new TrackEvent(track, tracks[track].get(index)));
            }
        }
        events.sort(Comparator.comparingLong(each -> each.event().getTick()));
        clock = new MidiClock(sequence, events.stream().map(TrackEvent::event).toList());
        end = clock.tickOf(sequence.getTickLength());
        Arrays.fill(volumes, USUAL_VOLUME);
        Arrays.fill(expressions, HIGHEST);
    }

    MidiSong song() {
        for (TrackEvent each : events) {
            MidiMessage message = each.event().getMessage();
            if (message instanceof ShortMessage command) {
                take(
                        new Source(each.track(), command.getChannel()),
                        command,
                        each.event().getTick());
            } else if (message instanceof MetaMessage meta && meta.getType() == TRACK_NAME) {
                trackNames.putIfAbsent(each.track(), new String(meta.getData(), StandardCharsets.UTF_8));
            }
        }
        held.keySet().forEach(source -> releaseAll(source, end));
        List<MidiPart> parts = notes.entrySet().stream()
                .map(part -> new MidiPart(
                        name(part.getKey()),
                        part.getKey().channel() == DRUM_CHANNEL,
                        part.getValue().stream()
                                .sorted(Comparator.comparingInt(Played::start))
                                .toList()))
                .toList();
        return new MidiSong(parts, clock.tempoAt(firstNoteTime), end, hasEffects);
    }

    private void take(Source source, ShortMessage message, long time) {
        int tick = clock.tickOf(time);
        int command = message.getCommand();
        if (command == ShortMessage.NOTE_ON && message.getData2() > 0) {
            firstNoteTime = Math.min(firstNoteTime, time);
            double level = (double) message.getData2() * volumes[source.channel()] * expressions[source.channel()];
            heldOn(source, message.getData1()).add(new Held(tick, level / HIGHEST / HIGHEST / HIGHEST));
        } else if (command == ShortMessage.NOTE_ON || command == ShortMessage.NOTE_OFF) {
            release(source, message.getData1(), tick);
        } else if (command == ShortMessage.PITCH_BEND) {
            hasEffects |= message.getData2() != MIDDLE;
        } else if (command == ShortMessage.CONTROL_CHANGE) {
            control(source, message.getData1(), message.getData2(), tick);
        }
    }

    private void control(Source source, int controller, int value, int tick) {
        switch (controller) {
            case VOLUME -> volumes[source.channel()] = value;
            case EXPRESSION -> expressions[source.channel()] = value;
            case PEDAL -> hasEffects |= value >= MIDDLE;
            case ALL_SOUND_OFF, ALL_NOTES_OFF -> releaseAll(source, tick);
            default -> {}
        }
    }

    private void release(Source source, int key, int tick) {
        Held note = heldOn(source, key).poll();
        if (note != null) {
            notes.computeIfAbsent(source, part -> new ArrayList<>())
                    .add(new Played(note.start(), Math.max(note.start() + 1, tick), key, note.level()));
        }
    }

    private void releaseAll(Source source, int tick) {
        held.getOrDefault(source, Map.of()).forEach((key, begun) -> {
            while (!begun.isEmpty()) {
                release(source, key, tick);
            }
        });
    }

    private Deque<Held> heldOn(Source source, int key) {
        return held.computeIfAbsent(source, part -> new TreeMap<>()).computeIfAbsent(key, unused -> new ArrayDeque<>());
    }

    /** A track's name is a part's only if the track has one channel. In format 0 it names the whole song. */
    private String name(Source source) {
        boolean alone = IntStream.range(0, CHANNELS)
                        .filter(channel -> notes.containsKey(new Source(source.track(), channel)))
                        .count()
                == 1;
        String name = trackNames
                .getOrDefault(source.track(), "")
                .replaceAll("[\\p{Cntrl}\\uFFFD]", "")
                .strip();
        if (alone && !name.isEmpty()) {
            return name.substring(0, Math.min(name.length(), LONGEST_NAME));
        }
        return source.channel() == DRUM_CHANNEL ? "Drums" : "Channel " + (source.channel() + 1);
    }
}
