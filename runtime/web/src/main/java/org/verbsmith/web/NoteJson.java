package org.verbsmith.web;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;

/** A note, with the fields that it has in a file of notes. */
abstract class NoteJson implements JSObject {
    @JSBody(
            params = {"id", "text", "word", "room", "commands", "screenshot", "state"},
            script = """
            return {
              id: id, written: new Date().toISOString(), text: text, word: word || undefined, done: false,
              room: room, commands: commands, screenshot: screenshot, state: state
            };""")
    static native NoteJson of(
            String id, String text, String word, int room, JSArray<JSObject> commands, String screenshot, String state);

    @JSBody(
            params = {"text", "replies"},
            script = "return {text: text, replies: replies};")
    static native JSObject command(String text, String[] replies);

    @JSBody(
            params = {"gameId", "gameTitle", "notes"},
            script = """
            return JSON.stringify({verbsmithNotes: 1, gameId: gameId, gameTitle: gameTitle, notes: notes}, null, 2);""")
    static native String file(String gameId, String gameTitle, JSArray<NoteJson> notes);

    @JSBody(params = "file", script = "return JSON.parse(file).notes.slice();")
    static native JSArray<NoteJson> inFile(String file);

    @JSBody(params = "file", script = "return JSON.parse(file).verbsmithNotes > 1;")
    static native boolean isInNewerFormat(String file);

    @JSProperty
    abstract String getId();

    @JSProperty
    abstract String getText();

    @JSProperty
    abstract String getScreenshot();

    @JSBody(script = "return this.word || '';")
    native String word();
}
