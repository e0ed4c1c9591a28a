package org.splitlab.cli.baselines;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options of a mixin as they were typed, so that a baseline keeps any option that a source has or gains. */
final class TypedOptions {
    private TypedOptions() {}

    static NavigableMap<String, String> of(CommandSpec command, String mixin) {
        NavigableMap<String, String> typed = new TreeMap<>();
        for (OptionSpec option :
                Objects.requireNonNull(command.mixins().get(mixin)).options()) {
            List<String> values = option.originalStringValues();
            if (!values.isEmpty()) {
                typed.put(
                        option.longestName(),
                        option.isMultiValue() ? String.join(",", values) : values.get(values.size() - 1));
            }
        }
        return typed;
    }
}
