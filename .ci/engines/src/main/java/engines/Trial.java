package engines;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/**
 * One layout and its settings, for both sides.
 *
 * @param kind what the layout is, for the tally
 * @param source splitlab's arguments that name the layout
 * @param real asks the engine for the lengths of the chunks of each task
 */
record Trial(
        String kind, List<String> source, int slots, Map<String, String> settings, Callable<List<List<Long>>> real) {}
