package kerberos;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.JniBasedUnixGroupsMappingWithFallback;
import org.apache.hadoop.security.UserGroupInformation;
import org.slf4j.LoggerFactory;

/**
 * Logs any Hadoop client in with the owner's keytab, so that {@code HADOOP_CONF_DIR} is all that it needs.
 *
 * <p>No Hadoop setting names a client's keytab or krb5.conf. But every version creates its group mapping before its first
 * login, so {@code before-login.xml} names this class as that mapping.
 */
public final class OwnerLogin extends JniBasedUnixGroupsMappingWithFallback {
    public OwnerLogin() throws URISyntaxException {
        URL keytab = OwnerLogin.class.getResource("owner.keytab");
        if (keytab == null) {
            throw new IllegalStateException("The cluster's directory is not on the class path. Set HADOOP_CONF_DIR.");
        }
        File keys = new File(keytab.toURI());
        System.setProperty("java.security.krb5.conf", new File(keys.getParentFile(), "krb5.conf").getPath());
        Configuration.addDefaultResource("kerberos/after-login-site.xml");
        Configuration conf = new Configuration();
        UserGroupInformation.setConfiguration(conf);
        try {
            UserGroupInformation.loginUserFromKeytab(conf.get("splitlab.cluster.principal"), keys.getPath());
        } catch (IOException e) {
            // As a rule the cluster is stopped. A program that only reads local files can go on.
            LoggerFactory.getLogger(OwnerLogin.class).warn("Not logged in to the cluster: {}", e.getMessage());
        }
    }
}
