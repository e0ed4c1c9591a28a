package org.splitlab.dbimport;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** The local disk as {@code hooked:}, which calls a hook at each change that a driver makes. */
public final class HookedFileSystem extends RawLocalFileSystem {
    private static final ThreadLocal<Hook> HOOK = ThreadLocal.withInitial(() -> () -> {});

    interface Hook {
        void run() throws IOException;
    }

    /** Runs the import on this file system. */
    static void run(Nightly nightly, Hook hook) throws IOException, InterruptedException {
        HOOK.set(hook);
        try {
            nightly.set("fs.hooked.impl", HookedFileSystem.class.getName())
                    .with("--target-dir", "hooked:" + nightly.target())
                    .run();
        } finally {
            HOOK.remove();
            nightly.with("--target-dir", nightly.target());
        }
    }

    /** From the given step on nothing changes any more, as if the process were gone. */
    static Hook dyingAt(int step) {
        AtomicInteger steps = new AtomicInteger();
        return () -> {
            if (steps.incrementAndGet() >= step) {
                throw new IOException("killed");
            }
        };
    }

    @Override
    public URI getUri() {
        return URI.create("hooked:///");
    }

    @Override
    public String getScheme() {
        return "hooked";
    }

    @Override
    public boolean rename(Path from, Path to) throws IOException {
        HOOK.get().run();
        return super.rename(from, to);
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        HOOK.get().run();
        return super.delete(path, recursive);
    }

    @Override
    protected OutputStream createOutputStreamWithMode(Path file, boolean append, FsPermission mode) throws IOException {
        HOOK.get().run();
        OutputStream out = super.createOutputStreamWithMode(file, append, mode);
        HOOK.get().run();
        return out;
    }

    /** Hadoop would fork {@code chmod}. */
    @Override
    public void setPermission(Path path, FsPermission permission) {}
}
