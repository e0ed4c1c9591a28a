package org.splitlab.cluster;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.minikdc.MiniKdc;

/**
 * A KDC with new keys, which it writes to the cluster's directory. The owner is the realm's only user, and the daemons
 * run as the owner too.
 */
final class KerberosRealm {
    private static final String NAME = "SPLITLAB.LOCALHOST";
    private static final String WEB_PRINCIPAL = "HTTP/localhost@" + NAME;
    private static final int WEB_TOKEN_BYTES = 24;

    private static final String KRB5_CONF = """
            [libdefaults]
              default_realm = %1$s
              dns_canonicalize_hostname = false
              udp_preference_limit = 1
            [realms]
              %1$s = {
                kdc = 127.0.0.1:%2$s
              }
            """;

    private static final List<String> PRINCIPAL_SETTINGS = List.of(
            "splitlab.cluster.principal",
            "dfs.namenode.kerberos.principal",
            "dfs.datanode.kerberos.principal",
            "yarn.resourcemanager.principal",
            "yarn.nodemanager.principal",
            "mapreduce.jobhistory.principal");
    private static final List<String> KEYTAB_SETTINGS = List.of(
            "dfs.namenode.keytab.file",
            "dfs.datanode.keytab.file",
            "yarn.resourcemanager.keytab",
            "yarn.nodemanager.keytab",
            "mapreduce.jobhistory.keytab",
            "hadoop.http.authentication.kerberos.keytab");

    private final String principal;
    private final Path keytab;
    private final Path webToken;

    /** Makes it this JVM's realm. The KDC keeps nothing, and ends with the JVM. */
    KerberosRealm(String owner, Path keys, Path scratch) throws Exception {
        principal = owner + "/localhost@" + NAME;
        keytab = keys.resolve("owner.keytab");
        webToken = keys.resolve("web-token");

        Properties settings = MiniKdc.createConf();
        settings.setProperty(MiniKdc.ORG_NAME, "SPLITLAB");
        settings.setProperty(MiniKdc.ORG_DOMAIN, "LOCALHOST");
        MiniKdc kdc = new MiniKdc(settings, scratch.resolve("kdc").toFile());
        kdc.start();
        kdc.createPrincipal(keytab.toFile(), principal, WEB_PRINCIPAL);
        Files.writeString(keys.resolve("krb5.conf"), KRB5_CONF.formatted(NAME, kdc.getPort()));

        byte[] token = new byte[WEB_TOKEN_BYTES];
        new SecureRandom().nextBytes(token);
        Files.writeString(webToken, HexFormat.of().formatHex(token));
        for (Path secret : List.of(keytab, webToken)) {
            Files.setPosixFilePermissions(secret, PosixFilePermissions.fromString("rw-------"));
        }
        copy("for-clients/kerberos/OwnerLogin.class", keys);
        copy("kerberos/before-login.xml", keys);
        copy("kerberos/after-login-site.xml", keys);
    }

    /** For a container. It logs in by tokens and never asks the KDC, but Hadoop insists on knowing the realm. */
    static String javaOptions() {
        return "-Djava.security.krb5.realm=" + NAME + " -Djava.security.krb5.kdc=localhost";
    }

    void addClientSettings(Map<String, String> settings) {
        PRINCIPAL_SETTINGS.forEach(key -> settings.put(key, principal));
    }

    void addDaemonSettings(Configuration conf) {
        KEYTAB_SETTINGS.forEach(key -> conf.set(key, keytab.toString()));
        conf.set("dfs.web.authentication.kerberos.principal", WEB_PRINCIPAL);
        conf.set("hadoop.http.authentication.kerberos.principal", WEB_PRINCIPAL);
        conf.set("hadoop.http.authentication.type", WebTokenHandler.class.getName());
        conf.set("hadoop.http.authentication." + WebTokenHandler.TOKEN_FILE, webToken.toString());
    }

    private static void copy(String resource, Path keys) throws IOException {
        try (InputStream in = ClassLoader.getSystemResourceAsStream(resource)) {
            Files.copy(in, keys.resolve(Path.of(resource).getFileName()), REPLACE_EXISTING);
        }
    }
}
