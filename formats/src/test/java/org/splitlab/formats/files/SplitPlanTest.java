package org.splitlab.formats.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.formats.files.SplitPlan.Placement;

class SplitPlanTest {
    private static final long MIB = 1 << 20;
    private static final long BLOCK = 128 * MIB;

    private final List<FileStatus> listing = new ArrayList<>();
    private final Configuration conf = new org.apache.hadoop.mapred.JobConf();

    private class Listed extends BalancedCombineInputFormat {
        @Override
        protected List<FileStatus> listStatus(JobContext job) {
            return listing;
        }
    }

    @Test
    void fourSmallFilesGiveOneMapAndEmptyFilesNone() throws IOException {
        add(3, 0, "");
        assertThat(lengths()).isEmpty();
        add(4, 300, "");
        assertThat(lengths()).containsExactly(1200L);
    }

    @Test
    void aLargeInputFillsTheSlotsEvenly() throws IOException {
        conf.setInt(FileSettings.SLOTS, 8);
        add(3, 400 * MIB, "");

        assertThat(lengths()).hasSize(8).allSatisfy(length -> assertThat(length).isBetween(147 * MIB, 153 * MIB));
    }

    @Test
    void manyTinyFilesDoNotLandInOneTask() throws IOException {
        conf.setInt(FileSettings.SLOTS, 1);
        add(200_000, 10, "");

        assertThat(plan()).hasSize(49).allSatisfy(split -> assertThat(split.getNumPaths())
                .isLessThan(4200));
    }

    @Test
    void aCompressedFileWeighsMoreThanItsSize() throws IOException {
        conf.setInt(FileSettings.MAPS, 2);
        add(1, 10 * MIB, ".gz");
        add(1, 60 * MIB, "");

        assertThat(lengths()).containsExactlyInAnyOrder(10 * MIB, 60 * MIB);
    }

    @Test
    void oneLargeArchiveDoesNotMakeTinySplitsOfTheRest() throws IOException {
        conf.setInt(FileSettings.SLOTS, 16);
        add(1, 1024 * MIB, ".gz");
        add(4, 300, "");

        assertThat(lengths()).containsExactlyInAnyOrder(1024 * MIB, 1200L);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 7, 20, 399, 400})
    void givesTheMapsAskedFor(int maps) throws IOException {
        conf.setInt(FileSettings.MAPS, maps);
        add(4, 100, "");

        assertThat(lengths()).hasSize(maps);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mapreduce.input.fileinputformat.split.maxsize", "mapred.max.split.size"})
    void aMaximumSizeBeatsTheMapsAskedFor(String key) throws IOException {
        conf.setInt(FileSettings.MAPS, 2);
        conf.setLong(key, 100);
        add(1, 300, "");

        assertThat(lengths()).containsExactly(100L, 100L, 100L);
    }

    @Test
    void aSubclassCanSetTheMaximumSize() throws IOException {
        add(1, 300, "");
        BalancedCombineInputFormat format = new Listed();
        format.setMaxSplitSize(150);

        assertThat(format.getSplits(Job.getInstance(conf))).hasSize(2);
    }

    @Test
    void exactOffsetsKeepBzip2Whole() throws IOException {
        conf.setInt(FileSettings.MAPS, 3);
        add(1, 300, ".BZ2");
        assertThat(lengths()).hasSize(1);
        conf.setBoolean(FileSettings.EXACT_OFFSETS, false);
        assertThat(lengths()).hasSize(3);
    }

    @Test
    void refusesBillionsOfSplits() {
        conf.setLong(FileInputFormat.SPLIT_MAXSIZE, 1);
        add(1, 1L << 40, "");

        assertThatThrownBy(this::plan).hasMessageContaining("the limit is 1000000");
    }

    @Test
    void keepsWorkOnItsNodeAndThenOnItsRack() throws IOException {
        conf.setInt(FileSettings.MAPS, 4);
        for (String node : List.of("/r1/a", "/r1/b", "/r2/c", "/r2/d")) {
            addOn(node, 10 * BLOCK);
        }
        assertThat(planned()).extracting(SplitPlan.PlannedSplit::placement).containsOnly(Placement.NODE);
        assertThat(plan())
                .flatExtracting(split -> List.of(split.getLocations()))
                .containsExactly("a", "b", "c", "d");

        conf.setInt(FileSettings.MAPS, 2);
        assertThat(planned()).extracting(SplitPlan.PlannedSplit::placement).containsOnly(Placement.RACK);
        assertThat(plan())
                .extracting(CombineFileSplit::getLocations)
                .containsExactly(new String[] {"a", "b"}, new String[] {"c", "d"});
    }

    @ParameterizedTest
    @CsvSource({
        "mapreduce.input.fileinputformat.split.minsize.per.node, 3",
        "mapred.min.split.size.per.node, 3",
        "mapreduce.input.fileinputformat.split.minsize.per.rack, 2",
        "mapred.min.split.size.per.rack, 2"
    })
    void leftoversThatReachAMinimumStayLocal(String key, int maps) throws IOException {
        addOn("/r1/a", 100);
        addOn("/r1/b", 100);
        addOn("/r2/c", 100);
        conf.setLong(key, 101);
        assertThat(lengths()).hasSize(1);
        conf.setLong(key, 100);
        assertThat(lengths()).hasSize(maps);
    }

    @Property(tries = 300, seed = "6")
    void anyPlanCoversEachByteOnceWhateverTheListingOrder(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        listing.clear();
        for (int files = 1 + random.nextInt(30); files > 0; files--) {
            long size = (long) Math.pow(2, 31 * random.nextDouble());
            add(size, random.nextInt(4) == 0 ? ".gz" : "", () -> List.of("/r1/a", "/r1/b", "/r2/c")
                    .get(random.nextInt(3)));
        }
        long total = listing.stream().mapToLong(FileStatus::getLen).sum();
        long maxSize = random.nextBoolean() ? 0 : 1 + total / (1 + random.nextInt(50));
        int maps = random.nextInt(40);
        conf.setLong(FileInputFormat.SPLIT_MAXSIZE, maxSize);
        conf.setInt(FileSettings.MAPS, maps);
        conf.setLong(CombineFileInputFormat.SPLIT_MINSIZE_PERNODE, random.nextInt(2));

        List<CombineFileSplit> splits = plan();

        Map<Path, TreeMap<Long, Long>> chunks = new HashMap<>();
        for (CombineFileSplit split : splits) {
            if (maxSize > 0 && split.getLength() > maxSize) {
                assertThat(split.getPaths()).singleElement().asString().endsWith(".gz");
            }
            for (int index = 0; index < split.getNumPaths(); index++) {
                assertThat(chunks.computeIfAbsent(split.getPath(index), path -> new TreeMap<>())
                                .put(split.getOffset(index), split.getLength(index)))
                        .isNull();
            }
        }
        for (FileStatus file : listing) {
            long covered = 0;
            for (Map.Entry<Long, Long> chunk : chunks.get(file.getPath()).entrySet()) {
                assertThat(chunk.getKey()).isEqualTo(covered);
                covered += chunk.getValue();
            }
            assertThat(covered).isEqualTo(file.getLen());
            assertThat(file.getPath().getName().endsWith(".gz")
                            && chunks.get(file.getPath()).size() > 1)
                    .isFalse();
        }
        if (maxSize == 0
                && maps > 0
                && listing.stream()
                        .anyMatch(file -> file.getLen() > 10_000
                                && !file.getPath().getName().endsWith(".gz"))) {
            assertThat(splits).hasSize(maps);
        }
        Collections.shuffle(listing, random);
        assertThat(plan()).hasToString(splits.toString());
    }

    private void add(int count, long size, String suffix) {
        for (int file = 0; file < count; file++) {
            add(size, suffix, () -> "/rack/host");
        }
    }

    private void addOn(String node, long size) {
        add(size, "", () -> node);
    }

    private void add(long size, String suffix, Supplier<String> nodeOfNextBlock) {
        BlockLocation[] blocks = LongStream.iterate(0, offset -> offset < size, offset -> offset + BLOCK)
                .mapToObj(offset -> {
                    String[] node = {nodeOfNextBlock.get()};
                    String[] host = {node[0].substring(node[0].lastIndexOf('/') + 1)};
                    return new BlockLocation(host, host, node, offset, Math.min(BLOCK, size - offset));
                })
                .toArray(BlockLocation[]::new);
        listing.add(new LocatedFileStatus(
                size,
                false,
                1,
                BLOCK,
                0,
                0,
                null,
                "",
                "",
                null,
                new Path("hdfs://cluster/" + listing.size() + suffix),
                FileStatus.NONE,
                blocks));
    }

    private List<SplitPlan.PlannedSplit> planned() throws IOException {
        return new Listed().plan(Job.getInstance(conf)).splits();
    }

    private List<CombineFileSplit> plan() throws IOException {
        return planned().stream().map(SplitPlan.PlannedSplit::split).toList();
    }

    private List<Long> lengths() throws IOException {
        return plan().stream().map(CombineFileSplit::getLength).toList();
    }
}
