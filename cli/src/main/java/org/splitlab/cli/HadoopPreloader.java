package org.splitlab.cli;

import java.io.IOException;
import java.io.Writer;
import java.security.GeneralSecurityException;
import java.util.concurrent.Semaphore;
import javax.crypto.KeyGenerator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.metrics2.MetricsSystem;
import org.apache.hadoop.metrics2.impl.MetricsSystemImpl;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.security.UserGroupInformation;

/** Does Hadoop's once-only set-up on a second core, while the first reads the command line. */
final class HadoopPreloader {
    private static final Semaphore HADOOP_IS_FREE = new Semaphore(1);

    private HadoopPreloader() {}

    /** For a process of our own only, since it changes what the whole JVM shares. */
    static void begin() {
        // H2 would pass each value that it reads through one cache, for which parallel maps then compete.
        System.getProperties().putIfAbsent("h2.objectCache", "false");
        HADOOP_IS_FREE.acquireUninterruptibly();
        Thread thread = new Thread(HadoopPreloader::run, "hadoop-preloader");
        thread.setDaemon(true);
        thread.start();
    }

    /** Call this before touching Hadoop: two threads that initialise its classes at once could wait for each other. */
    static void await() {
        HADOOP_IS_FREE.acquireUninterruptibly();
        HADOOP_IS_FREE.release();
    }

    private static void run() {
        try {
            Configuration conf;
            try {
                conf = setUpHadoop();
            } finally {
                HADOOP_IS_FREE.release();
            }
            // Submitting a job needs both, and both are slow the first time.
            KeyGenerator.getInstance("HmacSHA1").generateKey();
            conf.writeXml(Writer.nullWriter());
        } catch (IOException | GeneralSecurityException | RuntimeException | LinkageError e) {
            // A command that needs what failed here will meet the same fault, and report it.
        }
    }

    private static Configuration setUpHadoop() throws IOException {
        HadoopLog.hide();
        // Nobody reads a command's metrics, and publishing them would start JMX.
        DefaultMetricsSystem.setInstance(new MetricsSystemImpl() {
            @Override
            public synchronized MetricsSystem init(String prefix) {
                return this;
            }
        });
        UserGroupInformation.getCurrentUser();
        return new JobConf();
    }
}
