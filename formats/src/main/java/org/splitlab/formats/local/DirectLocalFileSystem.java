package org.splitlab.formats.local;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/**
 * Local files without Hadoop's overheads. Where libhadoop is missing, Hadoop's class forks {@code ls} for each listed
 * file and {@code chmod} for each written one; this one asks the JDK. It reads no {@code .crc} file either, so a file
 * that was edited beside its old checksum is read as it now is. What it creates follows the process's umask and the
 * directory's group, as with any other program.
 */
public final class DirectLocalFileSystem extends RawLocalFileSystem {
    private static final String SCHEME = "file";
    private static final String MODE = "unix:mode";
    private static final int SETGID = 02000;

    /** The file system that holds the path; for a local path, one of these. */
    public static FileSystem forPath(Path path, Configuration conf) throws IOException {
        String scheme = path.toUri().getScheme();
        if (!SCHEME.equals(scheme == null ? FileSystem.getDefaultUri(conf).getScheme() : scheme)) {
            return path.getFileSystem(conf);
        }
        FileSystem local = new DirectLocalFileSystem();
        local.initialize(local.getUri(), conf);
        return local;
    }

    /** Whether a qualified path is on this machine's own disk. */
    public static boolean isLocal(Path path) {
        return SCHEME.equals(path.toUri().getScheme());
    }

    @Override
    public String getScheme() {
        return SCHEME;
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        return status(makeQualified(path), pathToFile(path).toPath());
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
        FileStatus directory = getFileStatus(path);
        if (!directory.isDirectory()) {
            return new FileStatus[] {directory};
        }
        List<FileStatus> children = new ArrayList<>();
        try (DirectoryStream<java.nio.file.Path> entries =
                Files.newDirectoryStream(pathToFile(path).toPath())) {
            for (java.nio.file.Path entry : entries) {
                try {
                    children.add(status(new Path(SCHEME, null, entry.toString()), entry));
                } catch (FileNotFoundException gone) {
                    // Deleted since the directory was read, or a dangling link: Hadoop's class skips both too.
                }
            }
        }
        return children.toArray(FileStatus[]::new);
    }

    /** Keeps the setgid bit, by which a directory hands its group on. */
    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
        java.nio.file.Path file = pathToFile(path).toPath();
        Files.setAttribute(file, MODE, ((int) Files.getAttribute(file, MODE) & SETGID) | permission.toShort());
    }

    @Override
    protected boolean mkOneDirWithMode(Path path, File directory, @Nullable FsPermission permission)
            throws IOException {
        if (directory.exists()) {
            return false;
        }
        try {
            Files.createDirectory(directory.toPath(), creationMode(permission, FsPermission.getDirDefault()));
            return true;
        } catch (FileAlreadyExistsException madeByAnotherTask) {
            return false;
        }
    }

    @Override
    protected OutputStream createOutputStreamWithMode(Path path, boolean append, @Nullable FsPermission permission)
            throws IOException {
        if (!append) {
            Files.newByteChannel(
                            pathToFile(path).toPath(),
                            Set.of(CREATE, WRITE, TRUNCATE_EXISTING),
                            creationMode(permission, FsPermission.getFileDefault()))
                    .close();
        }
        // Only when it appends does Hadoop's stream leave the mode alone.
        return super.createOutputStreamWithMode(path, true, null);
    }

    /** The system applies the process's umask to this. Hadoop's umask applies too, if it was changed from its default. */
    private FileAttribute<?> creationMode(@Nullable FsPermission asked, FsPermission usual) {
        FsPermission mode = asked == null ? usual : Objects.requireNonNullElse(asked.getUnmasked(), asked);
        FsPermission umask = FsPermission.getUMask(getConf());
        if (umask.toShort() != FsPermission.DEFAULT_UMASK) {
            mode = mode.applyUMask(umask);
        }
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(
                mode.getUserAction().SYMBOL + mode.getGroupAction().SYMBOL + mode.getOtherAction().SYMBOL));
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        return new FSDataInputStream(
                new org.apache.hadoop.fs.BufferedFSInputStream(new LocalInput(pathToFile(path)), bufferSize));
    }

    private FileStatus status(Path path, java.nio.file.Path file) throws IOException {
        try {
            return new PosixFileStatus(
                    path, Files.readAttributes(file, PosixFileAttributes.class), getDefaultBlockSize(path));
        } catch (AccessDeniedException e) {
            throw e;
        } catch (FileSystemException e) {
            throw (IOException) new FileNotFoundException("File " + path + " does not exist").initCause(e);
        }
    }

    /** Hadoop's stream builds a store of I/O statistics, which takes longer than reading a small file. */
    private final class LocalInput extends FSInputStream {
        private final RandomAccessFile file;
        private long position;

        LocalInput(File file) throws FileNotFoundException {
            this.file = new RandomAccessFile(file, "r");
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = file.read(buffer, offset, length);
            if (read > 0) {
                position += read;
                statistics.incrementBytesRead(read);
            }
            return read;
        }

        @Override
        public int available() throws IOException {
            return (int) Math.max(0, Math.min(Integer.MAX_VALUE, file.length() - position));
        }

        @Override
        public void seek(long target) throws IOException {
            file.seek(target);
            position = target;
        }

        @Override
        public long getPos() {
            return position;
        }

        @Override
        public boolean seekToNewSource(long target) {
            return false;
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
