package org.splitlab.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.io.IOException;
import org.apache.hadoop.ipc.RemoteException;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.util.StringUtils;
import org.junit.jupiter.api.Test;
import org.splitlab.formats.InputException;

class CausesTest {
    @Test
    void ourOwnMessageIsFoundUnderHadoopsWrappers() {
        Exception failure =
                new Exception(new RuntimeException(new InputException("Two\nlines.", new EOFException("detail"))));

        assertThat(Causes.describe(failure)).isEqualTo("Two\nlines.");
    }

    @Test
    void otherwiseTheInnermostCauseSpeaks() {
        assertThat(Causes.describe(new Exception(new IOException("No space left on device"))))
                .isEqualTo("No space left on device");
        assertThat(Causes.describe(new Exception(new OutOfMemoryError("Java heap space"))))
                .contains("JAVA_OPTS");
    }

    @Test
    void aClusterThatIsDownIsNamed() {
        IOException refused = org.apache.hadoop.net.NetUtils.wrapException(
                "namenode", 8020, "here", 0, new java.net.ConnectException("Connection refused"));

        assertThat(Causes.describe(refused)).contains("namenode:8020", "HADOOP_CONF_DIR");
    }

    @Test
    void aServersExceptionIsNamedByItsOwnClass() {
        IOException denied = new RemoteException(
                        AccessControlException.class.getName(), "Permission denied\n\tat a.B.c(B.java:1)")
                .unwrapRemoteException();

        assertThat(Causes.describe(denied)).isEqualTo("Permission denied (AccessControlException)");
    }

    @Test
    void readsTheDiagnosticsOfYarn() {
        Exception wrapped = new RuntimeException(new InputException("Two\nlines.", new EOFException()));
        assertThat(Causes.describe("Error: " + StringUtils.stringifyException(wrapped)))
                .isEqualTo("Two\nlines.");
        assertThat(Causes.describe(
                        "Error: org.splitlab.formats.InputException: Cannot read a.gz\n\tat a.B.c(B.java:1)\n"))
                .isEqualTo("Cannot read a.gz");
        assertThat(Causes.describe("Container killed on request. Exit code is 137\nmore\n"))
                .isEqualTo("Container killed on request. Exit code is 137");
    }
}
