package org.splitlab.formats.jdbc.sql;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;

/** A fragment of SQL together with its parameters. */
public final class Sql {
    public static final Sql EMPTY = of("");

    /** The text before, between and after the parameters. A {@code ?} in it is the user's, and no parameter. */
    private final List<String> fragments;

    private final List<Bound> parameters;

    private Sql(List<String> fragments, List<Bound> parameters) {
        this.fragments = fragments;
        this.parameters = parameters;
    }

    public static Sql of(String text) {
        return new Sql(List.of(text), List.of());
    }

    public static Sql of(Bound parameter) {
        return new Sql(List.of("", ""), List.of(parameter));
    }

    public static Sql join(String separator, List<Sql> parts) {
        return parts.stream()
                .filter(part -> !part.isEmpty())
                .reduce((left, right) -> left.plus(separator).plus(right))
                .orElse(EMPTY);
    }

    public Sql plus(String text) {
        return plus(of(text));
    }

    public Sql plus(Sql next) {
        List<String> joined = new ArrayList<>(fragments);
        joined.add(joined.remove(joined.size() - 1) + next.fragments.get(0));
        joined.addAll(next.fragments.subList(1, next.fragments.size()));
        return new Sql(
                joined,
                Stream.concat(parameters.stream(), next.parameters.stream()).toList());
    }

    public Sql inParentheses() {
        return of("(").plus(this).plus(")");
    }

    public boolean isEmpty() {
        return parameters.isEmpty() && fragments.get(0).isEmpty();
    }

    public List<Bound> parameters() {
        return parameters;
    }

    /** The text with a placeholder for each parameter, by its index from 0. */
    public String text(IntFunction<String> placeholder) {
        StringBuilder text = new StringBuilder(fragments.get(0));
        for (int i = 0; i < parameters.size(); i++) {
            text.append(placeholder.apply(i)).append(fragments.get(i + 1));
        }
        return text.toString();
    }

    public void write(DataOutput out) throws IOException {
        WritableUtils.writeStringArray(out, fragments.toArray(String[]::new));
        for (Bound parameter : parameters) {
            Text.writeString(out, parameter.text());
            out.writeInt(parameter.type());
            Text.writeString(out, parameter.typeName());
        }
    }

    public static Sql read(DataInput in) throws IOException {
        List<String> fragments = List.of(WritableUtils.readStringArray(in));
        List<Bound> parameters = new ArrayList<>();
        while (parameters.size() < fragments.size() - 1) {
            parameters.add(new Bound(Text.readString(in), in.readInt(), Text.readString(in)));
        }
        return new Sql(fragments, parameters);
    }

    /** With the parameters written out, for people to read. This text is never run. */
    @Override
    public String toString() {
        return text(index -> parameters.get(index).toString());
    }
}
