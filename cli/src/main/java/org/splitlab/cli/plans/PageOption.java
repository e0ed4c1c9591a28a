package org.splitlab.cli.plans;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Console;
import org.splitlab.cli.GeneratedFile;
import picocli.CommandLine.Option;

/** The {@code --html} option. It replaces an earlier page of ours, and no other file. */
public final class PageOption {
    private static final String SIGNATURE = "<meta name=\"generator\" content=\"splitlab\">";

    @Option(names = "--html", paramLabel = "FILE", description = "Also draw the result, as one self-contained page.")
    private @Nullable Path file;

    boolean wanted() {
        return file != null;
    }

    public void check() throws IOException {
        if (file != null) {
            generated(file).check();
        }
    }

    public void write(Supplier<String> page, Console console) throws IOException {
        if (file != null) {
            generated(file).write(page.get().getBytes(UTF_8));
            console.err().println("Wrote " + file);
        }
    }

    private static GeneratedFile generated(Path file) {
        return new GeneratedFile(file, "--html", "page", SIGNATURE);
    }
}
