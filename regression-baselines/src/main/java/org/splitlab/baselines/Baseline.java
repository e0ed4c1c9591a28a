package org.splitlab.baselines;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * The baseline of a source. Users keep these files, so no field's name or meaning, and no way of computing a digest, may
 * change within a version. Fields are in alphabetical order, which is their order in the file.
 *
 * @param formats by the format's name
 * @param recordedWith versions, for information only
 */
public record Baseline(
        String about,
        NavigableMap<String, Result> formats,
        Input input,
        NavigableMap<String, String> recordedWith,
        NavigableMap<String, String> settings,
        SavedSource source,
        int version)
        implements AnyBaseline {
    public static final String ABOUT = "splitlab baseline";

    /** A baseline has the first version that can hold it, so that the first release still opens what it can check. */
    public static final int FIRST_VERSION = 1;

    /** Added the user's own code: a driver, an InputFormat by class name, a saved job, and any setting for those. */
    public static final int OWN_CODE_VERSION = 2;

    public boolean namesOwnCode() {
        return version >= OWN_CODE_VERSION;
    }

    /**
     * The names and content of the input.
     *
     * @param digest of all the parts, listed or not
     * @param parts each file's size and content, or a table's columns and rows
     */
    public record Input(String digest, NavigableMap<String, String> parts) {}

    /**
     * One format's job output and plan.
     *
     * @param output stored as {@code answer}; null if the source has no data, or the format fails
     * @param plan null if the format can't plan
     */
    public record Result(
            @JsonSetter(nulls = Nulls.SET) @JsonProperty("answer") @Nullable
            SavedOutput output,

            @JsonSetter(nulls = Nulls.SET) @Nullable SavedPlan plan) {}

    /** A job's output. Its records are words for files, and rows for a table. */
    public record SavedOutput(String digest, long records) {}

    /** Its digest covers all the splits, listed or not. */
    public record SavedPlan(String digest, int maps, List<String> splits) {}
}
