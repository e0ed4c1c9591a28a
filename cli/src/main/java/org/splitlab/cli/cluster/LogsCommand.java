package org.splitlab.cli.cluster;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.JobID;
import org.jspecify.annotations.Nullable;
import org.splitlab.cli.Action;
import org.splitlab.cli.Console;
import org.splitlab.cli.Invocation;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.jobs.logs.ContainerLog;
import org.splitlab.jobs.logs.JobLogs;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** {@code splitlab logs}. */
@Command(
        name = "logs",
        description = "Show the task logs of a job on YARN, failed attempts first.",
        footerHeading = "%nExamples:%n",
        footer = {"  splitlab logs job_1767225600000_0001 | less", "  splitlab logs application_1767225600000_0001"})
public final class LogsCommand implements Action {
    private static final Pattern ID = Pattern.compile("(?:job|application)_(\\d{1,18})_(\\d{1,9})");
    private static final String LOCAL_MODE = "Local mode keeps no task logs: run the job again with --verbose.";

    @Parameters(paramLabel = "JOB_ID", description = "The job's ID, or its application's.")
    private String id;

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        JobID job = job();
        Configuration conf = invocation.configuration();
        if (JobSettings.isLocalMode(conf)) {
            throw new UsageException("HADOOP_CONF_DIR names no cluster. Set it to the one that ran " + job + ".");
        }
        Console console = invocation.console();
        try (ScratchDirectory scratch = ScratchDirectory.create()) {
            List<ContainerLog> logs = JobLogs.fetch(job, conf, scratch.plainPath(), console::notice);
            if (invocation.json()) {
                console.json(new Json(
                        job.toString(), logs.stream().map(ContainerJson::new).toList()));
            } else {
                for (ContainerLog log : logs) {
                    print(log, console.out());
                }
            }
        }
        return ExitCode.OK;
    }

    private JobID job() {
        Matcher parts = ID.matcher(id.strip());
        if (!parts.matches()) {
            throw new UsageException(
                    id.startsWith("job_local")
                            ? LOCAL_MODE
                            : "'" + id + "' is not the ID of a job or an application, such as job_1767225600000_0001.");
        }
        return new JobID(parts.group(1), Integer.parseInt(parts.group(2)));
    }

    private static void print(ContainerLog log, PrintWriter out) throws IOException {
        String task = log.attempt() == null ? "Task" : log.attempt() + (log.failed() ? " failed" : "");
        String name = log.isApplicationMaster() && !log.failed() ? "Application master" : task;
        out.println("== " + name + ", in " + log.container());
        log.forEachFile((file, text) -> {
            out.println("-- " + file);
            text.transferTo(out);
            out.println();
        });
    }

    record Json(String job, List<ContainerJson> containers) {}

    /** Reads a container's logs only as they are printed, since a job's may not fit in memory together. */
    @JsonPropertyOrder({"container", "applicationMaster", "attempt", "failed", "logs"})
    static final class ContainerJson {
        private final ContainerLog log;

        ContainerJson(ContainerLog log) {
            this.log = log;
        }

        public String getContainer() {
            return log.container().toString();
        }

        public boolean isApplicationMaster() {
            return log.isApplicationMaster();
        }

        public @Nullable String getAttempt() {
            return Objects.toString(log.attempt(), null);
        }

        public boolean isFailed() {
            return log.failed();
        }

        public Map<String, String> getLogs() throws IOException {
            Map<String, String> files = new TreeMap<>();
            log.forEachFile((name, text) -> files.put(name, IOUtils.toString(text)));
            return files;
        }
    }
}
