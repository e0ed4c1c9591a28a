package org.splitlab.mapcounts.sources;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.splitlab.mapcounts.Sources.RECURSIVE;
import static org.splitlab.mapcounts.Sources.conf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.formats.InputException;
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.formats.Formats;

class SavedListingTest {
    static final String LISTING = """
            -rw-r--r--   3 ann staff  314572800 2025-01-31 12:00 /data/big  one.log
            -rw-r--r--   3 ann staff          0 2025-01-31 12:00 /data/_SUCCESS
            drwxr-xr-x   - ann staff          0 2025-01-31 12:00 /data/_temporary
            -rw-r--r--   3 ann staff       1024 2025-01-31 12:00 /data/_temporary/part
            drwxr-xr-x+  - ann staff          0 2025-01-31 12:00 /data/sub
            -rw-r--r--+  2 ann domain users 1536 2025-01-31 12:00 /data/sub/café 2025-02-01 09:30 [1].gz
            """;

    @TempDir
    Path directory;

    @Test
    void everyWayOfSavingItGivesTheSameFiles() throws IOException {
        String noisy = """
                $ hdfs dfs -ls -R /data
                2025-01-31 12:01:02,003 WARN util.NativeCodeLoader: Unable to load native-hadoop library
                25/01/31 12:01:02 INFO impl.MetricsConfig: loaded properties from /etc/hadoop/metrics.properties
                2025-01-31 12:01 INFO a log line with a /slash
                SLF4J: Class path contains multiple SLF4J bindings.
                Found 4 items

                """ + LISTING + "$ ";
        List<byte[]> forms = List.of(
                LISTING.getBytes(UTF_8),
                noisy.getBytes(UTF_8),
                ("\ufeff" + LISTING.replace("\n", "\r\n")).getBytes(UTF_8),
                ("\ufeff" + LISTING).getBytes(UTF_16LE),
                LISTING.strip().replace("\n", "  \r").getBytes(UTF_8),
                LISTING.replace("314572800", "300 M").replace("1536", "1.5 K").getBytes(UTF_8),
                LISTING.replace("ann staff", "").getBytes(UTF_8),
                String.join(
                                "\n",
                                LISTING.lines()
                                        .sorted(Comparator.comparing(line -> line.charAt(0)))
                                        .toList())
                        .getBytes(UTF_8));

        for (byte[] form : forms) {
            assertThat(read(form).files())
                    .map(file -> file.getPath() + " " + file.getLen())
                    .containsExactly("/data/big  one.log 314572800", "/data/sub/café 2025-02-01 09:30 [1].gz 1536");
        }
    }

    @Test
    void subdirectoriesAreDescendedIntoUnlessThatIsTurnedOff() throws IOException {
        Source source = read(LISTING.getBytes(UTF_8));

        assertThat(Formats.TEXT.countMaps(source, conf())).isEqualTo(4);
        assertThat(source.notices()).singleElement().asString().contains(RECURSIVE + "=true");
        assertThat(Formats.COMBINE
                        .plan(source, conf(RECURSIVE, false))
                        .coverage()
                        .leftOut())
                .isEqualTo(1536);
    }

    @Test
    void theClusterThatItCameFromIsNeverCalled() throws IOException {
        Source source = read(LISTING.replace(" /data", " nosuchscheme://cluster.invalid/data")
                .getBytes(UTF_8));

        assertThat(Comparison.plan(source, Formats.choose(source, List.of(), conf()), conf(), plan -> {})
                        .rows())
                .allSatisfy(row -> assertThat(row.error()).isNull());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "-rw-r--r--   3 ann staff  12x4 2025-01-31 12:00 /data/x; '12x4' is not a size",
                "-rw-r--r--   3 ann staff  1234 2025-01-; not a whole line",
                "ann staff  1234 2025-01-31 12:00 /data/x; not a whole line",
                "-rw-r--r-- 1 ann staff 1234 Jan 31 12:00 x; not a whole line",
                "ls: Permission denied: user=ann; the listing is incomplete"
            })
    void aFaultIsNamedByItsLine(String line, String message) {
        assertThatThrownBy(() -> read((LISTING + line).replace("\n", "\r\n").getBytes(UTF_8)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("ls.txt, line 7: ", message);
    }

    @Test
    void whatIsNoListingIsRefused() {
        assertThatThrownBy(() -> read("Found 0 items".getBytes(UTF_8))).hasMessageContaining("it lists no files");
        assertThatThrownBy(() -> read(new byte[100_000])).hasMessageContaining("line 1: it is longer than");
        assertThatThrownBy(() -> read(LISTING.getBytes(ISO_8859_1))).hasMessageContaining("not UTF-8");
    }

    private Source read(byte[] bytes) throws IOException {
        return new SavedListing(Files.write(directory.resolve("ls.txt"), bytes), ClusterSpec.DEFAULT).open(conf());
    }
}
