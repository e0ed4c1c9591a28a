package org.splitlab.mapcounts.classes;

import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.ClassUtils;
import org.splitlab.mapcounts.FileKind;

/** Tells the kind of file that an InputFormat reads from the well-known class that it is or extends. */
final class ClassKind {
    private static final Map<String, FileKind> BY_NAME = Map.of(
            "org\\.apache\\.hadoop\\.mapred(uce)?\\..*(Text|NLine)InputFormat(?<!AsTextInputFormat)", FileKind.TEXT,
            "org\\.splitlab\\.formats\\.files\\..*", FileKind.TEXT,
            "org\\.apache\\..*SequenceFile\\w*InputFormat", FileKind.SEQUENCE,
            "org\\.apache\\.avro\\.(?!.*SequenceFile).*", FileKind.AVRO,
            "org\\.apache\\..*Parquet\\w*InputFormat", FileKind.PARQUET,
            "org\\.apache\\..*\\.Orc\\w*InputFormat", FileKind.ORC);

    private ClassKind() {}

    static Optional<FileKind> of(Class<?> type) {
        for (Class<?> next : ClassUtils.hierarchy(type)) {
            for (Map.Entry<String, FileKind> known : BY_NAME.entrySet()) {
                if (next.getName().matches(known.getKey())) {
                    return Optional.of(known.getValue());
                }
            }
        }
        return Optional.empty();
    }
}
