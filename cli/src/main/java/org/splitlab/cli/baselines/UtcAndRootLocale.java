package org.splitlab.cli.baselines;

import java.time.ZoneOffset;
import java.util.Locale;
import java.util.TimeZone;

/**
 * Sets this JVM's default time zone to UTC and its default locale to the root locale, until it is closed. Hadoop's
 * {@code DateSplitter} and the JDBC drivers read both from the JVM, and have no setting for them.
 */
final class UtcAndRootLocale implements AutoCloseable {
    private final TimeZone zone = TimeZone.getDefault();
    private final Locale locale = Locale.getDefault();

    UtcAndRootLocale() {
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
        Locale.setDefault(Locale.ROOT);
    }

    @Override
    public void close() {
        TimeZone.setDefault(zone);
        Locale.setDefault(locale);
    }
}
