package org.splitlab.cluster;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The ports of YARN's web pages. They are chosen before the daemons start, since those put each other's into links. And
 * they are kept for the next start, since the job history holds such links.
 */
final class WebPorts {
    /** Below the range from which the system gives out ports, so that no other socket of ours takes one meanwhile. */
    private static final int FIRST = 20_000;

    private static final int END = 32_000;

    private final Path file;
    private final Properties ports = new Properties();

    WebPorts(Path file) throws IOException {
        this.file = file;
        if (Files.exists(file)) {
            try (Reader reader = Files.newBufferedReader(file)) {
                ports.load(reader);
            }
        }
    }

    /** The daemon's earlier address, unless its port has been taken. */
    String addressOf(String daemon) throws IOException {
        int port = NumberUtils.toInt(ports.getProperty(daemon));
        ports.remove(daemon);
        while (port < FIRST || port >= END || ports.containsValue(String.valueOf(port)) || !isFree(port)) {
            port = ThreadLocalRandom.current().nextInt(FIRST, END);
        }
        ports.setProperty(daemon, String.valueOf(port));
        try (Writer writer = Files.newBufferedWriter(file)) {
            ports.store(writer, null);
        }
        return "localhost:" + port;
    }

    private static boolean isFree(int port) throws IOException {
        try {
            new ServerSocket(port, 0, InetAddress.getLoopbackAddress()).close();
            return true;
        } catch (BindException taken) {
            return false;
        }
    }
}
