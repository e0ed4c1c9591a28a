package stores;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** An incremental import of the shipped sample that is killed, and then run again. */
record Increments(Splitlab splitlab, Bucket bucket, Gateway gateway) {
    void check() throws Exception {
        // The file has been copied into the target, and is also still in the run's directory.
        Gateway.Request afterCopy = new Gateway.Request("DELETE", "nightly/_position/run-00001/part-m-00000");
        Expect.that(killAndRepeat("nightly", afterCopy::equals), "a killed run");
        boolean killed = Boolean.parseBoolean(System.getenv("KILL_AT_EVERY_WRITE"));
        for (int write = 0; killed; write++) {
            AtomicInteger left = new AtomicInteger(write);
            killed = killAndRepeat("nightly-" + write, request -> request.writes() && left.getAndDecrement() == 0);
        }
    }

    /** Returns false if the run ended before it sent the request. */
    private boolean killAndRepeat(String directory, Predicate<Gateway.Request> at) throws Exception {
        String arguments =
                "--incremental append --check-column id --columns id -m 2 --target-dir s3a://lake/" + directory;
        CompletableFuture<Process> run = new CompletableFuture<>();
        gateway.reset(request -> {
            if (at.test(request)) {
                run.join().destroyForcibly().onExit().join();
            }
            return run.join().isAlive();
        });
        run.complete(splitlab.start("import", arguments));
        boolean killed = run.join().waitFor() == 128 + 9;

        gateway.reset(request -> true);
        splitlab.run(0, "import", arguments);
        List<String> ids = String.join("", bucket.files(directory + "/part-").values())
                .lines()
                .toList();
        Expect.equal(ids.size(), 1000);
        Expect.equal(ids.stream().distinct().count(), 1000L);
        Expect.equal(bucket.files(directory + "/_position/run-00001/part-").size(), 0);
        return killed;
    }
}
