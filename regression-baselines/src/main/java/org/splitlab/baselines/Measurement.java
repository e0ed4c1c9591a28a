package org.splitlab.baselines;

import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.MRConfig;
import org.jspecify.annotations.Nullable;
import org.splitlab.baselines.Baseline.Input;
import org.splitlab.baselines.Baseline.Result;
import org.splitlab.baselines.Baseline.SavedOutput;
import org.splitlab.baselines.Baseline.SavedPlan;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobFailedException;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.SourceSpec;

/**
 * A source's input, plans and job outputs as they are now.
 *
 * @param failures why a format has no plan or no output. They are never saved: they name paths and jobs of this run.
 */
record Measurement(Input input, NavigableMap<String, Result> results, NavigableMap<String, String> failures) {
    static Measurement of(
            Source listed,
            SourceSpec spec,
            List<Format> asked,
            PortablePaths portable,
            Configuration conf,
            JobProgress progress)
            throws IOException, InterruptedException {
        return of(listed, spec, asked, portable, conf, progress, null);
    }

    /** An input that was {@code recorded} before its files' kinds were told apart is taken for text, as it was then. */
    static Measurement of(
            Source listed,
            SourceSpec spec,
            List<Format> asked,
            PortablePaths portable,
            Configuration conf,
            JobProgress progress,
            @Nullable Input recorded)
            throws IOException, InterruptedException {
        Source source = listed.runnable() ? listed.sorted() : listed;
        if (source.unit() == Unit.BYTES
                && source.files().stream().allMatch(file -> DirectLocalFileSystem.isLocal(file.getPath()))) {
            // A cluster that happens to be configured couldn't read them.
            conf.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
            conf.set(FileSystem.FS_DEFAULT_NAME_KEY, FileSystem.DEFAULT_FS);
        }
        Fingerprints fingerprints = new Fingerprints(source, portable);
        Input input = fingerprints.input(conf, spec.namesBlockLocations());
        if (recorded != null && recorded.digest().equals(input.digest())) {
            source = source.takenForText();
        } else {
            input = fingerprints.withKinds(input);
        }
        List<Format> formats = Formats.choose(source, asked, conf);
        Measurement measured = new Measurement(input, new TreeMap<>(), new TreeMap<>());
        // Local tasks find a saved jar's classes through the thread that submits them.
        ClassLoader earlier = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(conf.getClassLoader());
        try {
            measured.add(formats, source, fingerprints, conf, progress);
        } finally {
            Thread.currentThread().setContextClassLoader(earlier);
        }
        return measured;
    }

    private void add(
            List<Format> formats, Source source, Fingerprints fingerprints, Configuration conf, JobProgress progress)
            throws IOException, InterruptedException {
        for (Format format : formats) {
            int done = results.size();
            SavedPlan plan = null;
            SavedOutput output = null;
            try {
                plan = fingerprints.plan(format.plan(source, conf));
                if (source.runnable() && format.isInputFormat()) {
                    OutputDigest digest = format.run(
                                    source, conf, share -> progress.reached((done + share) / formats.size()))
                            .output();
                    output = new SavedOutput(digest.digest(), digest.records());
                }
            } catch (PlanningException | JobFailedException e) {
                failures.put(format.label(), Causes.describe(e));
            }
            results.put(format.label(), new Result(output, plan));
        }
    }
}
