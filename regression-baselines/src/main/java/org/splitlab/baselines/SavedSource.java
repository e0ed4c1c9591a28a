package org.splitlab.baselines;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.splitlab.formats.jdbc.connection.JdbcUrl;
import org.splitlab.mapcounts.sources.SourceOptions;

/**
 * The SOURCE of a command line, as typed or as a baseline holds it.
 *
 * @param options by their long names, such as {@code --files}
 */
public record SavedSource(NavigableMap<String, String> options, List<String> paths) {
    public static final String CONNECT = "--connect";
    public static final List<String> PASSWORD_OPTIONS = List.of("--password-file", "--password-alias", "-P");

    private static final List<String> LOCAL_FILES = List.of("--listing", "--scenario");
    private static final String PASSWORD_FILE = PASSWORD_OPTIONS.get(0);
    private static final Pattern DATABASE_FILE =
            Pattern.compile("(jdbc:(?:h2|sqlite):)(?:file:|nio:)?+(?!\\p{Alpha}{2,}:|:)([^;?]+)(.*)", Pattern.DOTALL);

    public boolean namesTable() {
        return options.containsKey("--table") || options.containsKey("--query");
    }

    /** With no secret and no absolute local path. */
    SavedSource portable(PortablePaths places) throws IOException {
        NavigableMap<String, String> saved = new TreeMap<>(options);
        for (Map.Entry<String, String> option : options.entrySet()) {
            if (LOCAL_FILES.contains(option.getKey())) {
                saved.put(option.getKey(), places.saveLocal(option.getValue()));
            } else if (option.getKey().equals(PASSWORD_FILE)) {
                saved.put(PASSWORD_FILE, places.save(option.getValue()));
            } else if (option.getKey().equals(CONNECT)) {
                JdbcUrl url = JdbcUrl.parse(option.getValue());
                saved.put(CONNECT, portableUrl(url.text(), places));
                saved.computeIfAbsent("--username", unused -> url.secrets().get("user"));
            }
        }
        List<String> savedPaths = new ArrayList<>();
        for (String path : paths) {
            savedPaths.add(places.save(path));
        }
        return new SavedSource(saved, savedPaths);
    }

    private static String portableUrl(String url, PortablePaths places) throws IOException {
        Matcher file = DATABASE_FILE.matcher(url);
        if (!file.matches()) {
            return url;
        }
        String path = file.group(2).replaceFirst("^~", Matcher.quoteReplacement(System.getProperty("user.home")));
        return file.group(1) + "./" + places.saveLocal(path) + file.group(3);
    }

    /**
     * Turns a portable source back into a command line for this machine.
     *
     * @param overrides options that take the place of the saved ones
     */
    SourceOptions restore(PortablePaths places, Map<String, String> overrides) {
        NavigableMap<String, String> restored = new TreeMap<>(options);
        LOCAL_FILES.forEach(name -> restored.computeIfPresent(
                name, (unused, file) -> places.restoreLocal(file).toString()));
        restored.computeIfPresent(PASSWORD_FILE, (unused, file) -> places.restore(file));
        restored.computeIfPresent(CONNECT, (unused, url) -> {
            Matcher file = DATABASE_FILE.matcher(url);
            return file.matches() ? file.group(1) + places.restoreLocal(file.group(2)) + file.group(3) : url;
        });
        if (PASSWORD_OPTIONS.stream().anyMatch(overrides::containsKey)) {
            PASSWORD_OPTIONS.forEach(restored::remove);
        }
        restored.putAll(overrides);

        List<String> words = new ArrayList<>();
        restored.forEach((name, value) -> words.add(name + "=" + value));
        words.add("--");
        paths.forEach(path -> words.add(places.restore(path)));
        return SourceOptions.parse(words.toArray(String[]::new));
    }
}
