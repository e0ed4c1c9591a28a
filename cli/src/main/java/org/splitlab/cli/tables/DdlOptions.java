package org.splitlab.cli.tables;

import java.io.IOException;
import java.nio.file.Paths;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.dbimport.ddl.DdlFile;
import org.splitlab.dbimport.ddl.Engine;
import org.splitlab.jobs.UserPaths;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Option;

/** The options that ask for the statement by which Hive or Spark reads an import. */
final class DdlOptions {
    @Option(
            names = "--ddl",
            paramLabel = "FILE",
            description = "Write the CREATE EXTERNAL TABLE for the files to this local file.")
    private @Nullable String file;

    @Option(
            names = "--ddl-dialect",
            paramLabel = "hive|spark",
            description = "Who runs that statement. Default: hive, but spark for quoted CSV.")
    @SettingKey(DdlFile.ENGINE)
    private @Nullable Engine engine;

    Optional<DdlFile> toFile(TableOutput output) {
        if (file == null) {
            if (engine != null) {
                throw new UsageException("--ddl-dialect needs --ddl FILE.");
            }
            return Optional.empty();
        }
        Path path = UserPaths.parse(file);
        if (!isLocal(path)) {
            throw new UsageException("--ddl takes a local file, such as tables.sql.");
        }
        return Optional.of(new DdlFile(local(path), output, engine));
    }

    void check(TableOutput output, Path target) throws IOException {
        Optional<DdlFile> ddl = toFile(output);
        if (ddl.isPresent()) {
            if (isLocal(target)
                    && ddl.get().path().normalize().startsWith(local(target).normalize())) {
                throw new UsageException(
                        "--ddl names a file in the output directory, which is for rows alone. Name one beside it.");
            }
            ddl.get().check(target);
        }
    }

    private static boolean isLocal(Path path) {
        return path.toUri().getScheme() == null || path.toUri().getScheme().equals("file");
    }

    private static java.nio.file.Path local(Path path) {
        return Paths.get(path.toUri().getPath()).toAbsolutePath();
    }
}
