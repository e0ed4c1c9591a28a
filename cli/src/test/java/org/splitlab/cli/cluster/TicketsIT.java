package org.splitlab.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivilegedAction;
import java.time.Instant;
import java.util.Map;
import javax.security.auth.Subject;
import javax.security.auth.kerberos.KerberosTicket;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.authentication.util.SubjectUtil;
import org.apache.kerby.kerberos.kerb.ccache.CredentialCache;
import org.apache.kerby.kerberos.kerb.type.KerberosTime;
import org.apache.kerby.kerberos.kerb.type.base.EncryptionKey;
import org.apache.kerby.kerberos.kerb.type.base.PrincipalName;
import org.apache.kerby.kerberos.kerb.type.kdc.EncAsRepPart;
import org.apache.kerby.kerberos.kerb.type.ticket.TgtTicket;
import org.apache.kerby.kerberos.kerb.type.ticket.Ticket;
import org.apache.kerby.kerberos.kerb.type.ticket.TicketFlags;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.YarnCluster;

/** The cluster as a production one is used: with its site files alone, and a ticket from kinit. */
class TicketsIT {
    private final YarnCluster cluster = YarnCluster.shared();

    @TempDir
    Path siteFiles;

    private Path cache;

    TicketsIT() throws IOException, InterruptedException {}

    @BeforeEach
    void nameTheCache() {
        cache = siteFiles.resolve("tickets");
    }

    @Test
    void aTicketLetsTheClientIn() throws Exception {
        kinit(Instant.now().plusSeconds(3600));

        assertThat(run(Map.of(), "fs", "-ls", "/").succeeded().out()).contains("/user");
    }

    @Test
    void anExpiredTicketIsNamedWithItsTime() throws Exception {
        kinit(Instant.parse("2020-02-02T10:00:00Z"));

        assertThat(run(Map.of(), "wordcount", "/in", "/out").err())
                .matches("splitlab: The cluster needs Kerberos. The ticket of \\S+@SPLITLAB.LOCALHOST in \\S+ expired"
                        + " at 2020-02-02T10:00:00Z. Run kinit.\n");
    }

    @Test
    void aMissingTicketIsNamedByEachKindOfCommand() throws Exception {
        Path samples = Packaged.HOME.resolve("../../samples/target/splitlab-samples.jar");
        for (Object[] command : new Object[][] {
            {"fs", "-ls"}, {"explain", "/in"}, {"logs", "job_1_1"}, {"jar", samples, "wordcount-classic", "/in", "/out"}
        }) {
            Packaged.Result result = run(Map.of(), command);

            assertThat(result.exitCode()).isEqualTo(1);
            assertThat(result.err()).contains("There is no ticket in " + cache + ". Run kinit.");
        }
    }

    @Test
    void aCacheOrARealmThatJavaCannotFindIsNamed() throws Exception {
        String noRealm = "-Djava.security.krb5.conf=" + Files.createFile(siteFiles.resolve("empty.conf"));

        assertThat(run(Map.of("KRB5CCNAME", "KEYRING:persistent:1000"), "explain", "/in")
                        .err())
                .contains("Java can't read tickets from KEYRING:persistent:1000", "KRB5CCNAME=FILE:");
        assertThat(run(Map.of("JAVA_OPTS", noRealm), "explain", "/in").err())
                .contains("Java knows no realm. Set default_realm");
    }

    /** Writes the ticket that this JVM has from the KDC to a credential cache. */
    private void kinit(Instant end) throws Exception {
        KerberosTicket granted = UserGroupInformation.getLoginUser()
                .doAs((PrivilegedAction<Subject>) SubjectUtil::current)
                .getPrivateCredentials(KerberosTicket.class)
                .stream()
                .filter(ticket -> ticket.getServer().getName().startsWith("krbtgt/"))
                .findFirst()
                .orElseThrow();
        Ticket ticket = new Ticket();
        ticket.decode(granted.getEncoded());
        EncAsRepPart reply = new EncAsRepPart();
        reply.setKey(new EncryptionKey(
                granted.getSessionKeyType(), granted.getSessionKey().getEncoded()));
        reply.setSname(new PrincipalName(granted.getServer().getName()));
        reply.setSrealm(granted.getServer().getRealm());
        reply.setFlags(new TicketFlags(0));
        reply.setAuthTime(new KerberosTime(granted.getAuthTime().toInstant().toEpochMilli()));
        reply.setEndTime(new KerberosTime(end.toEpochMilli()));
        new CredentialCache(new TgtTicket(
                        ticket, reply, new PrincipalName(granted.getClient().getName())))
                .store(cache.toFile());
    }

    private Packaged.Result run(Map<String, String> environment, Object... arguments) throws Exception {
        ProcessBuilder command = cluster.launcherWithoutKeys(siteFiles, arguments);
        command.environment().put("KRB5CCNAME", "FILE:" + cache);
        command.environment().putAll(environment);
        return Packaged.run(command);
    }
}
