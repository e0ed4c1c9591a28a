package org.splitlab.labs.code;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;

/** Finds the jar in a lab directory. It never builds one, since a pom runs code too. */
final class HandedInJar {
    private static final String REMEDY = " Run 'mvn package' in the lab's directory, and check again.";
    private static final int MAX_SOURCE_BYTES = 1 << 20;

    private HandedInJar() {}

    /** Fails unless the jar was built from the sources beside it, if there are any. */
    static Path in(Path directory) throws IOException {
        Path jar = directory.resolve(Contract.JAR);
        if (!Files.isRegularFile(jar)) {
            throw new InputException(jar + " is missing." + REMEDY);
        }
        Path root = directory.resolve("src/main/java");
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (Path source : sourcesIn(root)) {
                if (hasChanged(source, zip, zip.getEntry(root.relativize(source).toString()))) {
                    throw new InputException(jar + " is stale: " + source.getFileName() + " has changed." + REMEDY);
                }
            }
        } catch (ZipException e) {
            throw new InputException(jar + " is not a jar, or is damaged. Delete it." + REMEDY, e);
        }
        return jar;
    }

    /** Handing in changes the times of files, so the starter's pom puts a copy of each source in the jar. */
    private static boolean hasChanged(Path source, ZipFile jar, @Nullable ZipEntry copy) throws IOException {
        if (copy == null) {
            return Files.getLastModifiedTime(source).compareTo(Files.getLastModifiedTime(Path.of(jar.getName()))) > 0;
        }
        return !lines(Files.newInputStream(source)).equals(lines(jar.getInputStream(copy)));
    }

    private static List<Path> sourcesIn(Path root) throws IOException {
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        // Editors and archivers leave hidden files, such as ._Name.java.
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.getFileName().toString().matches("[^.].*\\.java"))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static List<String> lines(InputStream source) throws IOException {
        try (source) {
            return new String(source.readNBytes(MAX_SOURCE_BYTES), ISO_8859_1)
                    .lines()
                    .toList();
        }
    }
}
