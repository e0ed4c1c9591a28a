package org.splitlab.userjobs;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.hadoop.util.ClassUtil;
import org.jspecify.annotations.Nullable;
import org.splitlab.jobs.ReusedSortBuffer;

/**
 * Our own class path without splitlab.jar, which is what a job finds on a cluster. A job that brings H2, Parquet or
 * picocli so gets its own version and not ours.
 */
final class HadoopClassLoader extends ClassLoader {
    private static final ClassLoader OURS = HadoopClassLoader.class.getClassLoader();

    /** Local tasks find these classes by the names in their configuration. */
    private static final String[] SHOWN = {
        HadoopClassLoader.class.getPackageName() + ".", ReusedSortBuffer.class.getName()
    };

    private final Set<String> hiddenFiles;
    private final String hiddenJar;

    HadoopClassLoader() throws IOException {
        super(OURS);
        String jar = ClassUtil.findContainingJar(HadoopClassLoader.class);
        try (JarFile entries = new JarFile(jar)) {
            hiddenFiles = entries.stream().map(ZipEntry::getName).collect(Collectors.toSet());
        }
        hiddenJar = Path.of(jar).getFileName() + "!/";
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
        found.removeIf(url -> url.getPath().contains(hiddenJar));
        return Collections.enumeration(found);
    }
}
