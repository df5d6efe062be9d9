package org.verbsmith.core.controls.edit;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbsmith.core.controls.Icon;
import org.verbsmith.core.controls.IconBar;
import org.verbsmith.core.project.Project;
import org.verbsmith.engine.pointing.IconJob;

/** The bars that an author can start from. Each shares the game's own verbs out among its icons. */
public enum BarTemplate {
    ICON_BAR("Icon bar", "icons"),
    VERB_GRID("Verb grid", "verbs"),
    TWO_BUTTONS("Two buttons", "two-buttons"),
    VERB_COIN("Verb coin", "coin"),
    BLANK("Blank", "bar");

    private final String title;
    private final String fileName;

    BarTemplate(String title, String fileName) {
        this.title = title;
        this.fileName = fileName;
    }

    public String title() {
        return title;
    }

    /** A bar for this game, under a name that the project doesn't have yet. */
    public IconBar make(Project project) {
        List<String> taken = List.copyOf(project.compile().controls().bars().keySet());
        String name = Stream.concat(
                        Stream.of(fileName),
                        IntStream.iterate(2, number -> number + 1).mapToObj(number -> fileName + "-" + number))
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
        GameVerbs verbs = new GameVerbs(project);
        return switch (this) {
            case BLANK ->
                new IconBar(
                        name,
                        false,
                        false,
                        false,
                        false,
                        false,
                        1,
                        Map.of(),
                        List.of(Icon.of(IconJob.WALK, "Walk"), Icon.of(IconJob.OTHER_VERBS, "Do")));
            case ICON_BAR -> new IconBar(name, false, true, false, false, false, 1, Map.of(), useful(iconBar(verbs)));
            case VERB_GRID -> new IconBar(name, true, false, true, true, false, 3, Map.of(), useful(verbGrid(verbs)));
            case TWO_BUTTONS ->
                new IconBar(name, false, true, false, false, false, 1, Map.of(), useful(twoButtons(verbs)));
            case VERB_COIN ->
                new IconBar(
                        name,
                        false,
                        true,
                        false,
                        false,
                        true,
                        1,
                        Map.of(),
                        useful(iconBar(verbs).map(icon -> icon.withPointer(""))));
        };
    }

    private static Stream<Icon> iconBar(GameVerbs verbs) {
        return Stream.concat(
                Stream.of(
                        Icon.of(IconJob.WALK, "Walk").withArt("walk").withPointer("walk-pointer"),
                        look(verbs).withArt("eye").withPointer("eye-pointer"),
                        Icon.of(IconJob.VERBS, "Handle")
                                .withVerbs(verbs.all("handle"))
                                .withArt("hand")
                                .withPointer("hand-pointer"),
                        talk(verbs).withArt("talk").withPointer("talk-pointer"),
                        Icon.of(IconJob.OTHER_VERBS, "Do").withArt("star").withPointer("star-pointer")),
                tools(verbs));
    }

    private static Stream<Icon> verbGrid(GameVerbs verbs) {
        Stream<Icon> single = Stream.of("Take", "Use", "Open", "Close", "Push", "Pull", "Give")
                .map(label -> Icon.of(IconJob.VERBS, label).withVerbs(verbs.first(label.toLowerCase(Locale.ROOT))));
        return Stream.of(
                        Stream.of(
                                Icon.of(IconJob.WALK, "Walk to"),
                                withPreposition(look(verbs), "Look", " at"),
                                withPreposition(talk(verbs), "Talk", " to")),
                        single,
                        Stream.of(Icon.of(IconJob.OTHER_VERBS, "Do...")),
                        tools(verbs).map(icon -> icon.withArt("")))
                .flatMap(Function.identity());
    }

    private static Stream<Icon> twoButtons(GameVerbs verbs) {
        Icon look = look(verbs).withArt("eye").withOnSecondButton(true);
        List<String> leading = Stream.concat(verbs.first("talk").stream(), verbs.all("handle").stream())
                .toList();
        return Stream.concat(
                Stream.of(Icon.of(IconJob.OTHER_VERBS, "Act").withVerbs(leading).withArt("hand"), look), tools(verbs));
    }

    private static Stream<Icon> tools(GameVerbs verbs) {
        return Stream.of(
                Icon.of(IconJob.ITEMS, "Items").withVerbs(verbs.all("apply")).withArt("bag"),
                Icon.of(IconJob.THINGS, "Around").withArt("lens"),
                Icon.of(IconJob.PICKER, "Words").withArt("words"),
                Icon.of(IconJob.MENU, "Menu").withArt("disk"));
    }

    /** Makes the Look icon. With no English "look", it takes the most tested verb, which in any language is looking. */
    private static Icon look(GameVerbs verbs) {
        List<String> look = verbs.first("look");
        Icon icon = Icon.of(IconJob.VERBS, "Look").withReply("You see nothing special about the %thing.");
        return look.isEmpty()
                ? verbs.commonest()
                        .filter(verb -> !verbs.all("handle").contains(verb))
                        .map(verb -> Icon.of(IconJob.VERBS, verb).withVerbs(List.of(verb)))
                        .orElse(icon)
                : icon.withVerbs(look);
    }

    private static Icon talk(GameVerbs verbs) {
        return Icon.of(IconJob.VERBS, "Talk").withVerbs(verbs.first("talk")).withReply("There is no answer.");
    }

    /** Adds a preposition to an icon's English label, for the sentence line. */
    private static Icon withPreposition(Icon icon, String english, String preposition) {
        return icon.label().equals(english) ? icon.withLabel(english + preposition) : icon;
    }

    private static List<Icon> useful(Stream<Icon> icons) {
        return icons.filter(icon -> icon.job() != IconJob.VERBS || !icon.verbs().isEmpty())
                .toList();
    }
}
