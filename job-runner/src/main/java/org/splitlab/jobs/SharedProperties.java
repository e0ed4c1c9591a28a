package org.splitlab.jobs;

import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.apache.hadoop.thirdparty.com.google.common.collect.Sets;
import org.jspecify.annotations.Nullable;

/**
 * A configuration's properties, of which a copy holds only its own changes and shares the rest. A whole copy takes some
 * 100 KB, and local mode makes one for each task. Only the methods that {@code Configuration} calls see the shared part.
 */
final class SharedProperties extends Properties {
    private static final long serialVersionUID = 1L;

    private transient Set<String> sharedNames;

    SharedProperties(Properties shared) {
        super(shared);
        sharedNames = shared.stringPropertyNames();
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
            sharedNames = defaults.stringPropertyNames();
        }
        return super.remove(key);
    }

    @Override
    public synchronized void clear() {
        defaults = new Properties();
        sharedNames = Set.of();
        super.clear();
    }

    /** Hadoop asks for these whenever a map opens its file. */
    @Override
    public synchronized Set<String> stringPropertyNames() {
        Set<String> own = new HashSet<>();
        super.forEach((key, value) -> own.add((String) key));
        return Sets.union(sharedNames, own);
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
