package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.peer;

import java.util.List;
import org.splitlab.benchmarks.cases.Growth.Trial;
import org.splitlab.benchmarks.inputs.Corpus;
import org.splitlab.benchmarks.inputs.Packing;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Texts;

/** Word count of archives and of more codecs, beside their own tools piped to {@code wc}. */
public record PackedTextCases(Programs programs, Texts texts) {
    public List<Case> all() {
        Corpus pages = texts.webPages(600);
        return List.of(
                count("tar", "A tar of 600 web pages, 40 MB", Packing.TAR, pages),
                count("tar-gz", "The same as .tar.gz", Packing.TAR_GZ, pages),
                count("zip", "The same as a zip", Packing.ZIP, pages),
                count("zstd", "The same text in .zst files", Packing.ZSTD, pages),
                count("lz4", "The same text in .lz4 files", Packing.LZ4, pages),
                count("xz", "The same text in .xz files", Packing.XZ, pages));
    }

    private Case count(String name, String title, Packing packing, Corpus small) {
        Case growth = Growth.of(name, title, factor -> {
            Corpus corpus = small.times(factor);
            return new Trial(
                    output -> programs.splitlab("wordcount", packing.directory(corpus), output),
                    WordCountCases.counts(corpus));
        });
        return growth.joinedBy(wc("wc-small", packing, small), wc("wc-tenfold", packing, small.times(10)));
    }

    private static Contestant wc(String name, Packing packing, Corpus corpus) {
        return peer(name, output -> packing.unpackInto("wc -w", corpus), Check.EXIT_CODE);
    }
}
