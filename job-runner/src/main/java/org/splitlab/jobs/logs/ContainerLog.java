package org.splitlab.jobs.logs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.util.LimitInputStream;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.jspecify.annotations.Nullable;

/**
 * What one container logged.
 *
 * @param attempt null for an application master, and if the job left no history
 * @param copy a local file, in the format of {@code yarn logs}
 */
public record ContainerLog(ContainerId container, @Nullable TaskAttemptID attempt, boolean failed, Path copy) {
    /** YARN's own record of the launch. The script may hold secrets, in the job's environment. */
    private static final Set<String> NOT_SHOWN = Set.of("launch_container.sh", "directory.info", "prelaunch.out");

    /** Takes one log file, such as {@code stderr} or {@code syslog}. */
    public interface FileReader {
        void read(String name, Reader text) throws IOException;
    }

    /** YARN gives an application master the first number of its attempt. */
    public boolean isApplicationMaster() {
        return (container.getContainerId() & ContainerId.CONTAINER_ID_BITMASK) == 1;
    }

    /** Passes on each file that isn't empty. */
    public void forEachFile(FileReader reader) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(copy.toFile(), "r")) {
            Map<String, String> header = new HashMap<>();
            for (String line = file.readLine(); line != null; line = file.readLine()) {
                header.put(StringUtils.substringBefore(line, ":"), StringUtils.substringAfter(line, ":"));
                if (line.equals("LogContents:")) {
                    String name = requireNonNull(header.get("LogType"));
                    long length = Long.parseLong(requireNonNull(header.get("LogLength")));
                    long start = file.getFilePointer();
                    if (length > 0 && !NOT_SHOWN.contains(name)) {
                        InputStream bytes = new LimitInputStream(Channels.newInputStream(file.getChannel()), length);
                        reader.read(name, new InputStreamReader(bytes, UTF_8));
                    }
                    file.seek(start + length);
                }
            }
        }
    }
}
