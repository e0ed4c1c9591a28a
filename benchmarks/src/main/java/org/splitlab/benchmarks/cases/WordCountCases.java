package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.ours;
import static org.splitlab.benchmarks.cases.Contestant.peer;
import static org.splitlab.benchmarks.cases.Target.faster;
import static org.splitlab.benchmarks.inputs.Programs.LOCAL_MODE_TUNING;
import static org.splitlab.benchmarks.inputs.Programs.line;

import java.nio.file.Files;
import java.util.List;
import org.splitlab.benchmarks.inputs.Corpus;
import org.splitlab.benchmarks.inputs.ExpectedOutputs;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Texts;
import org.splitlab.benchmarks.peers.SparkSqlWordCount;
import org.splitlab.benchmarks.peers.SparkWordCount;

/** Word count against its peers, in local mode. */
public record WordCountCases(Programs programs, Texts texts) {
    private static final String[] HADOOP_AND_SPARK = {"spark-rdd", "spark-sql", "multifilewc", "wordcount"};

    public List<Case> local() {
        Corpus four = texts.tinyFiles(4);
        Corpus huge = texts.dictionaries(50);
        Target hadoopsExample = faster("splitlab", 4, "multifilewc");
        return List.of(
                allPeers(
                        "tiny-files",
                        "48,168 tiny files",
                        texts.tinyFiles(48_168),
                        faster("splitlab", 10, HADOOP_AND_SPARK)),
                allPeers(
                        "large-files",
                        "479 MB in 12 files",
                        texts.dictionaries(12),
                        faster("splitlab", 10, HADOOP_AND_SPARK),
                        hadoopsExample),
                allPeers(
                        "plain-files",
                        "3,183 plain files",
                        texts.kernelPages(3_183),
                        faster("splitlab", 10, HADOOP_AND_SPARK),
                        hadoopsExample),
                allPeers(
                        "gzip-files",
                        "8,848 gzip files",
                        texts.kernelSources(8_848).compressed(".gz"),
                        faster("splitlab", 10, HADOOP_AND_SPARK)),
                new Case(
                        "2-gb",
                        "2 GB in 50 files",
                        List.of(splitlab(huge), duckDb(huge), wc(huge)),
                        List.of(faster("splitlab", 4, "duckdb"))),
                new Case(
                        "four-files",
                        "4 tiny files",
                        List.of(splitlab(four), example("multifilewc", four)),
                        List.of(faster("splitlab", 2, "multifilewc"))));
    }

    private Case allPeers(String name, String title, Corpus corpus, Target... targets) {
        List<Contestant> contestants = List.of(
                splitlab(corpus),
                spark("spark-sql", SparkSqlWordCount.class, corpus),
                spark("spark-rdd", SparkWordCount.class, corpus),
                example("multifilewc", corpus),
                example("wordcount", corpus),
                duckDb(corpus),
                wc(corpus));
        return new Case(name, title, contestants, List.of(targets));
    }

    static Check counts(Corpus corpus) {
        return Check.lines(() -> ExpectedOutputs.counts(corpus));
    }

    Contestant splitlab(Corpus corpus) {
        return ours("splitlab", output -> programs.splitlab("wordcount", corpus.directory(), output), counts(corpus));
    }

    Contestant example(String example, Corpus corpus) {
        return peer(
                example,
                output -> programs.onHadoop(
                        line(programs.examplesJar()),
                        "org.apache.hadoop.examples.ExampleDriver",
                        example,
                        tuning(example, corpus),
                        corpus.directory(),
                        output),
                counts(corpus));
    }

    /** As few splits as keep every core busy. */
    static List<String> tuning(String example, Corpus corpus) throws Exception {
        return tuning(example, corpus, Programs.CORES);
    }

    /** Each map allocates its sort buffer anew, so a small map gets a small one. */
    static List<String> tuning(String example, Corpus corpus, int splits) throws Exception {
        long bytes = corpus.bytes();
        boolean combines = example.equals("multifilewc");
        long split = Math.max(1 << 20, bytes / splits + 1);
        long bytesPerMap = combines ? split : bytes / corpus.files();
        return line(
                LOCAL_MODE_TUNING,
                "-Dmapreduce.input.fileinputformat.split." + (combines ? "maxsize=" : "minsize=") + split,
                "-Dmapreduce.task.io.sort.mb=" + Math.min(100, 1 + ((8 * bytesPerMap) >> 20)));
    }

    private Contestant spark(String name, Class<?> program, Corpus corpus) {
        return peer(
                name,
                output -> programs.spark(
                        line("-Dspark.hadoop.mapreduce.input.fileinputformat.split.maxsize="
                                + (corpus.bytes() / Programs.CORES + 1)),
                        program,
                        corpus.directory(),
                        output),
                counts(corpus));
    }

    private Contestant duckDb(Corpus corpus) {
        String sql = """
                COPY (SELECT word, count(*)
                      FROM (SELECT unnest(string_split(replace(replace(line, chr(9), ' '), chr(12), ' '), ' ')) AS word
                            FROM read_csv('%s/*', columns = {'line': 'VARCHAR'}, auto_detect = false, header = false,
                                          delim = '\u0001', quote = '', escape = ''))
                      WHERE word <> '' GROUP BY word)
                TO '%s' (HEADER false, DELIMITER '\t', QUOTE '', ESCAPE '')""";
        return peer(
                "duckdb",
                output -> programs.duckDb(sql.formatted(
                        corpus.directory(), Files.createDirectory(output).resolve("part-0"))),
                counts(corpus));
    }

    /** A limit, not a peer: it only adds up the words. */
    private static Contestant wc(Corpus corpus) {
        String read = corpus.suffix().endsWith(".gz") ? "zcat" : "cat";
        String script = "export LC_ALL=C; cd \"$0\" && ls | xargs " + read + " | wc -w";
        return peer("wc", output -> line("sh", "-c", script, corpus.directory()), Check.EXIT_CODE);
    }
}
