package org.splitlab.mapcounts;

import java.util.List;

/** The part of a format that is only a list of facts. */
public abstract class NamedFormat implements Format {
    private final String label;
    private final String className;
    private final Unit unit;
    private final List<Setting> settings;

    protected NamedFormat(String label, String className, Unit unit, Setting... settings) {
        this.label = label;
        this.className = className;
        this.unit = unit;
        this.settings = List.of(settings);
    }

    @Override
    public final String label() {
        return label;
    }

    @Override
    public final String className() {
        return className;
    }

    @Override
    public final Unit unit() {
        return unit;
    }

    @Override
    public final List<Setting> settings() {
        return settings;
    }

    @Override
    public final String toString() {
        return label;
    }
}
