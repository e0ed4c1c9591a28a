package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.jspecify.annotations.Nullable;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobFailedException;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.PlannedJob;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Run;
import org.splitlab.mapcounts.ScratchRun;

/** Runs planned splits with a format's reader: a word count on text, and a count of records on any other files. */
final class ComparedRun {
    private static final List<String> AVRO_CODECS = List.of("com.github.luben:zstd-jni", "org.tukaani:xz");

    private ComparedRun() {}

    /** Reads the splits, of either API, with the reader of the named InputFormat. The files must be of one kind. */
    static Run of(
            String label,
            String readerClassName,
            List<?> splits,
            FileSource source,
            Configuration conf,
            JobProgress progress)
            throws IOException, InterruptedException {
        source.requireData();
        if (!canRead(conf.getClassByNameOrNull(readerClassName), splits)) {
            throw new PlanningException(
                    "The word count needs an InputFormat of the new API, or one of the old API with "
                            + "file splits, on the class path. " + readerClassName + " is none.");
        }
        Listing listing = source.listing();
        boolean isText = listing.kinds().get(0) == FileKind.TEXT;
        if (isText) {
            listing.known().requireText(listing.files());
        } else {
            // It names the damaged files, which some readers pass over in silence.
            listing.known().records(listing, conf);
        }
        List<Path> inputs = fileSystems(source.files());
        Job job = isText ? WordCountRun.prepare(inputs, conf) : RecordCountRun.prepare(listing, conf);
        job.setJobName("splitlab compare " + label);
        job.setInputFormatClass(ComparedInputFormat.class);
        job.getConfiguration().set(ComparedInputFormat.READER, readerClassName);
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), inputs.toArray(Path[]::new), job.getConfiguration());
        List<InputSplit> planned = splits.stream().map(InputSplit.class::cast).toList();
        try {
            return ScratchRun.of(
                    new PlannedJob(job, planned), progress, isText ? WordCountRun::addCount : RecordCountRun::addCount);
        } catch (JobFailedException e) {
            if (listing.kinds().get(0) == FileKind.AVRO) {
                nameAbsentCodec(e);
            }
            throw e;
        }
    }

    private static void nameAbsentCodec(JobFailedException failure) throws PlanningException {
        String why = Causes.describe(failure).replace('/', '.');
        for (String artifact : AVRO_CODECS) {
            if (why.contains(artifact.substring(0, artifact.indexOf(':')))) {
                throw new PlanningException(
                        "Avro needs " + artifact + " for the codec of these files, and doesn't look in "
                                + "-libjars. Add that jar to HADOOP_CLASSPATH, and use 'hadoop jar splitlab.jar'.",
                        failure);
            }
        }
    }

    private static boolean canRead(@Nullable Class<?> reader, List<?> splits) {
        return reader != null
                && splits.stream().allMatch(InputSplit.class::isInstance)
                && (InputFormat.class.isAssignableFrom(reader)
                        || (org.apache.hadoop.mapred.InputFormat.class.isAssignableFrom(reader)
                                && splits.stream().allMatch(org.apache.hadoop.mapred.InputSplit.class::isInstance)));
    }

    /** The job's input paths only say which file systems it needs tokens for; the files come from the listing. */
    private static List<Path> fileSystems(List<LocatedFileStatus> files) {
        List<Path> roots = files.stream()
                .map(file -> file.getPath().toUri().resolve("/"))
                .distinct()
                .map(Path::new)
                .toList();
        return roots.isEmpty() ? List.of(new Path("/")) : roots;
    }
}
