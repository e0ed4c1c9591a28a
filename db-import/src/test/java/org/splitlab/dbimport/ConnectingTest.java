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
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.security.alias.CredentialProvider;
import org.apache.hadoop.security.alias.CredentialProviderFactory;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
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
                    .hasMessageContainingAll("Wrong user name or password", "--password-file");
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
                ImportJob prepared = ImportJob.prepare(
                        new Configuration(),
                        Scratch.options(
                                "--connect", db.url() + ";PASSWORD=" + PASSWORD + ";USER=ada", "--table", "t"))) {
            StringWriter xml = new StringWriter();
            prepared.job().getConfiguration().writeXml(xml);
            assertThat(xml.toString()).contains(db.url() + ";USER=ada").doesNotContain("s3cr");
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
                    .hasMessageContainingAll("Cannot connect", "--password-file")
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
            assertThatThrownBy(() -> ImportJob.prepare(yarn, Scratch.options("--connect", url, "--table", "t")))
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

    @Test
    void theToolRunsUnderToolRunner() throws Exception {
        try (Scratch db = guarded()) {
            Path out = db.directory().resolve("tool");
            assertThat(ToolRunner.run(
                            new ImportTool(),
                            new String[] {"--connect", db.url(), "--table", "t", "--target-dir", out.toString()}))
                    .isZero();
            assertThat(out.resolve("part-m-00000")).hasContent("1");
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
