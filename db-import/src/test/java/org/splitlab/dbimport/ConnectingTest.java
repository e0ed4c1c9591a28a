package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.security.alias.CredentialProvider;
import org.apache.hadoop.security.alias.CredentialProviderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.splitlab.formats.jdbc.Database;
import org.splitlab.formats.jdbc.connection.Secrets;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.testdata.TableGenerator;

/** Passwords, drivers and H2 files. */
class ConnectingTest {
    private static final String PASSWORD = "s3cr$t_wörd";

    @Test
    void aPasswordFileIsReadHoweverItWasSaved() throws Exception {
        try (Scratch db = guarded()) {
            Path file = db.directory().resolve("password");
            for (byte[] saved : List.of(
                    PASSWORD.getBytes(UTF_8),
                    (PASSWORD + "\n").getBytes(UTF_8),
                    ("\uFEFF" + PASSWORD + "\r\n  \r\n").getBytes(UTF_8),
                    ("\uFEFF" + PASSWORD + "\r\n").getBytes(java.nio.charset.StandardCharsets.UTF_16LE))) {
                Files.write(file, saved);
                assertThat(db.table("t", "--username", "ada", "--password-file", file)
                                .lines())
                        .containsExactly("1");
            }
            Files.writeString(file, "wrong");
            assertThatThrownBy(() -> db.table("t", "--username", "ada", "--password-file", file))
                    .hasMessageContainingAll("Wrong user name or password", DBConfiguration.PASSWORD_PROPERTY);
            assertThatThrownBy(() -> db.table("t", "--password-file", file + "x"))
                    .hasMessageStartingWith("Cannot read the password file " + file);
        }
    }

    @Test
    void anAliasIsLookedUpInHadoopsProvider() throws Exception {
        try (Scratch db = guarded()) {
            Configuration conf = new Configuration();
            conf.set(
                    CredentialProviderFactory.CREDENTIAL_PROVIDER_PATH,
                    "localjceks://file" + db.directory().resolve("keys.jceks"));
            CredentialProvider provider =
                    CredentialProviderFactory.getProviders(conf).get(0);
            provider.createCredentialEntry("shop", PASSWORD.toCharArray());
            provider.flush();
            assertThat(db.runOn(db.url(), conf, "--table", "t", "--username", "ada", "--password-alias", "shop")
                            .lines())
                    .containsExactly("1");
            assertThatThrownBy(() -> db.runOn(db.url(), conf, "--table", "t", "--password-alias", "shoq"))
                    .hasMessageContaining("alias shoq");
        }
    }

    @Test
    void aPasswordInTheUrlLeavesTheConfiguration() throws Exception {
        try (Scratch db = guarded();
                Scratch.Prepared prepared = Scratch.prepare(
                        new Configuration(),
                        "--connect",
                        db.url() + ";PASSWORD=" + PASSWORD + ";USER=ada",
                        "--table",
                        "t")) {
            StringWriter xml = new StringWriter();
            prepared.job().getConfiguration().writeXml(xml);
            assertThat(xml.toString()).contains(db.url() + ";USER=ada").doesNotContain("s3cr");
        }
    }

    @Test
    void aLocalTaskThatStartsBeforeItsCredentialsArriveLogsIn() throws Exception {
        try (Scratch db = guarded()) {
            Job job = Job.getInstance();
            Database.configure(job, db.url(), null, "ada", PASSWORD);
            JobConf withoutCredentials = new JobConf(new Configuration(job.getConfiguration()));

            try (Session session = Session.open(withoutCredentials)) {
                assertThat(session.value(Sql.of("SELECT CURRENT_USER"))).isEqualTo("ADA");
            }
            assertThat(System.getProperties()).doesNotContainKey("h2.objectCache");
        }
    }

    @Test
    void aClustersTasksGetThePasswordOnlyInTheirCredentials() throws Exception {
        try (Scratch db = guarded()) {
            Job job = Job.getInstance();
            Configuration conf = job.getConfiguration();
            conf.set(MRConfig.FRAMEWORK_NAME, MRConfig.YARN_FRAMEWORK_NAME);
            conf.set("mapred.child.java.opts", "-Xmx1g");
            Database.configure(job, db.url(), null, "ada", PASSWORD);

            assertThat(Secrets.load(conf)).containsEntry("password", PASSWORD);
            assertThat(Secrets.load(new Configuration(conf))).isEmpty();
            assertThat(conf.get(MRJobConfig.MAP_JAVA_OPTS)).isEqualTo("-Dh2.objectCache=false -Xmx1g");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRES", "MARIADB", "MYSQL"})
    void aWrongPasswordIsNotRepeated(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            assertThatThrownBy(() -> db.runOn(
                            db.url().replaceFirst("password=[^&]*", "password=hunter2"),
                            new Configuration(),
                            "--table",
                            "t"))
                    .hasMessageContainingAll("Cannot connect", DBConfiguration.PASSWORD_PROPERTY)
                    .satisfies(failure -> assertThat(org.apache.hadoop.util.StringUtils.stringifyException(failure))
                            .doesNotContain("hunter2"));
        }
    }

    @Test
    void anH2FileIsNeitherCreatedNorChanged() throws Exception {
        try (Scratch db = guarded()) {
            Path file = db.directory().resolve("db.mv.db");
            byte[] before = Files.readAllBytes(file);
            assertThatThrownBy(() -> db.runOn(db.url() + "x;IFEXISTS=FALSE", new Configuration(), "--table", "t"))
                    .hasMessageContainingAll("There is no H2 database at", "dbx.mv.db", "Nearest names: db.mv.db");
            assertThat(db.directory().toFile().list()).containsExactly("db.mv.db");

            assertThat(db.runOn("jdbc:h2:file:" + file + ";AUTO_SERVER=TRUE;", new Configuration(), "--table", "t")
                            .lines())
                    .containsExactly("1");
            assertThat(file).hasBinaryContent(before);
        }
    }

    @Test
    void aLockedH2FileIsNamed() throws Exception {
        try (Scratch db = guarded();
                java.nio.channels.FileChannel file = java.nio.channels.FileChannel.open(
                        db.directory().resolve("db.mv.db"), java.nio.file.StandardOpenOption.WRITE)) {
            file.lock();
            assertThatThrownBy(() -> db.table("t"))
                    .hasMessageContainingAll("locked by another program", "jdbc:h2:tcp:");
        }
    }

    @Test
    void memoryServesLocalModeButNoCluster() throws Exception {
        String url = "jdbc:h2:mem:connecting";
        try (Scratch db = new Scratch(Engine.H2);
                Connection connection = DriverManager.getConnection(url)) {
            new TableGenerator(8, TableGenerator.Keys.EVEN, 1).load(connection, "t");
            assertThat(db.runOn(url, new Configuration(), "--table", "t")
                            .result()
                            .rowsPerMap())
                    .containsExactly(2L, 2L, 2L, 2L);

            Configuration yarn = new Configuration();
            yarn.set(MRConfig.FRAMEWORK_NAME, MRConfig.YARN_FRAMEWORK_NAME);
            assertThatThrownBy(() -> Scratch.prepare(yarn, "--connect", url, "--table", "t"))
                    .hasMessageContainingAll("memory", "jdbc:h2:./FILE");
        }
    }

    @Test
    void aMissingDriverPointsToLibjars() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            assertThatThrownBy(() -> db.runOn("jdbc:nosuch:x?password=hunter2", new Configuration(), "--table", "t"))
                    .hasMessage(
                            "No JDBC driver accepts jdbc:nosuch:x. Check the URL, or add the driver with -libjars DRIVER.jar.");
            assertThatThrownBy(() -> db.table("t", "--driver", "no.Such"))
                    .hasMessageContainingAll("no.Such", "-libjars");
        }
    }

    private static Scratch guarded() throws Exception {
        return new Scratch(Engine.H2)
                .sql(
                        "CREATE TABLE t AS SELECT 1 AS id",
                        "CREATE USER ada PASSWORD '" + PASSWORD + "'",
                        "GRANT SELECT ON t TO ada");
    }
}
