package org.splitlab.benchmarks.cases;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.splitlab.benchmarks.inputs.LineDigest;

/** The expected output, and how to read a run's output in the same form. */
public record Check(Callable<String> expected, Reading actual) {
    /** For a limit, which does less than the job and so has no output to compare. */
    static final Check EXIT_CODE = new Check(() -> "", (output, printed) -> "");

    /** Finds the result in a run's files, or in what it printed. */
    public interface Reading {
        String of(Path output, String printed) throws Exception;
    }

    /** The lines of the {@code part-*} files, as a {@link LineDigest}. */
    static Check lines(Callable<String> expected) {
        return new Check(expected, (output, printed) -> LineDigest.ofParts(output));
    }

    /** The same for lines that begin with a path, of which only the file's name counts. */
    static Check linesByFileName(Callable<String> expected) {
        return new Check(
                expected,
                (output, printed) -> LineDigest.ofParts(
                        output, line -> line.substring(line.lastIndexOf('/', line.indexOf('\t')) + 1)));
    }

    static Check printed(Callable<String> expected) {
        return new Check(expected, (output, printed) -> printed);
    }

    /** The first group of the first match in what was printed. */
    static Check printed(String pattern, long expected) {
        return printed(pattern, () -> expected);
    }

    static Check printed(String pattern, Callable<Long> expected) {
        return new Check(() -> expected.call().toString(), (output, printed) -> {
            Matcher match = Pattern.compile(pattern, Pattern.DOTALL).matcher(printed);
            return match.find() ? match.group(1) : "nothing like " + pattern;
        });
    }
}
