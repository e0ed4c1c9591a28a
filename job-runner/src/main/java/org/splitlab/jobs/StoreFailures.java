package org.splitlab.jobs;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.VersionInfo;
import org.splitlab.formats.files.listing.ObjectStores;

/** The cause and the remedy for what S3A reports. Its classes are not ours to load, so they are known by their text. */
public final class StoreFailures {
    private static final String BUCKET = "(s3[an]?://[^/\\s:']+)";

    private static final List<Rule> RULES = List.of(
            new Rule(
                    "No FileSystem for scheme \"(s3n?)\"",
                    found -> "Hadoop has no file system for " + found.group(1) + "://. Write s3a:// instead."),
            new Rule(
                    "(?:ClassNotFoundException|NoClassDefFoundError): (?:Class )?org.apache.hadoop.fs.s3a\\b",
                    found -> missing("hadoop-aws " + VersionInfo.getVersion() + " and its AWS SDK bundle")),
            new Rule(
                    "(?:ClassNotFoundException|NoClassDefFoundError): (?:Class )?software.amazon.s3.analytics",
                    found -> missing("analyticsaccelerator-s3 beside hadoop-aws")),
            new Rule(
                    "(?:ClassNotFoundException|NoClassDefFoundError): (?:Class )?(?:software.amazon|com.amazonaws)\\b",
                    found -> missing("the AWS SDK bundle beside hadoop-aws")),
            new Rule(
                    "UnknownStoreException: .*?" + BUCKET,
                    found -> "The bucket " + found.group(1)
                            + " doesn't exist. Check its name and fs.s3a.endpoint, or create it."),
            new Rule(
                    "AccessDeniedException: " + BUCKET + ".*(?:NoAuthWithAWS|NoAwsCredentials)Exception",
                    found -> "There are no credentials for " + found.group(1)
                            + ". Set fs.s3a.access.key and fs.s3a.secret.key, or fs.s3a.aws.credentials.provider."),
            new Rule(
                    "AccessDeniedException: (.*?): .*S3Exception",
                    found -> "The object store denied access to " + found.group(1)
                            + ". Check the credentials (fs.s3a.access.key and fs.s3a.secret.key), and that the"
                            + " bucket's policy allows them this."),
            new Rule(
                    "(?:Connect|UnknownHost|ConnectTimeout)Exception: .*?" + BUCKET,
                    found -> "Cannot reach the object store of " + found.group(1)
                            + ". Check fs.s3a.endpoint, and whether the store needs fs.s3a.path.style.access=true."));

    private record Rule(Pattern pattern, Function<MatchResult, String> message) {
        Rule(String pattern, Function<MatchResult, String> message) {
            this(Pattern.compile(pattern), message);
        }
    }

    private StoreFailures() {}

    /** Empty if no store is at fault, or if a {@link JobFailedException} has said so already. */
    static Optional<String> explain(List<Causes.Cause> chain) {
        StringBuilder text = new StringBuilder();
        for (Causes.Cause cause : chain) {
            if (cause.className().startsWith(JobFailedException.class.getName())) {
                break;
            }
            text.append(cause.className()).append(": ").append(cause.message()).append('\n');
        }
        return explain(text.toString());
    }

    /** The same for a stack trace, or for YARN's diagnostics. */
    static Optional<String> explain(String text) {
        return RULES.stream()
                .flatMap(rule -> rule.pattern.matcher(text).results().map(rule.message))
                .findFirst();
    }

    /** What to add to YARN's diagnostics. Of an application master that lacks S3A they give only the exit code. */
    static String likelyCause(String diagnostics, Path output) {
        return ObjectStores.holds(output) && diagnostics.matches("(?s).*AM Container .* exited with +exitCode: 1\\b.*")
                ? "\nThe cluster's containers may lack hadoop-aws. HADOOP_CLASSPATH doesn't reach them: use -libjars."
                : "";
    }

    /** Throws what stands in the way of the stores that these words name, for a program that would word it badly. */
    public static void probe(List<String> words, Configuration conf) throws IOException {
        for (String word : words) {
            if (word.matches("(?s)" + BUCKET + ".*")) {
                Path path = new Path(word);
                path.getFileSystem(conf).exists(path);
            }
        }
    }

    private static String missing(String jars) {
        return "s3a:// needs " + jars + ", which splitlab doesn't include. Give the jars with -libjars, which also"
                + " reaches a cluster's tasks, or for this machine alone in HADOOP_CLASSPATH. See docs/object-stores.md.";
    }
}
