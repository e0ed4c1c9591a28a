package org.splitlab.samples;

import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.splitlab.samples.dbimport.balanced.BalancedImport;
import org.splitlab.samples.dbimport.classic.ClassicImport;
import org.splitlab.samples.index.InvertedIndex;
import org.splitlab.samples.wordcount.balanced.BalancedWordCount;
import org.splitlab.samples.wordcount.classic.MultiFileWordCount;
import org.splitlab.samples.wordcount.summing.SummingWordCount;

/** The main class of splitlab-samples.jar. It runs the sample that the first argument names. */
public final class Samples {
    private static final String FILES = "INPUT... OUTPUT";
    private static final String TABLE = "[JDBC_URL] OUTPUT";

    private record Sample(String name, String arguments, String shows, Supplier<Tool> driver) {}

    private static final List<Sample> ALL = List.of(
            new Sample("wordcount-classic", FILES, "MultiFileWordCount on Hadoop alone", MultiFileWordCount::new),
            new Sample("wordcount-balanced", FILES, "The same job on combine-balanced", BalancedWordCount::new),
            new Sample("wordcount-summing", FILES, "In-mapper combining", SummingWordCount::new),
            new Sample("inverted-index", FILES, "WordOffset in a secondary sort", InvertedIndex::new),
            new Sample("import-classic", TABLE, "DBInputFormat over embedded H2", ClassicImport::new),
            new Sample("import-balanced", TABLE, "The same rows on db-balanced", BalancedImport::new));

    private Samples() {}

    public static void main(String[] args) throws Exception {
        if (args.length == 0 || args[0].equals("--help") || args[0].equals("-h")) {
            list(System.out);
            return;
        }
        for (Sample sample : ALL) {
            if (sample.name().equals(args[0])) {
                System.exit(ToolRunner.run(sample.driver().get(), Arrays.copyOfRange(args, 1, args.length)));
            }
        }
        System.err.println("There is no sample '" + args[0] + "'.");
        list(System.err);
        System.exit(2);
    }

    private static void list(PrintStream out) {
        out.println("Usage: hadoop jar splitlab-samples.jar NAME [generic options] ARGUMENTS");
        for (Sample sample : ALL) {
            out.printf("  %-19s %-18s %s%n", sample.name(), sample.arguments(), sample.shows());
        }
    }
}
