package org.verbsmith.core.play.debug;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.play.SavedState;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.disk.SafeFiles;
import org.verbsmith.core.project.disk.UserFolder;
import org.verbsmith.engine.opcode.ArgumentType;

/** Keeps a {@link Workspace} between runs, as JSON. Thread-safe. */
public final class WorkspaceFile {
    private static final String FORMAT_KEY = "verbsmithWorkspace";
    private static final int FORMAT = 1;
    private static final int MEGABYTE_LIMIT = 32;
    private static final int HIGHEST = 255;

    private final Path file;
    private boolean mayWrite = true;

    /** The file in a folder for one copy of a game: its project's folder, or with none just its id. */
    public WorkspaceFile(Path folder, String gameId, Optional<Path> project) {
        String place = project.map(path -> path.toAbsolutePath().normalize().toString())
                .orElse("");
        file = folder.resolve(UserFolder.fileName(gameId + "\n" + place, ".json"));
    }

    public Path path() {
        return file;
    }

    /**
     * Reads the file. One that is newer, or can't be read at all, is never written over. A damaged one is.
     *
     * @throws InputException with the cause, if the file gives no workspace
     */
    public synchronized Workspace read() {
        try {
            if (Files.size(file) > MEGABYTE_LIMIT << 20) {
                throw new InputException(file + " is larger than " + MEGABYTE_LIMIT + " MB, the limit for it.");
            }
            JsonObject root = JsonParser.parseString(new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
                    .getAsJsonObject();
            if (field(root, FORMAT_KEY).getAsInt() > FORMAT) {
                mayWrite = false;
                throw new InputException(file + " needs a newer Verbsmith.");
            }
            return workspace(root);
        } catch (IOException e) {
            mayWrite = false;
            throw InputException.cannot("read", file, e);
        } catch (JsonParseException
                | IllegalStateException
                | IllegalArgumentException
                | UnsupportedOperationException e) {
            throw new InputException(file + " is damaged.", e);
        }
    }

    /** Writes the whole file, or throws an {@link InputException} and leaves the old one as it was. */
    public synchronized void write(Workspace workspace) {
        if (!mayWrite) {
            return;
        }
        JsonObject root = new JsonObject();
        root.addProperty(FORMAT_KEY, FORMAT);
        root.add("tabs", array(workspace.tabs(), (tab, json) -> {
            json.addProperty("editor", tab.editor());
            json.addProperty("subject", tab.subject());
        }));
        root.addProperty("selected", workspace.selected());
        root.add("breakpoints", array(workspace.breakpoints(), (breakpoint, json) -> {
            if (breakpoint instanceof Breakpoint.Line line) {
                json.addProperty("file", line.file());
                json.addProperty("line", line.line());
                json.addProperty("text", workspace.lineTexts().get(line));
            } else if (breakpoint instanceof Breakpoint.Change change) {
                json.addProperty(change.type() == ArgumentType.FLAG ? "flag" : "variable", change.number());
            }
        }));
        root.add("snapshots", array(workspace.snapshots(), (snapshot, json) -> {
            json.addProperty("name", snapshot.name());
            json.addProperty("description", snapshot.description());
            json.addProperty(
                    "screenshot",
                    Base64.getEncoder().encodeToString(snapshot.screenshot().toArray()));
            json.addProperty(
                    "state",
                    Base64.getEncoder().encodeToString(snapshot.state().bytes().toArray()));
        }));
        SafeFiles.write(file, (root + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private static Workspace workspace(JsonObject root) {
        Map<Breakpoint.Line, String> texts = new HashMap<>();
        return new Workspace(
                list(root, "tabs", tab -> new Workspace.Tab(text(tab, "editor"), text(tab, "subject"))),
                field(root, "selected").getAsInt(),
                list(root, "breakpoints", json -> breakpoint(json, texts)),
                texts,
                list(
                        root,
                        "snapshots",
                        json -> new NamedState(
                                text(json, "name"),
                                text(json, "description"),
                                bytes(json, "screenshot"),
                                new SavedState(bytes(json, "state")))));
    }

    private static Breakpoint breakpoint(JsonObject json, Map<Breakpoint.Line, String> texts) {
        if (json.has("file")) {
            Breakpoint.Line line =
                    new Breakpoint.Line(text(json, "file"), field(json, "line").getAsInt());
            texts.put(line, text(json, "text"));
            return line;
        }
        int number = field(json, json.has("flag") ? "flag" : "variable").getAsInt();
        if (number < 0 || number > HIGHEST) {
            throw new JsonParseException("There is no flag or variable " + number);
        }
        return new Breakpoint.Change(json.has("flag") ? ArgumentType.FLAG : ArgumentType.VARIABLE, number);
    }

    private static <T> JsonArray array(List<T> values, BiConsumer<T, JsonObject> fill) {
        JsonArray array = new JsonArray();
        for (T value : values) {
            JsonObject json = new JsonObject();
            fill.accept(value, json);
            array.add(json);
        }
        return array;
    }

    private static <T> List<T> list(JsonObject object, String key, Function<JsonObject, T> read) {
        return field(object, key).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(read)
                .toList();
    }

    private static Bytes bytes(JsonObject object, String key) {
        return Bytes.of(Base64.getDecoder().decode(text(object, key)));
    }

    private static String text(JsonObject object, String key) {
        return field(object, key).getAsString();
    }

    private static JsonElement field(JsonObject object, String key) {
        return Optional.ofNullable(object.get(key)).orElseThrow(() -> new JsonParseException("There is no " + key));
    }
}
