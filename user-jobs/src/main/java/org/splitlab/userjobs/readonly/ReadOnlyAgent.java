package org.splitlab.userjobs.readonly;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;

/**
 * A Java agent under which no Hadoop file system changes anything. Wrapping each one would not be enough: a driver may
 * name its own {@code fs.hdfs.impl}, call a constructor, or cast. So the classes themselves are changed as they load.
 */
public final class ReadOnlyAgent implements ClassFileTransformer {
    private static final Set<String> FILE_SYSTEMS =
            Set.of("org/apache/hadoop/fs/FileSystem", "org/apache/hadoop/fs/AbstractFileSystem");

    private static volatile boolean active;

    private final Map<String, Boolean> isFileSystem = new ConcurrentHashMap<>();

    private ReadOnlyAgent() {}

    public static void premain(@Nullable String unused, Instrumentation jvm) {
        jvm.addTransformer(new ReadOnlyAgent());
        active = true;
    }

    public static boolean isActive() {
        return active;
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            ProtectionDomain domain,
            byte[] bytes) {
        if (loader == null || name == null || loader == ClassLoader.getPlatformClassLoader() || isOurTool(name)) {
            return null;
        }
        try {
            ClassReader reader = new ClassReader(bytes);
            boolean fileSystem = FILE_SYSTEMS.contains(name) || isFileSystem(reader.getSuperName(), loader);
            if (!fileSystem && !PlainJavaDeletes.mayOccurIn(bytes)) {
                return null;
            }
            ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
            ClassVisitor changes = new PlainJavaDeletes(writer);
            reader.accept(fileSystem ? new FileSystemWrites(changes) : changes, 0);
            return writer.toByteArray();
        } catch (IOException | IllegalArgumentException unreadable) {
            // After an exception Java would load the class unchanged, so it gets bytes that it refuses. A class for a
            // newer Java it refuses anyway, and with the better message.
            boolean isTooNew =
                    ByteBuffer.wrap(bytes).getShort(6) > Double.parseDouble(System.getProperty("java.class.version"));
            return isTooNew ? null : new byte[1];
        }
    }

    private static boolean isOurTool(String name) {
        return name.startsWith("org/splitlab/userjobs/readonly/")
                || name.startsWith(ClassReader.class.getPackageName().replace('.', '/'));
    }

    private boolean isFileSystem(@Nullable String name, ClassLoader loader) throws IOException {
        if (name == null || name.startsWith("java/") || FILE_SYSTEMS.contains(name)) {
            return name != null && FILE_SYSTEMS.contains(name);
        }
        Boolean known = isFileSystem.get(name);
        if (known == null) {
            try (InputStream in = loader.getResourceAsStream(name + ".class")) {
                known = in != null && isFileSystem(new ClassReader(in).getSuperName(), loader);
            }
            isFileSystem.put(name, known);
        }
        return known;
    }
}
