package org.splitlab.jobs;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.ipc.RemoteException;
import org.jspecify.annotations.Nullable;

/** Finds the one message worth showing in a chain of exceptions, or in the stack trace that YARN keeps of it. */
public final class Causes {
    record Cause(String className, @Nullable String message) {}

    private Causes() {}

    /** The outermost message that one of our own exceptions gave, or else the innermost cause. */
    public static String describe(Throwable failure) {
        List<Cause> chain = new ArrayList<>();
        for (Throwable cause : ExceptionUtils.getThrowableList(failure)) {
            // A RemoteException only repeats the exception that Hadoop unwrapped from it.
            if (chain.isEmpty() || !(cause instanceof RemoteException)) {
                chain.add(new Cause(cause.getClass().getName(), cause.getMessage()));
            }
        }
        return describe(chain);
    }

    /** The same for a task's diagnostics, which need not be a stack trace. */
    static String describe(String diagnostics) {
        List<Cause> chain = FailureText.causesIn(diagnostics);
        return chain.isEmpty()
                ? StoreFailures.explain(diagnostics)
                        .orElseGet(() -> diagnostics.lines().findFirst().orElse(""))
                : describe(chain);
    }

    /** A cluster or a store that can't be used is the cause, whatever we were doing when we met it. */
    private static String describe(List<Cause> chain) {
        String messages = chain.toString();
        return KerberosFailures.explain(messages)
                .or(() -> FailureText.unreachableAddress(messages)
                        .map(address -> "Cannot reach the cluster at " + address
                                + ". Start it, or unset HADOOP_CONF_DIR to run on this machine."))
                .or(() -> FailureText.unknownQueue(messages)
                        .map(queue -> "YARN has no queue '" + queue + "'. Set mapreduce.job.queuename to one from the"
                                + " Scheduler page of its ResourceManager."))
                .or(() -> StoreFailures.explain(chain))
                .orElseGet(() -> ownOrInnermost(chain));
    }

    private static String ownOrInnermost(List<Cause> chain) {
        for (Cause cause : chain) {
            if (cause.className.startsWith("org.splitlab.") && cause.message != null) {
                return cause.message;
            }
        }
        Cause innermost = chain.get(chain.size() - 1);
        return plain(innermost.className.substring(innermost.className.lastIndexOf('.') + 1), innermost.message);
    }

    private static String plain(String type, @Nullable String message) {
        if (message == null) {
            return type;
        }
        String line = message.lines().findFirst().orElse(type);
        if (type.startsWith("Wstx")) {
            // Hadoop's XML parser names the file, row and column on a second line.
            return "A configuration file is not well-formed XML: "
                    + String.join("", message.lines().toList());
        }
        return switch (type) {
            case "OutOfMemoryError" ->
                "Out of memory (" + line
                        + "). Give Java more, with JAVA_OPTS=-Xmx2g or, on a cluster, -D mapreduce.map.memory.mb=2048.";
            case "AccessDeniedException" -> line + ": permission denied";
            case "InvalidPathException" -> line + ". If the name is valid, set a UTF-8 locale, as with LC_ALL=C.UTF-8.";
            case "NoSuchFileException" -> line + ": no such file or directory";
            case "IOException", "FileNotFoundException", "FileSystemException" -> line;
            default -> line + " (" + type + ")";
        };
    }
}
