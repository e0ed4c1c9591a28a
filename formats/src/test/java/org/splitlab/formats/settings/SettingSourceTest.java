package org.splitlab.formats.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.GenericOptionsParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.formats.settings.SettingSource.Kind;

/** Every source here is recorded by Hadoop itself, so the test fails on a version that words one differently. */
class SettingSourceTest {
    private static final String KEY = MRJobConfig.NUM_MAPS;

    @TempDir
    Path directory;

    @Test
    void eachWayToSetAKeyIsRecognised() throws IOException {
        assertThat(SettingSource.of(parsed(), KEY).kind()).isEqualTo(Kind.DEFAULT);
        assertThat(SettingSource.of(parsed(), "no.such.key").kind()).isEqualTo(Kind.DEFAULT);
        assertThat(SettingSource.of(parsed("-D", KEY + "=3"), KEY).kind()).isEqualTo(Kind.COMMAND_LINE);
        assertThat(SettingSource.of(parsed("-D", "mapred.map.tasks=3"), KEY))
                .isEqualTo(new SettingSource(Kind.DEPRECATED_KEY, "mapred.map.tasks"));
        assertThat(SettingSource.of(loadedFrom("mapred-site.xml"), KEY).kind()).isEqualTo(Kind.SITE_FILE);
        assertThat(SettingSource.of(loadedFrom("job.xml"), KEY).kind()).isEqualTo(Kind.CONF_FILE);
        assertThat(SettingSource.beforeSaving(loadedFrom("job.xml"), KEY).kind())
                .isEqualTo(Kind.PROGRAM);
    }

    @Test
    void theNumberOfMapsIsCopiedOnlyFromAnHonoredSourceToAnUnsetKey() throws IOException {
        Configuration conf = loadedFrom("mapred-site.xml");
        conf.set("own", "7");

        JobSettings.copyJobMaps(conf, "own", SettingSource::isGiven);
        JobSettings.copyJobMaps(conf, "given", SettingSource::isGiven);
        JobSettings.copyJobMaps(conf, "this.run", SettingSource::isGivenForThisRun);

        assertThat(conf.get("own")).isEqualTo("7");
        assertThat(conf.get("given")).isEqualTo("3");
        assertThat(conf.get("this.run")).isNull();
    }

    private Configuration loadedFrom(String name) throws IOException {
        Configuration saved = new Configuration(false);
        saved.setInt(KEY, 3);
        try (OutputStream out = Files.newOutputStream(directory.resolve(name))) {
            saved.writeXml(out);
        }
        return parsed("-conf", directory.resolve(name).toString());
    }

    private static Configuration parsed(String... args) throws IOException {
        return new GenericOptionsParser(new JobConf(), args).getConfiguration();
    }
}
