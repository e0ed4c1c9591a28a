package org.splitlab.baselines;

import java.io.Closeable;
import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.util.ShutdownHookManager;
import org.splitlab.formats.local.ScratchDirectory;

/** A private directory on the default file system. It is removed when it is closed, or when this process is stopped. */
final class ScratchOutput implements Closeable {
    /** Ahead of Hadoop's hook that closes the file systems. */
    private static final int HOOK_PRIORITY = 100;

    private final String root;
    private final Closeable removal;
    private final Runnable hook;

    ScratchOutput(Configuration conf) throws IOException {
        if (FileSystem.getDefaultUri(conf).getScheme().equals("file")) {
            ScratchDirectory directory = ScratchDirectory.create();
            root = directory.plainPath().toString();
            removal = directory;
        } else {
            FileSystem fs = FileSystem.get(conf);
            Path directory = new Path(fs.getHomeDirectory(), "splitlab-scratch-" + UUID.randomUUID());
            fs.mkdirs(directory, new FsPermission((short) 0700));
            root = directory.toUri().getPath();
            removal = () -> fs.delete(directory, true);
        }
        hook = () -> IOUtils.closeStream(removal);
        ShutdownHookManager.get().addShutdownHook(hook, HOOK_PRIORITY);
    }

    /** It doesn't exist yet. It is one level down, since drivers also write beside it, as to {@code OUTPUT-temp}. */
    String path() {
        return root + "/output";
    }

    @Override
    public void close() throws IOException {
        ShutdownHookManager.get().removeShutdownHook(hook);
        removal.close();
    }
}
