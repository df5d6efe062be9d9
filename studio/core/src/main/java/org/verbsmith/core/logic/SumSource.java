package org.verbsmith.core.logic;

/**
 * An assignment or comparison in which a thing's number takes part. Its code is that for a variable in the number's
 * place, three bytes long, which the pack replaces.
 *
 * @param left the name of the number on that side, or nothing
 */
public record SumSource(int offset, boolean isTest, String left, String right) {}
