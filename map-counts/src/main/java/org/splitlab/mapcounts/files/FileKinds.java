package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.codecs.Signatures;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.PlanningException;

/**
 * Tells the kind of each file of a listing, by its name or else by its first bytes. Of many real files that look alike
 * it opens a sample, and the rest only if that holds anything but text.
 */
final class FileKinds {
    private static final int SAMPLE_OF_A_SUFFIX = 64;

    /** Files with no suffix are sampled in each directory, since Hive gives each partition a format of its own. */
    private static final int SAMPLE_OF_A_DIRECTORY = 8;

    /** Believed where opening a file costs a call over the network. */
    private static final Set<String> TEXT_SUFFIXES =
            Set.of(".txt", ".csv", ".tsv", ".log", ".json", ".jsonl", ".xml", ".html", ".md");

    /** Hive's full ACID tables are always ORC. Its insert-only ones name their files in another way. */
    private static final Pattern ACID_BUCKET = Pattern.compile(".*/(base|delta|delete_delta)_\\d[^/]*/bucket_[\\d_]+");

    private final List<LocatedFileStatus> files;
    private final Configuration conf;
    private final @Nullable FileKind[] told;
    private final BitSet opened = new BitSet();

    FileKinds(List<LocatedFileStatus> files, Configuration conf) {
        this.files = files;
        this.conf = conf;
        told = new FileKind[files.size()];
    }

    FileKinds takeForText() {
        opened.set(0, told.length);
        return this;
    }

    FileKinds tell(boolean real) {
        Map<Object, List<Integer>> alike = new HashMap<>();
        for (int i = 0; i < told.length; i++) {
            Path path = files.get(i).getPath();
            String name = path.getName();
            String suffix = FileKind.suffix(name);
            // Text is named .seq too.
            told[i] =
                    real && suffix.equals(".seq") ? null : FileKind.ofName(name).orElse(null);
            if (TEXT_SUFFIXES.contains(suffix) || (!real && (suffix.equals(".gz") || suffix.equals(".bz2")))) {
                told[i] = real && DirectLocalFileSystem.isLocal(path) ? null : FileKind.TEXT;
            }
            if (!real
                    && name.startsWith("bucket_")
                    && ACID_BUCKET.matcher(path.toUri().getPath()).matches()) {
                told[i] = FileKind.ORC;
            }
            if (real && told[i] == null && files.get(i).getLen() > 0) {
                alike.computeIfAbsent(groupOf(path, suffix), group -> new ArrayList<>())
                        .add(i);
            }
        }
        sample(alike);
        return this;
    }

    /** The suffix, or else the directory as a {@code Directory}. A number after a dot is no suffix. */
    private static Object groupOf(Path file, String suffix) {
        if (suffix.length() > 1 && suffix.chars().skip(1).limit(2).allMatch(Character::isLetter)) {
            return suffix;
        }
        String path = file.toUri().getPath();
        return new Directory(path.substring(0, path.lastIndexOf('/') + 1));
    }

    private record Directory(String path) {}

    private void sample(Map<Object, List<Integer>> alike) {
        List<Integer> sample = new ArrayList<>();
        alike.forEach((group, members) -> {
            int size =
                    Math.min(members.size(), group instanceof Directory ? SAMPLE_OF_A_DIRECTORY : SAMPLE_OF_A_SUFFIX);
            IntStream.range(0, size).forEach(i -> sample.add(members.get((int) ((long) i * members.size() / size))));
        });
        open(sample);
        List<Integer> doubtful = new ArrayList<>();
        for (List<Integer> members : alike.values()) {
            if (members.stream().anyMatch(i -> told[i] != null && told[i] != FileKind.TEXT)) {
                doubtful.addAll(members);
            } else {
                members.forEach(i -> told[i] = FileKind.TEXT);
            }
        }
        open(doubtful);
    }

    /** Empty if the file is empty or simulated, and its name says nothing. */
    Optional<FileKind> of(int index) {
        return Optional.ofNullable(told[index]);
    }

    /** Opens those that passed for text unseen. A job is about to open them all anyway. */
    synchronized void requireText(List<LocatedFileStatus> text) throws PlanningException {
        List<LocatedFileStatus> unseen = text.stream()
                .filter(file -> !opened.get(Listing.indexOf(file.getPath())))
                .toList();
        List<FileKind> kinds = InParallel.map(unseen, this::byFirstBytes);
        for (int i = 0; i < unseen.size(); i++) {
            Path file = unseen.get(i).getPath();
            if (kinds.get(i) != FileKind.TEXT) {
                throw new PlanningException(FileNames.show(file) + " is named like the text files beside it, but is "
                        + "not text. Keep " + kinds.get(i).plural() + " apart, or give them their suffix.");
            }
            opened.set(Listing.indexOf(file));
        }
    }

    private void open(List<Integer> indexes) {
        List<Integer> unopened = indexes.stream().filter(i -> !opened.get(i)).toList();
        List<FileKind> kinds = InParallel.map(unopened, i -> byFirstBytes(files.get(i)));
        for (int i = 0; i < unopened.size(); i++) {
            told[unopened.get(i)] = kinds.get(i);
            opened.set(unopened.get(i));
        }
    }

    /** A plan needs no right to read a file, so one that can't be opened passes for text. A job on it will say why. */
    private FileKind byFirstBytes(LocatedFileStatus file) {
        try (InputStream in = file.getPath().getFileSystem(conf).open(file.getPath())) {
            byte[] head = in.readNBytes(Signatures.HEAD_BYTES);
            return head.length == 0 ? FileKind.TEXT : FileKind.of(Signatures.of(head));
        } catch (IOException e) {
            return FileKind.TEXT;
        }
    }
}
