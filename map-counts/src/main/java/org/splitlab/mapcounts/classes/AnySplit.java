package org.splitlab.mapcounts.classes;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.files.ClassInput;

/** Describes an InputSplit of either API and of any kind. */
public final class AnySplit {
    /** What {@code MultipleInputs} wraps each split in. */
    private static final Set<String> WRAPPERS = Set.of(
            "org.apache.hadoop.mapreduce.lib.input.TaggedInputSplit", "org.apache.hadoop.mapred.lib.TaggedInputSplit");

    private AnySplit() {}

    static Split describe(Object split, ClassInput input)
            throws IOException, InterruptedException, ReflectiveOperationException {
        if (WRAPPERS.contains(split.getClass().getName())) {
            return describe(MethodUtils.invokeMethod(split, true, "getInputSplit"), input);
        }
        long size;
        String[] hosts;
        if (split instanceof InputSplit newApi) {
            size = newApi.getLength();
            hosts = newApi.getLocations();
        } else {
            size = ((org.apache.hadoop.mapred.InputSplit) split).getLength();
            hosts = ((org.apache.hadoop.mapred.InputSplit) split).getLocations();
        }
        List<SplitChunk> chunks = chunks(split, input);
        return new Split(
                size,
                chunks,
                hosts == null ? List.of() : Arrays.asList(hosts),
                "",
                chunks.isEmpty() ? text(split) : "");
    }

    /** None unless all that it reads lies in the listed files. */
    private static List<SplitChunk> chunks(Object split, ClassInput input) {
        List<Optional<SplitChunk>> chunks = new ArrayList<>();
        if (split instanceof FileSplit one) {
            chunks.add(input.chunk(one.getPath(), one.getStart(), one.getLength()));
        } else if (split instanceof org.apache.hadoop.mapred.FileSplit one) {
            chunks.add(input.chunk(one.getPath(), one.getStart(), one.getLength()));
        } else if (split instanceof CombineFileSplit many) {
            for (int i = 0; i < many.getNumPaths(); i++) {
                chunks.add(input.chunk(many.getPath(i), many.getOffset(i), many.getLength(i)));
            }
        }
        return chunks.contains(Optional.empty())
                ? List.of()
                : chunks.stream().map(Optional::orElseThrow).toList();
    }

    /** Its {@code toString} or, if it has none, its fields that hold a number, a text or a path. */
    public static String text(Object split) throws ReflectiveOperationException {
        Class<?> type = split.getClass();
        if (type.getMethod("toString").getDeclaringClass() != Object.class) {
            return StringUtils.defaultIfBlank(split.toString(), type.getName());
        }
        StringJoiner fields = new StringJoiner(", ", type.getSimpleName() + "(", ")");
        for (Field field : FieldUtils.getAllFields(type)) {
            Object value = Modifier.isStatic(field.getModifiers()) ? null : FieldUtils.readField(field, split, true);
            if (value instanceof Number || value instanceof String || value instanceof Path) {
                fields.add(field.getName() + "=" + SecretSettings.shown(field.getName(), value.toString()));
            }
        }
        return fields.toString();
    }
}
