package org.splitlab.jobs;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.log4j.spi.LoggingEvent;

/** What Hadoop and the operating system tell about a failure only as text. No other class depends on their wording. */
final class FailureText {
    private static final Pattern HEADLINE = Pattern.compile(
            "(?:\\A(?:Error: )?|^Caused by: )([\\w$.]+(?:Exception|Error))(?:: (.*?))?\\R(?=\\tat |\\t\\.\\.\\. |Caused by: |\\z)",
            Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern FAILED_CALL = Pattern.compile(" to (\\S+) failed on connection exception");
    private static final Pattern UNKNOWN_QUEUE = Pattern.compile(" to unknown queue: ([\\w.-]+)");

    enum KerberosFault {
        CLOCK_SKEW("Clock skew too great"),
        NO_REALM("Can't get Kerberos realm|Cannot locate default realm"),
        NOT_ENABLED("SIMPLE authentication is not enabled"),
        EXPIRED_TOKEN("[Tt]oken \\(.*\\) (is expired|can't be found in cache)|has expired, current time"),
        NO_TICKET("Client cannot authenticate via|Failed to find any Kerberos tgt|Ticket expired \\(32\\)");

        private final String wording;

        KerberosFault(String wording) {
            this.wording = wording;
        }
    }

    private FailureText() {}

    static Optional<KerberosFault> kerberosFault(String failure) {
        return Stream.of(KerberosFault.values())
                .filter(fault -> Pattern.compile(fault.wording).matcher(failure).find())
                .findFirst();
    }

    /** The exceptions of the stack trace that YARN keeps as a task's diagnostics, outermost first. */
    static List<Causes.Cause> causesIn(String diagnostics) {
        return HEADLINE.matcher(diagnostics)
                .results()
                .map(headline -> new Causes.Cause(headline.group(1), headline.group(2)))
                .toList();
    }

    /** Only Hadoop's wrapper knows the address; the cause inside it says just "Connection refused". */
    static Optional<String> unreachableAddress(String message) {
        return FAILED_CALL.matcher(message).results().map(call -> call.group(1)).findFirst();
    }

    static Optional<String> unknownQueue(String message) {
        return UNKNOWN_QUEUE
                .matcher(message)
                .results()
                .map(queue -> queue.group(1))
                .findFirst();
    }

    static boolean isOutOfSpace(String message) {
        return message.matches("No space left on device|File too large|Disk quota exceeded");
    }

    /** The local runner logs a job's failure with the job's ID as the whole message. */
    static boolean isFailureOf(JobID job, LoggingEvent event) {
        return event.getThrowableInformation() != null && String.valueOf(job).equals(event.getRenderedMessage());
    }
}
