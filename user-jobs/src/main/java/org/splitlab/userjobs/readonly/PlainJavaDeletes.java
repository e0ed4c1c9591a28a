package org.splitlab.userjobs.readonly;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Sends a class's calls that delete, move or chmod a local file to {@link GuardedFiles}. Drivers that were
 * written on a laptop often clear their output that way, or through {@code FileUtil} or commons-io, which do.
 */
final class PlainJavaDeletes extends ClassVisitor {
    private static final String SKIPPED = Type.getInternalName(GuardedFiles.class);

    /** Each has a static method of the same name in its place, with the file as its first parameter. */
    private static final Pattern REPLACED =
            Pattern.compile("java/io/File\\.(delete|deleteOnExit|renameTo|set(Readable|Writable|Executable))"
                    + "|java/nio/file/Files\\.(delete|deleteIfExists|move|setPosixFilePermissions)"
                    + "|org/apache/hadoop/fs/FileUtil\\.(chmod|replaceFile)");

    /** The one overload of {@code copy} whose target is no Hadoop path. */
    private static final Pattern COPY_TO_LOCAL_FILE =
            Pattern.compile("org/apache/hadoop/fs/FileUtil\\.copy.*/Path;Ljava/io/File;Z.*");

    private static final List<String> OWNERS = List.of("java/io/File", "java/nio/file/Files", "fs/FileUtil");

    PlainJavaDeletes(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static boolean mayOccurIn(byte[] classFile) {
        return OWNERS.stream().anyMatch(new String(classFile, ISO_8859_1)::contains);
    }

    /** The descriptor of the method that takes the place of this one, if any does. */
    private static @Nullable String replacement(String owner, String name, String descriptor) {
        if (!REPLACED.matcher(owner + "." + name).matches()
                && !COPY_TO_LOCAL_FILE.matcher(owner + "." + name + descriptor).matches()) {
            return null;
        }
        return owner.equals("java/io/File") ? "(Ljava/io/File;" + descriptor.substring(1) : descriptor;
    }

    @Override
    public MethodVisitor visitMethod(int access, String method, String type, String signature, String[] exceptions) {
        return new MethodVisitor(api, super.visitMethod(access, method, type, signature, exceptions)) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
                String replacement = replacement(owner, name, descriptor);
                if (replacement == null) {
                    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
                } else {
                    super.visitMethodInsn(Opcodes.INVOKESTATIC, SKIPPED, name, replacement, false);
                }
            }

            @Override
            public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
                super.visitInvokeDynamicInsn(
                        name,
                        descriptor,
                        bootstrap,
                        Stream.of(arguments)
                                .map(PlainJavaDeletes::replaceReference)
                                .toArray());
            }
        };
    }

    /** As in {@code File::delete}. */
    private static Object replaceReference(Object constant) {
        if (constant instanceof Handle method) {
            String replacement = replacement(method.getOwner(), method.getName(), method.getDesc());
            if (replacement != null) {
                return new Handle(Opcodes.H_INVOKESTATIC, SKIPPED, method.getName(), replacement, false);
            }
        }
        return constant;
    }
}
