package org.splitlab.cli.baselines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.splitlab.baselines.BaselineFile;

/** Turns files and directories into the baselines to check. */
final class BaselineSearch {
    private BaselineSearch() {}

    /** Each once, in the order given. A directory that gives none is returned itself, for its check to fail. */
    static List<Path> find(List<Path> named, Consumer<String> notices) {
        Map<Path, Path> found = new LinkedHashMap<>();
        for (Path path : named) {
            List<Path> files = Files.isDirectory(path) ? under(path, notices) : List.of();
            (files.isEmpty() ? List.of(path) : files)
                    .forEach(file -> found.putIfAbsent(file.toAbsolutePath().normalize(), file));
        }
        return List.copyOf(found.values());
    }

    private static List<Path> under(Path directory, Consumer<String> notices) {
        List<Path> files = new ArrayList<>();
        try (Stream<Path> entries = Files.list(directory)) {
            for (Path entry : entries.sorted().toList()) {
                String name = String.valueOf(entry.getFileName());
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    files.addAll(name.startsWith(".") ? List.of() : under(entry, notices));
                } else if (name.endsWith(".json") && BaselineFile.isOtherJson(entry)) {
                    notices.accept(entry + " is not a baseline, and is skipped.");
                } else if (name.endsWith(".json")) {
                    files.add(entry);
                }
            }
            return files;
        } catch (IOException unreadable) {
            return List.of(directory);
        }
    }
}
