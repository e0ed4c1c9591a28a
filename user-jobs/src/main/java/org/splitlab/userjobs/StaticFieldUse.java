package org.splitlab.userjobs;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Follows the values of static fields through one method, and finds one that the method may change. Any use that isn't
 * known only to read counts as a change: a wrong guess that way costs time, and the other way it costs records.
 */
final class StaticFieldUse extends SourceInterpreter {
    private static final Pattern IMMUTABLE =
            Pattern.compile("java/lang/(String|Integer|Long|Double|Boolean|Class|ThreadLocal)"
                    + "|java/util/(regex/Pattern|Locale)|java/nio/charset/Charset|java/(time|math)/.*|.*/(Log|Logger)"
                    + "|org/apache/hadoop/(fs/Path|io/NullWritable)");

    /** Methods that change neither the object that they are called on nor their arguments. */
    private static final Pattern READS = Pattern.compile("get|getOrDefault|getLength|contains|containsKey|indexOf|size"
            + "|isEmpty|length|iterator|stream|equals|hashCode|toString|compare|compareTo");

    /** Methods that don't change their arguments. */
    private static final Pattern READS_ARGUMENTS = Pattern.compile("write|collect|set|append|valueOf");

    private final Predicate<String> isOwnClass;
    private final ClassLoader loader;
    private final Set<String> changed = new TreeSet<>();

    private StaticFieldUse(Predicate<String> isOwnClass, ClassLoader loader) {
        super(Opcodes.ASM9);
        this.isOwnClass = isOwnClass;
        this.loader = loader;
    }

    static Optional<String> firstChanged(
            ClassNode type, MethodNode method, Predicate<String> isOwnClass, ClassLoader loader) {
        StaticFieldUse use = new StaticFieldUse(isOwnClass, loader);
        try {
            new Analyzer<>(use).analyze(type.name, method);
        } catch (AnalyzerException unverifiable) {
            // Java will refuse the class too.
        }
        return use.changed.stream().findFirst();
    }

    /** Keeps a value's origin through local variables. */
    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
        return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
        switch (instruction.getOpcode()) {
            case Opcodes.CHECKCAST -> {
                return partOf(value, Type.getObjectType(((TypeInsnNode) instruction).desc));
            }
            case Opcodes.GETFIELD -> {
                return partOf(value, Type.getType(((FieldInsnNode) instruction).desc));
            }
            case Opcodes.PUTSTATIC -> note((FieldInsnNode) instruction);
            case Opcodes.ARETURN -> mayChange(value);
            default -> {}
        }
        return super.unaryOperation(instruction, value);
    }

    @Override
    public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue first, SourceValue second) {
        if (instruction.getOpcode() == Opcodes.PUTFIELD) {
            mayChange(first);
            mayChange(second);
        }
        if (instruction.getOpcode() == Opcodes.AALOAD) {
            boolean holdsStrings = first.insns.stream()
                    .allMatch(source ->
                            source instanceof FieldInsnNode field && field.desc.equals("[Ljava/lang/String;"));
            return holdsStrings ? new SourceValue(1) : first;
        }
        return super.binaryOperation(instruction, first, second);
    }

    /** A store into an array. */
    @Override
    public SourceValue ternaryOperation(
            AbstractInsnNode instruction, SourceValue array, SourceValue index, SourceValue element) {
        array.insns.stream()
                .filter(source -> source.getOpcode() == Opcodes.GETSTATIC)
                .forEach(source -> note((FieldInsnNode) source));
        mayChange(element);
        return super.ternaryOperation(instruction, array, index, element);
    }

    @Override
    public SourceValue naryOperation(AbstractInsnNode instruction, List<? extends SourceValue> values) {
        // Only in a library does a method's name say what it does.
        if (!(instruction instanceof MethodInsnNode call) || !Libraries.hold(call.owner)) {
            values.forEach(this::mayChange);
        } else if (READS.matcher(call.name).matches() && !values.isEmpty()) {
            return partOf(values.get(0), Type.getReturnType(call.desc));
        } else {
            boolean keepsArguments = READS_ARGUMENTS.matcher(call.name).matches();
            values.stream().limit(keepsArguments ? 1 : values.size()).forEach(this::mayChange);
        }
        return super.naryOperation(instruction, values);
    }

    /** What is taken out of a static field's object is as much shared as that object, unless it can't be changed. */
    private SourceValue partOf(SourceValue whole, Type type) {
        return isMutable(type) ? whole : new SourceValue(type.getSize());
    }

    private void mayChange(SourceValue value) {
        for (AbstractInsnNode source : value.insns) {
            if (source.getOpcode() == Opcodes.GETSTATIC
                    && source instanceof FieldInsnNode field
                    && isMutable(Type.getType(field.desc))) {
                note(field);
            }
        }
    }

    private boolean isMutable(Type type) {
        if (type.getSort() != Type.OBJECT) {
            return type.getSort() == Type.ARRAY;
        }
        return !IMMUTABLE.matcher(type.getInternalName()).matches()
                && ClassFiles.find(loader, type.getInternalName())
                        .filter(declared -> (declared.access & Opcodes.ACC_ENUM) != 0)
                        .isEmpty();
    }

    private void note(FieldInsnNode field) {
        if (isOwnClass.test(field.owner)) {
            changed.add(field.owner.replace('/', '.') + "." + field.name);
        }
    }
}
