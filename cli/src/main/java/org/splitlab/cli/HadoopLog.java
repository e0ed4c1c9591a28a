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
    private HadoopLog() {}

    static void hide() {
        send(Level.ERROR, new NullAppender());
    }

    static void show(Writer err) {
        send(Level.INFO, new WriterAppender(new PatternLayout("%d{ABSOLUTE} %-5p %c{2}: %m%n"), err));
    }

    private static void send(Level level, Appender appender) {
        Logger root = Logger.getRootLogger();
        root.removeAllAppenders();
        root.setLevel(level);
        root.addAppender(appender);
    }
}
