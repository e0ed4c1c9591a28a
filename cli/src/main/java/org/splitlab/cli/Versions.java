package org.splitlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.util.VersionInfo;
import picocli.CommandLine.ExitCode;

/** What {@code --version} does. */
final class Versions implements Action {
    @Override
    public int run(Invocation invocation) throws IOException {
        // Not from the manifest, which is out of sight once hadoop jar has unpacked the jar.
        String ours = IOUtils.toString(Versions.class.getResource("version.txt"), UTF_8)
                .strip();
        String hadoop = VersionInfo.getVersion();
        String java = System.getProperty("java.version");
        if (invocation.json()) {
            invocation.console().json(new TreeMap<>(Map.of("splitlab", ours, "hadoop", hadoop, "java", java)));
        } else {
            invocation.console().out().printf("splitlab %s%nHadoop %s%nJava %s%n", ours, hadoop, java);
        }
        return ExitCode.OK;
    }
}
