package org.verbsmith.core.dictionary;

/** One message of a logic. */
public record Message(int logic, int number, String text) {}
