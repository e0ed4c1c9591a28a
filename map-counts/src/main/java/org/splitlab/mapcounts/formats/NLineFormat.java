package org.splitlab.mapcounts.formats;

import static org.splitlab.mapcounts.Setting.LINES_PER_MAP;
import static org.splitlab.mapcounts.Step.note;
import static org.splitlab.mapcounts.Value.count;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.hadoop.util.LineReader;
import org.splitlab.mapcounts.Limits;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.SearchRange;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;
import org.splitlab.messages.Numbers;

/** {@code NLineInputFormat}, which reads all its input to plan. */
final class NLineFormat extends FileFormat {
    private static final long GUESSED_BYTES_PER_LINE = 80;

    NLineFormat() {
        super("nline", "org.apache.hadoop.mapreduce.lib.input.NLineInputFormat", LINES_PER_MAP, Setting.RECURSIVE);
    }

    @Override
    protected void prepare(FileSource source, Configuration conf) throws IOException {
        if (!source.runnable()) {
            throw new PlanningException("It plans by reading lines, and simulated files hold no data.");
        }
        super.prepare(source, conf);
    }

    @Override
    protected Splits getSplits(Listing listing, JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        int linesPerMap = NLineInputFormat.getNumLinesPerSplit(job);
        checkLines(listing, conf, (long) linesPerMap * Limits.SPLITS);
        NLineInputFormat format = new NLineInputFormat() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return listing.listStatus(conf);
            }
        };
        return new Splits(
                format.getSplits(job),
                plan -> List.of(
                        note(
                                "It reads every file, and ends a split after every {} and at the end of each file.",
                                count(linesPerMap, "line")),
                        note("It doesn't decompress a file to count its lines, and an empty file gets no map."),
                        note(
                                "That gives {} for {}.",
                                count(plan.maps(), "map"),
                                count(listing.listStatus(conf).size(), "file"))));
    }

    /** Reads only if there are bytes enough to pass the limit, and only until it is passed. */
    private static void checkLines(Listing listing, Configuration conf, long allowed) throws IOException {
        if (allowed == 0 || listing.listedBytes(conf) <= allowed) {
            return;
        }
        long lines = 0;
        Text unused = new Text();
        for (Path file : listing.listedFiles(conf).map(FileStatus::getPath).toList()) {
            try (LineReader reader = new LineReader(file.getFileSystem(conf).open(file))) {
                while (reader.readLine(unused, 0) > 0) {
                    if (++lines > allowed) {
                        throw new PlanningException("It would make more than " + Numbers.count(Limits.SPLITS, "split")
                                + ", which is the limit. Raise " + LINES_PER_MAP.key() + "." + Limits.MORE_HEAP);
                    }
                }
            }
        }
    }

    /** Its splits end a byte early, so that each reader takes the line that starts at its end. */
    @Override
    protected int bytesReadOutsideSplits() {
        return 1;
    }

    @Override
    public List<SearchRange> searchRanges(long inputSize, int wantedMaps) {
        long most = Math.min(Integer.MAX_VALUE, Math.max(1, inputSize));
        long guess = Math.min(most, inputSize / wantedMaps / GUESSED_BYTES_PER_LINE + 1);
        return List.of(new SearchRange(1, guess, most, false, lines -> List.of(LINES_PER_MAP.at(lines))));
    }

    @Override
    public String whyNoFewerMaps() {
        return Formats.TEXT.whyNoFewerMaps();
    }

    @Override
    public String whyNoMoreMaps() {
        return "It makes at most one map for each line.";
    }

    @Override
    public boolean isPlannedByDefault() {
        return false;
    }
}
