package org.splitlab.formats.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.util.functional.RemoteIterators;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.listing.InputListing;
import org.splitlab.formats.files.listing.Lister;

/** One bucket under two schemes: that of an object store, and one that is walked a directory at a time. */
class FlatListingTest {
    private static final List<String> DIRECTORIES = List.of("a", "a-b", "b", "c:d", "_tmp", ".git", "skip");
    private static final List<String> FILES = List.of("a.txt", "z.txt", "x[1].log", "_SUCCESS", ".crc", "skip.txt");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/",
                "/in",
                "/in/*",
                "/in/*/*.txt",
                "/in/a*/b",
                "/in/{a,b}/*",
                "/in/_tmp",
                "/in/z.txt",
                "/in/x[1].log",
                "/in/*/_SUCCESS",
                "/in/a /in /in/a/a.txt",
                "/none",
                "/in/none*"
            })
    void givesWhatTheWalkGives(String inputs) throws IOException {
        for (int seed = 0; seed < 20; seed++) {
            try (Bucket flat = bucket("s3a", seed, 60);
                    Bucket walked = bucket("walk", seed, 60)) {
                assertThat(list(flat, inputs)).isEqualTo(list(walked, inputs));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/in", "/in/*", "/in/*/*/*.txt"})
    void asksAFewTimesHoweverManyDirectoriesThereAre(String inputs) throws IOException {
        try (Bucket flat = bucket("s3a", 1, 2000)) {
            assertThat(list(flat, inputs)).contains("/in/b/a/z.txt");
            assertThat(flat.calls).isLessThanOrEqualTo(inputs.contains("*") ? 8 : 1);
        }
    }

    private static Bucket bucket(String scheme, int seed, int files) throws IOException {
        Configuration conf = new Configuration(false);
        conf.setClass("fs." + scheme + ".impl", Bucket.class, FileSystem.class);
        Bucket bucket = (Bucket) FileSystem.get(URI.create(scheme + "://flat-listing"), conf);
        Random random = new Random(seed);
        for (int file = 0; file < files; file++) {
            StringBuilder key = new StringBuilder("/in/");
            for (int depth = random.nextInt(4); depth > 0; depth--) {
                key.append(DIRECTORIES.get(random.nextInt(DIRECTORIES.size()))).append('/');
            }
            bucket.keys.add(key + FILES.get(random.nextInt(FILES.size())));
        }
        return bucket;
    }

    private static String list(Bucket bucket, String inputs) throws IOException {
        String result;
        try {
            InputListing listing = new Lister(bucket.getConf())
                    .list(Stream.of(inputs.split(" ", -1)).map(bucket::path).toList(), path -> !path.getName()
                            .startsWith("skip"));
            result = listing.files().stream().map(FileStatus::getPath).toList() + " " + listing.hidden() + " "
                    + new TreeMap<>(listing.entries());
        } catch (InputException e) {
            result = e.getMessage();
        }
        return result.replace(bucket.getUri().toString(), "");
    }

    /** Lists in S3's order. */
    static final class Bucket extends RawLocalFileSystem {
        final SortedSet<String> keys = new TreeSet<>();
        int calls;
        private URI uri;

        @Override
        public void initialize(URI name, Configuration conf) throws IOException {
            uri = URI.create(name.getScheme() + "://" + name.getAuthority());
            super.initialize(name, conf);
        }

        @Override
        public URI getUri() {
            return uri == null ? super.getUri() : uri;
        }

        Path path(String key) {
            return new Path(uri.getScheme(), uri.getAuthority(), key);
        }

        @Override
        public boolean exists(Path path) {
            try {
                return !keysAt(path).isEmpty();
            } catch (FileNotFoundException e) {
                return false;
            }
        }

        @Override
        public FileStatus getFileStatus(Path path) throws IOException {
            keysAt(path);
            return status(path.toUri().getPath());
        }

        @Override
        public FileStatus[] listStatus(Path path) throws IOException {
            int entryBegins = path.isRoot() ? 1 : path.toUri().getPath().length() + 1;
            return keysAt(path).stream()
                    .map(key ->
                            key.indexOf('/', entryBegins) < 0 ? key : key.substring(0, key.indexOf('/', entryBegins)))
                    .distinct()
                    .map(this::status)
                    .sorted(Comparator.comparing(FileStatus::isDirectory))
                    .toArray(FileStatus[]::new);
        }

        @Override
        public RemoteIterator<LocatedFileStatus> listFiles(Path path, boolean recursive) throws IOException {
            return RemoteIterators.remoteIteratorFromIterable(
                    keysAt(path).stream().map(this::status).toList());
        }

        private List<String> keysAt(Path path) throws FileNotFoundException {
            calls++;
            String name = path.toUri().getPath();
            List<String> found = new ArrayList<>(keys);
            found.removeIf(key -> !path.isRoot() && !key.equals(name) && !key.startsWith(name + "/"));
            if (found.isEmpty()) {
                throw new FileNotFoundException(name);
            }
            return found;
        }

        private LocatedFileStatus status(String key) {
            return new LocatedFileStatus(new FileStatus(1, !keys.contains(key), 1, 1, 0, path(key)), null);
        }
    }
}
