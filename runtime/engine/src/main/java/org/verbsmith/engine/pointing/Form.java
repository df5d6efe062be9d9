package org.verbsmith.engine.pointing;

/**
 * A shape of sentence, such as "put _ in _". In the pack it is a record of these fields, where the words are a list with
 * {@link Pack#ABSENT} for each gap.
 */
public final class Form {
    static final int WORDS = 0;
    static final int GAPS = 1;
    static final int ICON = 2;
    static final int ROLES = 3;
    static final int REPLY = 4;

    // The bits of the roles, which say when it is offered beyond its own icon's menu.

    /** An item that is used on something goes into its first gap. */
    public static final int ITEM_FIRST = 1;

    public static final int ITEM_SECOND = 1 << 1;

    /** Its one gap takes an item that is used on something, for games that only care where ego stands. */
    public static final int ITEM_ALONE = 1 << 2;

    /** It is what its icon does when there is nothing under the pointer. */
    public static final int ON_NOTHING = 1 << 3;

    private Form() {}
}
