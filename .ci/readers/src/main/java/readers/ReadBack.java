package readers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Imports every case in its formats, and reads it back with each reader. Arguments: LAUNCHER PROJECT SCRATCH. */
public final class ReadBack {
    /** Each database's escaped text is written with other options. */
    private static final Map<String, List<String>> ESCAPED = Map.of(
            "postgresql", List.of("--escaped-by=\\", "--fields-terminated-by=\\001"),
            "mariadb", List.of("--escaped-by=\\", "--compress"),
            "h2", List.of("--escaped-by=^", "--fields-terminated-by=;", "--null-string=null"),
            "sqlite", List.of("--escaped-by=\\", "--fields-terminated-by=\\t"));

    private final String launcher;
    private final Path project;
    private final Path scratch;
    private final Faults faults = new Faults();

    /** Imports go on while the main thread reads the finished ones. */
    private final ExecutorService importer = Executors.newSingleThreadExecutor();

    private ReadBack(String launcher, Path project, Path scratch) {
        this.launcher = launcher;
        this.project = project;
        this.scratch = scratch;
    }

    public static void main(String[] arguments) throws Exception {
        System.exit(new ReadBack(
                        arguments[0],
                        Path.of(arguments[1]),
                        Path.of(arguments[2]).toAbsolutePath())
                .run());
    }

    private int run() throws Exception {
        try (Database postgres = Database.onServer("postgresql", System.getenv("SPLITLAB_POSTGRES_URL"));
                Database mariaDb = Database.onServer("mariadb", System.getenv("SPLITLAB_MARIADB_URL"))) {
            List<Import> imports = new ArrayList<>();
            for (Database database :
                    List.of(postgres, mariaDb, Database.inFile("h2", scratch), Database.inFile("sqlite", scratch))) {
                imports.addAll(startImports(database));
            }
            try (Spark spark = new Spark(scratch)) {
                List<Reader> readers = List.of(spark, new DuckDb(), new Psql(postgres));
                List<Import> finished = new ArrayList<>();
                for (Import started : imports) {
                    if (succeeds(started)) {
                        finished.add(started);
                        check(started, started.source().hasAwkwardNames() ? List.of() : readers);
                    }
                }
                new Statements(faults).check(finished, spark, new Hive(project));
                new LatestVersion(launcher, postgres, scratch)
                        .check(project.resolve("../../docs/incremental.md"), spark, faults);
            }
        } finally {
            importer.shutdownNow();
        }
        return faults.finish();
    }

    private List<Import> startImports(Database database) throws Exception {
        List<Case> sources = Case.read(project.resolve("cases/" + database.name() + ".txt"));
        database.execute(
                sources.stream().flatMap(source -> source.setUp().stream()).toList());
        List<Import> imports = new ArrayList<>();
        for (Case source : sources) {
            for (String format : source.formats(database.name())) {
                String name = database.name() + "-" + source.name() + "-" + format;
                // Only Spark's own readers can be told that a location is no glob.
                String awkward = " it's; 5% #é" + (format.equals("escaped") ? "" : " ${a}[1]");
                Path directory = scratch.resolve(source.hasAwkwardNames() ? name + awkward : name);
                Path statement = scratch.resolve(name + ".sql");
                List<String> command = new ArrayList<>(
                        List.of("bash", launcher, "import", "--target-dir=" + directory, "--ddl=" + statement));
                command.addAll(database.importOptions());
                command.addAll(
                        source.query().isEmpty()
                                ? List.of("--table", source.name())
                                : List.of("--query", source.query(), "--split-by", "id"));
                if (format.equals("parquet")) {
                    command.add("--as-parquetfile");
                } else if (format.equals("escaped")) {
                    command.addAll(ESCAPED.get(database.name()));
                } else if (source.hasHeader()) {
                    command.add("--header");
                }
                imports.add(new Import(database.name(), source, format, directory, statement, importer.submit(() -> {
                    Processes.run(command);
                    return null;
                })));
            }
        }
        return imports;
    }

    private boolean succeeds(Import started) throws InterruptedException {
        try {
            started.done().get();
            return true;
        } catch (ExecutionException e) {
            faults.add(
                    started.directory().getFileName() + ", import", e.getCause().getMessage());
            return false;
        }
    }

    private void check(Import started, List<Reader> readers) {
        Case source = started.source();
        Path directory = started.directory();
        for (Reader reader : readers) {
            String where = directory.getFileName() + ", " + reader.getClass().getSimpleName();
            if (started.format().equals("csv")) {
                if (reader instanceof Psql || !source.isCsvForPsqlOnly()) {
                    faults.compareValues(where, source, () -> reader.readCsv(source, directory));
                }
            } else if (started.format().equals("parquet") && reader instanceof Reader.OfParquet parquet) {
                faults.compareValues(where, source, () -> parquet.readParquet(source, directory));
                faults.compareTypes(
                        where,
                        source,
                        column -> column.kind().isStringInParquet(),
                        () -> parquet.stringColumns(directory));
            }
        }
    }
}
