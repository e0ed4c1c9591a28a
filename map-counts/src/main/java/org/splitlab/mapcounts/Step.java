package org.splitlab.mapcounts;

import java.util.List;

/** One step of a format's rule, with one input's numbers in it. A view words it. */
public sealed interface Step {
    /**
     * A calculation.
     *
     * @param expression with each operand's name in braces, as in <code>{total size} / {requested maps}</code>
     * @param operands in the order of the braces
     */
    record Formula(String name, Value result, String expression, List<Value> operands) implements Step {}

    /** How many splits there are of each kind, such as {@code node-local}. */
    record SplitsByKind(List<Value.Count> kinds) implements Step {}

    /**
     * The count of a format that never puts two files in one split.
     *
     * @param smallFiles those of the whole files that are small for their block size
     */
    record MapsPerFile(long wholeFiles, long smallFiles, long splitFiles, long maps) implements Step {}

    /** What only the format itself can say. Each <code>{}</code> in the text stands for the next value. */
    record Note(String text, List<Value> values) implements Step {}

    static Step formula(String name, Value result, String expression, Value... operands) {
        return new Formula(name, result, expression, List.of(operands));
    }

    static Step note(String text, Value... values) {
        return new Note(text, List.of(values));
    }
}
