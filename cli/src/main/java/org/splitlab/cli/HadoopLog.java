package org.splitlab.cli;

import java.io.Writer;
import org.apache.log4j.Appender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.WriterAppender;
import org.apache.log4j.varia.NullAppender;

/** Where Hadoop's log goes, whatever a cluster's log4j.properties says. */
final class HadoopLog {
    private static final String HADOOP = "org.apache.hadoop";
    private static final String LOCAL_RUNNER = HADOOP + ".mapred.LocalJobRunner";

    private HadoopLog() {}

    static void hide() {
        send(Level.ERROR, new NullAppender());
    }

    static void show(Writer err) {
        send(Level.INFO, new WriterAppender(new PatternLayout("%d{ABSOLUTE} %-5p %c{2}: %m%n"), err));
    }

    /** Shows what a user's own classes log, and of Hadoop's log only the errors. */
    static void showUsers(Writer err) {
        show(err);
        Logger.getLogger(HADOOP).setLevel(Level.ERROR);
        Logger.getLogger(HADOOP + ".examples").setLevel(Level.INFO);
        // LocalFailure turns this logger up to catch a job's failure, which is then shown as a message.
        Logger.getLogger(LOCAL_RUNNER).setAdditivity(false);
    }

    private static void send(Level level, Appender appender) {
        Logger.getLogger(HADOOP).setLevel(null);
        Logger.getLogger(LOCAL_RUNNER).setAdditivity(true);
        Logger root = Logger.getRootLogger();
        root.removeAllAppenders();
        root.setLevel(level);
        root.addAppender(appender);
    }
}
