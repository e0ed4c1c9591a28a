package org.splitlab.mapcounts.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.InputException;
import org.splitlab.jobs.Causes;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.Setting;

/** Counts words by reading each file from its start to its end, with no split, mapper or shuffle. */
public final class ReferenceWordCount {
    private final OutputDigest output = new OutputDigest();
    private final String encoding;
    private final byte[] delimiter;

    private ReferenceWordCount(Configuration conf) {
        encoding = Setting.ENCODING.shown(conf);
        delimiter = conf.get(Setting.RECORD_DELIMITER.key(), "").getBytes(UTF_8);
    }

    /** Counts the words under these qualified paths of files and directories. */
    public static OutputDigest of(List<Path> roots, Configuration conf) throws IOException {
        return of(roots, List.of(), conf);
    }

    /** The same without some of the files. */
    public static OutputDigest of(List<Path> roots, List<Path> leftOut, Configuration conf) throws IOException {
        Set<String> skipped = leftOut.stream()
                .map(path ->
                        "file".equals(path.toUri().getScheme()) ? path.toUri().getPath() : path.toString())
                .collect(Collectors.toSet());
        ReferenceWordCount count = new ReferenceWordCount(conf);
        Unpacker unpacker = new Unpacker(conf, count::addWords);
        InputWalk walk = new InputWalk(conf, (name, stored) -> {
            try {
                if (!skipped.contains(name)) {
                    unpacker.read(name, stored);
                }
            } catch (IOException | RuntimeException e) {
                throw new InputException(
                        "The right word count is unknown, since " + name + " can't be read: " + Causes.describe(e), e);
            }
        });
        for (Path root : roots) {
            walk.walk(root);
        }
        return count.output;
    }

    @SuppressWarnings("deprecation") // Hadoop 3.3's commons-io has no builder.
    private void addWords(String name, InputStream content) throws IOException {
        BOMInputStream text = new BOMInputStream(content, ByteOrderMark.UTF_8, UTF_16BE, UTF_16LE, UTF_32BE, UTF_32LE);
        Charset charset = Charset.forName(text.hasBOM() ? text.getBOMCharsetName() : encoding);
        OutputStream sink = new WordSink(output);
        try (OutputStream words = delimiter.length == 0 ? sink : new DelimiterToSpace(sink, delimiter)) {
            if (charset.equals(UTF_8)) {
                // Bytes that aren't UTF-8 still tell words apart.
                text.transferTo(words);
            } else {
                Writer utf8 = new OutputStreamWriter(words, UTF_8);
                new InputStreamReader(text, charset.newDecoder()).transferTo(utf8);
                utf8.flush();
            }
        }
    }
}
