package org.splitlab.cli.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.splitlab.cli.Installation;
import org.splitlab.formats.InputException;
import org.splitlab.testdata.Samples;

/** A standalone Maven project that holds one sample, with all its classes moved to the package {@code org.example}. */
record StarterProject(Sample sample, Path directory) {
    private static final String PACKAGE = "org.example";

    /** Writes to a new or empty directory, and replaces no file. */
    void write() throws IOException {
        if (Files.exists(directory, LinkOption.NOFOLLOW_LINKS)
                && !(Files.isDirectory(directory) && PathUtils.isEmptyDirectory(directory))) {
            throw new InputException(
                    directory + " already exists, and is not an empty directory. Name a new or empty one.");
        }
        byte[] library = Files.readAllBytes(Installation.directory("library").resolve("formats.jar"));
        create("pom.xml", fillIn("pom.xml.mustache"));
        create("README.md", fillIn("README.md.mustache"));
        create(".gitignore", resource("gitignore"));
        create("lib/splitlab-formats.jar", library);
        copyClasses("main", sample.mainClasses());
        copyClasses("test", sample.testClasses());
        copy("src/test/resources/log4j.properties");
        if (sample.readsTable()) {
            copy("src/main/resources/orders.sql");
        } else {
            Files.move(Samples.copyEnglishWords(directory), directory.resolve("data"));
        }
    }

    Path driverFile() {
        return directory.resolve(sourceFile("main", sample.driver()));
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

    private void copyClasses(String kind, List<String> classes) throws IOException {
        for (String name : classes) {
            String source = text("src/" + kind + "/java/org/splitlab/samples/" + name + ".java")
                    .replaceFirst("package .*;", "package " + PACKAGE + ";")
                    .replaceAll("import org\\.splitlab\\.samples\\..*\n", "");
            create(sourceFile(kind, FilenameUtils.getName(name)), source.getBytes(UTF_8));
        }
    }

    private static String sourceFile(String kind, String className) {
        return "src/" + kind + "/java/" + PACKAGE.replace('.', '/') + "/" + className + ".java";
    }

    private byte[] fillIn(String template) throws IOException {
        Properties versions = new Properties();
        versions.load(new StringReader(text("versions.properties")));
        Map<String, Object> values = Map.of(
                "artifact", artifact(),
                "sample", sample,
                "driver", sample.driver(),
                "arguments", arguments(),
                "exampleSetting", sample.readsTable() ? "mapreduce.job.maps=3" : "mapreduce.job.reduces=2",
                "readsTable", sample.readsTable(),
                "usesLibrary", sample.usesLibrary(),
                "versions", versions);
        return Mustache.compiler()
                .escapeHTML(false)
                .compile(text(template))
                .execute(values)
                .getBytes(UTF_8);
    }

    private void copy(String name) throws IOException {
        create(name, resource(name));
    }

    private void create(String name, byte[] content) throws IOException {
        Path file = directory.resolve(name);
        PathUtils.createParentDirectories(file);
        Files.write(file, content, StandardOpenOption.CREATE_NEW);
    }

    private static String text(String name) throws IOException {
        return new String(resource(name), UTF_8);
    }

    private static byte[] resource(String name) throws IOException {
        return IOUtils.toByteArray(requireNonNull(StarterProject.class.getResource(name), name));
    }
}
