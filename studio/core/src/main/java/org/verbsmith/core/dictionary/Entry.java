package org.verbsmith.core.dictionary;

/**
 * One cell of the picker.
 *
 * @param label what the player sees
 * @param text the dictionary's word, which is what the game is told
 */
public record Entry(String label, String text, int group) {}
