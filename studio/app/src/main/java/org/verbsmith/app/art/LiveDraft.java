package org.verbsmith.app.art;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.verbsmith.app.session.BackgroundResult;
import org.verbsmith.app.session.Session;
import org.verbsmith.core.agi.Bytes;
import org.verbsmith.core.problem.InputException;
import org.verbsmith.core.project.Project;
import org.verbsmith.core.project.ResourcePaths;

/**
 * A resource as its editor shows it. An edit shows at once, while the session makes the same edit to the files. Whenever
 * those change, by undo or from the disk too, they are read again.
 */
public final class LiveDraft<D> {
    /** How a resource is kept in a project. The methods run in the background, and throw {@link InputException}s. */
    public interface Store<D> {
        List<String> paths();

        D read(Project project);

        Project change(Project project, UnaryOperator<D> edit);
    }

    private final Session session;
    private final Store<D> store;
    private final ObservableValue<Boolean> inView;
    private final ObjectProperty<D> value;
    private final StringProperty fault = new SimpleStringProperty("");
    private final BooleanProperty readable = new SimpleBooleanProperty();
    private final BooleanProperty editable = new SimpleBooleanProperty();
    private final BackgroundResult<D> reading;
    private final Subscription following;
    private List<Optional<Bytes>> lastRead = List.of();
    private int editsUnderWay;

    /** The draft is {@code empty} until the files have been read. */
    public LiveDraft(Session session, ObservableValue<Boolean> inView, Store<D> store, D empty) {
        this.session = session;
        this.store = store;
        this.inView = inView;
        value = new SimpleObjectProperty<>(empty);
        reading = new BackgroundResult<>(session.background());
        reading.onSettled(this::takeReading);
        following = session.project().subscribe(this::refresh).and(inView.subscribe(this::refresh));
        refresh();
    }

    /** The latest draft that could be read. */
    public ObservableValue<D> value() {
        return value;
    }

    public D get() {
        return value.get();
    }

    /** Why the files can't be read; empty if they can. */
    public ObservableValue<String> fault() {
        return fault;
    }

    public ObservableValue<Boolean> readable() {
        return readable;
    }

    /** A resource that is stored as bytes can be read, but the author must agree to lose the bytes before editing it. */
    public ObservableValue<Boolean> editable() {
        return editable;
    }

    /** Makes one undo step. False if the edit is refused at once, which the author is then told. */
    public boolean edit(String name, UnaryOperator<D> change) {
        if (!editable.get()) {
            session.report(
                    readable.get()
                            ? store.paths().get(0) + " is stored as bytes. Replace those to edit it."
                            : fault.get());
            return false;
        }
        try {
            value.set(change.apply(value.get()));
        } catch (InputException refused) {
            session.report(String.valueOf(refused.getMessage()));
            return false;
        }
        editsUnderWay++;
        lastRead = List.of();
        session.edit(name, project -> store.change(project, change));
        session.afterEdits(() -> {
            editsUnderWay--;
            refresh();
        });
        return true;
    }

    public void close() {
        following.unsubscribe();
    }

    private void refresh() {
        Project project = session.project().getValue();
        List<Optional<Bytes>> files = store.paths().stream().map(project::bytes).toList();
        if (editsUnderWay == 0 && inView.getValue() && !files.equals(lastRead)) {
            lastRead = files;
            reading.start(() -> store.read(project));
        }
    }

    /** A reading that began before the latest edit would take that edit off the screen for a moment. */
    private void takeReading() {
        if (editsUnderWay == 0) {
            reading.result().getValue().ifPresent(value::set);
            fault.set(reading.refusal().getValue());
            readable.set(reading.result().getValue().isPresent());
            editable.set(readable.get() && store.paths().stream().noneMatch(ResourcePaths::isBytes));
        }
    }
}
