package org.splitlab.mapcounts.formats;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.InputException;
import org.splitlab.jobs.Causes;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.mapcounts.classes.ClassFormat;
import org.splitlab.mapcounts.engines.SparkFormat;
import org.splitlab.mapcounts.engines.TezFormat;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.mapcounts.files.JobInput;
import org.splitlab.mapcounts.tables.BalancedTableFormat;
import org.splitlab.mapcounts.tables.MinMaxFormat;
import org.splitlab.mapcounts.tables.OffsetFormat;
import org.splitlab.messages.UsageException;

/** The formats that can be planned: the built-in ones, and then those that {@link ServiceLoader} finds. */
public final class Formats {
    public static final Format TEXT = new TextFormat();
    public static final Format TEXT_OLD = new OldTextFormat();
    public static final Format MULTIFILE_OLD = new MultiFileFormat();
    public static final Format NLINE = new NLineFormat();
    public static final Format COMBINE = new CombineFormat();
    public static final Format COMBINE_BALANCED = new BalancedCombineFormat();
    public static final Format SEQUENCE = new SequenceFormat();
    public static final Format AVRO = new AvroFormat();
    public static final Format PARQUET = new ParquetFormat();
    public static final Format ORC = new OrcFormat();
    public static final Format SPARK = new SparkFormat();
    public static final Format TEZ = new TezFormat(Formats::usualFor);
    public static final Format DB_OFFSET = new OffsetFormat();
    public static final Format DB_MINMAX = new MinMaxFormat();
    public static final Format DB_BALANCED = new BalancedTableFormat();

    /** In the order that tables show them. */
    public static final List<Format> BUILT_IN = List.of(
            TEXT,
            TEXT_OLD,
            MULTIFILE_OLD,
            NLINE,
            COMBINE,
            COMBINE_BALANCED,
            SEQUENCE,
            AVRO,
            PARQUET,
            ORC,
            SPARK,
            TEZ,
            DB_OFFSET,
            DB_MINMAX,
            DB_BALANCED);

    private Formats() {}

    /** The configuration's class loader, which has the {@code -libjars}, is searched for others. */
    public static List<Format> all(Configuration conf) {
        List<Format> formats = new ArrayList<>(BUILT_IN);
        try {
            for (Format added : ServiceLoader.load(Format.class, conf.getClassLoader())) {
                if (find(formats, added.label()).isPresent()) {
                    throw new UsageException(added.getClass().getName() + " calls its format '" + added.label()
                            + "', and so does another class. Rename it, or leave its jar out.");
                }
                formats.add(added);
            }
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new UsageException("A format on the class path can't be loaded. " + e.getMessage()
                    + (e.getCause() == null ? "" : ": " + Causes.describe(e.getCause()))
                    + ". Mend its jar, or leave it out.");
        }
        return formats;
    }

    /** The format that users call by this name, such as {@code text-old}; or the InputFormat that has this class name. */
    public static Format named(String name, Configuration conf) {
        return find(BUILT_IN, name)
                .or(() -> find(all(conf), name))
                .or(() -> byClassName(name.strip(), conf))
                .orElseThrow(() -> new UsageException("There is no format '" + name + "'. Choose from "
                        + labels(all(conf)) + ", or give an InputFormat's full class name."));
    }

    private static Optional<Format> byClassName(String name, Configuration conf) {
        try {
            boolean isClassName = name.contains(".") || conf.getResource(name + ".class") != null;
            return isClassName ? Optional.of(ClassFormat.named(name, conf)) : Optional.empty();
        } catch (InputException e) {
            throw new UsageException(Causes.describe(e));
        }
    }

    /** The format that is exactly this InputFormat. A subclass may plan in any other way. */
    public static Optional<Format> ofClass(String className, Configuration conf) {
        return all(conf).stream()
                .filter(format -> format.className().equals(className))
                .findFirst();
    }

    /** The format that splitlab's own job would read this source with; if most of it is not text, its usual one. */
    public static Format oursFor(Source source) {
        if (source.unit() == Unit.ROWS) {
            return DB_BALANCED;
        }
        FileKind most = source.kinds().get(0);
        return most == FileKind.TEXT ? COMBINE_BALANCED : usualFor(most);
    }

    /** The plain InputFormat of this kind of file. For a kind that has none it is text, which will refuse the files. */
    public static FileFormat usualFor(FileKind kind) {
        return (FileFormat) find(BUILT_IN, kind.label()).orElse(TEXT);
    }

    /** The formats that were asked for, each once, or else the usual ones for this source. */
    public static List<Format> choose(Source source, List<Format> asked, Configuration conf) {
        Set<String> seen = new HashSet<>();
        return asked.isEmpty()
                ? usualFor(source, conf)
                : asked.stream()
                        .map(format -> fitted(format, source, conf))
                        .filter(format -> seen.add(format.label()))
                        .toList();
    }

    /** Refuses a format that can't plan the source. Only a built-in format can be given a table that we connected to. */
    private static Format fitted(Format format, Source source, Configuration conf) {
        if (source instanceof JobInput job && !job.hasPaths()) {
            if (format instanceof ClassFormat) {
                return format;
            }
            throw new UsageException("The job has no input files to give the format " + format.label()
                    + ". Name an input beside the job.");
        }
        if (format.unit() != source.unit()) {
            throw new UsageException("The format " + format.label() + " reads "
                    + (format.unit() == Unit.ROWS ? "a table" : "files") + ". For this source, choose from "
                    + labels(usualFor(source, conf)) + ".");
        }
        if (format instanceof ClassFormat && source.unit() == Unit.ROWS) {
            return ofClass(format.className(), conf)
                    .orElseThrow(() -> new UsageException(format.label() + " finds its table in its own settings. "
                            + "Give those with -D, and no source."));
        }
        return format;
    }

    /** The settings of all formats, each once. */
    public static List<Setting> settings(Configuration conf) {
        return all(conf).stream()
                .flatMap(format -> format.settings().stream())
                .distinct()
                .toList();
    }

    /** Those that are planned when the user names none. */
    public static List<Format> usualFor(Source source, Configuration conf) {
        if (source instanceof JobInput job && !job.hasPaths()) {
            return List.of();
        }
        List<Format> usual = all(conf).stream()
                .filter(format -> format.suits(source) && format.isPlannedByDefault())
                .toList();
        // Its refusal names the files that no format reads.
        return usual.isEmpty() ? List.of(TEXT) : usual;
    }

    private static Optional<Format> find(List<Format> formats, String name) {
        return formats.stream()
                .filter(format -> format.label().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    private static String labels(List<Format> formats) {
        return String.join(", ", formats.stream().map(Format::label).toList());
    }
}
