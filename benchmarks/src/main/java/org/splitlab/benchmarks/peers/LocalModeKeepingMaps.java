package org.splitlab.benchmarks.peers;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalClientProtocolProvider;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;

/** Local mode resets the number of maps to 1, which would leave Sqoop and the built-in database formats a single core. */
public final class LocalModeKeepingMaps extends LocalClientProtocolProvider {
    @Override
    public ClientProtocol create(Configuration conf) throws IOException {
        String maps = conf.get(MRJobConfig.NUM_MAPS);
        ClientProtocol runner = super.create(conf);
        conf.set(MRJobConfig.NUM_MAPS, maps);
        return runner;
    }
}
