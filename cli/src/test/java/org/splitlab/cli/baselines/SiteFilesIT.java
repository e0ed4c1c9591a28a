package org.splitlab.cli.baselines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;

/** Site files are read again whenever a part of Hadoop first loads, and by each task, so only a new JVM shows their effect. */
class SiteFilesIT {
    @TempDir
    Path temp;

    @Test
    void aCheckNamesTheirSettingsAndDoesNotUseThem() throws Exception {
        Path words = Files.writeString(temp.resolve("words"), "one two\nthree four\n");
        Path baseline = temp.resolve("b.json");
        Packaged.run(Packaged.launcher("baseline", "record", baseline, words)).succeeded();

        Packaged.Result check = underSiteFile(
                Map.of(
                        "mapred.max.split.size",
                        "10",
                        "textinputformat.record.delimiter",
                        "e",
                        "mapreduce.input.pathFilter.class",
                        "com.shop.OnlyLogs"),
                "baseline",
                "check",
                baseline);

        assertThat(check.out()).contains("all is the same, in 13 checks");
        assertThat(check.err())
                .contains("A site file sets mapreduce.input.fileinputformat.split.maxsize to 10")
                .contains("A site file sets textinputformat.record.delimiter to e");
    }

    @Test
    void anAbsentCodecStopsNoPlanAndNoJob() throws Exception {
        Path words = Files.writeString(
                Files.createDirectory(temp.resolve("a${user.name}")).resolve("words"), "one two\n");

        Packaged.Result compare = underSiteFile(
                Map.of("io.compression.codecs", "com.hadoop.compression.lzo.LzopCodec"),
                "compare",
                "--run",
                "--json",
                words);

        JsonNode formats = compare.json().get("formats");
        assertThat(formats.findValuesAsText("correct")).hasSize(5).containsOnly("true");
        assertThat(compare.err()).contains("LzopCodec, which the class path lacks");
    }

    private Packaged.Result underSiteFile(Map<String, String> settings, Object... arguments)
            throws IOException, InterruptedException {
        Configuration site = new Configuration(false);
        settings.forEach(site::set);
        Path directory = Files.createDirectory(temp.resolve("conf"));
        try (OutputStream out = Files.newOutputStream(directory.resolve("mapred-site.xml"))) {
            site.writeXml(out);
        }
        ProcessBuilder command = Packaged.launcher(arguments);
        command.environment().put("HADOOP_CONF_DIR", directory.toString());
        return Packaged.run(command).succeeded();
    }
}
