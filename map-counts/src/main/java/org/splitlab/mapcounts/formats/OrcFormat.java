package org.splitlab.mapcounts.formats;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.files.ListedInput;
import org.splitlab.mapcounts.files.Listing;

/**
 * ORC's own {@code OrcInputFormat}, whose library is too heavy to ship. A plan can do without it, since the class
 * inherits {@code getSplits} and only drops the empty files from the listing.
 */
final class OrcFormat extends RecordFormat {
    private static final String ARTIFACTS =
            "org.apache.orc:orc-mapreduce:1.9.7:nohive, orc-core:1.9.7:nohive and orc-shims:1.9.7, io.airlift:aircompressor:2.0.3 and org.threeten:threeten-extra:1.7.1";

    OrcFormat() {
        super(FileKind.ORC, "org.apache.orc.mapreduce.OrcInputFormat");
    }

    @Override
    List<InputSplit> inputSplits(Listing listing, JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        Class<?> real = conf.getClassByNameOrNull(className());
        if (real != null) {
            return ListedInput.getSplits(
                    (FileInputFormat<?, ?>) ReflectionUtils.newInstance(real, conf), listing, conf);
        }
        return new TextInputFormat() {
            @Override
            protected List<FileStatus> listStatus(JobContext job) {
                return listing.listStatus(job.getConfiguration()).stream()
                        .filter(file -> file.getLen() != 0)
                        .toList();
            }

            @Override
            protected boolean isSplitable(JobContext job, Path file) {
                return true;
            }
        }.getSplits(job);
    }

    @Override
    List<Step> steps(Plan plan, Listing listing, JobContext job) {
        List<Step> steps = super.steps(plan, listing, job);
        if (isAbsent(job.getConfiguration())) {
            steps.add(
                    Step.note("ORC's library is not on the class path, so the plan is from FileInputFormat.getSplits, "
                            + "which OrcInputFormat inherits."));
        }
        return steps;
    }

    @Override
    protected void requireReader(Configuration conf) throws PlanningException {
        if (isAbsent(conf)) {
            throw new PlanningException(
                    "ORC's reader doesn't ship with splitlab. Give -libjars the jars of " + ARTIFACTS + ".");
        }
    }

    private boolean isAbsent(Configuration conf) {
        return conf.getClassByNameOrNull(className()) == null;
    }

    @Override
    String readersRule() {
        return "A map reads the stripes that start in its split. An empty file gets no map.";
    }
}
