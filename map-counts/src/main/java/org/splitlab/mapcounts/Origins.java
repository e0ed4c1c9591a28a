package org.splitlab.mapcounts;

import org.splitlab.formats.settings.SettingSource;
import org.splitlab.formats.settings.SettingSource.Kind;

/** The origins that the settings of a user's own job can have, beside Hadoop's. Each completes "The value is from". */
public final class Origins {
    public static final String DRIVER = "the driver's code";
    public static final String CONSTRUCTOR = "the class's constructor";
    public static final String CLASS = "the class's code";
    public static final String LOCAL_MODE = "local mode, which resets it";
    private static final String SAVED_JOB = "the saved job";

    private Origins() {}

    /** For a saved job's setting, with what had set it in that job. */
    public static String saved(SettingSource original) {
        return SAVED_JOB
                + switch (original.kind()) {
                    case COMMAND_LINE -> " (-D)";
                    case DEPRECATED_KEY -> " (under the old name " + original.name() + ")";
                    case SITE_FILE -> " (" + original.name().replaceFirst(".*/", "") + ")";
                    case PROGRAM -> original.name().matches("programm?atically") ? " (" + DRIVER + ")" : "";
                    case CONF_FILE, DEFAULT -> "";
                };
    }

    /** Whether a driver's code gave the value, now or when the job was saved. A {@code -D} doesn't beat that. */
    public static boolean isDriver(SettingSource origin) {
        return origin.name().contains(DRIVER);
    }

    /** Whether an option of the running command gave the value. A {@code -D} doesn't beat that either. */
    public static boolean isFlag(SettingSource origin) {
        return origin.kind() == Kind.PROGRAM && origin.name().startsWith("--");
    }

    static boolean isJob(SettingSource origin) {
        return isDriver(origin) || origin.name().startsWith(SAVED_JOB);
    }

    /** Whether someone typed the key, and so may have misspelt it. */
    static boolean isTyped(SettingSource origin) {
        return origin.kind() == Kind.COMMAND_LINE
                || origin.kind() == Kind.DEPRECATED_KEY
                || origin.name().equals(saved(new SettingSource(Kind.COMMAND_LINE, "")));
    }
}
