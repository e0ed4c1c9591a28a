package org.splitlab.cli.labs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.splitlab.labs.LabDirectory;

/** Directories that hold one lab with one seed, and so have the same right answers. */
record SharedSeed(String lab, String seed, List<String> folders) {
    /** A directory that was named twice shares nothing with itself. */
    static List<SharedSeed> among(List<LabDirectory> directories) throws IOException {
        Set<Path> seen = new HashSet<>();
        Map<List<String>, SharedSeed> groups = new LinkedHashMap<>();
        for (LabDirectory directory : directories) {
            if (seen.add(directory.path().toRealPath())) {
                String lab = directory.lab().label();
                groups.computeIfAbsent(
                                List.of(lab, directory.seed()),
                                key -> new SharedSeed(lab, directory.seed(), new ArrayList<>()))
                        .folders
                        .add(directory.path().toString());
            }
        }
        return groups.values().stream()
                .filter(group -> group.folders.size() > 1)
                .toList();
    }

    String warning() {
        return folders.size() + " directories share the seed " + seed + " of the lab " + lab + ", and so its answers: "
                + String.join(", ", folders) + ". Give each student a seed of their own.";
    }
}
