package org.splitlab.mapcounts.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.mapcounts.Sources.conf;

import org.apache.hadoop.fs.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInCodecsTest {
    @ParameterizedTest
    @CsvSource({"a.lzo, true, false", "a.lz4, false, true", "a.xz, false, false"})
    void aNoticeSaysWhichFormatsCannotReadAFile(String name, boolean ours, boolean hadoops) {
        BuiltInCodecs codecs = new BuiltInCodecs(conf());
        codecs.add(new Path("/" + name));
        String notices = String.join(" ", codecs.notices());

        assertThat(notices.contains("refuses to read it")).as(notices).isEqualTo(ours);
        assertThat(notices.contains("lacks lz4-java")).as(notices).isEqualTo(hadoops);
    }
}
