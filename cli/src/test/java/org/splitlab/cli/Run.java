package org.splitlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** One command line, run in this JVM. */
public record Run(int exitCode, String out, String err) {
    /** Each argument is taken as its {@code toString()}, so paths and numbers can be passed as they are. */
    public static Run of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Splitlab.run(
                new Console(new PrintWriter(out), new PrintWriter(err), false),
                Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
        return new Run(exitCode, out.toString(), err.toString());
    }

    /** Asserts that the command succeeded. */
    public Run succeeded() {
        assertThat(exitCode).as(err).isZero();
        return this;
    }

    public JsonNode json() {
        try {
            return new ObjectMapper().readTree(out);
        } catch (IOException e) {
            throw new UncheckedIOException(out + err, e);
        }
    }
}
