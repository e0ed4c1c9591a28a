package org.splitlab.formats.settings;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;

/**
 * Where a setting's value came from. Hadoop records that as free text, and only this class knows its wording.
 *
 * @param name the file, the deprecated key, or the source that a program passed to {@code Configuration.set}
 */
public record SettingSource(Kind kind, String name) {
    private static final String FROM_COMMAND_LINE = "from command line";
    private static final Pattern DEPRECATED_KEY = Pattern.compile("because (\\S+) is deprecated");

    /** The kinds of source that Hadoop's text tells apart. */
    public enum Kind {
        /** One of Hadoop's {@code *-default.xml} files, or the key isn't set. */
        DEFAULT,
        SITE_FILE,
        /** Any other file, as given with {@code -conf}. */
        CONF_FILE,
        /** {@code -D}. */
        COMMAND_LINE,
        /** {@code -D} or a program, under a deprecated key. Hadoop doesn't record which. */
        DEPRECATED_KEY,
        PROGRAM
    }

    /** What set the key last. */
    public static SettingSource of(Configuration conf, String key) {
        String[] sources = conf.getPropertySources(key);
        return sources == null ? new SettingSource(Kind.DEFAULT, "") : parse(sources[sources.length - 1]);
    }

    /** As {@link #of}, but for a value that was loaded from a {@code job.xml}: what set it before it was saved. */
    public static SettingSource beforeSaving(Configuration conf, String key) {
        String[] sources = conf.getPropertySources(key);
        return sources == null ? of(conf, key) : parse(sources[0]);
    }

    /** Sets a value that then counts as Hadoop's default. */
    public static void setAsDefault(Configuration conf, String key, String value) {
        conf.set(key, value, "mapred-default.xml");
    }

    /** Sets a value that then counts as given with {@code -D}. */
    public static void setAsOnCommandLine(Configuration conf, String key, String value) {
        conf.set(key, value, FROM_COMMAND_LINE);
    }

    /** Whether a site file, the command line or the calling program gave the value. */
    public boolean isGiven() {
        return kind != Kind.DEFAULT;
    }

    /** Whether it was given other than by a site file, which is for a whole cluster and knows nothing of this input. */
    public boolean isGivenForThisRun() {
        return isGiven() && kind != Kind.SITE_FILE;
    }

    /** Whether a program set it, and passed a {@link #name} for the source. */
    public boolean isNamedByProgram() {
        return kind == Kind.PROGRAM && !name.matches("programm?atically");
    }

    private static SettingSource parse(String source) {
        if (source.endsWith("-default.xml")) {
            return new SettingSource(Kind.DEFAULT, source);
        }
        if (source.endsWith(".xml")) {
            return new SettingSource(source.endsWith("-site.xml") ? Kind.SITE_FILE : Kind.CONF_FILE, source);
        }
        Matcher deprecated = DEPRECATED_KEY.matcher(source);
        return deprecated.matches()
                ? new SettingSource(Kind.DEPRECATED_KEY, deprecated.group(1))
                : new SettingSource(source.equals(FROM_COMMAND_LINE) ? Kind.COMMAND_LINE : Kind.PROGRAM, source);
    }
}
