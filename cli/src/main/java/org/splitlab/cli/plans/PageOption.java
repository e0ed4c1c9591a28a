package org.splitlab.cli.plans;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Console;
import org.splitlab.formats.InputException;
import picocli.CommandLine.Option;

/** The {@code --html} option. It replaces an earlier page of ours, and no other file. */
final class PageOption {
    private static final String SIGNATURE = "<meta name=\"generator\" content=\"splitlab\">";
    private static final int SIGNED_WITHIN = 512;

    @Option(names = "--html", paramLabel = "FILE", description = "Also draw the plans, as one self-contained page.")
    private @Nullable Path file;

    boolean wanted() {
        return file != null;
    }

    /** Call it before the work: {@code --html a.txt b.txt} is an easy slip, and would cost an input. */
    void check() throws IOException {
        if (file == null) {
            return;
        }
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file) || folder == null || !Files.isDirectory(folder)) {
            throw new InputException("--html " + file + ": name a file in a folder that exists.");
        }
        if (Files.isRegularFile(file) && Files.size(file) > 0) {
            try (InputStream in = Files.newInputStream(file)) {
                if (!new String(in.readNBytes(SIGNED_WITHIN), UTF_8).contains(SIGNATURE)) {
                    throw new InputException(
                            "--html " + file + " exists, and is not a page that splitlab wrote. Choose another name.");
                }
            }
        }
    }

    void write(Supplier<String> page, Console console) throws IOException {
        if (file != null) {
            Files.write(file, page.get().getBytes(UTF_8));
            console.err().println("Wrote " + file);
        }
    }
}
