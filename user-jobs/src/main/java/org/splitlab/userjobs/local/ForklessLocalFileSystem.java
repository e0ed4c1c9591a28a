package org.splitlab.userjobs.local;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.settings.Defaults;

/** Hadoop's local file system, with its {@code .crc} files, but without its fork of {@code ls} or {@code chmod} for each file. */
public final class ForklessLocalFileSystem extends LocalFileSystem {
    static final String KEY = "fs.file.impl";

    public ForklessLocalFileSystem() {
        super(new DirectLocalFileSystem());
    }

    /** Hadoop keeps one file system for each scheme, so all who ask after this get ours, whatever their configuration. */
    public static void putInCache() throws IOException {
        Configuration conf = new Configuration();
        Defaults.apply(conf, KEY, ForklessLocalFileSystem.class.getName());
        FileSystem.getLocal(conf);
    }
}
