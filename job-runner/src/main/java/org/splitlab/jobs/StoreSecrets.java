package org.splitlab.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.hadoop.security.alias.CredentialProviderFactory.CREDENTIAL_PROVIDER_PATH;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * Keeps S3A's keys out of {@code job.xml}, which the history server stores and shows. They travel with the job's tokens,
 * and S3A finds them there through Hadoop's credential provider {@code user:///}.
 */
final class StoreSecrets {
    private static final String KEYS =
            "^fs\\.s3a\\.(.*[.-])?((access|secret|encryption)\\.key|session\\.token|proxy\\.password)$";

    private StoreSecrets() {}

    static void moveToCredentials(JobConf conf) throws IOException {
        Credentials secrets = new Credentials();
        conf.getValByRegex(KEYS).forEach((key, value) -> {
            // A variable that is unset here may be meant for the cluster's nodes.
            if (!value.isBlank() && !value.contains("${")) {
                secrets.addSecretKey(new Text(key), value.getBytes(UTF_8));
            }
        });
        if (secrets.numberOfSecretKeys() > 0) {
            secrets.getAllSecretKeys().forEach(key -> conf.unset(key.toString()));
            conf.getCredentials().addAll(secrets);
            // The driver, and the tasks of local mode, read this configuration too.
            UserGroupInformation.getCurrentUser().addCredentials(secrets);
            addProvider(conf);
        }
    }

    /** Last, since a provider that the user named beats a key in the configuration. */
    private static void addProvider(Configuration conf) {
        Set<String> providers = new LinkedHashSet<>(conf.getTrimmedStringCollection(CREDENTIAL_PROVIDER_PATH));
        providers.add("user:///");
        conf.set(CREDENTIAL_PROVIDER_PATH, String.join(",", providers));
    }
}
