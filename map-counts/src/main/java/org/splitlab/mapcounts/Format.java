package org.splitlab.mapcounts;

import static org.splitlab.mapcounts.Setting.ENCODING;
import static org.splitlab.mapcounts.Setting.EXACT_OFFSETS;
import static org.splitlab.mapcounts.Setting.IGNORE_SUBDIRECTORIES;
import static org.splitlab.mapcounts.Setting.JOB_MAPS;
import static org.splitlab.mapcounts.Setting.LINES_PER_MAP;
import static org.splitlab.mapcounts.Setting.MAX_SIZE;
import static org.splitlab.mapcounts.Setting.MIN_PER_NODE;
import static org.splitlab.mapcounts.Setting.MIN_PER_RACK;
import static org.splitlab.mapcounts.Setting.MIN_SIZE;
import static org.splitlab.mapcounts.Setting.RECORD_DELIMITER;
import static org.splitlab.mapcounts.Setting.RECURSIVE;
import static org.splitlab.mapcounts.Setting.SLOTS;
import static org.splitlab.mapcounts.Setting.SPLIT_MODE;
import static org.splitlab.mapcounts.Setting.TABLE_MAPS;
import static org.splitlab.mapcounts.Setting.WANTED_MAPS;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.splitlab.messages.UsageException;

/** The InputFormats that can be planned, in the order that tables show them. */
public enum Format {
    TEXT("mapreduce.lib.input.TextInputFormat", Unit.BYTES, MIN_SIZE, MAX_SIZE, RECURSIVE, IGNORE_SUBDIRECTORIES),
    TEXT_OLD("mapred.TextInputFormat", Unit.BYTES, JOB_MAPS, MIN_SIZE, RECURSIVE, IGNORE_SUBDIRECTORIES),
    MULTIFILE_OLD("mapred.MultiFileInputFormat", Unit.BYTES, JOB_MAPS, RECURSIVE),
    NLINE("mapreduce.lib.input.NLineInputFormat", Unit.BYTES, LINES_PER_MAP, RECURSIVE),
    COMBINE("mapreduce.lib.input.CombineTextInputFormat", Unit.BYTES, MAX_SIZE, MIN_PER_NODE, MIN_PER_RACK, RECURSIVE),
    COMBINE_BALANCED(
            "BalancedCombineInputFormat",
            Unit.BYTES,
            WANTED_MAPS,
            MAX_SIZE,
            MIN_PER_NODE,
            MIN_PER_RACK,
            SLOTS,
            EXACT_OFFSETS,
            ENCODING,
            RECORD_DELIMITER),
    DB_OFFSET("mapreduce.lib.db.DBInputFormat", Unit.ROWS, JOB_MAPS),
    DB_MINMAX("mapreduce.lib.db.DataDrivenDBInputFormat", Unit.ROWS, JOB_MAPS),
    DB_BALANCED("BalancedDBInputFormat", Unit.ROWS, TABLE_MAPS, SPLIT_MODE);

    private final String className;
    private final Unit unit;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Setting> settings;

    Format(String className, Unit unit, Setting... settings) {
        this.className = className;
        this.unit = unit;
        this.settings = List.of(settings);
    }

    /** The format that users call by this name, such as {@code text-old}. */
    public static Format named(String label) {
        for (Format format : values()) {
            if (format.label().equalsIgnoreCase(label.strip())) {
                return format;
            }
        }
        throw new UsageException("There is no format '" + label + "'. Choose from "
                + String.join(", ", Arrays.stream(values()).map(Format::label).toList()) + ".");
    }

    /** The format that is exactly this class. A subclass may plan in any other way. */
    static Optional<Format> ofClass(String name) {
        String shortName = name.replaceFirst("^org\\.(apache\\.hadoop|splitlab\\.formats\\.(files|jdbc))\\.", "");
        return Arrays.stream(values())
                .filter(format -> format.className.equals(shortName) && !shortName.equals(name))
                .findFirst();
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The class whose {@code getSplits} makes the plan; Hadoop's are named from {@code org.apache.hadoop} down. */
    public String className() {
        return className;
    }

    /** What its splits are measured in, which also says whether it reads files or a table. */
    public Unit unit() {
        return unit;
    }

    /** The settings that can move its count. */
    public List<Setting> settings() {
        return settings;
    }

    @Override
    public String toString() {
        return label();
    }
}
