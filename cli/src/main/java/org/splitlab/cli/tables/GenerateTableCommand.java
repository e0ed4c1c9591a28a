package org.splitlab.cli.tables;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import org.splitlab.testdata.TableGenerator;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "table",
        description =
                "Write an H2 database with a table of orders, and beside it the expected import as FILE.expected.csv.",
        showDefaultValues = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab generate table shop --rows 1000000 --keys skewed",
            "  splitlab import --connect jdbc:h2:./shop --table orders --target-dir out/"
        })
public final class GenerateTableCommand implements Action {
    private static final String H2_SUFFIX = ".mv.db";

    @Parameters(paramLabel = "FILE", description = "A new database on this machine. H2 adds .mv.db to its name.")
    private Path file;

    @Option(names = "--rows", paramLabel = "N", description = "How many rows.")
    private long rows = 10_000;

    @Option(
            names = "--keys",
            paramLabel = "KIND",
            description = "What the column id holds: even, skewed, nulls or text.")
    private TableGenerator.Keys keys = TableGenerator.Keys.EVEN;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same rows.")
    private long seed = 1;

    @Override
    public int run(Invocation invocation) throws IOException, SQLException {
        if (rows < 0) {
            throw new UsageException("--rows must be 0 or more, not " + rows + ".");
        }
        String name = file.toAbsolutePath().normalize().toString().replaceFirst(Pattern.quote(H2_SUFFIX) + "$", "");
        if (name.contains(";")) {
            throw new UsageException("An H2 URL can't hold a path with a semicolon, such as " + name + ".");
        }
        Path database = Path.of(name + H2_SUFFIX);
        Path expected = Path.of(name + ".expected.csv");
        for (Path target : List.of(database, expected)) {
            if (Files.exists(target)) {
                throw new InputException(target + " already exists. Name a new file.");
            }
        }
        write(new TableGenerator(rows, keys, seed), database, expected);
        report(invocation, "jdbc:h2:" + name, expected);
        return ExitCode.OK;
    }

    /** Through a hidden directory, so that an interrupted run leaves no table that looks whole. */
    private static void write(TableGenerator table, Path database, Path expected) throws IOException, SQLException {
        try (ScratchDirectory scratch = ScratchDirectory.in(Files.createDirectories(database.resolveSibling("")))) {
            Path work = scratch.path();
            table.createH2(work.resolve("table"));
            try (Writer csv = Files.newBufferedWriter(work.resolve("expected"))) {
                table.writeCsv(csv);
            }
            Files.move(work.resolve("expected"), expected);
            Files.move(work.resolve("table" + H2_SUFFIX), database);
        }
    }

    private void report(Invocation invocation, String url, Path expected) throws IOException {
        if (invocation.json()) {
            invocation
                    .console()
                    .json(new TreeMap<>(Map.of(
                            "url", url, "table", TableGenerator.TABLE, "rows", rows, "answer", expected.toString())));
            return;
        }
        PrintWriter out = invocation.console().out();
        out.println("Wrote " + Numbers.count(rows, "row") + " to the table " + TableGenerator.TABLE + " of " + url);
        out.println("The expected import is in " + expected);
    }
}
