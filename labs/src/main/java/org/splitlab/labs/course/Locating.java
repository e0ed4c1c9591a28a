package org.splitlab.labs.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.wordcount.Destination;
import org.splitlab.wordcount.LocateJob;
import org.splitlab.wordcount.TextInput;

/** The offset that {@code locate} gives for a word that occurs once under the input. */
record Locating(String word, String input) implements Experiment {
    @Override
    public List<String> commands() {
        return List.of(
                "splitlab locate --word " + word + " " + HERE + input + " " + HERE + "found --overwrite",
                "cat " + HERE + "found/part-r-00000");
    }

    @Override
    public Key solve(Path directory, Configuration conf) throws IOException, InterruptedException {
        Path found = directory.resolve("found");
        LocateJob.run(
                conf,
                TextInput.of(List.of(
                        new org.apache.hadoop.fs.Path(directory.resolve(input).toUri()))),
                List.of(word),
                new Destination(new org.apache.hadoop.fs.Path(found.toUri()), true),
                fraction -> {});
        String[] match = Files.readString(found.resolve("part-r-00000")).split("\t", -1);
        String file = match[0].substring(match[0].lastIndexOf(input));
        return new Key(Long.parseLong(match[1]), List.of("The key is (" + file + ", " + match[1] + ")."));
    }
}
