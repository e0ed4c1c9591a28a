package org.splitlab.baselines.process;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.baselines.process.ObservedSplit.Range;
import org.splitlab.mapcounts.files.JobInput;

/** Finds what a job that has been submitted will read. */
final class JobReads {
    private JobReads() {}

    /** Its input paths, or else its splits' files, and the files of its distributed cache. All are qualified. */
    static List<String> paths(JobConf conf, List<ObservedSplit> splits) throws IOException {
        List<Path> paths = new ArrayList<>(JobInput.paths(conf));
        if (paths.isEmpty()) {
            splits.stream()
                    .flatMap(split -> split.ranges().stream().map(Range::file))
                    .distinct()
                    .forEach(file -> paths.add(new Path(file)));
        }
        paths.addAll(cached(conf));
        List<String> qualified = new ArrayList<>();
        for (Path path : paths) {
            qualified.add(path.getFileSystem(conf).makeQualified(path).toString());
        }
        return qualified;
    }

    /** The originals of -files and -archives stand for their copies in the job's directory. Code is no input. */
    private static List<Path> cached(JobConf conf) {
        List<String> leftOut = Stream.of(
                        MRJobConfig.MAPREDUCE_JOB_DIR,
                        MRJobConfig.MAPREDUCE_APPLICATION_FRAMEWORK_PATH,
                        MRJobConfig.CLASSPATH_FILES,
                        MRJobConfig.CLASSPATH_ARCHIVES)
                .flatMap(key -> conf.getStringCollection(key).stream())
                .filter(path -> !path.isEmpty())
                .map(path -> new Path(path.replaceFirst("#.*", "")).toUri().getPath() + "/")
                .toList();
        return Stream.of("tmpfiles", "tmparchives", MRJobConfig.CACHE_FILES, MRJobConfig.CACHE_ARCHIVES)
                .flatMap(key -> conf.getStringCollection(key).stream())
                .filter(uri -> !uri.isEmpty())
                .map(URI::create)
                .filter(uri -> leftOut.stream().noneMatch((uri.getPath() + "/")::startsWith))
                .map(uri -> new Path(uri.getScheme(), uri.getAuthority(), uri.getPath()))
                .toList();
    }

    /** What is at these paths and was last changed before that time. */
    static List<String> olderThan(long time, List<String> paths, JobConf conf) {
        return paths.stream()
                .flatMap(path -> FileTree.at(new Path(path), conf).stream())
                .filter(file -> file.getModificationTime() < time)
                .map(file -> file.getPath().toString())
                .toList();
    }
}
