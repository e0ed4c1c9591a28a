package org.splitlab.baselines.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.splitlab.mapcounts.classes.AnySplit;

/**
 * An InputSplit of either API and of any class.
 *
 * @param ranges what it reads, if it is a split of files
 * @param text what it says of itself, if it isn't
 */
public record ObservedSplit(List<Range> ranges, String text) {
    /** Some bytes of a file. */
    public record Range(String file, long offset, long length) {
        Range(Path file, long offset, long length) {
            this(file.toString(), offset, length);
        }
    }

    static ObservedSplit of(Object split, UnaryOperator<String> hideSecrets) throws IOException {
        try {
            List<Range> ranges = ranges(split);
            return new ObservedSplit(ranges, ranges.isEmpty() ? hideSecrets.apply(AnySplit.text(split)) : "");
        } catch (ReflectiveOperationException e) {
            throw new IOException(e);
        }
    }

    private static List<Range> ranges(Object split) throws IllegalAccessException {
        if (split instanceof FileSplit file) {
            return List.of(new Range(file.getPath(), file.getStart(), file.getLength()));
        }
        if (split instanceof org.apache.hadoop.mapred.FileSplit file) {
            return List.of(new Range(file.getPath(), file.getStart(), file.getLength()));
        }
        if (split instanceof CombineFileSplit files) {
            return IntStream.range(0, files.getNumPaths())
                    .mapToObj(i -> new Range(files.getPath(i), files.getOffset(i), files.getLength(i)))
                    .toList();
        }
        List<Range> ranges = new ArrayList<>();
        for (Object inner : wrappedBy(split)) {
            ranges.addAll(ranges(inner));
        }
        return ranges;
    }

    /** MultipleInputs and map-side joins wrap the splits of other formats, in classes that keep them private. */
    private static List<Object> wrappedBy(Object split) throws IllegalAccessException {
        return switch (split.getClass().getName().replaceFirst("^org\\.apache\\.hadoop\\..*\\.", "")) {
            case "TaggedInputSplit" -> List.of(FieldUtils.readField(split, "inputSplit", true));
            case "CompositeInputSplit" -> List.of((Object[]) FieldUtils.readField(split, "splits", true));
            default -> List.of();
        };
    }
}
