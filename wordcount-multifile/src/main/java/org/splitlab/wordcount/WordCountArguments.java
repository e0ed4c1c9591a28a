package org.splitlab.wordcount;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.jobs.Causes;
import org.splitlab.jobs.JobFailedException;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.UserPaths;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.SettingKey;
import org.splitlab.messages.UsageException;
import org.splitlab.wordcount.tally.Tokens;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line of a word count, for the {@link MultiFileWordCount} tool and for {@code splitlab wordcount}. */
@Command(name = "MultiFileWordCount")
public final class WordCountArguments {
    @Mixin
    private Shared text = new Shared();

    @SettingKey(MRJobConfig.NUM_REDUCES)
    @Option(
            names = "--reducers",
            paramLabel = "N",
            description = "The number of reducers, and so of output files. The default is 1.")
    private @Nullable Integer reducers;

    @SettingKey(WordSettings.PER_FILE)
    @Option(names = "--per-file", description = "Count each file separately: path, word and count.")
    private boolean perFile;

    @SettingKey(WordSettings.TOP)
    @Option(names = "--top", paramLabel = "N", description = "Also print the N most frequent words.")
    private int top;

    public WordCountOptions options() {
        return new WordCountOptions(text.input(), reducers, perFile, top);
    }

    public Destination destination() {
        return text.destination();
    }

    /** Runs the word count that the arguments describe. A failure becomes a message on stderr and an exit code. */
    static int runTool(Configuration conf, String[] args) throws InterruptedException {
        WordCountArguments arguments = new WordCountArguments();
        CommandLine parser = parser(arguments);
        try {
            // Neither this nor an unknown option is repeated, as it may hold a password that was meant for an import.
            if (Stream.of(args).anyMatch(argument -> argument.matches("(?is)(\\S*=)?jdbc:.*"))) {
                throw new UsageException("A word count reads files, not a JDBC URL.");
            }
            parser.parseArgs(args);
            WordCountResult result =
                    MultiFileWordCount.count(conf, arguments.options(), arguments.destination(), JobProgress.UNHEARD);
            result.run().notices().forEach(System.err::println);
            result.top().forEach(entry -> System.out.println(entry.word() + "\t" + entry.count()));
            return ExitCode.OK;
        } catch (ParameterException | UsageException e) {
            System.err.println(e instanceof UnmatchedArgumentException ? "Unknown option." : e.getMessage());
            parser.usage(System.err);
            return ExitCode.USAGE;
        } catch (IOException | RuntimeException e) {
            System.err.println(Causes.describe(e)
                    + (e instanceof JobFailedException.OutputExists ? " To replace it, add --overwrite." : ""));
            return ExitCode.SOFTWARE;
        }
    }

    static CommandLine parser(Object arguments) {
        return new CommandLine(arguments)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .registerConverter(Path.class, UserPaths::parse);
    }

    /** The arguments that {@code locate} takes too. */
    public static final class Shared {
        @Parameters(
                paramLabel = "INPUT... OUTPUT",
                hideParamSyntax = true,
                description = "Files, directories or globs to read, then a new directory for the result.")
        private List<Path> paths = new ArrayList<>();

        @SettingKey(FileSettings.MAPS)
        @Option(
                names = "--maps",
                paramLabel = "N",
                description = "The number of maps. By default it follows from the input and the slots.")
        private @Nullable Integer maps;

        @SettingKey(FileSettings.SLOTS)
        @Option(
                names = "--slots",
                paramLabel = "N",
                description = "How many maps to plan on running at once. The default is what the job's YARN queue can "
                        + "run, or else this machine's cores.")
        private @Nullable Integer slots;

        @SettingKey(FileInputFormat.SPLIT_MAXSIZE)
        @Option(
                names = "--max-split-size",
                paramLabel = "SIZE",
                converter = Size.class,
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
                    tokens,
                    slots);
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
                        + " is not a charset that Java knows. Try windows-1252, ISO-8859-1, Shift_JIS or UTF-16LE.");
            }
        }
    }

    static final class Size implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            try {
                return ByteSize.parse(text);
            } catch (UsageException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
