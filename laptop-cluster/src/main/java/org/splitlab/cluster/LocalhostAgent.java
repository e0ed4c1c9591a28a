package org.splitlab.cluster;

import static org.apache.commons.lang3.reflect.FieldUtils.writeField;
import static org.apache.commons.lang3.reflect.FieldUtils.writeStaticField;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.InetAddress;
import java.time.Duration;

/**
 * Makes "localhost" the machine's name, in the daemons and in each application master. In its links Hadoop replaces a
 * loopback address by that name, and under the real one nothing listens.
 */
public final class LocalhostAgent {
    private static final long A_CENTURY_IN_NANOS = Duration.ofDays(36_500).toNanos();

    private LocalhostAgent() {}

    /** Java has no setting for this that leaves other look-ups alone, so we fill its cache. */
    public static void premain(String unused) {
        try {
            Constructor<?> entry = Class.forName("java.net.InetAddress$CachedLocalHost")
                    .getDeclaredConstructor(String.class, InetAddress.class);
            entry.setAccessible(true);
            Object cached = entry.newInstance("localhost", InetAddress.getByName("localhost"));
            writeField(cached, "expiryTime", System.nanoTime() + A_CENTURY_IN_NANOS, true);
            writeStaticField(InetAddress.class, "cachedLocalHost", cached, true);
        } catch (ReflectiveOperationException | IOException | RuntimeException e) {
            System.err.println("On this JDK, some links between the cluster's web pages may be dead: " + e);
        }
    }
}
