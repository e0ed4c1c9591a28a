package engines;

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Has splitlab and each engine plan the same layouts. They must make the same tasks, of chunks of the same lengths in
 * the same order; or both must refuse. The arguments are an empty directory, and then splitlab's class path.
 */
public final class CompareWithEngines {
    private static final int TRIALS = Integer.getInteger("trials", 300);
    private static final int FIRST_SEED = Integer.getInteger("seed", 1);
    private static final int LEAST_PLANS = 200;

    /** splitlab redirects System.out while it plans. */
    private final PrintStream out = System.out;

    private final ExecutorService splitlabsThread = Executors.newSingleThreadExecutor();
    private final Splitlab splitlab;
    private final Path scratch;

    interface Engine {
        Trial trial(Draw draw, Path directory) throws Exception;
    }

    private CompareWithEngines(Path scratch, Splitlab splitlab) {
        this.scratch = scratch;
        this.splitlab = splitlab;
    }

    public static void main(String[] args) {
        boolean agree = false;
        try (Spark spark = new Spark()) {
            CompareWithEngines check = new CompareWithEngines(
                    Path.of(args[0]), new Splitlab(List.of(args).subList(1, args.length)));
            agree = check.agrees("spark", spark) & check.agrees("tez", new Tez());
        } catch (Exception | LinkageError e) {
            e.printStackTrace();
        }
        System.exit(agree ? 0 : 1);
    }

    private boolean agrees(String format, Engine engine) throws Exception {
        Map<String, Integer> plansByKind = new TreeMap<>();
        int plans = 0;
        int refusals = 0;
        for (int seed = FIRST_SEED; seed < FIRST_SEED + TRIALS; seed++) {
            Trial trial = engine.trial(new Draw(seed), Files.createDirectory(scratch.resolve(format + seed)));
            List<String> arguments = Splitlab.arguments(format, trial);
            Future<Object> ours = splitlabsThread.submit(() -> planOrFailure(() -> splitlab.plan(arguments)));
            Object real = planOrFailure(trial.real());
            if (real.equals(ours.get())) {
                plans++;
                plansByKind.merge(trial.kind(), 1, Integer::sum);
            } else if (real instanceof Exception && namesTheCause(ours)) {
                refusals++;
            } else {
                out.printf("Seed %d differs: splitlab %s%n", seed, String.join(" ", arguments));
                out.printf("  %-8s %.1000s%n  splitlab %.1000s%n", format, real, ours.get());
            }
        }
        out.printf(
                "%s: of %d layouts, %d have the same plan and both refuse %d. %s%n",
                format, TRIALS, plans, refusals, plansByKind);
        return plans >= LEAST_PLANS && plans + refusals == TRIALS;
    }

    /** A crash of the model, such as a division by zero, is no refusal. */
    private static boolean namesTheCause(Future<Object> ours) throws ExecutionException, InterruptedException {
        return ours.get() instanceof Splitlab.Refusal refusal
                && refusal.getMessage().matches("(?s).*splitlab: (Spark fails|Tez needs|spark\\.|tez\\.).*");
    }

    private static Object planOrFailure(Callable<List<List<Long>>> planner) {
        try {
            // Tez sorts or shuffles its tasks afterwards.
            return planner.call().stream()
                    .sorted(Comparator.comparing(List::toString))
                    .toList();
        } catch (Exception e) {
            return e;
        }
    }
}
