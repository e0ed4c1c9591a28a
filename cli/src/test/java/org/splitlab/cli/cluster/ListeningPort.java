package org.splitlab.cli.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A TCP port that a process listens on, as Linux's /proc tells it. */
record ListeningPort(int number, boolean loopback) {
    private static final String LISTENING = "0A";
    private static final Set<String> LOOPBACK =
            Set.of("0100007F", "0000000000000000FFFF00000100007F", "00000000000000000000000001000000");

    static List<ListeningPort> of(ProcessHandle process) throws IOException {
        Path proc = Path.of("/proc/" + process.pid());
        Set<String> open = new HashSet<>();
        for (File descriptor : proc.resolve("fd").toFile().listFiles()) {
            try {
                open.add(Files.readSymbolicLink(descriptor.toPath()).toString());
            } catch (NoSuchFileException closedMeanwhile) {
                // Then it was no listener.
            }
        }
        List<ListeningPort> ports = new ArrayList<>();
        for (File table : proc.resolve("net").toFile().listFiles((unused, name) -> name.matches("tcp6?"))) {
            for (String line : Files.readAllLines(table.toPath())) {
                String[] fields = line.strip().split("\\s+", -1);
                if (fields[3].equals(LISTENING) && open.contains("socket:[" + fields[9] + "]")) {
                    String[] address = fields[1].split(":", -1);
                    ports.add(new ListeningPort(Integer.parseInt(address[1], 16), LOOPBACK.contains(address[0])));
                }
            }
        }
        return ports;
    }
}
