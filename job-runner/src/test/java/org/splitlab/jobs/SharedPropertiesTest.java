package org.splitlab.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;

class SharedPropertiesTest {
    @Test
    void aCopyBehavesAsAWholeCopyDoesAndChangesNoOther() throws IOException {
        Configuration whole = new JobConf();
        Configuration shared = new JobConf();
        SharedProperties.install(shared);

        Configuration changed = change(new JobConf(shared));

        assertThat(entries(changed)).isEqualTo(entries(change(new JobConf(whole))));
        assertThat(changed.get("mapreduce.task.timeout")).isNull();
        assertThat(changed.size()).isEqualTo(entries(changed).size());
        assertThat(entries(new JobConf(shared))).isEqualTo(entries(whole));
        StringWriter xml = new StringWriter();
        changed.writeXml(xml);
        assertThat(xml.toString()).contains("fs.defaultFS", "own.key");
    }

    private static Configuration change(Configuration conf) {
        conf.set("own.key", "1");
        conf.set("mapred.reduce.tasks", "7");
        conf.unset("mapreduce.task.timeout");
        return conf;
    }

    private static Map<String, String> entries(Configuration conf) {
        Map<String, String> entries = new TreeMap<>();
        conf.forEach(entry -> entries.put(entry.getKey(), entry.getValue()));
        return entries;
    }
}
