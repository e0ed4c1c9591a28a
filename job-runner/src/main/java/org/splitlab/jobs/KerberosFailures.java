package org.splitlab.jobs;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.apache.kerby.kerberos.kerb.ccache.Credential;
import org.apache.kerby.kerberos.kerb.ccache.CredentialCache;

/** The cause and the remedy when a cluster doesn't accept this client. Hadoop says only that a handshake failed. */
public final class KerberosFailures {
    private KerberosFailures() {}

    /** From the messages of an exception and of its causes, or from its stack trace. */
    public static Optional<String> explain(String failure) {
        return FailureText.kerberosFault(failure).map(fault -> switch (fault) {
            case NO_TICKET -> "The cluster needs Kerberos. " + stateOfTicket();
            case NO_REALM ->
                "The cluster needs Kerberos, and Java knows no realm. Set default_realm in /etc/krb5.conf, or name"
                        + " another file with -Djava.security.krb5.conf=FILE in JAVA_OPTS. Then run kinit.";
            case NOT_ENABLED ->
                "The cluster needs Kerberos, and this client isn't set up for it. Set HADOOP_CONF_DIR to the"
                        + " directory of the cluster's own core-site.xml.";
            case CLOCK_SKEW -> "Kerberos refused this machine, whose clock is minutes off the KDC's. Set the clock.";
            case EXPIRED_TOKEN ->
                "A delegation token has expired or was cancelled. Run the command again. If HADOOP_TOKEN_FILE_LOCATION"
                        + " is set, get a new file, or unset it and run kinit.";
        });
    }

    /** Looks where Java does, which passes over an expired ticket as if there were none. */
    private static String stateOfTicket() {
        String name = Objects.requireNonNullElseGet(
                System.getenv("KRB5CCNAME"), () -> "/tmp/krb5cc_" + new UnixSystem().getUid());
        String useAFile = "export KRB5CCNAME=FILE:$HOME/.krb5cc and run kinit";
        File file = new File(name.replaceFirst("^FILE:", ""));
        if (file.getPath().matches("[A-Z]+:.*")) {
            return "Java can't read tickets from " + name + ". To keep them in a file, " + useAFile + ".";
        }
        Optional<Credential> ticket = ticketIn(file);
        if (ticket.isEmpty()) {
            return "There is no ticket in " + file + ". Run kinit. If klist shows a KEYRING or KCM, which Java can't"
                    + " read, " + useAFile + " again.";
        }
        String owner = "The ticket of " + ticket.get().getClientName().getName() + " in " + file;
        Instant end = Instant.ofEpochMilli(ticket.get().getEndTime().getTime());
        return end.isBefore(Instant.now())
                ? owner + " expired at " + end + ". Run kinit."
                : owner + " was not accepted. Run kinit, for a user of the cluster's realm.";
    }

    private static Optional<Credential> ticketIn(File file) {
        CredentialCache cache = new CredentialCache();
        try {
            cache.load(file);
        } catch (IOException | RuntimeException missingOrDamaged) {
            return Optional.empty();
        }
        return cache.getCredentials().stream()
                .filter(ticket -> ticket.getServerName().getName().startsWith("krbtgt/"))
                .findFirst();
    }
}
