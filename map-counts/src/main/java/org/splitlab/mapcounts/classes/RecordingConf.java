package org.splitlab.mapcounts.classes;

import java.lang.StackWalker.StackFrame;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * A configuration that notes each setting that an InputFormat reads. Formats often read a copy, and a copy clones the
 * {@link Properties}, so it is those that take the notes.
 */
final class RecordingConf extends JobConf {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Pattern LIBRARY = Pattern.compile("(java|jdk|org\\.apache\\.hadoop)\\..*");
    private static final Pattern PLUMBING =
            Pattern.compile("org\\.apache\\.hadoop\\.(fs|hdfs|ipc|net|security|mapreduce\\.security|yarn)\\..*");
    /** Hadoop's methods that look at a key for their own sake. */
    private static final Set<String> HOUSEKEEPING = Set.of("handleDeprecation", "checkAndWarnDeprecation", "<clinit>");

    /**
     * The last read of one setting.
     *
     * @param value null if it wasn't set
     * @param numeric whether it was asked for as a whole number
     * @param setByClass whether the format had put that value there itself
     */
    record Read(String key, @Nullable String value, boolean numeric, boolean setByClass) {}

    private final Map<String, Read> reads = Collections.synchronizedMap(new LinkedHashMap<>());
    private final Set<String> written = ConcurrentHashMap.newKeySet();
    private final Map<String, Object> fallbacks = new ConcurrentHashMap<>();
    /** False while the superclass's constructor runs. */
    private boolean recording;

    RecordingConf(Configuration conf) {
        super(conf);
        recording = true;
        getProps();
    }

    /** In the order of their first reads. */
    List<Read> reads() {
        return List.copyOf(reads.values());
    }

    /** What the format said that it would take if the key were not set. */
    Optional<String> fallback(String key) {
        return Optional.ofNullable(fallbacks.get(key)).map(Object::toString);
    }

    @Override
    public int getInt(String key, int fallback) {
        return super.getInt(key, noted(key, fallback));
    }

    @Override
    public long getLong(String key, long fallback) {
        return super.getLong(key, noted(key, fallback));
    }

    @Override
    public long getLongBytes(String key, long fallback) {
        return super.getLongBytes(key, noted(key, fallback));
    }

    @Override
    public boolean getBoolean(String key, boolean fallback) {
        return super.getBoolean(key, noted(key, fallback));
    }

    private <T> T noted(String key, T fallback) {
        if (recording && fallback != null) {
            fallbacks.put(key, fallback);
        }
        return fallback;
    }

    /** Hadoop loads new properties whenever a class, such as HDFS's, adds a file of defaults. */
    @Override
    protected synchronized Properties getProps() {
        Properties loaded = super.getProps();
        if (!recording || loaded instanceof Notes) {
            return loaded;
        }
        Notes notes = new Notes();
        notes.putAll(loaded);
        try {
            FieldUtils.writeField(this, "properties", notes, true);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return notes;
    }

    /** The calls by which Hadoop came to a setting, back to the last that is the user's or ours. */
    private static List<StackFrame> libraryCalls() {
        return STACK.walk(frames ->
                frames.takeWhile(frame -> isLibrary(frame.getDeclaringClass())).toList());
    }

    private static boolean isLibrary(Class<?> type) {
        return type.getNestHost() == RecordingConf.class
                || FileSystem.class.isAssignableFrom(type)
                || LIBRARY.matcher(type.getName()).matches();
    }

    private static boolean isPlumbing(List<StackFrame> calls) {
        return calls.stream()
                .anyMatch(call -> HOUSEKEEPING.contains(call.getMethodName())
                        || FileSystem.class.isAssignableFrom(call.getDeclaringClass())
                        || PLUMBING.matcher(call.getClassName()).matches());
    }

    private final class Notes extends Properties {
        private static final long serialVersionUID = 1L;

        @Override
        public @Nullable String getProperty(String key) {
            String value = super.getProperty(key);
            if (!key.startsWith("fs.")) {
                List<StackFrame> calls = libraryCalls();
                if (!isPlumbing(calls)) {
                    boolean numeric = calls.stream()
                            .map(StackFrame::getMethodName)
                            .anyMatch(method -> method.equals("getInt") || method.startsWith("getLong"));
                    reads.put(key, new Read(key, value, numeric, written.contains(key)));
                }
            }
            return value;
        }

        @Override
        public String getProperty(String key, String fallback) {
            return super.getProperty(key, noted(key, fallback));
        }

        @Override
        public synchronized Object setProperty(String key, String value) {
            if (!isPlumbing(libraryCalls())) {
                written.add(key);
            }
            return super.setProperty(key, value);
        }
    }
}
