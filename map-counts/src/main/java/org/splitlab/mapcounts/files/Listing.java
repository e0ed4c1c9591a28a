package org.splitlab.mapcounts.files;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.FileParts;
import org.splitlab.mapcounts.Step;

/**
 * An input's files, real or simulated, as each kind of format would list them. Ours takes every file once. Hadoop's
 * take a file as often as it is named, and by default meet a subdirectory as an entry and never look inside.
 */
public final class Listing {
    private final Builder contents;
    private final KindsAndFooters known;
    private final List<LocatedFileStatus> files;
    private final List<FileKind> kinds;
    private final long bytes;
    private final Map<FileKind, Listing> parts = new EnumMap<>(FileKind.class);
    private final List<FileStatus> shallow;
    private final List<FileStatus> deep;
    private final boolean isSorted;
    private final Map<Path, Integer> indexByPath = new HashMap<>();

    private Listing(
            Builder contents,
            KindsAndFooters known,
            List<LocatedFileStatus> files,
            List<FileKind> kinds,
            List<FileStatus> shallow,
            List<FileStatus> deep,
            boolean isSorted) {
        this.contents = contents;
        this.known = known;
        this.files = files;
        this.kinds = kinds;
        this.bytes = files.stream().mapToLong(FileStatus::getLen).sum();
        this.shallow = shallow;
        this.deep = deep;
        this.isSorted = isSorted;
    }

    /** Every file once. */
    public List<LocatedFileStatus> files() {
        return files;
    }

    /** The files of the whole input, of which this may be {@link #only} a part, in the order of {@link #indexOf}. */
    List<LocatedFileStatus> allFiles() {
        return contents.files;
    }

    public FileKind kind(Path file) {
        return known.kind(find(file));
    }

    /** The kinds of its files, the one with the most bytes first. With no files it is text. */
    public List<FileKind> kinds() {
        return kinds;
    }

    /** The files that a reader of this kind is given. Failing any, those whose kind is a guess pass for it. */
    public synchronized Listing only(FileKind kind) {
        if (kinds().equals(List.of(kind))) {
            return this;
        }
        return parts.computeIfAbsent(kind, unused -> {
            boolean isHeld = kinds().contains(kind);
            Predicate<FileStatus> isKept = file ->
                    file.isFile() && (isHeld ? kind(file.getPath()) == kind : known.isGuess(indexOf(file.getPath())));
            boolean anyNested = deep.stream().filter(isKept).count()
                    > shallow.stream().filter(isKept).count();
            return new Listing(
                    contents,
                    known,
                    files.stream().filter(isKept).toList(),
                    List.of(kind),
                    shallow.stream()
                            .filter(isKept.or(entry -> anyNested && entry.isDirectory()))
                            .toList(),
                    deep.stream().filter(isKept).toList(),
                    isSorted);
        });
    }

    /** Whether it has simulated or listed files whose names don't tell their kind. */
    public boolean hasGuessedKinds() {
        return files.stream().anyMatch(file -> file.getLen() > 0 && known.isGuess(indexOf(file.getPath())));
    }

    /** Those of its first kind. They are read when first asked for. */
    public Footers footers() {
        return known.footers(kinds().get(0));
    }

    KindsAndFooters known() {
        return known;
    }

    boolean hasRealLocations() {
        return contents.realLocations;
    }

    public boolean isTakenAsRecursive() {
        return contents.recursive;
    }

    /** The topmost entries that were skipped for beginning with _ or a dot. */
    public List<Path> hidden() {
        return contents.hidden;
    }

    /** What the {@code listStatus} of Hadoop's own formats returns under these settings. */
    public List<FileStatus> listStatus(Configuration conf) {
        return descends(conf) ? deep : shallow;
    }

    /** The same without the subdirectories. */
    public Stream<LocatedFileStatus> listedFiles(Configuration conf) {
        return listStatus(conf).stream().filter(FileStatus::isFile).map(LocatedFileStatus.class::cast);
    }

    /** The bytes of {@link #listStatus}, in which a file counts as often as it is named. */
    public long listedBytes(Configuration conf) {
        return listStatus(conf).stream().mapToLong(FileStatus::getLen).sum();
    }

    /** Applies a format's rule to each listed file that is splittable and not empty. The others are one part each. */
    public List<FileParts> fileParts(Configuration conf, Function<LocatedFileStatus, FileParts> rule) {
        return listedFiles(conf)
                .map(file -> file.getLen() == 0
                        ? FileParts.of(file, List.of(new FileParts.EqualParts(1, 0)), Step.note("empty"))
                        : unsplittable(file).orElseGet(() -> rule.apply(file)))
                .toList();
    }

    /** Whether {@link #listStatus} holds a subdirectory in the place of the files inside it. */
    public boolean hasSubdirectories(Configuration conf) {
        return !descends(conf) && shallow.stream().anyMatch(FileStatus::isDirectory);
    }

    /** The viewfs mount points that Hadoop's formats meet there, and don't follow. */
    List<Path> mountPoints(Configuration conf) {
        return descends(conf) ? contents.deepMountPoints : contents.shallowMountPoints;
    }

    private static boolean descends(Configuration conf) {
        return conf.getBoolean(FileInputFormat.INPUT_DIR_RECURSIVE, false);
    }

    /** If it was made by descending, a job over it is taken to descend too. */
    void applyRecursion(Configuration conf) {
        if (contents.recursive && !Defaults.isGiven(conf, FileInputFormat.INPUT_DIR_RECURSIVE)) {
            conf.set(FileInputFormat.INPUT_DIR_RECURSIVE, "true", "the listing's subdirectories");
        }
    }

    /** The real files and directories that were named, or that a glob matched. */
    public List<Path> roots() {
        return contents.roots;
    }

    public long bytes() {
        return bytes;
    }

    List<String> notices() {
        return Stream.concat(contents.notices.stream(), contents.codecs.notices().stream())
                .toList();
    }

    /** Hadoop's own test, with the codecs looked up once for all formats. */
    public boolean isSplittable(Path file) {
        int index = find(file);
        return index < 0 || !contents.unsplittable.get(index) || known.kind(index) != FileKind.TEXT;
    }

    /** The file as one part, if its codec keeps Hadoop's formats from splitting it. */
    public Optional<FileParts> unsplittable(LocatedFileStatus file) {
        return isSplittable(file.getPath())
                ? Optional.empty()
                : contents.codecs.unsplittableCodec(file.getPath()).map(codec -> FileParts.unsplittable(file, codec));
    }

    Listing sorted() {
        Comparator<FileStatus> byName = Comparator.comparing(FileStatus::getPath);
        return new Listing(
                contents,
                known,
                files,
                kinds,
                shallow.stream().sorted(byName).toList(),
                deep.stream().sorted(byName).toList(),
                true);
    }

    Listing takenForText() {
        return kinds.equals(List.of(FileKind.TEXT))
                ? this
                : new Listing(contents, known.takenForText(), files, List.of(FileKind.TEXT), shallow, deep, isSorted);
    }

    boolean isSorted() {
        return isSorted;
    }

    /** The index among the whole input's files of a path that came from a listing; -1 for a subdirectory. */
    public static int indexOf(Path listed) {
        return ((ListedPath) listed).index();
    }

    /** The same for any path, since a format may make its own. */
    int find(Path path) {
        if (path instanceof ListedPath listed) {
            return listed.index();
        }
        synchronized (indexByPath) {
            if (indexByPath.isEmpty()) {
                allFiles().forEach(file -> indexByPath.put(file.getPath(), indexOf(file.getPath())));
            }
            return indexByPath.getOrDefault(path, -1);
        }
    }

    /** Collects entries in the order that Hadoop would list them. */
    public static final class Builder {
        private static final FsPermission READABLE = FsPermission.getFileDefault();

        private final List<LocatedFileStatus> files = new ArrayList<>();
        private final List<FileStatus> shallow = new ArrayList<>();
        private final List<FileStatus> deep = new ArrayList<>();
        private final List<String> notices = new ArrayList<>();
        private final List<Path> roots = new ArrayList<>();
        private final List<Path> shallowMountPoints = new ArrayList<>();
        private final List<Path> deepMountPoints = new ArrayList<>();
        private final List<Path> hidden = new ArrayList<>();
        private final BitSet unsplittable = new BitSet();
        private final ListedFileSystem fs;
        private final BuiltInCodecs codecs;
        private boolean recursive;
        private boolean realLocations;

        public Builder(Configuration conf) {
            fs = new ListedFileSystem(files, conf);
            codecs = new BuiltInCodecs(conf);
        }

        /** Adds a file of the input. Hadoop's formats see it only where it is {@link #reached}. */
        public LocatedFileStatus file(Path path, long size, long blockSize, BlockLocation[] blocks) {
            if (!codecs.add(path)) {
                unsplittable.set(files.size());
            }
            LocatedFileStatus file = status(new ListedPath(path, fs, files.size()), size, blockSize, blocks);
            files.add(file);
            return file;
        }

        /**
         * Notes that a listing comes to the file; {@code nested} if in a subdirectory of the directory that was named.
         */
        public void reached(LocatedFileStatus file, boolean nested) {
            deep.add(file);
            if (!nested) {
                shallow.add(file);
            }
        }

        /** A directory directly inside one that was named. */
        public void subdirectory(Path path) {
            shallow.add(status(new ListedPath(path, fs, -1), 0, 0, null));
        }

        void mountPoint(Path path, boolean nested) {
            deepMountPoints.add(path);
            if (!nested) {
                shallowMountPoints.add(path);
            }
        }

        void root(Path path) {
            roots.add(path);
        }

        public void hidden(Path path) {
            hidden.add(path);
        }

        /** The blocks of these simulated files lie where a real cluster has them. */
        public void markRealLocations() {
            realLocations = true;
        }

        public void markRecursive() {
            recursive = true;
        }

        public void notice(String notice) {
            notices.add(notice);
        }

        public Listing build() {
            KindsAndFooters known = KindsAndFooters.of(files, !roots.isEmpty(), fs.getConf());
            return new Listing(this, known, files, known.kindsAmong(files), shallow, deep, false);
        }

        static LocatedFileStatus status(Path path, long size, long blockSize, BlockLocation @Nullable [] blocks) {
            return new LocatedFileStatus(
                    size, blocks == null, 1, blockSize, 0, 0, READABLE, "", "", null, path, FileStatus.NONE, blocks);
        }
    }
}
