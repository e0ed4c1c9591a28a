package readers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Imports every case to CSV and Parquet, and reads it back with each reader. Arguments: LAUNCHER CASES SCRATCH. */
public final class ReadBack {
    private final String launcher;
    private final Path cases;
    private final Path scratch;
    private final Faults faults = new Faults();

    /** Imports go on while the main thread reads the finished ones. */
    private final ExecutorService importer = Executors.newSingleThreadExecutor();

    private record Import(Case source, String format, Path directory, Future<?> done) {}

    private ReadBack(String launcher, Path cases, Path scratch) {
        this.launcher = launcher;
        this.cases = cases;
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
            try (Spark spark = new Spark()) {
                List<Reader> readers = List.of(spark, new DuckDb(), new Psql(postgres));
                for (Import started : imports) {
                    check(started, readers);
                }
            }
        } finally {
            importer.shutdownNow();
        }
        return faults.finish();
    }

    private List<Import> startImports(Database database) throws Exception {
        List<Case> sources = Case.read(cases.resolve(database.name() + ".txt"));
        database.execute(
                sources.stream().flatMap(source -> source.setUp().stream()).toList());
        List<Import> imports = new ArrayList<>();
        for (Case source : sources) {
            for (String format : source.formats()) {
                Path directory = scratch.resolve(database.name() + "-" + source.name() + "-" + format);
                List<String> command =
                        new ArrayList<>(List.of("bash", launcher, "import", "--target-dir=" + directory));
                command.addAll(database.importOptions());
                command.addAll(
                        source.query().isEmpty()
                                ? List.of("--table", source.name())
                                : List.of("--query", source.query(), "--split-by", "id"));
                if (format.equals("parquet")) {
                    command.add("--as-parquetfile");
                } else if (source.hasHeader()) {
                    command.add("--header");
                }
                imports.add(new Import(source, format, directory, importer.submit(() -> {
                    Processes.run(command);
                    return null;
                })));
            }
        }
        return imports;
    }

    private void check(Import started, List<Reader> readers) throws InterruptedException {
        Case source = started.source();
        Path directory = started.directory();
        try {
            started.done().get();
        } catch (ExecutionException e) {
            faults.add(directory.getFileName() + ", import", e.getCause().getMessage());
            return;
        }
        for (Reader reader : readers) {
            String where = directory.getFileName() + ", " + reader.getClass().getSimpleName();
            if (started.format().equals("csv")) {
                if (reader instanceof Psql || !source.isCsvForPsqlOnly()) {
                    faults.compareValues(where, source, () -> reader.readCsv(source, directory));
                }
            } else if (reader instanceof Reader.OfParquet parquet) {
                faults.compareValues(where, source, () -> parquet.readParquet(source, directory));
                faults.compareTypes(where, source, () -> parquet.stringColumns(directory));
            }
        }
    }
}
