package org.splitlab.cli.samples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The Maven project that a student finishes in the lab {@code own-format}. */
public final class LabProject {
    private LabProject() {}

    public static void addTo(Path labDirectory) throws IOException {
        ProjectFiles files = new ProjectFiles(labDirectory);
        files.writeBuild(Map.of(
                "artifact",
                "own-format",
                "driver",
                "ListLines",
                "lab",
                true,
                "readsTable",
                false,
                "usesLibrary",
                false));
        for (String name : List.of("ListLines", "FileLineInputFormat", "FileLineReader")) {
            files.copy("own-format/" + name + ".java", ProjectFiles.sourceFile("main", name));
        }
        files.copy("own-format/ListLinesTest.java", ProjectFiles.sourceFile("test", "ListLinesTest"));
        files.copyClasses("test", List.of("LocalRun", "Inputs"));
    }
}
