package org.splitlab.userjobs;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;
import org.apache.hadoop.util.functional.FunctionRaisingIOE;

/**
 * Comes between a driver and Hadoop. In either API a job connects just before it is submitted, with its own
 * configuration, so this is the one place that sees every job.
 */
final class ConnectionHook extends ClientProtocolProvider {
    /** Makes a connection, and may change the configuration first. */
    interface Connector {
        /** {@code hadoop} makes the connection that Hadoop itself would with a configuration. */
        ClientProtocol connect(Configuration conf, FunctionRaisingIOE<Configuration, ClientProtocol> hadoop)
                throws IOException;
    }

    private final Connector connector;
    private final List<ClientProtocolProvider> builtIn = new ArrayList<>();
    private final Map<ClientProtocol, Closeable> open = Collections.synchronizedMap(new IdentityHashMap<>());

    private ConnectionHook(Connector connector) {
        this.connector = connector;
        ServiceLoader.load(ClientProtocolProvider.class).forEach(builtIn::add);
    }

    /** Hadoop takes the first provider that answers, and a registered one of ours would come after its own. */
    static void intercept(Connector connector) {
        try {
            FieldUtils.writeStaticField(Cluster.class, "frameworkLoader", List.of(new ConnectionHook(connector)), true);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public ClientProtocol create(Configuration conf) throws IOException {
        List<Closeable> closers = new ArrayList<>();
        ClientProtocol client = connector.connect(conf, settings -> {
            for (ClientProtocolProvider provider : builtIn) {
                ClientProtocol real = provider.create(settings);
                if (real != null) {
                    closers.add(() -> provider.close(real));
                    return real;
                }
            }
            throw new IOException(MRConfig.FRAMEWORK_NAME + " must be local or yarn.");
        });
        closers.forEach(closer -> open.put(client, closer));
        return client;
    }

    @Override
    public ClientProtocol create(InetSocketAddress unused, Configuration conf) throws IOException {
        return create(conf);
    }

    @Override
    public void close(ClientProtocol client) throws IOException {
        Closeable closer = open.remove(client);
        if (closer != null) {
            closer.close();
        }
    }
}
