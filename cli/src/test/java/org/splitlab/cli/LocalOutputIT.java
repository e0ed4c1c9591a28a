package org.splitlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.io.compress.GzipCodec;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The modes, groups and names of what a run writes on this machine. */
class LocalOutputIT {
    @TempDir
    Path directory;

    /** The launcher can find it only through {@code -libjars}. */
    public static final class ShippedCodec extends GzipCodec {}

    @BeforeEach
    void writeAnInput() throws IOException {
        Files.writeString(directory.resolve("in.txt"), "a b a");
    }

    @Test
    void outputsFollowTheUmask() throws Exception {
        assertThat(shell("""
                        umask 077
                        splitlab import -m 1 --as-parquetfile --target-dir new/rows
                        splitlab generate text text --files 1
                        stat -c %a new new/rows new/rows/* text text/*
                        """)).containsExactly("700", "700", "600", "600", "700", "600", "600");
    }

    @Test
    void outputsTakeTheGroupOfASetgidDirectoryAndReplacingNeverWidensThem() throws Exception {
        // Any group but the user's first one; root may give a file to any.
        List<String> seen = shell("""
                umask 002
                group=$(id -G | awk '{print $1 == 0 ? 4321 : $NF}')
                echo "$group"
                mkdir team && chgrp "$group" team && chmod 2775 team
                splitlab wordcount in.txt team/counts
                stat -c '%a %g' team/counts team/counts/part-*
                chmod 700 team/counts && chmod 640 team/counts/part-* && chgrp -R "$(id -g)" team/counts
                splitlab wordcount in.txt team/counts --overwrite
                id -g
                stat -c '%A %g' team/counts team/counts/part-* | tr S -
                """);

        String team = seen.get(0);
        String own = seen.get(3);
        assertThat(seen)
                .containsExactly(team, "2775 " + team, "664 " + team, own, "drwx------ " + own, "-rw-r----- " + own);
    }

    @Test
    void aVariableInAPathIsPartOfItsName() throws Exception {
        Path odd =
                Files.createDirectories(directory.resolve("a${user.name}/tmp")).getParent();
        Packaged.jarOf(ShippedCodec.class, odd.resolve("my codec.jar"));
        Files.writeString(odd.resolve("site.xml"), """
                <configuration>
                  <property><name>mapreduce.output.fileoutputformat.compress</name><value>true</value></property>
                  <property><name>mapreduce.output.fileoutputformat.compress.codec</name><value>%s</value></property>
                </configuration>
                """.formatted(ShippedCodec.class.getName()));

        assertThat(shell("""
                        cd a*
                        export JAVA_OPTS=-Djava.io.tmpdir=$PWD/tmp
                        splitlab wordcount -libjars '*' -files 'site.xml#link' -conf site.xml --top 1 "${PWD%/*}/in.txt" counts
                        gzip -dc counts/part-*
                        """)).containsExactly("a\t2", "b\t1");
        assertThat(directory.toFile().list()).containsExactlyInAnyOrder("in.txt", "a${user.name}");
        assertThat(odd.resolve("tmp")).isEmptyDirectory();
    }

    /** The lines that a script prints, without splitlab's own. */
    private List<String> shell(String script) throws IOException, InterruptedException {
        String launcher = "splitlab() { bash \"$0\" \"$@\" >&2; }\n";
        return Packaged.run(Packaged.command(
                                List.of("bash", "-ec", launcher + script, Packaged.HOME.resolve("bin/splitlab")))
                        .directory(directory.toFile()))
                .succeeded()
                .out()
                .lines()
                .toList();
    }
}
