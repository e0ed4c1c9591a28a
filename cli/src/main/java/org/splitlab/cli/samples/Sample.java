package org.splitlab.cli.samples;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.splitlab.messages.UsageException;

/** A sample that {@code new} can start from, with the classes that it is made of. */
enum Sample {
    WORDCOUNT_CLASSIC(
            "wordcount/classic/MultiFileWordCount",
            "wordcount/classic/CombineLineInputFormat",
            "wordcount/classic/ChunkLineReader",
            "wordcount/classic/WordOffset",
            "wordcount/classic/WordMapper",
            "wordcount/classic/Words",
            "wordcount/classic/SumReducer"),
    WORDCOUNT_BALANCED(
            "wordcount/balanced/BalancedWordCount",
            "wordcount/classic/WordMapper",
            "wordcount/classic/Words",
            "wordcount/classic/SumReducer"),
    WORDCOUNT_SUMMING("wordcount/summing/SummingWordCount", "wordcount/summing/SummingMapper"),
    INVERTED_INDEX(
            "index/InvertedIndex",
            "index/Occurrence",
            "index/OccurrenceMapper",
            "index/WordPartitioner",
            "index/WordComparator",
            "index/OccurrenceComparator",
            "index/OffsetsReducer",
            "wordcount/classic/Words"),
    IMPORT_CLASSIC(
            "dbimport/classic/ClassicImport",
            "dbimport/classic/H2InputFormat",
            "dbimport/classic/Order",
            "dbimport/classic/OrderMapper"),
    IMPORT_BALANCED(
            "dbimport/balanced/BalancedImport",
            "dbimport/balanced/SampleDatabase",
            "dbimport/classic/Order",
            "dbimport/classic/OrderMapper");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> mainClasses;

    /** Each class is a path below the samples' package, and the driver comes first. */
    Sample(String... mainClasses) {
        this.mainClasses = List.of(mainClasses);
    }

    static Sample named(String name) {
        return Stream.of(values())
                .filter(sample -> sample.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new UsageException("There is no sample '" + name + "'. Choose from "
                        + Stream.of(values()).map(Sample::toString).collect(joining(", ")) + "."));
    }

    List<String> mainClasses() {
        return mainClasses;
    }

    List<String> testClasses() {
        String test = mainClasses.get(0) + "Test";
        return readsTable() ? List.of(test, "LocalRun") : List.of(test, "LocalRun", "Inputs");
    }

    String driver() {
        return FilenameUtils.getName(mainClasses.get(0));
    }

    boolean readsTable() {
        return this == IMPORT_CLASSIC || this == IMPORT_BALANCED;
    }

    boolean usesLibrary() {
        return this != WORDCOUNT_CLASSIC && this != IMPORT_CLASSIC;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
