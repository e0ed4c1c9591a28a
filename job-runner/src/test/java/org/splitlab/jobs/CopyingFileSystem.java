package org.splitlab.jobs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathIsNotEmptyDirectoryException;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/**
 * An object store in memory, in which a test can act before each write. As {@code s3a:} a rename copies and deletes one
 * object at a time. Under another scheme it is one step, as on HDFS.
 */
final class CopyingFileSystem extends FileSystem {
    interface Hook {
        void run() throws IOException;
    }

    /** The text of each object. A key that ends in a slash marks a directory. */
    final NavigableMap<String, String> objects = new TreeMap<>();

    Hook beforeWrite = () -> {};
    private URI uri;

    @Override
    public void initialize(URI name, Configuration conf) throws IOException {
        super.initialize(name, conf);
        uri = URI.create(name.getScheme() + "://" + name.getAuthority());
    }

    /** The files below a directory, by their names within it. */
    SortedMap<String, String> files(String directory) {
        SortedMap<String, String> files = new TreeMap<>();
        keysBelow(directory).stream()
                .filter(key -> !key.endsWith("/"))
                .forEach(key -> files.put(key.substring(directory.length() + 1), objects.get(key)));
        return files;
    }

    private List<String> keysBelow(String directory) {
        return List.copyOf(objects.subMap(directory + "/", directory + "0").keySet());
    }

    private static String key(Path path) {
        return path.toUri().getPath();
    }

    private void put(String key, String text) throws IOException {
        beforeWrite.run();
        objects.put(key, text);
    }

    private void remove(String key) throws IOException {
        beforeWrite.run();
        objects.remove(key);
    }

    private List<String> keysOf(Path path) {
        return objects.containsKey(key(path)) ? List.of(key(path)) : keysBelow(key(path));
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        if (keysOf(path).isEmpty()) {
            throw new FileNotFoundException(path.toString());
        }
        return new FileStatus(0, !objects.containsKey(key(path)), 1, 1, 0, makeQualified(path));
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
        getFileStatus(path);
        SortedMap<String, FileStatus> entries = new TreeMap<>();
        for (String key : keysBelow(key(path))) {
            String name = key.substring(key(path).length() + 1).replaceFirst("/.*", "");
            if (!name.isEmpty()) {
                entries.put(name, getFileStatus(new Path(path, name)));
            }
        }
        return entries.values().toArray(FileStatus[]::new);
    }

    @Override
    public boolean rename(Path from, Path to) throws IOException {
        if (exists(to) || !exists(from)) {
            return false;
        }
        boolean copies = uri.getScheme().equals("s3a");
        if (!copies) {
            beforeWrite.run();
        }
        for (String key : keysOf(from)) {
            String moved = key(to) + key.substring(key(from).length());
            if (copies) {
                put(moved, objects.get(key));
                remove(key);
            } else {
                objects.put(moved, objects.remove(key));
            }
        }
        return true;
    }

    /** From the last key to the first, so that {@code _SUCCESS} doesn't happen to go first. */
    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        List<String> keys = keysOf(path);
        if (!recursive && keys.stream().anyMatch(key -> key.length() > key(path).length() + 1)) {
            throw new PathIsNotEmptyDirectoryException(path.toString());
        }
        for (int i = keys.size() - 1; i >= 0; i--) {
            remove(keys.get(i));
        }
        return !keys.isEmpty();
    }

    @Override
    public boolean mkdirs(Path path, FsPermission permission) throws IOException {
        put(key(path) + "/", "");
        return true;
    }

    @Override
    public FSDataOutputStream create(
            Path path, FsPermission mode, boolean replace, int buffer, short copies, long block, Progressable progress)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream() {
            @Override
            public void close() throws IOException {
                put(key(path), toString(ISO_8859_1));
            }
        };
        return new FSDataOutputStream(bytes, null);
    }

    @Override
    @SuppressWarnings("InputStreamSlowMultibyteRead") // The objects are a few bytes long.
    public FSDataInputStream open(Path path, int bufferSize) {
        String text = objects.get(key(path));
        return new FSDataInputStream(new FSInputStream() {
            private int position;

            @Override
            public int read() {
                return position < text.length() ? text.charAt(position++) : -1;
            }

            @Override
            public void seek(long to) {
                position = (int) to;
            }

            @Override
            public long getPos() {
                return position;
            }

            @Override
            public boolean seekToNewSource(long to) {
                return false;
            }
        });
    }

    @Override
    public FSDataOutputStream append(Path path, int bufferSize, Progressable progress) {
        throw new UnsupportedOperationException();
    }

    @Override
    public URI getUri() {
        return uri;
    }

    @Override
    public Path getWorkingDirectory() {
        return new Path("/");
    }

    @Override
    public void setWorkingDirectory(Path directory) {}
}
