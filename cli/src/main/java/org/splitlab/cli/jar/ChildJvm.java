package org.splitlab.cli.jar;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.splitlab.cli.Installation;
import org.splitlab.cli.Splitlab;
import org.splitlab.userjobs.readonly.ReadOnlyAgent;

/** splitlab in a process of its own, on the Java and the Hadoop of this one, also under {@code hadoop jar}. */
public final class ChildJvm {
    private ChildJvm() {}

    /** The process that runs {@code splitlab ARGUMENTS}, with further options for Java. */
    public static ProcessBuilder splitlab(List<String> javaOptions, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(javaOptions);
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + Installation.jar();
        Collections.addAll(command, "-cp", classPath, Splitlab.class.getName());
        command.addAll(arguments);
        ProcessBuilder process = new ProcessBuilder(command);
        // Their options are among the input arguments already.
        process.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return process;
    }

    /** Runs a command line again under the {@link ReadOnlyAgent}, on this process's terminal. Returns its exit code. */
    public static int runReadOnly(List<String> arguments) throws IOException, InterruptedException {
        Process child = splitlab(List.of("-javaagent:" + Installation.jar()), arguments)
                .inheritIO()
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
        return child.waitFor();
    }
}
