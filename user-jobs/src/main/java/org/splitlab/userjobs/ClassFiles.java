package org.splitlab.userjobs;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Reads classes without loading them. */
final class ClassFiles {
    private ClassFiles() {}

    /** The name has slashes, as in a class file. */
    static Optional<ClassNode> find(ClassLoader loader, String name) {
        try (InputStream in = loader.getResourceAsStream(name + ".class")) {
            return in == null ? Optional.empty() : parse(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty for a class of a Java that is newer than the parser. Loading it gives the better message. */
    static Optional<ClassNode> parse(byte[] bytes) {
        try {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, 0);
            return Optional.of(type);
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
