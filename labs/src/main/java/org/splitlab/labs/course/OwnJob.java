package org.splitlab.labs.course;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.splitlab.labs.code.Contract;
import org.splitlab.labs.code.InputFile;
import org.splitlab.mapcounts.Explanation;

/** The maps of the student's own job on one directory of the data. The key comes from the contract, not from her code. */
record OwnJob(String input, List<InputFile> files, OptionalInt maxSize) implements Experiment {
    @Override
    public List<String> commands() {
        String setting = maxSize.isEmpty() ? "" : " -D " + FileInputFormat.SPLIT_MAXSIZE + "=" + maxSize.getAsInt();
        return List.of("rm -rf out", "splitlab jar " + Contract.JAR + setting + " data/" + input + " out");
    }

    @Override
    public Key solve(Path directory, Configuration conf, Function<Explanation, List<String>> wording) {
        int max = maxSize.orElse(Contract.DEFAULT_MAX_SIZE);
        String chunks = files.stream()
                .flatMap(file -> Contract.chunks(file, max).stream())
                .collect(groupingBy(length -> length, LinkedHashMap::new, counting()))
                .entrySet()
                .stream()
                .map(same -> same.getValue() + " x " + same.getKey())
                .collect(joining(", "));
        int maps = Contract.maps(files, max);
        return new Key(
                maps,
                List.of(
                        "The chunks, in bytes: " + chunks + ".",
                        "Closing a split whenever it has reached " + max + " bytes makes " + maps + " in all."));
    }
}
