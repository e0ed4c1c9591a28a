package org.splitlab.userjobs;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.splitlab.jobs.KerberosFailures;

/** What to do about the faults that MapReduce programs most often have, each known by its exception's text. */
final class Remedies {
    private record Remedy(Pattern fault, Function<MatchResult, String> advice) {
        Remedy(String fault, Function<MatchResult, String> advice) {
            this(Pattern.compile(fault), advice);
        }
    }

    private static final int CLASS_FILE_VERSION_OF_JAVA_0 = 44;

    private static final List<Remedy> ALL = List.of(
            new Remedy(
                    "class file version (\\d+)\\.\\d+\\).* up to (\\d+)",
                    match -> "It was compiled for Java " + java(match.group(1)) + ", and runs on Java "
                            + java(match.group(2)) + ". Compile it with --release " + java(match.group(2))
                            + " (in Maven, maven.compiler.release), or use a newer Java."),
            new Remedy(
                    "(?:NoClassDefFoundError: |ClassNotFoundException: (?:Class )?)([\\w$./]+)(?! not initialize)(?:\\s|$)",
                    match -> "The class " + match.group(1).replace('/', '.') + " is missing. Put its jar in lib/ inside"
                            + " the job's jar, or name it with -libjars. On a cluster, the driver must also call"
                            + " job.setJarByClass."),
            new Remedy(
                    "NoSuchMethodException: ([\\w$.]+)\\.<init>\\(\\)",
                    match -> "Hadoop makes " + match.group(1)
                            + " by reflection. It needs a constructor with no arguments and, if it is nested, must be static."),
            new Remedy(
                    "Type mismatch in (key|value) from map: expected \\S+, received (\\S+)",
                    match -> "The mapper wrote a " + match.group(1) + " of " + match.group(2)
                            + ". If that is meant, tell the"
                            + " driver with "
                            + (match.group(1).equals("key") ? "setMapOutputKeyClass" : "setMapOutputValueClass")
                            + ". If not, check that map has @Override: one with other parameters is never called."),
            new Remedy(
                    "(?s)(?:wrong (?:key|value) class: |ClassCastException).*CombinerRunner\\.combine",
                    match ->
                            "This happened in the combiner, which must read and write the types that the mapper writes."
                                    + " If the reducer doesn't, remove setCombinerClass."),
            new Remedy(
                    "wrong (?:key|value) class: |ClassCastException: class org\\.apache\\.hadoop\\.io\\.",
                    match -> "The mapper must read the InputFormat's types, the reducer must read the mapper's, and"
                            + " the driver must declare what each writes."),
            new Remedy(
                    "FileAlreadyExistsException: Output directory",
                    match -> "Hadoop never writes to an output directory that exists. Remove it, or name another."),
            new Remedy("InvalidInputException", match -> "Check the input paths."),
            new Remedy(
                    "subprocess failed with code|Cannot run program",
                    match -> "The script must exist, be executable or follow its interpreter, and exit with 0."),
            new Remedy(
                    "OutOfMemoryError",
                    match -> "Give Java more, with JAVA_OPTS=-Xmx4g or, on a cluster, mapreduce.map.memory.mb and"
                            + " mapreduce.reduce.memory.mb."));

    private Remedies() {}

    static Optional<String> forFailure(String stackTrace) {
        return KerberosFailures.explain(stackTrace).or(() -> ALL.stream()
                .flatMap(remedy -> remedy.fault().matcher(stackTrace).results().map(remedy.advice()))
                .findFirst());
    }

    private static int java(String classFileVersion) {
        return Integer.parseInt(classFileVersion) - CLASS_FILE_VERSION_OF_JAVA_0;
    }
}
