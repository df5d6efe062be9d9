package org.verbsmith.core.conversation;

import java.util.List;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.project.text.TablePlaces;
import org.verbsmith.core.project.text.TomlFile;
import org.verbsmith.core.things.StoryLinker;

/**
 * A conversation, and where in its file each part is written.
 *
 * @param lines one for each of the conversation's lines
 */
public record ConversationSource(Conversation conversation, TablePlaces root, List<TablePlaces> lines) {

    /** Looks up the names in the conversation's lines, which are those of logic 0. */
    public void link(StoryLinker linker) {
        for (int index = 0; index < lines.size(); index++) {
            Line line = conversation.lines().get(index);
            linker.require(ResourceKind.VIEW, line.portrait(), lines.get(index), "portrait");
            linker.link(line.reaction(), 0, lines.get(index), "the line " + TomlFile.quote(line.name()));
        }
    }
}
