package org.splitlab.formats.files.listing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.StringUtils;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.local.DirectLocalFileSystem;

/** A job's input paths. Hadoop keeps them in a setting, and so expands {@code a${user.name}} even if that is a real name. */
public final class InputPaths {
    private InputPaths() {}

    /** A path that exists is taken as it is. So are all that {@link FileSettings#setLiteralInputPaths} has set. */
    public static Path[] of(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        String setting = Objects.requireNonNullElse(conf.getRaw(FileInputFormat.INPUT_DIR), "");
        boolean literal = conf.getBoolean(FileSettings.LITERAL_PATHS, false);
        List<Path> paths = new ArrayList<>();
        for (String escaped : StringUtils.split(setting)) {
            boolean asItIs = literal || !escaped.contains("${") || exists(escaped, conf);
            for (String path : asItIs ? new String[] {escaped} : StringUtils.split(expand(escaped, conf))) {
                paths.add(new Path(StringUtils.unEscapeString(path)));
            }
        }
        return paths.toArray(Path[]::new);
    }

    /** Hadoop 3.3 expands only the value of a key. */
    private static String expand(String text, Configuration conf) {
        Configuration copy = new Configuration(conf);
        copy.set(FileInputFormat.INPUT_DIR, text);
        return copy.get(FileInputFormat.INPUT_DIR);
    }

    private static boolean exists(String escaped, Configuration conf) {
        try {
            Path path = new Path(StringUtils.unEscapeString(escaped));
            return DirectLocalFileSystem.forPath(path, conf).exists(path);
        } catch (IOException | IllegalArgumentException e) {
            // A variable may stand for the scheme or the host, and the path then mean nothing until it is expanded.
            return false;
        }
    }
}
