package org.splitlab.cli.tables;

import java.util.Set;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** Sqoop's options that ask for what an import does anyway, or steer only Sqoop's own workings. They stop no script. */
final class IgnoredOptions {
    @Option(
            names = {"--autoreset-to-one-mapper", "--relaxed-isolation", "--skip-dist-cache", "--throw-on-error"},
            hidden = true)
    boolean flag;

    @Option(
            names = {
                "--outdir",
                "--bindir",
                "--class-name",
                "--package-name",
                "--hadoop-home",
                "--hadoop-mapred-home",
                "--temporary-rootdir",
                "--metadata-transaction-isolation-level"
            },
            hidden = true)
    String value = "";

    @Option(names = "--lines-terminated-by", hidden = true)
    void lineEnd(String end) {
        if (!Set.of("\\n", "\n", "\\012", "\\0x0a", "\\0x0A").contains(end)) {
            throw new UsageException("Lines always end with a line feed, so --lines-terminated-by takes only '\\n'.");
        }
    }
}
