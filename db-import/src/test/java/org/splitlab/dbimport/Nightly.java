package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.dbimport.incremental.IncrementSpec;
import org.splitlab.dbimport.incremental.IncrementSpec.Mode;
import org.splitlab.jobs.JobProgress;

/** One incremental import of a {@link Scratch} database, to be run again and again. The check column is c. */
final class Nightly {
    private final Scratch db;
    private final Mode mode;
    private final Path target;
    private final Map<String, String> settings = new HashMap<>(Map.of(IncrementSpec.WAIT, "0"));
    private final Map<String, Object> options = new LinkedHashMap<>();

    Nightly(Scratch db, Mode mode) throws SQLException {
        this.db = db;
        this.mode = mode;
        target = db.directory().resolve("nightly");
        with("--connect", db.serverUrl())
                .with("--target-dir", target)
                .with("--table", "t")
                .with("-m", 2);
        with("--incremental", mode.name().toLowerCase(Locale.ROOT)).with("--check-column", "c");
    }

    /** An option for all later runs. A null value takes it away, and an empty one stands for a switch. */
    Nightly with(String flag, Object value) {
        options.compute(flag, (unused, earlier) -> value);
        return this;
    }

    Nightly set(String key, Object value) {
        settings.put(key, value.toString());
        return this;
    }

    Path target() {
        return target;
    }

    ImportResult run() throws IOException, InterruptedException {
        if (Launcher.isChosen()) {
            return Launcher.runImport(settings, words(Set.of()));
        }
        Configuration conf = new Configuration();
        settings.forEach(conf::set);
        IncrementSpec increment = new IncrementSpec(
                mode, options.get("--check-column").toString(), Objects.toString(options.get("--last-value"), null));
        ImportSpec spec = Arguments.toSpec(words(Set.of("--incremental", "--check-column", "--last-value")));
        return IncrementalImportJob.run(conf, spec, increment, JobProgress.UNHEARD)
                .imported();
    }

    /** Through the launcher. */
    Process start() throws IOException {
        return Launcher.startImport(settings, words(Set.of()));
    }

    private Object[] words(Set<String> leftOut) {
        return options.entrySet().stream()
                .filter(option -> !leftOut.contains(option.getKey()))
                .flatMap(option -> Stream.of(option.getKey(), option.getValue()))
                .filter(word -> !word.equals(""))
                .toArray();
    }

    /** Runs the statements and then the import, and returns the lines that it added. */
    List<String> after(String... statements) throws Exception {
        db.sql(statements);
        int before = lines().size();
        long rows = run().rows();
        List<String> added = lines().subList(before, lines().size());
        assertThat(added).hasSize((int) rows);
        return added;
    }

    /** In the order of the part files. */
    List<String> lines() throws IOException {
        return Files.exists(target) ? new Scratch.Imported(null, target).lines() : List.of();
    }

    /** Every file below the target. */
    List<String> files() throws IOException {
        try (Stream<Path> files = Files.walk(target)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> target.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }
}
