package org.splitlab.mapcounts.advice;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.splitlab.mapcounts.Format;

/**
 * A change whose plan has been made, and has no fault.
 *
 * @param format the one that made that plan
 * @param newClass the InputFormat that the job must name, unless it keeps its own
 * @param settings to add to those that were given
 */
public record Recommendation(Format format, @Nullable String newClass, Map<String, String> settings, int maps) {}
