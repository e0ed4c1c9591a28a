package org.splitlab.wordcount;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import org.splitlab.wordcount.tally.Tokens;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The part of the command line that {@code wordcount} and {@code locate} share. */
public final class TextArguments {
    @Parameters(
            paramLabel = "INPUT... OUTPUT",
            hideParamSyntax = true,
            description = "Files, directories or globs to read, then a new directory for the result.")
    private List<Path> paths = new ArrayList<>();

    @SettingKey(FileSettings.MAPS)
    @Option(
            names = "--maps",
            paramLabel = "N",
            description = "The number of maps. By default it follows from the input and the cores.")
    private @Nullable Integer maps;

    @SettingKey(FileInputFormat.SPLIT_MAXSIZE)
    @Option(
            names = "--max-split-size",
            paramLabel = "SIZE",
            converter = ByteSize.class,
            description = "The most bytes for one map, as in 64m. It beats --maps.")
    private @Nullable Long maxSplitSize;

    @SettingKey(WordSettings.TOKENS)
    @Option(
            names = "--tokens",
            paramLabel = "whitespace|words",
            description =
                    "A word is what lies between whitespace (the default), or a run of letters and digits, in lower case.")
    private @Nullable Tokens tokens;

    @SettingKey(FileSettings.ENCODING)
    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The charset of files with no BOM. The default is UTF-8.")
    private @Nullable String encoding;

    @Option(names = "--overwrite", description = "Replace an earlier output, once the new one is complete.")
    private boolean overwrite;

    public TextInput input() {
        return new TextInput(
                paths.subList(0, outputIndex()),
                maps,
                maxSplitSize,
                encoding == null ? null : charset(encoding),
                tokens);
    }

    public Destination destination() {
        return new Destination(paths.get(outputIndex()), overwrite);
    }

    private int outputIndex() {
        if (paths.size() < 2) {
            throw new UsageException("Name at least one INPUT, and then the OUTPUT directory.");
        }
        return paths.size() - 1;
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--encoding " + name
                    + " is no charset that Java knows. Try windows-1252, ISO-8859-1, Shift_JIS or UTF-16LE.");
        }
    }
}
