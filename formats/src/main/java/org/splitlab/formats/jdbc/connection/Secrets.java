package org.splitlab.formats.jdbc.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Collections;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.security.Credentials;

/** Keeps a job's secret connection properties in its credentials, under an alias that its configuration names. */
public final class Secrets {
    private static final String ALIAS = "splitlab.jdbc.secrets.alias";

    /** Jobs made from one {@link JobConf} share their credentials, so each needs an alias of its own. */
    private static final AtomicLong ALIASES = new AtomicLong();

    /** The local runner starts a job's thread before it hands over the credentials, so a quick task finds none. */
    private static final Set<Credentials> IN_THIS_JVM = Collections.newSetFromMap(new WeakHashMap<>());

    private Secrets() {}

    public static synchronized void store(JobContext job, Properties secrets) throws IOException {
        String alias = "splitlab.jdbc." + ALIASES.incrementAndGet();
        StringWriter text = new StringWriter();
        secrets.store(text, null);
        job.getCredentials().addSecretKey(new Text(alias), text.toString().getBytes(UTF_8));
        job.getConfiguration().set(ALIAS, alias);
        IN_THIS_JVM.add(job.getCredentials());
    }

    public static void forget(Configuration conf) {
        conf.unset(ALIAS);
    }

    public static synchronized Properties load(Configuration conf) throws IOException {
        Text alias = new Text(conf.get(ALIAS, ""));
        Optional<byte[]> stored = Stream.concat(
                        conf instanceof JobConf job ? Stream.of(job.getCredentials()) : Stream.empty(),
                        IN_THIS_JVM.stream())
                .map(credentials -> credentials.getSecretKey(alias))
                .filter(Objects::nonNull)
                .findFirst();
        Properties secrets = new Properties();
        if (stored.isPresent()) {
            secrets.load(new StringReader(new String(stored.get(), UTF_8)));
        }
        return secrets;
    }
}
