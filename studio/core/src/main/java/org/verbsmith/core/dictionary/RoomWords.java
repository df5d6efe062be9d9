package org.verbsmith.core.dictionary;

/** A room's picker, most likely words first. More starts with all of Less, in the same order. */
public record RoomWords(WordList less, WordList more) {}
