package org.splitlab.labs.code;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.splitlab.formats.InputException;
import org.splitlab.userjobs.JobJar;
import org.splitlab.userjobs.UserFrames;
import org.splitlab.userjobs.local.ForklessLocalFileSystem;

/** The main class of the only process that loads handed-in code. */
final class StudentProcess {
    private StudentProcess() {}

    /** The workspace, and then for each test case {@code NAME} or {@code NAME=MAXSIZE}. */
    public static void main(String[] args) throws IOException {
        Workspace workspace = new Workspace(Path.of(args[0]));
        ForklessLocalFileSystem.putInCache();
        try {
            Class<?> format = load(workspace);
            for (String testCase : List.of(args).subList(1, args.length)) {
                run(format, workspace, testCase.split("=", -1));
            }
        } catch (InputException e) {
            Files.writeString(workspace.unusable(), e.getMessage());
        }
        // The student's threads and shutdown hooks might never end.
        Runtime.getRuntime().halt(0);
    }

    /** Runs none of the student's code, not even a static initialiser. */
    private static Class<?> load(Workspace workspace) throws IOException {
        Path unpacked = Files.createTempDirectory(workspace.path(), "unpacked");
        try {
            ClassLoader loader = new JobJar(workspace.jar(), unpacked, List.of()).loader();
            Thread.currentThread().setContextClassLoader(loader);
            return Class.forName(Contract.FORMAT, false, loader).asSubclass(CombineFileInputFormat.class);
        } catch (ClassNotFoundException e) {
            throw new InputException(
                    "The jar has no class " + Contract.FORMAT + ". Keep the starter's name and package for it.", e);
        } catch (ClassCastException e) {
            throw new InputException(
                    Contract.FORMAT + " must extend " + CombineFileInputFormat.class.getName() + ".", e);
        } catch (IOException | LinkageError | SecurityException e) {
            throw new InputException("The jar can't be loaded.\n" + UserFrames.of(e), e);
        }
    }

    private static void run(Class<?> format, Workspace workspace, String[] nameAndMaxSize) throws IOException {
        String name = nameAndMaxSize[0];
        // Without site files, of which the student's jar might bring some.
        Configuration conf = new Configuration(false);
        conf.addResource("core-default.xml");
        conf.addResource("mapred-default.xml");
        if (nameAndMaxSize.length > 1) {
            conf.set(CombineFileInputFormat.SPLIT_MAXSIZE, nameAndMaxSize[1]);
        }
        FormatRun run = new FormatRun(format, conf, workspace.input(name));
        Thread onExit = new Thread(() -> workspace.exited(name).toFile().mkdir());
        Runtime.getRuntime().addShutdownHook(onExit);
        Files.createFile(workspace.started(name));
        Observation observation = run.observe();
        Runtime.getRuntime().removeShutdownHook(onExit);
        observation.write(workspace.observation(name));
    }
}
