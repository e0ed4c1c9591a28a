package org.splitlab.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.local.FileNames;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import org.splitlab.testdata.TextCodec;
import org.splitlab.testdata.TextGenerator;
import org.splitlab.testdata.TextSpec;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "text",
        description = "Write files of made-up words, and their word count as " + TextGenerator.EXPECTED_COUNTS + ".",
        showDefaultValues = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab generate text corpus/ --files 1000 --size 10k",
            "  splitlab generate text corpus/ --sizes lognormal --codec none,gzip --depth 2"
        })
final class GenerateTextCommand implements Action {
    @Parameters(paramLabel = "DIR", description = "A new or empty directory.")
    private Path directory;

    @Option(names = "--files", paramLabel = "N", description = "How many files.")
    private int files = 100;

    @Option(
            names = "--size",
            paramLabel = "SIZE",
            converter = SizeConverter.class,
            description = "Their mean size, before compression.")
    private long size = 10 << 10;

    @Option(names = "--sizes", paramLabel = "KIND", description = "Their distribution: equal, uniform or lognormal.")
    private TextSpec.Sizes sizes = TextSpec.Sizes.EQUAL;

    @Option(names = "--vocabulary", paramLabel = "N", description = "How many words to draw from, by Zipf's law.")
    private int vocabulary = 50_000;

    @Option(names = "--script", paramLabel = "NAME", description = "Their letters: latin, cyrillic or kana.")
    private TextSpec.Script script = TextSpec.Script.LATIN;

    @Option(
            names = {"--codec", "--codecs"},
            paramLabel = "NAME",
            split = ",",
            description = "none, gzip, bzip2, deflate or snappy; several are used round-robin.")
    private List<TextCodec> codecs = new ArrayList<>(List.of(TextCodec.NONE));

    @Option(names = "--depth", paramLabel = "N", description = "Levels of subdirectories.")
    private int depth;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same text.")
    private long seed = 1;

    @Override
    public int run(Invocation invocation) throws IOException {
        FileSystem fs = DirectLocalFileSystem.forPath(directory, invocation.configuration());
        Path target = fs.makeQualified(directory);
        if (fs.exists(target) && (!fs.getFileStatus(target).isDirectory() || fs.listStatus(target).length > 0)) {
            throw new InputException(FileNames.show(target) + " already exists. Name a new or empty directory.");
        }
        TextGenerator.Corpus corpus = TextGenerator.generate(spec(), fs, target);
        if (invocation.json()) {
            invocation.console().json(corpus);
        } else {
            PrintWriter out = invocation.console().out();
            out.println("Wrote " + Numbers.count(corpus.files(), "file") + ", " + ByteSize.format(corpus.bytes())
                    + " of text, " + Numbers.count(corpus.words(), "word") + ".");
            out.println(
                    "The expected counts are in " + FileNames.show(new Path(target, TextGenerator.EXPECTED_COUNTS)));
        }
        return ExitCode.OK;
    }

    private TextSpec spec() {
        try {
            return new TextSpec(files, size, sizes, vocabulary, script, codecs, depth, seed);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--" + e.getMessage());
        }
    }
}
