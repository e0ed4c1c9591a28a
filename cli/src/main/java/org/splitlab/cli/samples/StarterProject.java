package org.splitlab.cli.samples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.splitlab.cli.Installation;
import org.splitlab.formats.InputException;
import org.splitlab.testdata.Samples;

/** A standalone Maven project that holds one sample, with all its classes moved to the package {@code org.example}. */
record StarterProject(Sample sample, Path directory) {
    /** Writes to a new or empty directory, and replaces no file. */
    void write() throws IOException {
        if (Files.exists(directory, LinkOption.NOFOLLOW_LINKS)
                && !(Files.isDirectory(directory) && PathUtils.isEmptyDirectory(directory))) {
            throw new InputException(
                    directory + " already exists, and is not an empty directory. Name a new or empty one.");
        }
        byte[] library = Files.readAllBytes(Installation.directory("library").resolve("formats.jar"));
        ProjectFiles files = new ProjectFiles(directory);
        files.writeBuild(templateValues());
        files.fillIn("README.md", templateValues());
        files.create("lib/splitlab-formats.jar", library);
        files.copyClasses("main", sample.mainClasses());
        files.copyClasses("test", sample.testClasses());
        if (sample.readsTable()) {
            files.copy("src/main/resources/orders.sql", "src/main/resources/orders.sql");
        } else {
            Files.move(Samples.copyEnglishWords(directory), directory.resolve("data"));
        }
    }

    Path driverFile() {
        return directory.resolve(ProjectFiles.sourceFile("main", sample.driver()));
    }

    /** Relative to the project. */
    String jar() {
        return "target/" + artifact() + ".jar";
    }

    String arguments() {
        return sample.readsTable() ? "out" : "data out";
    }

    /** The directory's name, as far as Maven allows it. */
    private String artifact() {
        String name = String.valueOf(directory.toAbsolutePath().normalize().getFileName())
                .replaceAll("[^\\w.-]+", "-")
                .replaceAll("^[.-]+|[.-]+$", "");
        return name.isEmpty() ? sample.toString() : name;
    }

    private Map<String, Object> templateValues() {
        return Map.of(
                "artifact", artifact(),
                "sample", sample,
                "driver", sample.driver(),
                "arguments", arguments(),
                "exampleSetting", sample.readsTable() ? "mapreduce.job.maps=3" : "mapreduce.job.reduces=2",
                "readsTable", sample.readsTable(),
                "usesLibrary", sample.usesLibrary(),
                "lab", false);
    }
}
