package org.verbsmith.app.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verbsmith.app.ui.Plural;
import org.verbsmith.core.agi.ResourceId;
import org.verbsmith.core.agi.ResourceKind;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.problem.Problem;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.housekeeping.Asset;
import org.verbsmith.core.project.housekeeping.Housekeeping;
import org.verbsmith.core.project.housekeeping.Reference;
import org.verbsmith.core.project.housekeeping.Upshot;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "asset",
        description =
                "List a room's, resource's, item's, conversation's or bar's usages; or rename, duplicate, renumber or delete it.")
final class AssetCommand extends Subcommand {
    /** What the command line calls each kind of asset. */
    enum Noun {
        ROOM,
        LOGIC,
        PICTURE,
        VIEW,
        SOUND,
        ITEM,
        CONVERSATION,
        BAR
    }

    /** At most one of these is given. */
    static final class Job {
        @Option(names = "--rename", paramLabel = "NAME", description = "Give it another name.")
        private @Nullable String name;

        @Option(names = "--duplicate", paramLabel = "NAME", description = "Make a copy with this name.")
        private @Nullable String copy;

        @Option(names = "--renumber", paramLabel = "N", description = "Give it another number, wherever it is used.")
        private @Nullable Integer number;

        @Option(names = "--delete", description = "Delete it.")
        private boolean delete;
    }

    @Parameters(
            index = "0",
            paramLabel = "PROJECT",
            description = "A project. If nothing is to change, a game's folder or zip will do.")
    private Path source = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "KIND",
            description = "room, logic, picture, view, sound, item, conversation or bar.")
    private Noun noun = Noun.ROOM;

    @Parameters(index = "2", paramLabel = "WHICH", description = "Its number, or a conversation's or bar's name.")
    private String which = "";

    @ArgGroup
    private @Nullable Job job;

    @Option(names = "--dry-run", description = "Say what would happen, and change nothing.")
    private boolean dryRun;

    @Option(names = "--force", description = "Go ahead although some places can't be followed, or are left dangling.")
    private boolean force;

    @Override
    public Integer call() {
        Project project = console.open(source);
        Housekeeping housekeeping = new Housekeeping(project);
        Asset asset = asset();
        if (job == null) {
            list(housekeeping.usages(asset));
            warn(housekeeping.doubts(asset));
            return ExitStatus.DONE;
        }
        if (!dryRun && project.folder().isEmpty()) {
            throw new InputException(
                    source + " is a game, which is never changed. Make a project of it with: verbsmith import");
        }
        Upshot upshot = run(job, housekeeping, asset);
        list(upshot.usages());
        warn(upshot.cautions());
        upshot.notes().forEach(console.out()::println);
        if (!dryRun && !force && !upshot.cautions().isEmpty()) {
            console.err()
                    .println("Nothing was changed, because of those warnings. To go ahead all the same, pass --force.");
            return ExitStatus.BAD_INPUT;
        }
        if (!dryRun) {
            upshot.project().saveOver(project);
        }
        console.out()
                .println((dryRun ? "Would change " : "Changed ")
                        + Plural.of(upshot.project().differences(project).size(), "file"));
        return ExitStatus.DONE;
    }

    private static Upshot run(Job job, Housekeeping housekeeping, Asset asset) {
        if (job.name != null) {
            return housekeeping.rename(asset, job.name);
        } else if (job.copy != null) {
            return housekeeping.duplicate(asset, job.copy);
        } else if (job.number != null) {
            return housekeeping.renumber(asset, job.number);
        } else if (job.delete) {
            return housekeeping.delete(asset);
        }
        throw new InputException("Expected --rename, --duplicate, --renumber or --delete.");
    }

    private Asset asset() {
        return switch (noun) {
            case ROOM, LOGIC -> Asset.room(number());
            case PICTURE, VIEW, SOUND ->
                new Asset.Resource(new ResourceId(ResourceKind.valueOf(noun.name()), number()));
            case ITEM -> new Asset.Item(number());
            case CONVERSATION -> new Asset.Talk(which);
            case BAR -> new Asset.Bar(which);
        };
    }

    private int number() {
        if (!which.matches("\\d{1,3}")) {
            throw new InputException("Expected a number from 0 to 255 in place of \"" + which + "\".");
        }
        return Integer.parseInt(which);
    }

    private void list(List<Reference> usages) {
        usages.forEach(usage -> console.out().println(usage.where() + ": " + usage.line()));
    }

    private void warn(List<Reference> cautions) {
        console.report(cautions.stream()
                .map(each -> each.place().problem(Problem.Severity.WARNING, each.caution()))
                .toList());
    }
}
