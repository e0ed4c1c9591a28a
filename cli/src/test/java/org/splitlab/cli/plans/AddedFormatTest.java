package org.splitlab.cli.plans;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Run;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;
import org.splitlab.mapcounts.files.FileFormat;
import org.splitlab.mapcounts.files.Listing;
import org.splitlab.mapcounts.files.Splits;

/** Formats from outside map-counts. Only a jar given with {@code -libjars} registers them, so no other test sees them. */
class AddedFormatTest {
    @TempDir
    Path temp;

    private Path input;

    @BeforeEach
    void writeThreeFiles() throws IOException {
        input = Files.createDirectory(temp.resolve("input"));
        for (String name : List.of("a", "b", "c")) {
            Files.writeString(input.resolve(name), "one two\n".repeat(10));
        }
    }

    private Run with(String className, Object... arguments) throws IOException {
        Path jar = temp.resolve(className + ".jar");
        if (!Files.exists(jar)) {
            try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
                out.putNextEntry(new JarEntry("META-INF/services/org.splitlab.mapcounts.Format"));
                out.write(className.getBytes(UTF_8));
            }
        }
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        try {
            return Run.of(Stream.concat(Stream.of("-libjars", jar), Stream.of(arguments))
                    .toArray());
        } finally {
            // -libjars changes it, as in Hadoop.
            Thread.currentThread().setContextClassLoader(loader);
        }
    }

    private Run withWholeFile(Object... arguments) throws IOException {
        return with(WholeFileFormat.class.getName(), arguments).succeeded();
    }

    @Test
    void isExplained() throws IOException {
        String inputFormat = WholeFileFormat.WholeFileInputFormat.class.getName();

        assertThat(withWholeFile("explain", "--files=200x1k,1x1g", "--format=whole-file")
                        .out())
                .contains(
                        "whole-file makes 201 maps",
                        "How " + inputFormat,
                        "One map for each of 201 files: a small-files problem");
        assertThat(withWholeFile("explain", input, "-Dmapreduce.job.inputformat.class=" + inputFormat)
                        .out())
                .startsWith("whole-file makes 3 maps");
    }

    @Test
    void isComparedAfterTheBuiltInFormatsAndOnlyWithItsJar() throws IOException {
        List<String> builtIn =
                List.of("text", "text-old", "multifile-old", "combine", "combine-balanced", "spark", "tez");

        JsonNode with = withWholeFile("compare", "--json", "--files=2x1g").json();

        assertThat(with.findValuesAsText("format"))
                .startsWith(builtIn.toArray(String[]::new))
                .endsWith("whole-file");
        assertThat(with.at("/formats/7/maps").asInt()).isEqualTo(2);
        assertThat(Run.of("compare", "--json", "--files=2x1g").json().findValuesAsText("format"))
                .isEqualTo(builtIn);
    }

    @Test
    void runsWithItsOwnReader() throws IOException {
        JsonNode row = withWholeFile("compare", "--run", "--json", input, "--format=whole-file", "--max-split-size=10")
                .json()
                .at("/formats/0");

        assertThat(row.path("launchedMaps").asInt()).as("%s", row).isEqualTo(3);
        assertThat(row.get("correct").asBoolean()).isTrue();
    }

    @Test
    void isTuned() throws IOException {
        assertThat(withWholeFile("tune", input, "--maps=9", "--format=text,whole-file")
                        .out())
                .containsPattern("\ntext +TextInputFormat +9 ")
                .containsPattern("\nwhole-file +WholeFileInputFormat +3 ")
                .contains("whole-file can't make 9 maps");
    }

    @Test
    void isRecordedAndChecked() throws IOException {
        Path baseline = temp.resolve("baseline.json");

        assertThat(withWholeFile("baseline", "record", baseline, input, "--format=whole-file")
                        .out())
                .containsPattern("whole-file +3 maps");
        withWholeFile("baseline", "check", baseline);
        assertThat(Run.of("baseline", "check", baseline).err()).contains("There is no format 'whole-file'");
        Files.writeString(input.resolve("d"), "three\n");
        Run changed = with(WholeFileFormat.class.getName(), "baseline", "check", baseline);

        assertThat(changed.exitCode()).isNotZero();
        assertThat(changed.out()).contains("whole-file", "d:0+6");
    }

    @Test
    void anyKindOfSplitIsShown() throws IOException {
        String shards = ShardFormat.class.getName();

        JsonNode plan = with(shards, "explain", "--json", input, "--format=shards", "-Dmy.shards=2")
                .succeeded()
                .json();
        Run run = with(shards, "compare", "--run", input, "--format=shards", "--html", temp.resolve("page.html"));

        assertThat(plan.get("splits").findValuesAsText("description")).containsExactly("shard 0", "shard 1");
        assertThat(plan.at("/splits/1/hosts/0").asText()).isEqualTo("host1");
        assertThat(plan.at("/steps/0").asText()).isEqualTo("shard size = total size / shards = 240 B / 2 = 120 B");
        assertThat(plan.at("/settings/0/value").asText()).isEqualTo("2");
        assertThat(plan.get("ignoredSettings")).isEmpty();
        assertThat(plan.get("flags")).isEmpty();
        assertThat(run.succeeded().out().replaceAll("\\s+", " ")).contains("needs an InputFormat of the new API");
    }

    @Test
    void aBaselineKeepsItsOwnSetting() throws IOException {
        Path baseline = temp.resolve("baseline.json");
        String shards = ShardFormat.class.getName();
        with(shards, "baseline", "record", baseline, "--files=4x1k", "--format=shards", "-Dmy.shards=2")
                .succeeded();

        with(shards, "baseline", "check", baseline).succeeded();
        assertThat(with(shards, "baseline", "check", baseline, "-Dmy.shards=4").out())
                .contains("plan of shards changed");
    }

    @Test
    void aBadRegistrationIsNamed() throws IOException {
        Run missing = with("com.shop.Missing", "compare", input);
        Run taken = with("org.splitlab.mapcounts.tables.OffsetFormat", "compare", input);

        assertThat(missing.exitCode()).isEqualTo(2);
        assertThat(missing.err()).contains("com.shop.Missing not found");
        assertThat(taken.err()).contains("calls its format 'db-offset', and so does another class");
    }

    /** Has a setting and a formula of its own, and splits of the old API that are no file splits. */
    public static final class ShardFormat extends FileFormat {
        public ShardFormat() {
            super("shards", "com.shop.ShardInputFormat", new Setting("my.shards", "1", true));
        }

        @Override
        protected Splits getSplits(Listing listing, JobContext job) throws IOException {
            Shard[] shards = new Shard[job.getConfiguration().getInt("my.shards", 1)];
            long size = listing.bytes() / shards.length;
            Arrays.setAll(shards, index -> new Shard(index, size));
            Step step = Step.formula(
                    "shard size",
                    Value.bytes(size),
                    "{total size} / {shards}",
                    Value.bytes(listing.bytes()),
                    Value.number(shards.length));
            return new Splits(Splits.fromOldApi(shards), plan -> List.of(step));
        }
    }

    private record Shard(int index, long getLength) implements InputSplit {
        @Override
        public String[] getLocations() {
            return new String[] {"host" + index};
        }

        @Override
        public void write(DataOutput out) {}

        @Override
        public void readFields(DataInput in) {}

        @Override
        public String toString() {
            return "shard " + index;
        }
    }
}
