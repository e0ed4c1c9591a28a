package stores;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** {@code --overwrite} loses no earlier output, wherever it stops. */
record Replacing(Splitlab splitlab, Bucket bucket, Gateway gateway) {
    private static final String SIGNATURE = "splitlab wordcount\n";
    private static final Map<String, String> OLD =
            Map.of("_SUCCESS", SIGNATURE, "part-r-00000", "old\t1\n", "part-r-00007", "older\t1\n");

    /** Their words are left to the run that nothing disturbs. */
    private static final List<String> NEW_NAMES = List.of("_SUCCESS", "part-r-00000", "part-r-00001");

    void check() throws Exception {
        // Only a write changes the store, so the states before the writes are all that a kill can leave.
        List<Map<String, String>> states = new CopyOnWriteArrayList<>();
        String arguments = begin("whole");
        gateway.reset(request -> !request.writes() || states.add(bucket.files("whole/")));
        splitlab.run(0, "wordcount", arguments);
        Map<String, String> result = bucket.files("whole/out/");
        Expect.equal(List.copyOf(result.keySet()), NEW_NAMES);
        Expect.equal(bucket.files("whole/").size(), result.size());
        states.forEach(state -> expectNoLoss(state, result));

        arguments = begin("refused");
        gateway.reset(request -> !request.equals(new Gateway.Request("PUT", "refused/out/_SUCCESS")));
        Expect.contains(splitlab.run(1, "wordcount", arguments), "denied access", "earlier output is put back");
        Expect.equal(bucket.files("refused/out/"), OLD);

        stopWhilePublishing();
        kill("killed", request -> request.equals(new Gateway.Request("COPY", "killed/out/part-r-00001")), result);
        for (int write = 0;
                Boolean.parseBoolean(System.getenv("KILL_AT_EVERY_WRITE")) && write < states.size();
                write++) {
            AtomicInteger left = new AtomicInteger(write);
            kill("killed-" + write, request -> request.writes() && left.getAndDecrement() == 0, result);
        }
    }

    private String begin(String directory) {
        bucket.put("words.txt", "a b c d e f g h\n");
        OLD.forEach((name, text) -> bucket.put(directory + "/out/" + name, text));
        return "-Dmapreduce.job.reduces=2 --overwrite s3a://lake/words.txt s3a://lake/" + directory + "/out";
    }

    /** As Ctrl-C does. The request is held until the run has said that it is stopping. */
    private void stopWhilePublishing() throws Exception {
        CompletableFuture<Process> run = new CompletableFuture<>();
        gateway.reset(request -> {
            if (request.equals(new Gateway.Request("COPY", "stopped/out/part-r-00001"))) {
                run.join().destroy();
                while (run.join().isAlive() && !splitlab.printed().contains("Stopping once")) {
                    LockSupport.parkNanos(20_000_000);
                }
            }
            return true;
        });
        run.complete(splitlab.start("wordcount", begin("stopped")));
        run.join().waitFor();
        Expect.contains(splitlab.printed(), "Stopping once s3a://lake/stopped/out is as it was");
        Expect.equal(bucket.files("stopped/out/"), OLD);
        Expect.equal(bucket.files("stopped/").size(), OLD.size());
    }

    /** Kills a run as it sends a request. The next run must find a whole output, and leave nothing else. */
    private void kill(String directory, Predicate<Gateway.Request> at, Map<String, String> result) throws Exception {
        CompletableFuture<Process> run = new CompletableFuture<>();
        gateway.reset(request -> {
            if (at.test(request)) {
                run.join().destroyForcibly().onExit().join();
            }
            return run.join().isAlive();
        });
        run.complete(splitlab.start("wordcount", begin(directory)));
        Expect.equal(run.join().waitFor(), 128 + 9);
        gateway.reset(request -> true);
        expectNoLoss(bucket.files(directory + "/"), result);
        Map<String, String> whole = bucket.files(directory + "/out/").equals(result) ? result : OLD;

        String next = splitlab.run(1, "wordcount", "s3a://lake/words.txt s3a://lake/" + directory + "/out");
        Expect.contains(next, "already exists");
        Expect.equal(bucket.files(directory + "/out/"), whole);
        Expect.equal(bucket.files(directory + "/").size(), whole.size());
    }

    private static void expectNoLoss(Map<String, String> state, Map<String, String> result) {
        Map<String, String> output = below("out/", state);
        if (output.containsKey("_SUCCESS")) {
            Expect.that(output.equals(OLD) || output.equals(result), "a whole output, not " + state);
        } else {
            output.putAll(below(".splitlab-replacing-out/old/", state));
            output.put("_SUCCESS", state.get(".splitlab-replacing-out/old-success"));
            Expect.that(output.entrySet().containsAll(OLD.entrySet()), "each earlier file in " + state);
        }
    }

    private static Map<String, String> below(String prefix, Map<String, String> state) {
        Map<String, String> files = new HashMap<>();
        state.forEach((key, text) -> {
            if (key.startsWith(prefix)) {
                files.put(key.substring(prefix.length()), text);
            }
        });
        return files;
    }
}
