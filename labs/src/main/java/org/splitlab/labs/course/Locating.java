package org.splitlab.labs.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.wordcount.Destination;
import org.splitlab.wordcount.LocateJob;
import org.splitlab.wordcount.TextInput;

/** The offset that {@code locate} gives for a word that occurs once under the input. */
record Locating(String word, String input) implements Experiment {
    @Override
    public List<String> commands() {
        return List.of(
                "splitlab locate --word " + word + " ./" + input + " ./found --overwrite", "cat ./found/part-r-00000");
    }

    @Override
    public Key solve(Path directory, Configuration conf, Function<Explanation, List<String>> wording)
            throws IOException, InterruptedException {
        LocateJob.run(
                conf,
                TextInput.of(List.of(LabInput.resolve(directory, input))),
                List.of(word),
                new Destination(LabInput.resolve(directory, "found"), true),
                fraction -> {});
        String[] match =
                Files.readString(directory.resolve("found/part-r-00000")).split("\t", -1);
        String file = match[0].substring(match[0].lastIndexOf(input));
        return new Key(Long.parseLong(match[1]), List.of("The key is (" + file + ", " + match[1] + ")."));
    }
}
