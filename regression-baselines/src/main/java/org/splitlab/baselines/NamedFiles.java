package org.splitlab.baselines;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.baselines.process.FileTree;
import org.splitlab.baselines.process.Request;

/**
 * Finds what a driver's arguments and settings name, locally or on the default file system. Nobody says which are paths.
 *
 * @param directory the driver's working directory
 * @param scratch its scratch output
 */
record NamedFiles(Configuration conf, java.nio.file.Path directory, String scratch) {
    /** None for a driver that isn't told of the scratch output: it may replace its earlier output. */
    List<Path> in(Request request) throws IOException {
        List<String> texts = Stream.concat(request.arguments().stream(), request.settings().values().stream())
                .toList();
        if (texts.stream().noneMatch(text -> text.contains(scratch))) {
            return List.of();
        }
        List<Path> paths = new ArrayList<>();
        for (String text : texts) {
            paths.addAll(readings(text));
            for (String part : text.split("[=,]", -1)) {
                paths.addAll(readings(part));
            }
        }
        return paths.stream()
                .distinct()
                // In such as / and /tmp, other programs' files come and go.
                .filter(path ->
                        !java.nio.file.Path.of(scratch).startsWith(path.toUri().getPath()))
                .flatMap(path -> FileTree.at(path, conf).stream())
                .map(FileStatus::getPath)
                .toList();
    }

    private List<Path> readings(String text) throws IOException {
        FileSystem fs = FileSystem.get(conf);
        List<Path> readings = new ArrayList<>();
        try {
            Path path = new Path(text);
            Path local = path.makeQualified(directory.getRoot().toUri(), new Path(directory.toString()));
            if (local.toUri().getScheme().equals("file")) {
                readings.add(local);
            }
            if (!fs.getUri().getScheme().equals("file")) {
                readings.add(fs.makeQualified(path));
            }
        } catch (IllegalArgumentException e) {
            // It is no path, or none on that file system.
        }
        return readings;
    }
}
