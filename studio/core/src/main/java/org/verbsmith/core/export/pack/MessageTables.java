package org.verbsmith.core.export.pack;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.verbsmith.core.agi.AgiText;
import org.verbsmith.core.agi.Logic;
import org.verbsmith.engine.pack.Pack;

/** Writes logics' messages. It keeps each logic's in their bytes, since an edit changes one logic at most. */
final class MessageTables {
    /** The texts end to end, and by message the offset of its own, or -1. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Encoded(byte[] texts, int[] offsets) {}

    private IdentityHashMap<Logic, Encoded> last = new IdentityHashMap<>();

    /** Returns, by logic, the address of its list of messages. */
    Map<Integer, Integer> write(PackBuffer buffer, SortedMap<Integer, Logic> logics) {
        IdentityHashMap<Logic, Encoded> now = new IdentityHashMap<>();
        Map<Integer, Integer> lists = new HashMap<>();
        logics.forEach((number, logic) -> {
            Encoded encoded = Objects.requireNonNullElseGet(last.get(logic), () -> encode(logic.messages()));
            now.put(logic, encoded);
            int start = buffer.bytes(encoded.texts());
            int[] addresses = new int[encoded.offsets().length];
            Arrays.setAll(
                    addresses, index -> encoded.offsets()[index] < 0 ? Pack.ABSENT : start + encoded.offsets()[index]);
            lists.put(number, buffer.list(addresses));
        });
        last = now;
        return lists;
    }

    private static Encoded encode(SortedMap<Integer, String> messages) {
        ByteArrayOutputStream texts = new ByteArrayOutputStream();
        int[] offsets = new int[messages.isEmpty() ? 0 : messages.lastKey() + 1];
        Arrays.fill(offsets, -1);
        messages.forEach((number, text) -> {
            offsets[number] = texts.size();
            texts.writeBytes((text + '\0').getBytes(AgiText.CHARSET));
        });
        return new Encoded(texts.toByteArray(), offsets);
    }
}
