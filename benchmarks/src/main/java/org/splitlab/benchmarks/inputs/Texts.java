package org.splitlab.benchmarks.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** The corpora: real text from two Debian packages, and seeded text of shapes that those lack. */
public final class Texts {
    private static final Path DICTIONARY = Path.of("/usr/share/dictd/gcide.dict.dz");
    private static final Path KERNEL_DOCS = Path.of("/usr/share/doc/linux-doc-6.1");
    private static final int DICTIONARY_LINES = 1_204_191;

    private final Workbench bench;
    private final Map<String, List<String>> loaded = new HashMap<>();

    public Texts(Workbench bench) {
        this.bench = bench;
    }

    /** The dictionary, divided into files of 25 lines. */
    public Corpus tinyFiles(int files) {
        return dictionary("tiny-" + files, Math.max(4, bench.scaled(files)), 25);
    }

    /** The dictionary of 40 MB, whole in each file. */
    public Corpus dictionaries(int files) {
        return dictionary("dictionaries-" + files, files, bench.scaled(DICTIONARY_LINES));
    }

    /** The dictionary, divided into files of 4 MB. */
    public Corpus english(int files) {
        return dictionary("english-" + files, files, bench.scaled(DICTIONARY_LINES / 10));
    }

    public Corpus kernelPages(int files) {
        return kernelDocs("kernel-pages-" + files, bench.scaled(files), "html/_sources");
    }

    public Corpus kernelSources(int files) {
        return kernelDocs("kernel-sources", bench.scaled(files), "Documentation");
    }

    /** HTML of 66 KB a page. Each ends its last line, so that pages can be joined. */
    public Corpus webPages(int files) {
        Corpus pages = kernelDocs("web-pages-" + files, bench.scaled(files), "html/driver-api");
        return new Corpus(
                bench, pages.name(), pages.files(), file -> pages.text().apply(file) + "\n");
    }

    /** Files of 3 MB: the kernel's documentation in Chinese, Japanese, Korean and Italian. */
    public Corpus translations(int files) {
        return new Corpus(bench, "translations-" + files, files, file -> {
            List<String> pages = kernelDocs("html/_sources/translations");
            return String.join("\n", pages.subList(0, bench.scaled(pages.size())));
        });
    }

    /** Files of 4 MB, drawn evenly from a number of words that all have one length. */
    public Corpus randomWords(int files, int length, long vocabulary) {
        return new Corpus(bench, "random-" + files + "-" + length + "-" + vocabulary, files, file -> new Random(file)
                .longs(bench.scaled(4_000_000 / (length + 1)), 0, vocabulary)
                .mapToObj(word -> new Random(word)
                        .ints(length, 'a', 'z' + 1)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append))
                .collect(Collectors.joining("\n")));
    }

    private Corpus dictionary(String name, int files, int linesEach) {
        return new Corpus(bench, name, files, file -> {
            List<String> lines = loaded.computeIfAbsent(
                    "dictionary", unused -> read(DICTIONARY).lines().toList());
            return IntStream.range(file * linesEach, (file + 1) * linesEach)
                    .mapToObj(line -> lines.get(line % lines.size()))
                    .collect(Collectors.joining("\n", "", "\n"));
        });
    }

    private Corpus kernelDocs(String name, int files, String directory) {
        return new Corpus(bench, name, files, file -> {
            List<String> pages = kernelDocs(directory);
            return pages.get(file % pages.size());
        });
    }

    private List<String> kernelDocs(String directory) {
        return loaded.computeIfAbsent(directory, unused -> {
            try (Stream<Path> files = Files.walk(KERNEL_DOCS.resolve(directory))) {
                return files.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                        .sorted()
                        .map(Texts::read)
                        .toList();
            } catch (IOException e) {
                throw missing(e);
            }
        });
    }

    /** Valid UTF-8 with no BOM or odd control character, since the peers would disagree on those. */
    private static String read(Path file) {
        try (InputStream stored = Files.newInputStream(file);
                InputStream in = file.toString().matches(".*\\.[gd]z") ? new GZIPInputStream(stored) : stored) {
            return new String(in.readAllBytes(), UTF_8).replaceAll("[\\uFEFF\\p{Cntrl}&&[^\\t\\n\\f]]", "");
        } catch (IOException e) {
            throw missing(e);
        }
    }

    private static UncheckedIOException missing(IOException cause) {
        return new UncheckedIOException("Are Debian's dict-gcide and linux-doc-6.1 installed? " + cause, cause);
    }
}
