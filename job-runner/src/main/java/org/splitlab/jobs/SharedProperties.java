package org.splitlab.jobs;

import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A configuration's properties, of which a copy holds only its own changes and shares the rest. A whole copy takes some
 * 100 KB, and local mode makes one for each task.
 */
final class SharedProperties extends Properties {
    private static final long serialVersionUID = 1L;

    private SharedProperties(Properties shared) {
        super(shared);
    }

    /** Makes copies of the configuration small. It forgets where each value came from, which no task asks. */
    static void install(Configuration conf) {
        // Hadoop has no call for this.
        try {
            Properties all = (Properties) FieldUtils.readField(conf, "properties", true);
            FieldUtils.writeField(conf, "properties", new SharedProperties(all), true);
            FieldUtils.writeField(conf, "updatingResource", null, true);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public synchronized boolean containsKey(Object key) {
        return super.containsKey(key) || defaults.containsKey(key);
    }

    @Override
    public synchronized @Nullable Object remove(Object key) {
        if (defaults.containsKey(key)) {
            defaults = (Properties) defaults.clone();
            putIfAbsent(key, defaults.remove(key));
        }
        return super.remove(key);
    }

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
        return merged().entrySet();
    }

    @Override
    public Set<Object> keySet() {
        return merged().keySet();
    }

    @Override
    public synchronized Enumeration<Object> keys() {
        return Collections.enumeration(keySet());
    }

    @Override
    public synchronized int size() {
        return merged().size();
    }

    private Map<Object, Object> merged() {
        Map<Object, Object> merged = new HashMap<>(defaults);
        super.forEach(merged::put);
        return merged;
    }
}
