package org.verbsmith.app.project.explorer;

import org.kordamp.ikonli.feather.Feather;
import org.verbsmith.core.project.build.Build;
import org.verbsmith.core.project.housekeeping.Asset;

/** What the explorer lists. */
public enum ExplorerPage {
    ROOMS(Feather.HOME, "room"),
    PICTURES(Feather.IMAGE, "picture"),
    VIEWS(Feather.FILM, "view"),
    SOUNDS(Feather.MUSIC, "sound"),
    ITEMS(Feather.KEY, "item"),
    TALK(Feather.MESSAGE_CIRCLE, "conversation"),
    BARS(Feather.MOUSE_POINTER, "icon bar"),
    FILES(Feather.FILE_TEXT, "file");

    final Feather icon;
    final String noun;

    ExplorerPage(Feather icon, String noun) {
        this.icon = icon;
        this.noun = noun;
    }

    /** The page that lists an asset. A logic that is no room is among the files. */
    static ExplorerPage of(Asset asset, Build build) {
        if (asset instanceof Asset.Resource resource) {
            return switch (resource.id().kind()) {
                case LOGIC -> build.words().rooms().contains(resource.id().number()) ? ROOMS : FILES;
                case PICTURE -> PICTURES;
                case VIEW -> VIEWS;
                case SOUND -> SOUNDS;
            };
        } else if (asset instanceof Asset.Item) {
            return ITEMS;
        }
        return asset instanceof Asset.Talk ? TALK : BARS;
    }

    /** Such as "Icon bars". */
    String heading() {
        return Character.toUpperCase(noun.charAt(0)) + noun.substring(1) + "s";
    }
}
