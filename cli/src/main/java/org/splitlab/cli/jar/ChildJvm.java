package org.splitlab.cli.jar;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.splitlab.cli.Installation;
import org.splitlab.cli.Splitlab;
import org.splitlab.userjobs.readonly.ReadOnlyAgent;

/** splitlab in a process of its own, on the Java and the Hadoop of this one, also under {@code hadoop jar}. */
public final class ChildJvm {
    private ChildJvm() {}

    /** The process that runs {@code splitlab ARGUMENTS}, with further options for Java. */
    public static ProcessBuilder splitlab(List<String> javaOptions, List<String> arguments) {
        return java(ownClassPath(), javaOptions, Splitlab.class, arguments);
    }

    /** The process that runs a main class of ours on this Hadoop. As under {@code hadoop jar}, our jar comes last. */
    public static ProcessBuilder java(String hadoop, List<String> javaOptions, Class<?> main, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        // The launcher's directives leave all but our own jobs unoptimised, and hide why Java can't start.
        command.removeIf(
                option -> option.startsWith("-XX:CompilerDirectivesFile=") || option.equals("-XX:-DisplayVMOutput"));
        command.addAll(javaOptions);
        Collections.addAll(command, "-cp", hadoop + File.pathSeparator + Installation.classPath(), main.getName());
        command.addAll(arguments);
        ProcessBuilder process = new ProcessBuilder(command);
        // Their options are among the input arguments already.
        process.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return process;
    }

    /** This process's class path, for a process in any working directory. */
    public static String ownClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** Runs a command line again under the {@link ReadOnlyAgent}, on this process's terminal. Returns its exit code. */
    public static int runReadOnly(List<String> arguments) throws IOException, InterruptedException {
        return runOnThisTerminal(splitlab(List.of("-javaagent:" + Installation.jar()), arguments));
    }

    /** Returns its exit code. If this process is stopped, so is that one. */
    public static int runOnThisTerminal(ProcessBuilder command) throws IOException, InterruptedException {
        Process child = command.inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
        return child.waitFor();
    }
}
