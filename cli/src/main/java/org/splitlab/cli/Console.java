package org.splitlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.function.UnaryOperator;

/**
 * Where a command writes: results to {@code out}; progress, notices and errors to {@code err}.
 *
 * @param interactive whether a person is watching {@code err} on a terminal
 * @param wording turns the settings that a message names into the running command's flags
 */
public record Console(PrintWriter out, PrintWriter err, boolean interactive, UnaryOperator<String> wording) {
    public Console(PrintWriter out, PrintWriter err, boolean interactive) {
        this(out, err, interactive, UnaryOperator.identity());
    }

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no isTerminal; at worst a bar is drawn into a pipe.
    static Console system() {
        // Java can't tell whether stderr is a terminal. The launcher can, and under hadoop jar we make do with stdout.
        String told = System.getProperty("splitlab.terminal");
        return new Console(
                new PrintWriter(System.out, false, UTF_8),
                new PrintWriter(System.err, true, UTF_8),
                told == null ? System.console() != null : Boolean.parseBoolean(told));
    }

    /** Something that the user should know, though the command goes on. */
    public void notice(String message) {
        err.println("Notice: " + reword(message));
    }

    public void error(String message) {
        err.println("splitlab: " + reword(message));
    }

    /** For an error or notice that goes elsewhere, such as into JSON or a table. */
    public String reword(String message) {
        return wording.apply(message);
    }

    /** Prints a map or a record as the command's one JSON object. */
    public void json(Object value) throws IOException {
        // Streamed, since the text of a large plan would not fit in memory beside the plan.
        new ObjectMapper()
                .writerWithDefaultPrettyPrinter()
                .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .writeValue(out, value);
        out.println();
    }

    void flush() {
        out.flush();
        err.flush();
    }
}
