package org.splitlab.userjobs.readonly;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Replaces each method of a file system that changes a path by one that notes the call and reports success. */
final class FileSystemWrites extends ClassVisitor {
    private static final Pattern WRITES = Pattern.compile("create(NonRecursive|Internal|NewFile|Symlink|Snapshot)?"
            + "|primitive(Create|Mkdir)|append|truncate|concat|mkdirs?|delete(OnExit|Snapshot)?|rename(Internal|Snapshot)?"
            + "|set(Permission|Owner|Times|Replication|Acl|XAttr|Quota.*|.*Policy)|(modify|remove).*(Acl|XAttr).*"
            + "|(un|satisfy).*Policy|(dis)?allowSnapshot|create(BulkDelete|MultipartUploader|EncryptionZone)"
            + "|(copy|move)(From|To)LocalFile|completeLocalOutput|recoverLease");

    private static final String SKIPPED = Type.getInternalName(SkippedChanges.class);
    private static final String STREAM = "org/apache/hadoop/fs/FSDataOutputStream";

    private String className = "";

    FileSystemWrites(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String superName, String[] interfaces) {
        className = name;
        super.visit(version, access, name, signature, superName, interfaces);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
        List<Integer> paths = pathSlots(descriptor);
        if (paths.isEmpty()
                || (access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_STATIC | Opcodes.ACC_NATIVE)) != 0
                || !(WRITES.matcher(name).matches() || isOwnBuilder(name))) {
            return method;
        }
        method.visitCode();
        method.visitLdcInsn(name);
        method.visitVarInsn(Opcodes.ALOAD, 0);
        method.visitVarInsn(Opcodes.ALOAD, paths.get(0));
        method.visitVarInsn(Opcodes.ALOAD, paths.get(paths.size() - 1));
        call(method, "note", "(Ljava/lang/String;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)V");
        Type result = Type.getReturnType(descriptor);
        if (result.equals(Type.BOOLEAN_TYPE)) {
            method.visitInsn(Opcodes.ICONST_1);
        } else if (result.getSort() == Type.OBJECT && result.getInternalName().equals(STREAM)) {
            call(method, "discardingStream", "()L" + STREAM + ";");
        } else if (!result.equals(Type.VOID_TYPE)) {
            method.visitLdcInsn(name);
            call(method, "unsupported", "(Ljava/lang/String;)Ljava/lang/RuntimeException;");
            result = null;
        }
        method.visitInsn(result == null ? Opcodes.ATHROW : result.getOpcode(Opcodes.IRETURN));
        method.visitMaxs(0, 0);
        method.visitEnd();
        return null;
    }

    /** The local variables that hold the method's parameters of type Path. */
    private static List<Integer> pathSlots(String descriptor) {
        List<Integer> slots = new ArrayList<>();
        int slot = 1;
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            if (parameter.getDescriptor().equals("Lorg/apache/hadoop/fs/Path;")) {
                slots.add(slot);
            }
            slot += parameter.getSize();
        }
        return slots;
    }

    /** Hadoop's own builders end in {@code create}. That of an object store may not. */
    private boolean isOwnBuilder(String method) {
        return method.matches("(create|append)File")
                && !className.matches("org/apache/hadoop/(fs|hdfs|fs/viewfs)/\\w+");
    }

    private static void call(MethodVisitor method, String name, String descriptor) {
        method.visitMethodInsn(Opcodes.INVOKESTATIC, SKIPPED, name, descriptor, false);
    }
}
