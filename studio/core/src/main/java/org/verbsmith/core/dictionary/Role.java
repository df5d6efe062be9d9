package org.verbsmith.core.dictionary;

/** The picker's two lists. */
public enum Role {
    VERB,
    NOUN
}
