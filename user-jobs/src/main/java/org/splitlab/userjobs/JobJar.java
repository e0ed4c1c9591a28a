package org.splitlab.userjobs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.util.RunJar;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.splitlab.formats.InputException;

/** A job's jar, unpacked and on a class path as under {@code hadoop jar}: its classes, {@code classes/} and {@code lib/}. */
public final class JobJar {
    private final Path file;
    private final Path unpacked;
    private final @Nullable String mainClass;
    private final ClassLoader loader;

    /** The further jars come after the job's own on the class path. */
    public JobJar(Path file, Path unpacked, List<Path> furtherJars) throws IOException {
        this.file = file;
        this.unpacked = unpacked;
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + (Files.exists(file) ? " is a directory." : ": no such file.")
                    + " Name the jar that holds the job, as built by 'mvn package'.");
        }
        try (JarFile jar = new JarFile(file.toFile())) {
            Manifest manifest = jar.getManifest();
            mainClass = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
        } catch (ZipException e) {
            throw new InputException(file + " is not a jar, or is damaged. Build it again.", e);
        }
        RunJar.unJar(file.toFile(), unpacked.toFile(), RunJar.MATCH_ANY);
        List<File> classPath = new ArrayList<>(List.of(
                unpacked.toFile(), file.toFile(), unpacked.resolve("classes").toFile()));
        Collections.addAll(
                classPath,
                Objects.requireNonNullElse(unpacked.resolve("lib").toFile().listFiles(), new File[0]));
        furtherJars.forEach(jar -> classPath.add(jar.toFile()));
        loader = new URLClassLoader(FileUtils.toURLs(classPath.toArray(File[]::new)), new HadoopClassLoader());
    }

    public ClassLoader loader() {
        return loader;
    }

    Optional<String> manifestMainClass() {
        return Optional.ofNullable(mainClass);
    }

    Method mainMethod(String className) throws IOException {
        try {
            Method main =
                    Class.forName(className.replace('/', '.'), false, loader).getMethod("main", String[].class);
            // Hadoop would refuse a class that isn't public, though java runs it.
            main.setAccessible(true);
            return main;
        } catch (ClassNotFoundException e) {
            String origin = className.equals(mainClass)
                    ? ", which its manifest names as Main-Class. Correct that in the build"
                    : "";
            throw new InputException(file + " has no class '" + className + "'" + origin + ". " + listDrivers(), e);
        } catch (NoSuchMethodException e) {
            throw new InputException(className + " has no method 'public static void main'. " + listDrivers(), e);
        } catch (LinkageError e) {
            throw new DriverException(e);
        }
    }

    /** A sentence that names the classes with a main method. */
    String listDrivers() throws IOException {
        List<String> drivers = classFiles().stream()
                .filter(type -> type.methods.stream()
                        .anyMatch(method -> method.name.equals("main") && method.desc.equals("([Ljava/lang/String;)V")))
                .map(type -> type.name.replace('/', '.'))
                .sorted()
                .limit(10)
                .toList();
        return drivers.isEmpty()
                ? "No class in it has a main method."
                : "Classes with a main method: " + String.join(", ", drivers) + ".";
    }

    /** Whether the job uses splitlab's library, and gets it from these jars and not from its own. */
    boolean needs(List<Path> library) throws IOException {
        String source =
                String.valueOf(loader.getResource(InputException.class.getName().replace('.', '/') + ".class"));
        if (library.stream()
                .noneMatch(jar -> source.startsWith("jar:" + jar.toFile().toURI()))) {
            return false;
        }
        for (File classFile : FileUtils.listFiles(unpacked.toFile(), new String[] {"class"}, true)) {
            if (Files.readString(classFile.toPath(), ISO_8859_1).contains("org/splitlab/formats/")) {
                return true;
            }
        }
        return false;
    }

    private List<ClassNode> classFiles() throws IOException {
        List<ClassNode> classes = new ArrayList<>();
        for (File classFile : FileUtils.listFiles(unpacked.toFile(), new String[] {"class"}, true)) {
            ClassFiles.parse(Files.readAllBytes(classFile.toPath())).ifPresent(classes::add);
        }
        return classes;
    }
}
