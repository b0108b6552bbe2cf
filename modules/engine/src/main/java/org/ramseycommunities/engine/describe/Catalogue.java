package org.ramseycommunities.engine.describe;

import java.util.List;
import java.util.stream.Collectors;
import org.ramseycommunities.engine.InputException;

/** The detectors, or the models, in menu order and by id. */
public final class Catalogue<T extends Described> {
    private final String noun;
    private final List<T> entries;

    /** {@code noun} is what messages call one entry. */
    public Catalogue(String noun, List<T> entries) {
        this.noun = noun;
        this.entries = List.copyOf(entries);
    }

    public List<T> list() {
        return entries;
    }

    public List<String> ids() {
        return entries.stream().map(Described::id).collect(Collectors.toList());
    }

    public T byId(String id) {
        return entries.stream().filter(entry -> entry.id().equalsIgnoreCase(id)).findFirst().orElseThrow(() ->
                new InputException("There is no " + noun + " \"" + id + "\". Choose from " + String.join(", ", ids())
                        + "."));
    }
}
