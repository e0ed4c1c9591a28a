package org.splitlab.labs.course;

import static org.splitlab.mapcounts.formats.Formats.COMBINE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.sources.Scenario;

/** Lab 5. Blocks have one replica and one size, so the order in which Hadoop visits nodes can't change an answer. */
final class RacksLab {
    private static final LabInput SCENARIO = new LabInput(
            "--scenario ./data/cluster.yaml", directory -> new Scenario(directory.resolve("data/cluster.yaml")));
    private static final int BLOCK_MIB = 128;

    private RacksLab() {}

    static Worksheet prepare(SeededValues values, Path data) throws IOException {
        int perSplit = values.between(5, 8);
        int[] blocks = leftovers(values, perSplit);
        // node2 never fills a split by itself.
        blocks[0] += perSplit * values.between(1, 3);
        blocks[2] += perSplit * values.between(1, 3);
        blocks[3] += perSplit * values.between(1, 2);
        StringBuilder table = new StringBuilder("| Rack | Node | Blocks |\n| --- | --- | --- |\n");
        StringBuilder scenario = new StringBuilder("version: 1\nblock-size: " + BLOCK_MIB
                + "m\nracks:\n  /rack1: [node1, node2]\n  /rack2: [node3, node4]\nfiles:\n");
        for (int i = 0; i < blocks.length; i++) {
            String node = "node" + (i + 1);
            table.append("| /rack" + (i / 2 + 1) + " | " + node + " | " + blocks[i] + " |\n");
            scenario.append("  - {path: /logs/" + node + ".log, size: " + blocks[i] * BLOCK_MIB + "m, hosts: [" + node
                    + "]}\n");
        }
        Files.writeString(data.resolve("cluster.yaml"), scenario);

        String max = perSplit * BLOCK_MIB + "m";
        return new Worksheet(
                "`data/cluster.yaml` describes this cluster. Every block is " + BLOCK_MIB
                        + " MiB and has one replica.\n\n"
                        + table
                        + "\nThe format is `combine` throughout. From question 2 on, maxsize is " + perSplit * BLOCK_MIB
                        + " MiB, which is " + perSplit + " blocks.",
                new Question(
                        "With nothing set, how many maps read all this?",
                        new Planning(COMBINE, SCENARIO),
                        "With no maxsize no split is ever full, so the node and rack passes leave every block to the final pass."),
                new Question(
                        "Now maxsize is " + perSplit + " blocks. How many splits does the node pass make?",
                        new Planning(COMBINE, SCENARIO).maxSize(max).asking(plan -> plan.splitsFrom(Split.NODE_PASS)),
                        "Take each node on its own, and count only the splits that it can fill. Its leftover blocks go to the rack pass."),
                new Question(
                        "How many splits does the rack pass make?",
                        new Planning(COMBINE, SCENARIO).maxSize(max).asking(plan -> plan.splitsFrom(Split.RACK_PASS)),
                        "Add up the leftover blocks of each rack's two nodes. A rack makes a split only if they fill one."),
                new Question(
                        "How many maps are there in all?",
                        new Planning(COMBINE, SCENARIO).maxSize(max),
                        "The final pass pools what both racks left, and its last split needn't be full."),
                new Question(
                        "You also set minsize.per.rack to 1 byte. How many maps in all?",
                        new Planning(COMBINE, SCENARIO).maxSize(max).define(Setting.MIN_PER_RACK, 1),
                        "0 turns the minimum off, but any leftover block is over 1 byte. So each rack's leftovers"
                                + " now become a split, and the final pass gets nothing."),
                new Question(
                        "You set minsize.per.node to 1 byte instead. How many maps in all?",
                        new Planning(COMBINE, SCENARIO).maxSize(max).define(Setting.MIN_PER_NODE, 1),
                        "Only a node that has no split yet makes one from its leftovers, and that is node2 alone."
                                + " Without them /rack1 can't fill a split, so more reaches the final pass."));
    }

    /** The blocks that each node has left over, chosen so that every pass makes a split, and each minimum changes the count. */
    private static int[] leftovers(SeededValues values, int perSplit) {
        while (true) {
            int[] left = new int[4];
            Arrays.setAll(left, node -> values.between(1, perSplit - 1));
            int ofRack1 = left[0] + left[1] - perSplit;
            int ofRack2 = left[2] + left[3];
            if (ofRack1 > 0 && ofRack1 + ofRack2 <= perSplit && left[0] + ofRack2 > perSplit) {
                return left;
            }
        }
    }
}
