package org.splitlab.jobs;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.formats.settings.Defaults;

/** Puts a committer of ours in the place of Hadoop's plain one. */
final class CommitterFactories {
    private CommitterFactories() {}

    /** A committer that the user chose, or that the output's file system needs, stays. Returns whether ours is installed. */
    static boolean installUnlessChosen(
            Configuration conf, Path output, Class<? extends PathOutputCommitterFactory> factory) {
        String ofScheme = PathOutputCommitterFactory.COMMITTER_FACTORY_SCHEME + "."
                + output.toUri().getScheme();
        // S3A's factory, left to itself, makes the plain committer.
        boolean plain = conf.getTrimmed(ofScheme, "").isEmpty()
                || (ObjectStores.holds(output)
                        && !Defaults.isGiven(conf, ofScheme)
                        && conf.getTrimmed("fs.s3a.committer.name", "file").equals("file"));
        if (plain
                && conf.getTrimmed(PathOutputCommitterFactory.COMMITTER_FACTORY_CLASS, "")
                        .isEmpty()) {
            conf.set(ofScheme, factory.getName());
            return true;
        }
        return false;
    }
}
