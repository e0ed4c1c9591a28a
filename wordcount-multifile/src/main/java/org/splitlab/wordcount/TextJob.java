package org.splitlab.wordcount;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.BalancedCombineInputFormat.ArchiveCounter;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.SplitPlan;
import org.splitlab.formats.files.listing.InputListing;
import org.splitlab.formats.yarn.Uber;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.JobRunner;
import org.splitlab.jobs.PlannedJob;
import org.splitlab.jobs.StagedOutput;
import org.splitlab.jobs.UberJob;
import org.splitlab.messages.Numbers;
import org.splitlab.wordcount.TextRun.InputSummary;

/** A job over text that is planned and ready to run. One listing of the input serves its plan and its summary. */
record TextJob(Job job, SplitPlan plan, InputSummary input) {
    interface ResultReader<R> {
        R read(FinishedJob finished, TextRun run) throws IOException;
    }

    /** Lists when first asked, which is after an earlier output among the inputs may have been put back. */
    private static final class Inputs implements StagedOutput.Inputs {
        private final Job job;
        private @Nullable InputListing listing;

        Inputs(Job job) {
            this.job = job;
        }

        InputListing listing() throws IOException {
            if (listing == null) {
                listing = InputListing.of(job);
            }
            return listing;
        }

        @Override
        public List<Path> list() throws IOException {
            return listing().files().stream().map(FileStatus::getPath).toList();
        }
    }

    /** Runs the job, reads its result, and only then publishes its output. */
    static <R> R run(Job job, Destination destination, JobProgress progress, ResultReader<R> reader)
            throws IOException, InterruptedException {
        Inputs inputs = new Inputs(job);
        try (StagedOutput output = StagedOutput.openSigned(
                job.getConfiguration(), destination.directory(), job.getJobName(), destination.overwrite(), inputs)) {
            TextJob planned = plan(job, inputs.listing());
            List<String> notices = new ArrayList<>();
            FinishedJob finished = planned.submit(output, progress, notices::add);
            notices.addAll(notices(finished));
            R result = reader.read(finished, new TextRun(planned.input, finished.maps(), output.target(), notices));
            output.publish();
            return result;
        }
    }

    private static TextJob plan(Job job, InputListing listing) throws IOException {
        Uber.allowByDefault(job.getConfiguration());
        SplitPlan plan = new BalancedCombineInputFormat().plan(job, listing.files());
        long bytes = listing.files().stream().mapToLong(FileStatus::getLen).sum();
        return new TextJob(job, plan, new InputSummary(listing.files().size(), bytes, listing.skipped()));
    }

    private FinishedJob submit(StagedOutput output, JobProgress progress, Consumer<String> notices)
            throws IOException, InterruptedException {
        return Uber.suitsInput(
                        job.getConfiguration(), input.bytes(), plan.count().work())
                ? UberJob.run(job, plan.inputSplits(), output, progress, notices)
                : JobRunner.run(new PlannedJob(job, plan.inputSplits()), output, progress);
    }

    private static List<String> notices(FinishedJob finished) throws IOException {
        Configuration conf = finished.conf();
        List<String> notices = new ArrayList<>();
        long wanted = conf.getLongBytes(FileSettings.MAPS, 0);
        if (wanted > 0 && conf.getLongBytes(FileInputFormat.SPLIT_MAXSIZE, 0) > 0) {
            notices.add("A maximum split size is set, and it beats " + FileSettings.MAPS + "=" + wanted + ".");
        } else if (wanted > finished.maps()) {
            notices.add(FileSettings.MAPS + " asked for " + wanted + ", but this input can only be split into "
                    + finished.maps() + ".");
        }
        skippedMembers(finished).ifPresent(notices::add);
        NotTextFiles.notice(finished).ifPresent(notices::add);
        return List.copyOf(notices);
    }

    private static Optional<String> skippedMembers(FinishedJob job) {
        long hidden = job.count(ArchiveCounter.HIDDEN_MEMBERS);
        long links = job.count(ArchiveCounter.LINKS_AND_DEVICES);
        List<String> kinds = new ArrayList<>();
        if (hidden > 0) {
            kinds.add(Numbers.count(hidden, "member") + " under a name starting with _ or .");
        }
        if (links > 0) {
            kinds.add(Numbers.count(links, "link") + " or special file" + (links == 1 ? "" : "s"));
        }
        return kinds.isEmpty() ? Optional.empty() : Optional.of("Skipped in archives: " + String.join("; ", kinds));
    }
}
