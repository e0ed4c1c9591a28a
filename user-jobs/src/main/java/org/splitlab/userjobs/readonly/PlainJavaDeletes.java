package org.splitlab.userjobs.readonly;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Sends a class's calls of {@code File.delete} and {@code Files.delete} to {@link SkippedChanges}. Drivers that were
 * written on a laptop often clear their output that way, or through {@code FileUtil} or commons-io, which do.
 */
final class PlainJavaDeletes extends ClassVisitor {
    private static final String SKIPPED = Type.getInternalName(SkippedChanges.class);

    /** From each call to the descriptor of the method of the same name that takes its place. */
    private static final Map<String, String> REPLACED = Map.of(
            "java/io/File.delete", "(Ljava/io/File;)Z",
            "java/io/File.deleteOnExit", "(Ljava/io/File;)V",
            "java/io/File.renameTo", "(Ljava/io/File;Ljava/io/File;)Z",
            "java/nio/file/Files.delete", "(Ljava/nio/file/Path;)V",
            "java/nio/file/Files.deleteIfExists", "(Ljava/nio/file/Path;)Z",
            "java/nio/file/Files.move",
                    "(Ljava/nio/file/Path;Ljava/nio/file/Path;[Ljava/nio/file/CopyOption;)Ljava/nio/file/Path;");

    PlainJavaDeletes(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static boolean mayOccurIn(byte[] classFile) {
        String constants = new String(classFile, ISO_8859_1);
        return (constants.contains("java/io/File") || constants.contains("java/nio/file/Files"))
                && (constants.contains("delete") || constants.contains("renameTo") || constants.contains("move"));
    }

    @Override
    public MethodVisitor visitMethod(int access, String method, String type, String signature, String[] exceptions) {
        return new MethodVisitor(api, super.visitMethod(access, method, type, signature, exceptions)) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
                String replacement = REPLACED.get(owner + "." + name);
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
            String replacement = REPLACED.get(method.getOwner() + "." + method.getName());
            if (replacement != null) {
                return new Handle(Opcodes.H_INVOKESTATIC, SKIPPED, method.getName(), replacement, false);
            }
        }
        return constant;
    }
}
