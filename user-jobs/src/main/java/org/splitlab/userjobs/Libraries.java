package org.splitlab.userjobs;

import java.util.regex.Pattern;

/** Tells a user's own classes from those of Java, Hadoop, splitlab and the libraries that jobs most often bring. */
final class Libraries {
    private static final Pattern CLASSES = Pattern.compile(
            "(javax?|jdk|sun|com.sun|scala|kotlin|picocli"
                    + "|org.apache.hadoop.(conf|fs|hdfs|io|ipc|mapred|mapreduce|metrics2|net|security|streaming|thirdparty|util|yarn)"
                    + "|org.splitlab(?!.samples)|org.h2|org.slf4j|org.apache.(commons|log4j|logging)|com.(google|fasterxml))[./].*");

    private Libraries() {}

    /** The name may have dots or slashes. */
    static boolean hold(String className) {
        return CLASSES.matcher(className).matches();
    }
}
