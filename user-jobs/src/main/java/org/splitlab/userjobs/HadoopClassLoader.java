package org.splitlab.userjobs;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.hadoop.util.ClassUtil;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.splitlab.jobs.ReusedSortBuffer;

/**
 * Our own class path without splitlab.jar and its dependencies, which is what a job finds on a cluster. A job that brings H2, Parquet or
 * picocli so gets its own version and not ours.
 */
final class HadoopClassLoader extends ClassLoader {
    private static final ClassLoader OURS = HadoopClassLoader.class.getClassLoader();

    /** Local tasks find these classes by the names in their configuration. */
    private static final String[] SHOWN = {
        HadoopClassLoader.class.getPackageName() + ".", ReusedSortBuffer.class.getName()
    };

    private final Set<String> hiddenFiles = new HashSet<>();
    private final List<String> hiddenJars = new ArrayList<>();

    HadoopClassLoader() throws IOException {
        super(OURS);
        hideJarOf(HadoopClassLoader.class);
        hideJarOf(ClassNode.class);
    }

    private void hideJarOf(Class<?> type) throws IOException {
        String jar = ClassUtil.findContainingJar(type);
        try (JarFile entries = new JarFile(jar)) {
            entries.stream().map(ZipEntry::getName).forEach(hiddenFiles::add);
        }
        hiddenJars.add(Path.of(jar).getFileName() + "!/");
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (hiddenFiles.contains(name.replace('.', '/') + ".class")
                && Stream.of(SHOWN).noneMatch(name::startsWith)) {
            throw new ClassNotFoundException(name);
        }
        return super.loadClass(name, resolve);
    }

    @Override
    public @Nullable URL getResource(String name) {
        return resources(name).findFirst().orElse(null);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> found = Collections.list(OURS.getResources(name));
        found.removeIf(url -> hiddenJars.stream().anyMatch(url.getPath()::contains));
        return Collections.enumeration(found);
    }
}
