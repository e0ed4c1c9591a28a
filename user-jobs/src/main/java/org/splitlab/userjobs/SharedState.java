package org.splitlab.userjobs;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.splitlab.formats.settings.SettingSource;

/**
 * Finds what a job's tasks would share and change if they ran as threads of one JVM. On a cluster each task has its own
 * JVM, and Hadoop's local mode runs one at a time, so a mapper with a {@code static Text} is right in both. Run on two
 * threads, it writes wrong records.
 *
 * <p>The search starts at the classes that the configuration names, and follows calls within the jars that hold those.
 * Other jars and the well-known {@link Libraries} are taken to be safe for threads.
 */
final class SharedState {
    private static final Pattern CLASS_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_$.]*");

    private final ClassLoader loader;
    private final Set<String> ownJars = new HashSet<>();
    private final Map<String, Optional<ClassNode>> classes = new HashMap<>();
    private final Set<MethodNode> seen = new HashSet<>();
    private final Deque<Map.Entry<ClassNode, MethodNode>> unread = new ArrayDeque<>();

    private SharedState(ClassLoader loader) {
        this.loader = loader;
    }

    /** Says what is shared, as in "the static field Counting.word". */
    static Optional<String> find(JobConf job) {
        SharedState search = new SharedState(job.getClassLoader());
        for (Map.Entry<String, String> setting : job) {
            if (SettingSource.beforeSaving(job, setting.getKey()).isGivenForThisRun()) {
                CLASS_NAME
                        .matcher(setting.getValue())
                        .results()
                        .forEach(name -> search.startAt(name.group().replace('.', '/')));
            }
        }
        return search.changedField().map(field -> "the static field " + field).or(() -> search.sharedComparator(job));
    }

    private void startAt(String className) {
        jarOf(className).ifPresent(ownJars::add);
        readLater(className, SharedState::isInstanceMethod);
    }

    /** The jar or directory that holds the class; empty for a library's, and for a name that is no class. */
    private Optional<String> jarOf(String className) {
        if (Libraries.hold(className)) {
            return Optional.empty();
        }
        long levels = className.chars().filter(letter -> letter == '/').count() + 1;
        return Optional.ofNullable(loader.getResource(className + ".class"))
                .map(url -> url.toString().replaceFirst("(/[^/]+){" + levels + "}$", ""));
    }

    /** A mapper's class may be the driver too, whose {@code run} is no part of a task. */
    private static boolean isInstanceMethod(MethodNode method) {
        return (method.access & Opcodes.ACC_STATIC) == 0 && !method.desc.equals("([Ljava/lang/String;)I");
    }

    private boolean isOwn(String className) {
        return jarOf(className).filter(ownJars::contains).isPresent();
    }

    private void readLater(String className, Predicate<MethodNode> wanted) {
        classes.computeIfAbsent(className, name -> isOwn(name) ? ClassFiles.find(loader, name) : Optional.empty())
                .ifPresent(type -> {
                    type.methods.stream()
                            .filter(wanted.and(seen::add))
                            .forEach(method -> unread.add(Map.entry(type, method)));
                    readLater(type.superName, wanted);
                });
    }

    private Optional<String> changedField() {
        while (!unread.isEmpty()) {
            Map.Entry<ClassNode, MethodNode> next = unread.remove();
            Optional<String> field = StaticFieldUse.firstChanged(next.getKey(), next.getValue(), this::isOwn, loader);
            if (field.isPresent()) {
                return field;
            }
            next.getValue().instructions.forEach(this::follow);
        }
        return Optional.empty();
    }

    private void follow(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
            readLater(call.owner, isStatic ? method -> method.name.equals(call.name) : SharedState::isInstanceMethod);
        } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
            for (Object argument : lambda.bsmArgs) {
                if (argument instanceof Handle body) {
                    readLater(body.getOwner(), method -> method.name.equals(body.getName()));
                }
            }
        }
    }

    /** A comparator that a key registers with Hadoop is one object for the whole JVM. */
    private Optional<String> sharedComparator(JobConf job) {
        if (job.getNumReduceTasks() == 0 || job.get(MRJobConfig.KEY_COMPARATOR) != null) {
            return Optional.empty();
        }
        try {
            Object comparator = job.getOutputKeyComparator();
            Class<?> type = comparator.getClass();
            Class<?> raw = type.getMethod(
                            "compare", byte[].class, int.class, int.class, byte[].class, int.class, int.class)
                    .getDeclaringClass();
            boolean hasState = raw == WritableComparator.class
                    || Stream.of(type.getDeclaredFields()).anyMatch(field -> !Modifier.isStatic(field.getModifiers()));
            boolean isRegistered = job.getOutputKeyComparator() == comparator;
            return isRegistered && hasState ? Optional.of("the comparator " + type.getName()) : Optional.empty();
        } catch (NoSuchMethodException | RuntimeException | LinkageError noComparator) {
            // The first map will fail, and say why.
            return Optional.empty();
        }
    }
}
