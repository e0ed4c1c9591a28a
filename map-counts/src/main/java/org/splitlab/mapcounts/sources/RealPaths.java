package org.splitlab.mapcounts.sources;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.files.FileSource;
import org.splitlab.mapcounts.files.RealFiles;

/** Files, directories or globs, on any Hadoop file system. */
public record RealPaths(List<Path> paths) implements SourceSpec {
    @Override
    public Source open(Configuration conf) throws IOException {
        return FileSource.real(RealFiles.list(paths, conf));
    }
}
