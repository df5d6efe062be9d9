package org.verbsmith.core.things.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.verbsmith.core.agi.Dictionary;
import org.verbsmith.core.dictionary.edit.Regrouping;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.things.Behaviour;
import org.verbsmith.core.things.Verb;
import org.verbsmith.engine.pack.VerbKind;

/** A project's verbs for things that behave, and which of them a behaviour needs or answers. */
public final class VerbWords {
    private final Project project;
    private final Spellings spellings;
    private final Map<String, Verb> byWord = new LinkedHashMap<>();

    public VerbWords(Project project) {
        this.project = project;
        spellings = new Spellings(project);
        Verb.english().stream()
                .filter(verb -> word(verb.word()).isPresent())
                .forEach(verb -> byWord.put(verb.word(), verb));
        project.compile().things().game().verbs().forEach(verb -> byWord.put(verb.word(), verb));
    }

    /** The English verbs that the dictionary has, with the changes and additions of the game's file. */
    public List<Verb> all() {
        return List.copyOf(byWord.values());
    }

    /** The verbs that a behaviour does something with: those of its replies, and the usual one of each kind. */
    public List<Dictionary.Word> answeredBy(Behaviour behaviour) {
        return Stream.concat(
                        verbKindsOf(behaviour).stream().flatMap(verbKind -> usual(verbKind).stream()),
                        behaviour.replies().stream().map(Behaviour.Reply::verb))
                .flatMap(text -> word(text).stream())
                .toList();
    }

    /** Gives the dictionary the verbs, qualifiers and position words that a behaviour needs. */
    Project learnFor(Behaviour behaviour) {
        List<String> words = new ArrayList<>(behaviour.qualifiers());
        behaviour.replies().forEach(reply -> words.add(reply.verb()));
        return new VerbWords(learn(words)).learnVerbs(verbKindsOf(behaviour));
    }

    /** Gives the dictionary an English verb, with its position words, for each of these kinds that has none. */
    Project learnVerbs(Set<VerbKind> verbKinds) {
        Project result = project;
        for (VerbKind verbKind : verbKinds) {
            if (usual(verbKind).isEmpty()) {
                List<String> english = Verb.english().stream()
                        .filter(verb -> verb.does() == verbKind)
                        .map(Verb::word)
                        .limit(1)
                        .toList();
                result = new VerbWords(result)
                        .add(Stream.concat(english.stream(), positions(verbKind).stream())
                                .toList());
            }
        }
        return result;
    }

    /** Adds each word that the dictionary lacks, in a group of its own. */
    public Project learn(List<String> words) {
        words.stream()
                .flatMap(text -> spellings.of(text).stream())
                .filter(word -> !Spellings.isMeaningful(word))
                .findFirst()
                .ifPresent(word -> {
                    throw new InputException("The parser ignores \"" + word.text()
                            + "\", or takes it for a wildcard. Move it in the dictionary first.");
                });
        return add(words);
    }

    private Project add(List<String> words) {
        Project result = project;
        for (String text : words.stream()
                .distinct()
                .filter(text -> spellings.of(text).isEmpty())
                .toList()) {
            Regrouping dictionary = new Regrouping(result);
            result = dictionary.add(dictionary.freeGroup(), text);
        }
        return result;
    }

    private Optional<String> usual(VerbKind verbKind) {
        return byWord.values().stream()
                .filter(verb -> verb.does() == verbKind)
                .map(Verb::word)
                .findFirst();
    }

    private Optional<Dictionary.Word> word(String text) {
        return spellings.of(text).filter(Spellings::isMeaningful);
    }

    private static List<String> positions(VerbKind verbKind) {
        return switch (verbKind) {
            case PUT -> List.of("in", "on");
            case UNLOCK -> List.of("with");
            case GIVE -> List.of("to");
            default -> List.of();
        };
    }

    /** The kinds of verb that a behaviour needs, and those that a player will try on it. */
    private static Set<VerbKind> verbKindsOf(Behaviour behaviour) {
        Set<VerbKind> verbKinds = behaviour.verbKindsNeeded();
        if (behaviour.kind() != Behaviour.Kind.UNSTATED
                || !behaviour.description().isEmpty()) {
            verbKinds.add(VerbKind.LOOK);
        }
        if (behaviour.kind() == Behaviour.Kind.ITEM) {
            verbKinds.add(VerbKind.DROP);
        }
        if (!behaviour.link(Behaviour.Link.KEY).isEmpty()) {
            verbKinds.add(VerbKind.UNLOCK);
        }
        if (behaviour.kind() == Behaviour.Kind.CHARACTER) {
            verbKinds.addAll(List.of(VerbKind.TALK, VerbKind.GIVE));
        }
        return verbKinds;
    }
}
