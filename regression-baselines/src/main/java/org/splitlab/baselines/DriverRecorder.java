package org.splitlab.baselines;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.MRConfig;
import org.splitlab.baselines.DriverBaseline.JobResult;
import org.splitlab.baselines.DriverBaseline.SavedDriver;
import org.splitlab.baselines.process.DriverProcess;
import org.splitlab.baselines.process.ObservedJob;
import org.splitlab.baselines.process.Report;
import org.splitlab.formats.CombiningMapper;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.packing.Slots;
import org.splitlab.formats.local.FileNames;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.userjobs.Program;

/**
 * Makes the baseline of a driver. It runs the driver as it will be saved, so a check repeats the same steps.
 *
 * @param file where the baseline will be kept
 */
public record DriverRecorder(Path file, Configuration machine, DriverProcess process, Consumer<String> notices) {
    /** See {@link SavedDriver}. */
    public record Options(Duration timeout, List<String> counterGroups, boolean examples) {}

    /** Whether the driver is told of the scratch directory. If not, it writes to a place that matters to someone. */
    public boolean writesToScratch(Program program) throws IOException {
        return Stream.concat(program.arguments().stream(), runner().settings().given().values().stream())
                .anyMatch(PortableArguments.OUTPUT.asPredicate());
    }

    /** Returns the baseline, for the caller to write. */
    public DriverBaseline record(Program program, Options options) throws IOException, InterruptedException {
        DriverRunner runner = runner();
        Map<String, String> secrets = new TreeMap<>();
        SavedDriver driver = save(program, options, runner, secrets);
        secrets.keySet()
                .forEach(variable -> notices.accept("An argument holds a password, and is not saved. "
                        + "For a check, put its value in the environment variable " + variable + "."));
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(secrets);

        Report report = runner.run(driver, List.of(), environment);
        Optional<String> failure = report.jobFailure().or(() -> Optional.ofNullable(report.failure()));
        if (failure.isPresent()) {
            throw new InputException(failure.get());
        }
        JobFingerprints fingerprints = runner.fingerprints(driver);
        List<String> inputPaths = fingerprints.inputPaths(report.jobs());
        Recorder.refuseToBeOwnInput(file, inputPaths, runner.portable());
        List<JobResult> jobs = new ArrayList<>();
        for (ObservedJob job : report.jobs()) {
            jobs.add(fingerprints.result(job, options.counterGroups()));
            noteOutput(job, jobs.size());
        }
        for (String group : options.counterGroups()) {
            if (jobs.stream()
                    .flatMap(job -> job.counters().keySet().stream())
                    .noneMatch(name -> name.startsWith(group + ":"))) {
                notices.accept(
                        "No job has a counter in the group " + group + ". An enum's group is its class's full name.");
            }
        }
        return new DriverBaseline(
                Baseline.ABOUT,
                driver,
                fingerprints.input(inputPaths),
                inputPaths,
                jobs,
                Recorder.versions(),
                Baseline.OWN_CODE_VERSION);
    }

    private DriverRunner runner() throws IOException {
        return new DriverRunner(new PortablePaths(file, machine), machine, process, notices);
    }

    private SavedDriver save(Program program, Options options, DriverRunner runner, Map<String, String> secrets)
            throws IOException {
        PortablePaths portable = runner.portable();
        PortableArguments arguments = new PortableArguments(portable);
        return new SavedDriver(
                Secrets.replace(program.arguments(), secrets).stream()
                        .map(argument -> arguments.save(argument, machine))
                        .toList(),
                options.counterGroups(),
                defaults(),
                portable.saveLocal(""),
                options.examples(),
                portable.saveLocal(program.jar().toString()),
                program.mainClass(),
                runner.settings().save(notices),
                options.timeout().toSeconds());
    }

    /** A local job stays local beside any cluster, and our library doesn't follow the checking machine's cores, queue or heap. */
    private NavigableMap<String, String> defaults() throws IOException {
        NavigableMap<String, String> defaults = new TreeMap<>();
        defaults.put(
                FileSettings.SLOTS, Integer.toString(Slots.of(machine, () -> 0).count()));
        if (JobSettings.isLocalMode(machine)) {
            defaults.put(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
            defaults.put(CombiningMapper.MEMORY_BYTES, Integer.toString(32 << 20));
        }
        if (FileSystem.getDefaultUri(machine).getScheme().equals("file")) {
            defaults.put(FileSystem.FS_DEFAULT_NAME_KEY, FileSystem.DEFAULT_FS);
        }
        return defaults;
    }

    private void noteOutput(ObservedJob job, int number) throws IOException {
        if (job.outputDirectory() == null) {
            notices.accept("Job " + number + " has no output directory, so only its plan and counters are saved.");
            return;
        }
        org.apache.hadoop.fs.Path output = new org.apache.hadoop.fs.Path(job.outputDirectory());
        if (output.getFileSystem(machine).exists(output)) {
            notices.accept("Job " + number + " wrote to " + FileNames.show(output)
                    + ", which is left in place. Each check will write there too.");
        }
    }
}
