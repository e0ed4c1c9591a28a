package org.splitlab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.GenericOptionsParser;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * Hadoop's generic options. Its own parser stops at the first argument that it doesn't know and drops a {@code -D}
 * without a value, so picocli finds them, wherever they are, and hands just these over.
 */
final class HadoopOptions {
    private final List<String> arguments = new ArrayList<>();
    private final Map<ShippedFiles, List<String>> lists = new EnumMap<>(ShippedFiles.class);

    @Option(
            names = "-D",
            paramLabel = "KEY=VALUE",
            scope = ScopeType.INHERIT,
            description = "A Hadoop setting. -conf, -fs, -jt, -files, -libjars and -archives work too.")
    void define(String setting) {
        if (setting.indexOf('=') < 1) {
            throw new UsageException("-D " + TypedSecrets.optionName(setting) + " has no value. Write -D KEY=VALUE.");
        }
        Collections.addAll(arguments, "-D", setting);
    }

    @Option(names = "-conf", paramLabel = "FILE", scope = ScopeType.INHERIT, hidden = true)
    void conf(String file) {
        if (file.endsWith("spark-defaults.conf")) {
            throw new UsageException("-conf reads only Hadoop's XML. Give each of Spark's settings as -D KEY=VALUE.");
        }
        if (!Files.isReadable(java.nio.file.Path.of(file))) {
            throw new UsageException("-conf " + file + ": no such file, or it can't be read.");
        }
        Collections.addAll(
                arguments, "-conf", java.nio.file.Path.of(file).toAbsolutePath().toString());
    }

    @Option(names = "-fs", paramLabel = "URI", scope = ScopeType.INHERIT, hidden = true)
    void fileSystem(String uri) {
        Collections.addAll(arguments, "-fs", uri);
    }

    @Option(names = "-jt", paramLabel = "local|HOST:PORT", scope = ScopeType.INHERIT, hidden = true)
    void resourceManager(String address) {
        Collections.addAll(arguments, "-jt", address);
    }

    @Option(names = "-files", paramLabel = "FILE,...", scope = ScopeType.INHERIT, hidden = true)
    void files(String files) {
        append(ShippedFiles.FILES, files);
    }

    @Option(names = "-libjars", paramLabel = "JAR,...", scope = ScopeType.INHERIT, hidden = true)
    void libraries(String jars) {
        append(ShippedFiles.LIBJARS, jars);
    }

    @Option(names = "-archives", paramLabel = "ARCHIVE,...", scope = ScopeType.INHERIT, hidden = true)
    void archives(String archives) {
        append(ShippedFiles.ARCHIVES, archives);
    }

    /** Hadoop would keep only the first of a repeated list. */
    private void append(ShippedFiles kind, String items) {
        Collections.addAll(lists.computeIfAbsent(kind, unused -> new ArrayList<>()), items.split(",", -1));
    }

    void applyTo(Configuration conf) throws IOException {
        if (arguments.isEmpty() && lists.isEmpty()) {
            return;
        }
        if (!new GenericOptionsParser(conf, arguments.toArray(String[]::new)).isParseSuccessful()) {
            throw new UsageException("Hadoop could not read its generic options. A value may be missing.");
        }
        for (Map.Entry<ShippedFiles, List<String>> list : lists.entrySet()) {
            list.getKey().applyTo(conf, list.getValue());
        }
    }
}
