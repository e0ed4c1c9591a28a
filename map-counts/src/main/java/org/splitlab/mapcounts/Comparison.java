package org.splitlab.mapcounts;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobFailedException;
import org.splitlab.jobs.JobProgress;

/** One source under several formats. A format that fails gets a row that says so. */
public record Comparison(Source source, List<Row> rows) {
    private static final Duration WORTH_REPEATING = Duration.ofSeconds(5);
    private static final int MANY_FILES = 10_000;

    /** Enough for every format's plan at the {@link Limits}. */
    private static final long ROOM_FOR_ALL_PLANS = 4L << 30;

    /**
     * What came of one format.
     *
     * @param plan absent if planning failed
     * @param outcome present if the job was run and finished
     * @param error why planning or the job failed
     */
    public record Row(
            Format format,
            @Nullable PlanSummary plan,
            @Nullable Outcome outcome,
            @Nullable String error) {
        public boolean isWrong() {
            return outcome != null && outcome.verdict != null && !outcome.verdict.correct();
        }
    }

    /**
     * A finished job. It has no verdict if the input differs from one read to the next.
     *
     * @param records the words, records or rows that it counted
     */
    public record Outcome(int launchedMaps, Duration time, long records, OutputDigest.@Nullable Verdict verdict) {}

    /** Plans under each format, and shows each whole plan to the observer, in order, before letting go of it. */
    public static Comparison plan(Source source, List<Format> formats, Configuration conf, Consumer<Plan> observer)
            throws IOException {
        List<Row> rows = new ArrayList<>();
        Consumer<Attempt> keep = attempt -> {
            rows.add(attempt.row);
            Optional.ofNullable(attempt.plan).ifPresent(observer);
        };
        boolean inParallel =
                source.files().size() >= MANY_FILES && Runtime.getRuntime().maxMemory() >= ROOM_FOR_ALL_PLANS;
        try {
            // The first goes alone, since two threads that initialise Hadoop's classes at once can deadlock.
            keep.accept(Attempt.of(source, formats.get(0), conf));
            List<Format> rest = formats.subList(1, formats.size());
            (inParallel ? rest.parallelStream() : rest.stream())
                    .map(format -> Attempt.of(source, format, conf))
                    .forEachOrdered(keep);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return new Comparison(source, rows);
    }

    private record Attempt(Row row, @Nullable Plan plan) {
        static Attempt of(Source source, Format format, Configuration conf) {
            try {
                Plan plan = format.plan(source, conf);
                return new Attempt(new Row(format, PlanSummary.of(plan), null, null), plan);
            } catch (PlanningException e) {
                return new Attempt(new Row(format, null, null, e.getMessage()), null);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Adds what came of running the same job under each format that has a plan. */
    public Comparison run(Configuration conf, JobProgress progress) throws IOException, InterruptedException {
        Map<List<FileKind>, OutputDigest> rightByKind = new HashMap<>();
        boolean cold = JobSettings.isLocalMode(conf);
        List<Row> ran = new ArrayList<>();
        for (Row row : rows) {
            int done = ran.size();
            JobProgress share = fraction -> progress.reached((done + fraction) / rows.size());
            if (row.plan() == null || !row.format().isInputFormat()) {
                ran.add(row);
                continue;
            }
            ran.add(run(row, conf, rightOutput(row, rightByKind, conf), share, cold));
            cold = false;
        }
        Optional<Row> wrong = ran.stream().filter(Row::isWrong).findFirst();
        if (wrong.isPresent()
                && !rightOutput(wrong.get(), new HashMap<>(), conf)
                        .against(rightOutput(wrong.get(), rightByKind, conf))
                        .correct()) {
            ran.replaceAll(Comparison::withoutVerdict);
        }
        return new Comparison(source, ran);
    }

    private OutputDigest rightOutput(Row row, Map<List<FileKind>, OutputDigest> known, Configuration conf)
            throws IOException, InterruptedException {
        Source part = row.format().partOf(source);
        OutputDigest right = known.get(part.kinds());
        if (right == null) {
            right = part.referenceOutput(conf);
            known.put(part.kinds(), right);
        }
        return right;
    }

    private static Row withoutVerdict(Row row) {
        Outcome outcome = row.outcome();
        return outcome == null
                ? row
                : new Row(
                        row.format(),
                        row.plan(),
                        new Outcome(outcome.launchedMaps(), outcome.time(), outcome.records(), null),
                        null);
    }

    private Row run(Row row, Configuration conf, OutputDigest right, JobProgress progress, boolean cold)
            throws IOException, InterruptedException {
        try {
            Run run = row.format().run(source, conf, progress);
            // The first job in a JVM also loads Hadoop, which would make the first format look slow.
            if (cold && run.time().compareTo(WORTH_REPEATING) < 0) {
                run = row.format().run(source, conf, JobProgress.UNHEARD);
            }
            Outcome outcome = new Outcome(
                    run.launchedMaps(),
                    run.time(),
                    run.output().records(),
                    run.output().against(right));
            return new Row(row.format(), row.plan(), outcome, null);
        } catch (JobFailedException | PlanningException e) {
            return new Row(row.format(), row.plan(), null, "The job failed: " + Causes.describe(e));
        }
    }
}
