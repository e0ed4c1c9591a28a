package org.splitlab.benchmarks.cases;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.splitlab.benchmarks.cases.Growth.Trial;
import org.splitlab.benchmarks.inputs.Corpus;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Texts;
import org.splitlab.benchmarks.inputs.Workbench;

/** {@code explain} where it does more than list files: it runs a user's driver, or reads footers. */
public record ExplainCases(Programs programs, Texts texts) {
    private static final int SMALL_FILES = 1_000;
    private static final int PARQUET_ROWS = 6_000;
    private static final Pattern ROWS_OF_A_SPLIT = Pattern.compile("\"rows\" *: *(\\d+),\\s*\"idle\"");

    public List<Case> all() {
        Corpus pages = texts.kernelPages(SMALL_FILES);
        return List.of(
                Growth.of("explain-jar", "`explain --jar`, 1,000 files", factor -> sampleJob(pages.times(factor))),
                Growth.of(
                        "explain-parquet",
                        "`explain`, 1,000 Parquet files",
                        factor -> footers(factor * programs.bench().scaled(SMALL_FILES))));
    }

    /** The sample packs up to 128 MiB into a split, so one split must hold every byte. */
    private Trial sampleJob(Corpus corpus) {
        return new Trial(
                output -> programs.splitlab(
                        "explain",
                        "--json",
                        "--jar",
                        programs.samplesJar(),
                        "--",
                        "wordcount-classic",
                        corpus.directory(),
                        "{output}"),
                Check.printed("\"largest\" *: *(\\d+)", corpus::bytes));
    }

    /** Only the footers tell the rows. */
    private Trial footers(int files) {
        Check rows = new Check(
                () -> Long.toString((long) files * PARQUET_ROWS),
                (output, printed) -> Long.toString(ROWS_OF_A_SPLIT
                        .matcher(printed)
                        .results()
                        .mapToLong(split -> Long.parseLong(split.group(1)))
                        .sum()));
        return new Trial(output -> programs.splitlab("explain", parquetFiles(files), "--json"), rows);
    }

    /** Copies of a file that DuckDB writes, with three row groups of eight columns. */
    private Path parquetFiles(int files) throws Exception {
        return programs.bench().input("parquet-" + files, directory -> {
            Path first = directory.resolve("0.parquet");
            Workbench.run(programs.duckDb("""
                    COPY (SELECT n %% 7 AS a, n %% 11 AS b, n // 100 AS c, n %% 2 = 0 AS d, 'shop ' || n %% 5 AS e,
                                 'item ' || n // 500 AS f, n %% 4 / 8 AS g, DATE '2020-01-01' + (n // 200)::INT AS h
                          FROM range(%d) numbers(n))
                    TO '%s' (ROW_GROUP_SIZE 2048)""".formatted(PARQUET_ROWS, first)));
            for (int file = 1; file < files; file++) {
                Files.copy(first, directory.resolve(file + ".parquet"));
            }
        });
    }
}
