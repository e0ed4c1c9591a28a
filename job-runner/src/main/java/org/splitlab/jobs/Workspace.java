package org.splitlab.jobs;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.splitlab.formats.files.FileNames;

/**
 * The hidden folder beside an output in which one run builds its result. Runs share nothing, so they need no lock. The
 * folder's name tells which process owns it, so that a later run can tidy up after one that was killed.
 */
final class Workspace implements Closeable {
    private static final String INFIX = ".splitlab-";
    private static final Pattern OWNER = Pattern.compile("(\\p{XDigit}+)-(\\d{1,18})-\\p{XDigit}+");
    private static final int REMOVAL_ATTEMPTS = 3;

    private final FileSystem fs;
    private final Path target;
    private final Path root;

    private Workspace(FileSystem fs, Path target, Path root) {
        this.fs = fs;
        this.target = target;
        this.root = root;
    }

    static Workspace beside(FileSystem fs, Path target) throws IOException {
        String name = prefix(target) + machine() + "-" + ProcessHandle.current().pid() + "-"
                + Long.toHexString(System.nanoTime());
        Path root = new Path(target.getParent(), new Path(null, null, name));
        try {
            // Only a trial: were it left standing, a job that reads the parent would count it as a skipped input.
            if (!fs.mkdirs(root) || !fs.delete(root, true)) {
                throw new IOException("no folder can be made in " + FileNames.show(target.getParent()));
            }
        } catch (IOException e) {
            throw new JobFailedException(
                    "Cannot write the output " + FileNames.show(target) + ": " + Causes.describe(e)
                            + ". Name a place that you may write to.",
                    e);
        }
        return new Workspace(fs, target, root);
    }

    /** Closes the workspaces that dead processes of this machine left beside the target. */
    static void recoverAbandoned(FileSystem fs, Path target) throws IOException {
        FileStatus[] siblings;
        try {
            siblings = fs.listStatus(target.getParent());
        } catch (FileNotFoundException | AccessDeniedException nothingToFind) {
            return;
        }
        String prefix = prefix(target);
        for (FileStatus sibling : siblings) {
            String name = sibling.getPath().getName();
            if (name.startsWith(prefix) && ownerIsDead(name.substring(prefix.length()))) {
                new Workspace(fs, target, sibling.getPath()).close();
            }
        }
    }

    Path result() {
        return new Path(root, "result");
    }

    Path notes() {
        return new Path(root, "notes");
    }

    void setOldOutputAside() throws IOException {
        move(target, oldOutput());
    }

    void moveResultIntoPlace() throws IOException {
        move(result(), target);
    }

    /** If the run stopped between its two renames, the old output goes back first. */
    @Override
    public void close() throws IOException {
        if (fs.exists(oldOutput()) && !fs.exists(target)) {
            move(oldOutput(), target);
        }
        // A local task that was just killed may still be creating its file.
        for (int attempt = 0; attempt < REMOVAL_ATTEMPTS && fs.exists(root); attempt++) {
            fs.delete(root, true);
        }
    }

    private Path oldOutput() {
        return new Path(root, "old");
    }

    /** Fails if the destination exists, where {@code FileSystem.rename} would move the source inside it. */
    private void move(Path from, Path to) throws IOException {
        try {
            if (fs instanceof RawLocalFileSystem local) {
                Files.move(local.pathToFile(from).toPath(), local.pathToFile(to).toPath());
            } else {
                FileContext.getFileContext(fs.getUri(), fs.getConf()).rename(from, to);
            }
        } catch (IOException e) {
            throw new JobFailedException(
                    "Cannot put the result at " + FileNames.show(target) + ": " + Causes.describe(e)
                            + ". Is another run writing there?",
                    e);
        }
    }

    private static String prefix(Path target) {
        // A digest, since the output's own name may already be as long as a name can be.
        return INFIX + Integer.toHexString(target.getName().hashCode()) + "-";
    }

    private static boolean ownerIsDead(String suffix) {
        Matcher owner = OWNER.matcher(suffix);
        return owner.matches()
                && owner.group(1).equals(machine())
                && ProcessHandle.of(Long.parseLong(owner.group(2))).isEmpty();
    }

    private static String machine() {
        return Integer.toHexString(
                org.apache.hadoop.net.NetUtils.getLocalHostname().hashCode());
    }
}
