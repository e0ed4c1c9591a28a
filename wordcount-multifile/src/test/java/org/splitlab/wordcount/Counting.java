package org.splitlab.wordcount;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.jobs.JobProgress;

/** A directory of input, and real word counts over it. */
final class Counting {
    final Configuration conf = new Configuration();
    final Path input;
    final Path output;

    Counting(Path directory) throws IOException {
        input = Files.createDirectory(directory.resolve("input"));
        output = directory.resolve("output");
    }

    Path write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(input.resolve(name).getParent());
        return Files.write(input.resolve(name), bytes);
    }

    Path write(String name, String text) throws IOException {
        return write(name, text.getBytes(UTF_8));
    }

    WordCountResult run(String... options) throws IOException, InterruptedException {
        WordCountArguments arguments = parse(new WordCountArguments(), options);
        return MultiFileWordCount.count(conf, arguments.options(), arguments.destination(), JobProgress.UNHEARD);
    }

    /** Fills in the options, followed by the input and the output. */
    <T> T parse(T arguments, String... options) {
        String[] all = Stream.concat(
                        Arrays.stream(options), Stream.of("--overwrite", input.toString(), output.toString()))
                .toArray(String[]::new);
        WordCountArguments.parser(arguments).parseArgs(all);
        return arguments;
    }

    String lines(String... options) throws IOException, InterruptedException {
        run(options);
        return Files.readString(output.resolve("part-r-00000"));
    }
}
