package org.splitlab.cli.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;

/** Writes the files of a Maven project from this package's resources, and replaces none. */
record ProjectFiles(Path directory) {
    private static final String PACKAGE = "org.example";

    /** What every project has: the pom, filled in with these values, and the settings of git and of the tests' log. */
    void writeBuild(Map<String, Object> values) throws IOException {
        fillIn("pom.xml", values);
        copy("gitignore", ".gitignore");
        copy("src/test/resources/log4j.properties", "src/test/resources/log4j.properties");
    }

    void fillIn(String name, Map<String, Object> values) throws IOException {
        Properties versions = new Properties();
        versions.load(new StringReader(text("versions.properties")));
        Map<String, Object> all = new HashMap<>(values);
        all.put("versions", versions);
        String filled = Mustache.compiler()
                .escapeHTML(false)
                .compile(text(name + ".mustache"))
                .execute(all);
        create(name, filled.getBytes(UTF_8));
    }

    /** Moves classes of the samples, of the kind {@code main} or {@code test}, to the project's package. */
    void copyClasses(String kind, List<String> classes) throws IOException {
        for (String name : classes) {
            String source = text("src/" + kind + "/java/org/splitlab/samples/" + name + ".java")
                    .replaceFirst("package .*;", "package " + PACKAGE + ";")
                    .replaceAll("import org\\.splitlab\\.samples\\..*\n", "");
            create(sourceFile(kind, FilenameUtils.getName(name)), source.getBytes(UTF_8));
        }
    }

    static String sourceFile(String kind, String className) {
        return "src/" + kind + "/java/" + PACKAGE.replace('.', '/') + "/" + className + ".java";
    }

    void copy(String resource, String name) throws IOException {
        create(name, resource(resource));
    }

    void create(String name, byte[] content) throws IOException {
        Path file = directory.resolve(name);
        PathUtils.createParentDirectories(file);
        Files.write(file, content, StandardOpenOption.CREATE_NEW);
    }

    private static String text(String name) throws IOException {
        return new String(resource(name), UTF_8);
    }

    private static byte[] resource(String name) throws IOException {
        return IOUtils.toByteArray(requireNonNull(ProjectFiles.class.getResource(name), name));
    }
}
