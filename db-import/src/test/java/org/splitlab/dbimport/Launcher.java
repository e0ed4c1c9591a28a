package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.splitlab.formats.digest.RecordDigest;

/**
 * Runs the suite's imports through the packaged launcher, with drivers by {@code -libjars}, if the property {@code
 * splitlab.launcher} names it. That takes a second an import, so it is done for the tests that have this {@link #TAG}.
 */
final class Launcher {
    static final String TAG = "command";

    private static final String SCRIPT = System.getProperty("splitlab.launcher");
    private static final Map<String, String> DRIVER_JARS = Map.of(
            "mariadb",
            "mariadb-java-client",
            "mysql",
            "mysql-connector-j",
            "sqlite",
            "sqlite-jdbc",
            "hsqldb",
            "hsqldb",
            "derby",
            "derby",
            "duckdb",
            "duckdb_jdbc");

    private Launcher() {}

    static boolean isChosen() {
        return SCRIPT != null;
    }

    static Process startImport(Map<String, String> settings, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("bash", SCRIPT, "import", "--json"));
        settings.forEach((key, value) -> Collections.addAll(command, "-D", key + "=" + value));
        String driver = DRIVER_JARS.get(arguments[1].toString().split(":", -1)[1]);
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (driver != null && new File(jar).getName().startsWith(driver)) {
                Collections.addAll(command, "-libjars", jar);
            }
        }
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("SPLITLAB_CACHE", new File(SCRIPT).getParent() + "/../cache");
        builder.environment().put("TZ", TimeZone.getDefault().getID());
        builder.environment().put("JAVA_OPTS", "-Xmx256m -XX:TieredStopAtLevel=1 -Dderby.stream.error.file=/dev/null");
        return builder.start();
    }

    /** @throws IOException with the command's own message, if it fails */
    static ImportResult runImport(Map<String, String> settings, Object... arguments)
            throws IOException, InterruptedException {
        Process process = startImport(settings, arguments);
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(err.replaceFirst("^splitlab: ", "").strip());
        }
        JsonNode json = new ObjectMapper().readTree(out);
        List<Long> rowsPerMap = new ArrayList<>();
        json.get("rowsPerMap").forEach(rows -> rowsPerMap.add(rows.asLong()));
        List<String> notices = new ArrayList<>();
        json.get("notices").forEach(notice -> notices.add(notice.asText()));
        return new ImportResult(
                new org.apache.hadoop.fs.Path(json.get("output").asText()),
                null,
                rowsPerMap,
                json.get("bytes").asLong(),
                json.has("checksum")
                        ? new RecordDigest(
                                json.get("rows").asLong(),
                                HexFormat.fromHexDigitsToLong(
                                        json.get("checksum").asText()))
                        : null,
                notices);
    }
}
