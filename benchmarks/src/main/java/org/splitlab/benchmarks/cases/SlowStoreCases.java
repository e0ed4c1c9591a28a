package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.ours;
import static org.splitlab.benchmarks.cases.Contestant.peer;
import static org.splitlab.benchmarks.cases.WordCountCases.counts;
import static org.splitlab.benchmarks.inputs.Programs.line;

import java.util.List;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.splitlab.benchmarks.inputs.Corpus;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Texts;
import org.splitlab.benchmarks.peers.SlowStore;
import org.splitlab.benchmarks.peers.TokenCountJob;
import org.splitlab.formats.files.BalancedCombineInputFormat;

/** A user's job on a store that is slow to answer. Only the InputFormat differs, and both make one map a core. */
public record SlowStoreCases(Programs programs, Texts texts) {
    public List<Case> all() {
        Corpus corpus = texts.tinyFiles(5_000);
        return List.of(new Case(
                "slow-store",
                "5,000 small files, 20 ms a request",
                List.of(
                        ours("combine-balanced", job(BalancedCombineInputFormat.class, corpus), counts(corpus)),
                        peer("combine", job(CombineTextInputFormat.class, corpus), counts(corpus))),
                List.of(Target.faster("combine-balanced", 8, "combine"))));
    }

    private Contestant.Command job(Class<?> format, Corpus corpus) {
        return output -> programs.onHadoop(
                line(programs.ownClasses(), programs.splitlabJar()),
                TokenCountJob.class.getName(),
                "-Dfs.slow.impl=" + SlowStore.class.getName(),
                "-Dmapreduce.job.inputformat.class=" + format.getName(),
                WordCountCases.tuning("multifilewc", corpus),
                "slow:" + corpus.directory(),
                output);
    }
}
