package org.splitlab.baselines;

import java.time.ZoneOffset;
import java.util.Locale;
import java.util.TimeZone;

/**
 * Puts this JVM in UTC and in no country until it is closed. Hadoop's date splitter and the JDBC drivers read both from
 * the JVM's defaults, and can be told in no other way.
 */
final class NeutralPlace implements AutoCloseable {
    private final TimeZone zone = TimeZone.getDefault();
    private final Locale locale = Locale.getDefault();

    NeutralPlace() {
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
        Locale.setDefault(Locale.ROOT);
    }

    @Override
    public void close() {
        TimeZone.setDefault(zone);
        Locale.setDefault(locale);
    }
}
