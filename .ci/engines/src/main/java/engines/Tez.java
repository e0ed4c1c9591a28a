package engines;

import static engines.Draw.MIB;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.split.TezGroupedSplit;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.tez.common.TezUtils;
import org.apache.tez.dag.api.UserPayload;
import org.apache.tez.mapreduce.common.MRInputAMSplitGenerator;
import org.apache.tez.mapreduce.protos.MRRuntimeProtos.MRInputUserPayloadProto;
import org.apache.tez.runtime.api.Event;
import org.apache.tez.runtime.api.InputInitializerContext;
import org.apache.tez.runtime.api.events.InputDataInformationEvent;

/** Draws clusters and settings, and asks the split generator of Tez's application master for a vertex's tasks. */
final class Tez implements CompareWithEngines.Engine {
    private static final int TASK_MEGABYTES = 2048;
    private static final String GROUPING = "tez.grouping.";
    private static final String INPUT = "mapreduce.input.fileinputformat.";
    private static final String[] TEXT = {"", ".txt", ".txt", ".gz", ".bz2"};
    private static final Map<String, String> INPUT_FORMATS = Map.of(
            "text", "org.apache.hadoop.mapreduce.lib.input.TextInputFormat",
            "parquet", "org.apache.parquet.hadoop.ParquetInputFormat",
            "orc", "org.apache.orc.mapreduce.OrcInputFormat",
            "avro", "org.apache.avro.mapreduce.AvroKeyInputFormat",
            "seq", "org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat");

    @Override
    public Trial trial(Draw draw, Path directory) throws IOException {
        int slots = (int) draw.magnitude(1, 120);
        Map<String, String> settings = settings(draw);
        if (draw.oneIn(10)) {
            String root = LocalTable.draw(draw, directory.resolve("table"), draw.oneOf(LocalTable.SHAPES), TEXT)
                    .root()
                    .toString();
            settings.put(INPUT + "input.dir.recursive", "true");
            return new Trial("text local", List.of(root), slots, settings, () -> tasks("text", root, slots, settings));
        }
        String format = draw.oneOf("text", "text", "text", "text", "parquet", "orc", "avro", "seq");
        MockCluster.current = MockCluster.draw(draw, format.equals("text") ? TEXT : new String[] {"." + format});
        List<String> source = MockCluster.current.asScenario(directory);
        return new Trial(format, source, slots, settings, () -> tasks(format, MockCluster.DIRECTORY, slots, settings));
    }

    private static Map<String, String> settings(Draw draw) {
        Map<String, String> settings = new TreeMap<>();
        draw.sometimes(2, settings, GROUPING + "min-size", () -> draw.magnitude(MIB, 512 * MIB));
        draw.sometimes(3, settings, GROUPING + "max-size", () -> draw.magnitude(128 * MIB, 8192 * MIB));
        draw.sometimes(3, settings, GROUPING + "split-waves", () -> draw.oneOf(0, 0.1, 0.7, 1, 1.3, 2.7, 3.7));
        draw.sometimes(5, settings, GROUPING + "split-count", () -> draw.magnitude(1, 80));
        draw.sometimes(4, settings, GROUPING + "by-count", () -> true);
        draw.sometimes(
                settings.containsKey(GROUPING + "by-count") ? 2 : 40, settings, GROUPING + "by-length", () -> false);
        draw.sometimes(3, settings, GROUPING + "rack-split-reduction", () -> draw.oneOf(0, 0.1, 0.33, 0.9, 1, 1.5));
        draw.sometimes(6, settings, GROUPING + "node.local.only", () -> true);
        draw.sometimes(3, settings, GROUPING + "repeatable", () -> false);
        draw.sometimes(5, settings, INPUT + "split.maxsize", () -> draw.magnitude(16 * MIB, 200 * MIB));
        draw.sometimes(8, settings, INPUT + "split.minsize", () -> draw.magnitude(16 * MIB, 500 * MIB));
        return settings;
    }

    private static List<List<Long>> tasks(String format, String input, int slots, Map<String, String> settings)
            throws Exception {
        Configuration conf = new Configuration(false);
        settings.forEach(conf::set);
        conf.set(INPUT + "inputdir", input);
        conf.set("mapreduce.job.inputformat.class", INPUT_FORMATS.get(format));
        conf.setBoolean("mapred.mapper.new-api", true);
        conf.setBoolean("mapreduce.tez.input.initializer.serialize.event.payload", false);
        conf.set("fs.mock.impl", MockCluster.FileSystem.class.getName());
        conf.set("net.topology.node.switch.mapping.impl", MockCluster.Racks.class.getName());
        List<List<Long>> tasks = new ArrayList<>();
        for (Event event : new MRInputAMSplitGenerator(context(conf, slots)).initialize()) {
            if (event instanceof InputDataInformationEvent task) {
                List<Long> lengths = new ArrayList<>();
                for (InputSplit split : ((TezGroupedSplit) task.getDeserializedUserPayload()).getGroupedSplits()) {
                    lengths.add(split.getLength());
                }
                tasks.add(lengths);
            }
        }
        return tasks;
    }

    /** A queue with room for so many tasks. */
    private static InputInitializerContext context(Configuration conf, int slots) throws IOException {
        MRInputUserPayloadProto input = MRInputUserPayloadProto.newBuilder()
                .setConfigurationBytes(TezUtils.createByteStringFromConf(conf))
                .setGroupingEnabled(true)
                .setSortSplitsEnabled(false)
                .build();
        Map<String, Object> answers = Map.of(
                "getInputName", "input",
                "getInputUserPayload", UserPayload.create(input.toByteString().asReadOnlyByteBuffer()),
                "getVertexConfiguration", new Configuration(),
                "getTotalAvailableResource", Resource.newInstance(slots * TASK_MEGABYTES, slots),
                "getVertexTaskResource", Resource.newInstance(TASK_MEGABYTES, 1));
        return (InputInitializerContext) Proxy.newProxyInstance(
                Tez.class.getClassLoader(),
                new Class<?>[] {InputInitializerContext.class},
                (proxy, method, arguments) -> answers.get(method.getName()));
    }
}
