package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.ours;
import static org.splitlab.benchmarks.cases.Contestant.peer;
import static org.splitlab.benchmarks.cases.Target.faster;
import static org.splitlab.benchmarks.inputs.Programs.line;

import java.util.List;
import java.util.concurrent.Callable;
import org.splitlab.benchmarks.inputs.Cluster;
import org.splitlab.benchmarks.inputs.Corpus;
import org.splitlab.benchmarks.inputs.LineDigest;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Texts;

/** Word count against Hadoop's example, on the minicluster. */
public record YarnCases(Programs programs, Texts texts) {
    private static final String EXAMPLE = "multifilewc";
    private static final String UBER_EXAMPLE = "multifilewc-uber";

    public List<Case> all() {
        Cluster large = new Cluster(programs, texts.dictionaries(25));
        return List.of(
                smallFiles("yarn-small-files", "5,000 small files", texts.tinyFiles(5_000)),
                smallFiles("yarn-kernel-pages", "3,000 small files of other text", texts.kernelPages(3_000)),
                new Case(
                        "yarn-1-gb",
                        "1 GB in 25 files",
                        List.of(splitlab(large), inContainers(large)),
                        List.of(faster("splitlab", 2, EXAMPLE))));
    }

    private Case smallFiles(String name, String title, Corpus corpus) {
        Cluster cluster = new Cluster(programs, corpus);
        return new Case(
                name,
                title,
                List.of(splitlab(cluster), inContainers(cluster), asUberJob(cluster)),
                List.of(faster("splitlab", 2.5, EXAMPLE), faster("splitlab", 2.5, UBER_EXAMPLE)));
    }

    private Contestant splitlab(Cluster cluster) {
        return ours("splitlab", output -> cluster.hadoopJar(programs.splitlabJar(), "wordcount"), counts(cluster));
    }

    private Contestant inContainers(Cluster cluster) {
        return example(EXAMPLE, cluster, () -> WordCountCases.tuning(EXAMPLE, cluster.corpus()));
    }

    /** An uber job runs its maps one after another, so a second split would only add a task. */
    private Contestant asUberJob(Cluster cluster) {
        return example(
                UBER_EXAMPLE,
                cluster,
                () -> line(
                        WordCountCases.tuning(EXAMPLE, cluster.corpus(), 1), "-Dmapreduce.job.ubertask.enable=true"));
    }

    private Contestant example(String name, Cluster cluster, Callable<List<String>> settings) {
        return peer(
                name, output -> cluster.hadoopJar(programs.examplesJar(), EXAMPLE, settings.call()), counts(cluster));
    }

    private static Check counts(Cluster cluster) {
        return new Check(
                WordCountCases.counts(cluster.corpus()).expected(),
                (output, printed) -> LineDigest.ofParts(cluster.fetchOutput(output)));
    }
}
