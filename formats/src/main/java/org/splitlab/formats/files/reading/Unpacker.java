package org.splitlab.formats.files.reading;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.BalancedCombineInputFormat.ArchiveCounter;
import org.splitlab.formats.files.archives.Archive;
import org.splitlab.formats.files.archives.MemberFilter;
import org.splitlab.formats.files.archives.NestedZipMembers;
import org.splitlab.formats.files.archives.TarMembers;
import org.splitlab.formats.files.archives.ZipMembers;
import org.splitlab.formats.files.codecs.Bzip2Text;
import org.splitlab.formats.files.codecs.FileType;

/** Finds the texts in a stored file, whatever codecs and archives lie around them. Nothing is unpacked to disk. */
final class Unpacker implements Closeable {
    private static final Pattern LEADING_DOTS_AND_SLASHES = Pattern.compile("^(?:\\.?/)+");

    private final FileChunk chunk;
    private final FSDataInputStream stored;
    private final ReaderSettings settings;
    private final Deque<OpenArchive> archives = new ArrayDeque<>();
    private final MemberFilter.Skipped skipped = new MemberFilter.Skipped();
    private @Nullable Layer current;
    private @Nullable Bzip2Text outermostBzip2;
    private boolean started;

    private record OpenArchive(Layer layer, FileType type, Archive members, MemberFilter filter) {}

    /** Reads the chunk's file from its very start. */
    Unpacker(FileChunk chunk, FSDataInputStream stored, ReaderSettings settings) {
        this.chunk = chunk;
        this.stored = stored;
        this.settings = settings;
    }

    /** The next text, which is valid until the next call; null after the last. */
    @Nullable
    Layer next() throws IOException {
        if (!started) {
            started = true;
            current = Layer.ofFile(chunk.path(), stored);
        } else if (archives.isEmpty()) {
            return null;
        } else {
            IOUtils.closeStream(current);
            current = nextMember();
        }
        while (current != null) {
            Layer layer = current;
            FileType type = layer.type(settings.codecs());
            switch (type.handling) {
                case READ -> {
                    return layer;
                }
                case DECOMPRESS -> current = layer.decompressed(type, () -> decompress(layer, type));
                case UNPACK -> {
                    Archive members = openArchive(layer, type);
                    archives.push(new OpenArchive(layer, type, members, new MemberFilter(members, skipped)));
                    current = nextMember();
                }
                case REFUSE_PACKED, REFUSE_RECORDS -> throw ReadFaults.refused(layer.name(), type);
            }
        }
        return null;
    }

    /** The decoder, if the stored file is in bzip2 format. It knows where the chunk's text ends. */
    Optional<Bzip2Text> outermostBzip2() {
        return Optional.ofNullable(outermostBzip2);
    }

    /** Adds the members that were skipped to the task's counters. */
    void count(TaskAttemptContext task) {
        if (skipped.hiddenMembers + skipped.links > 0) {
            task.getCounter(ArchiveCounter.HIDDEN_MEMBERS).increment(skipped.hiddenMembers);
            task.getCounter(ArchiveCounter.LINKS_AND_DEVICES).increment(skipped.links);
            skipped.hiddenMembers = 0;
            skipped.links = 0;
        }
    }

    private InputStream decompress(Layer layer, FileType type) throws IOException {
        if (type == FileType.BZIP2 && layer.depth() == 0) {
            outermostBzip2 = new Bzip2Text(layer, 0, chunk.end());
            return outermostBzip2;
        }
        if (type == FileType.ADDED_CODEC && layer.depth() == 0) {
            // Some codecs need to seek in their file.
            stored.seek(0);
            return settings.codecs().ofName(layer.fileName()).orElseThrow().createInputStream(stored);
        }
        return Decompressed.decoder(layer, type, settings.codecs());
    }

    private Archive openArchive(Layer layer, FileType type) throws IOException {
        try {
            if (type == FileType.TAR) {
                return new TarMembers(layer);
            }
            if (layer.depth() > 0) {
                return new NestedZipMembers(layer);
            }
            return new ZipMembers(stored, storedLength());
        } catch (IOException | RuntimeException | LinkageError e) {
            throw ReadFaults.ofDecoder(layer.name(), type, e);
        }
    }

    private long storedLength() throws IOException {
        if (stored.getWrappedStream() instanceof FetchedFile fetched
                && fetched.length().isPresent()) {
            return fetched.length().getAsLong();
        }
        Path file = chunk.path();
        return settings.fileSystem(file).getFileStatus(file).getLen();
    }

    private @Nullable Layer nextMember() throws IOException {
        while (!archives.isEmpty()) {
            OpenArchive archive = archives.element();
            Archive.Member member;
            try {
                member = archive.filter.next();
            } catch (IOException | RuntimeException e) {
                throw ReadFaults.ofDecoder(archive.layer.name(), archive.type, e);
            }
            if (member == null) {
                // The outermost stays open, as the stored file does, until the reader is closed.
                if (archives.size() == 1) {
                    return null;
                }
                archives.pop().members.close();
            } else {
                String path = LEADING_DOTS_AND_SLASHES.matcher(member.path()).replaceFirst("");
                return archive.layer.member(archive.type, path, archive.members::open);
            }
        }
        return null;
    }

    @Override
    public void close() {
        IOUtils.closeStream(current);
        archives.forEach(archive -> IOUtils.closeStream(archive.members));
    }
}
