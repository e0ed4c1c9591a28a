package org.splitlab.baselines;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;

/**
 * A driver's arguments and settings as a baseline holds them. Nobody says which of them are paths, so the driver is run
 * in the same directory each time, and only a path that would still lead elsewhere is rewritten.
 *
 * <p>{@code {baseline}} stands for the baseline's directory, {@code {output}} for a scratch directory, and
 * {@code {env:NAME}} for an environment variable. With a {@code $} in front they are Hadoop's variables, and not ours.
 */
record PortableArguments(PortablePaths portable) {
    /** The settings of -libjars, -files and -archives, which are lists of URIs. */
    static final Set<String> FILE_LISTS = Set.of("tmpjars", "tmpfiles", "tmparchives");

    static final Pattern OUTPUT = Pattern.compile("(?<!\\$)\\{output}");
    static final Pattern VARIABLE = Pattern.compile("(?<!\\$)\\{env:(\\w+)}");

    private static final String BASELINE = "{baseline}";

    /** The directory of a path or a glob, which may follow {@code KEY=} or be one of a list. */
    private static final Pattern DIRECTORY = Pattern.compile("(?<=^|[=,])(file:(?://)?)?([^=,:*?\\[{]+)(?=/)");

    String save(String argument, Configuration conf) {
        URI fileSystem = FileSystem.getDefaultUri(conf);
        boolean isLocal = fileSystem.getScheme().equals("file");
        String server = fileSystem.getScheme() + "://" + fileSystem.getAuthority();
        return DIRECTORY
                .matcher(argument)
                .replaceAll(match -> Matcher.quoteReplacement(
                        isLocal || match.group(1) != null ? saveDirectory(match) : match.group()))
                .replaceAll(Pattern.quote(server) + "(?=/[^/])", fileSystem.getScheme() + "://");
    }

    private String saveDirectory(MatchResult match) {
        try {
            Path typed = Path.of(match.group(2));
            if (!Files.isDirectory(typed)) {
                return match.group();
            }
            Path saved = Path.of(portable.saveLocal(typed.toString()));
            Path viaWorkingDirectory = Path.of(portable.saveLocal("")).resolve(typed);
            // Such as /data, which stays where it is when a checkout moves.
            boolean isElsewhere = typed.isAbsolute() && !portable.sharesDirectoryWith(typed);
            return isElsewhere || viaWorkingDirectory.normalize().equals(saved.normalize())
                    ? match.group()
                    : (match.group(1) == null ? "" : "file:")
                            + Path.of(BASELINE + "/" + saved).toString().replaceFirst("/\\.$", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String restore(String saved, String output, Map<String, String> environment) throws InputException {
        for (MatchResult variable : VARIABLE.matcher(saved).results().toList()) {
            if (!environment.containsKey(variable.group(1))) {
                throw new InputException("The driver needs " + variable.group() + ". Set the environment variable "
                        + variable.group(1) + ".");
            }
        }
        String withPaths = OUTPUT.matcher(
                        saved.replace(BASELINE, portable.restoreLocal(".").toString()))
                .replaceAll(Matcher.quoteReplacement(output));
        return VARIABLE.matcher(withPaths)
                .replaceAll(variable -> Matcher.quoteReplacement(environment.get(variable.group(1))));
    }

    /** For one of the {@link #FILE_LISTS}. Each stays a URI, but a local one is relative. */
    String saveFiles(String uris) throws IOException {
        List<String> saved = new ArrayList<>();
        for (String text : uris.split(",", -1)) {
            URI file = URI.create(text);
            saved.add("file".equals(file.getScheme()) ? uri(null, portable.saveLocal(file.getPath()), file) : text);
        }
        return String.join(",", saved);
    }

    String restoreFiles(String saved) {
        List<String> uris = new ArrayList<>();
        for (String text : saved.split(",", -1)) {
            URI file = URI.create(text);
            uris.add(
                    file.isAbsolute()
                            ? text
                            : uri("file", portable.restoreLocal(file.getPath()).toString(), file));
        }
        return String.join(",", uris);
    }

    private static String uri(@Nullable String scheme, String path, URI withLinkName) {
        return new org.apache.hadoop.fs.Path(scheme, null, path)
                        .toUri()
                        .toString()
                        .replace(",", "%2C")
                + (withLinkName.getFragment() == null ? "" : "#" + withLinkName.getRawFragment());
    }
}
