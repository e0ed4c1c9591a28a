package org.splitlab.baselines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.splitlab.baselines.DriverBaseline.SavedDriver;
import org.splitlab.baselines.process.DriverProcess;
import org.splitlab.baselines.process.Report;
import org.splitlab.baselines.process.Request;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.mapcounts.classes.SecretSettings;
import org.splitlab.userjobs.local.SortedLocalFileSystem;

/**
 * Runs a saved driver on this machine, in the same way for a recording and for a check.
 *
 * @param machine this machine's configuration, whose {@code -D} settings override the saved ones
 */
record DriverRunner(PortablePaths portable, Configuration machine, DriverProcess process, Consumer<String> notices) {
    PortableSettings settings() {
        return new PortableSettings(portable, machine);
    }

    JobFingerprints fingerprints(SavedDriver driver) throws IOException {
        Configuration conf = configuration(driver);
        return new JobFingerprints(portable.under(conf), conf);
    }

    /** Enough of the driver's configuration to reach its files. */
    private Configuration configuration(SavedDriver driver) throws IOException {
        Configuration conf = new JobConf(machine);
        driver.defaults().forEach(conf::set);
        settings().restore(driver.settings()).forEach(conf::set);
        return conf;
    }

    /**
     * When it returns, the scratch output is gone. It throws if the driver took away a file of the user's.
     *
     * @param inputPaths saved paths that the driver is known to read
     */
    Report run(SavedDriver driver, List<String> inputPaths, Map<String, String> environment)
            throws IOException, InterruptedException {
        Configuration conf = configuration(driver);
        Path recorded = portable.restoreLocal(driver.directory());
        Path directory = Files.isDirectory(recorded) ? recorded : portable.restoreLocal(".");
        Report report;
        try (ScratchOutput output = new ScratchOutput(conf, notices)) {
            Request request = request(driver, JobSettings.isLocalMode(conf), output, environment);
            output.watch(new NamedFiles(conf, directory, output.path()).in(request));
            output.watch(fingerprints(driver).files(inputPaths));
            report = process.run(request, directory, Duration.ofSeconds(driver.timeoutSeconds()));
            output.watch(report.jobs().stream()
                    .flatMap(job -> job.olderFiles().stream())
                    .map(org.apache.hadoop.fs.Path::new)
                    .toList());
        }
        report.notices().forEach(notices);
        return report;
    }

    private Request request(SavedDriver driver, boolean isLocal, ScratchOutput output, Map<String, String> environment)
            throws IOException {
        List<String> arguments = new ArrayList<>();
        for (String argument : driver.arguments()) {
            arguments.add(new PortableArguments(portable).restore(argument, output.path(), environment));
        }
        Map<String, String> settings = settings().restore(driver.settings(), output.path());
        List<String> secrets = new ArrayList<>(Secrets.in(arguments));
        settings.forEach((key, value) -> secrets.addAll(SecretSettings.in(key, value)));
        Stream.concat(driver.arguments().stream(), driver.settings().values().stream())
                .flatMap(text -> PortableArguments.VARIABLE.matcher(text).results())
                .forEach(variable -> secrets.add(environment.getOrDefault(variable.group(1), "")));
        Map<String, String> defaults = new TreeMap<>(driver.defaults());
        // A baseline that has no slots was recorded without a queue's.
        defaults.put(FileSettings.SLOTS_FROM_QUEUE, "false");
        if (isLocal) {
            defaults.put(SortedLocalFileSystem.KEY, SortedLocalFileSystem.class.getName());
        }
        String jar = portable.restoreLocal(driver.jar()).toString();
        return new Request(
                jar, driver.main(), arguments, defaults, settings, secrets, driver.examples(), output.created());
    }
}
