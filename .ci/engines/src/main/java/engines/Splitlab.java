package engines;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line, in this JVM but apart from the engines' classes. */
final class Splitlab {
    private final ClassLoader loader;
    private final ObjectMapper json = new ObjectMapper();

    /** It could not plan, and said why. */
    static final class Refusal extends Exception {
        Refusal(String message) {
            super(message);
        }
    }

    Splitlab(List<String> classPath) throws Exception {
        List<URL> urls = new ArrayList<>();
        for (String entry : classPath) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    static List<String> arguments(String format, Trial trial) {
        List<String> arguments = new ArrayList<>(List.of("explain", "--json", "--format", format));
        arguments.addAll(trial.source());
        arguments.add("--slots=" + trial.slots());
        trial.settings().forEach((key, value) -> arguments.addAll(List.of("-D", key + "=" + value)));
        return arguments;
    }

    /** The lengths of the chunks of each task. It takes over the calling thread's class loader. */
    List<List<Long>> plan(List<String> arguments) throws Exception {
        Thread.currentThread().setContextClassLoader(loader);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Class<?> console = loader.loadClass("org.splitlab.cli.Console");
        Object streams = console.getConstructor(PrintWriter.class, PrintWriter.class, boolean.class)
                .newInstance(new PrintWriter(out), new PrintWriter(err), false);
        Object exitCode = loader.loadClass("org.splitlab.cli.Splitlab")
                .getMethod("run", console, String[].class)
                .invoke(null, streams, arguments.toArray(String[]::new));
        if (!exitCode.equals(0)) {
            throw new Refusal(err.toString());
        }
        JsonNode plan = json.readTree(out.toString());
        List<List<Long>> tasks = new ArrayList<>();
        for (JsonNode split : plan.get("splits")) {
            List<Long> lengths =
                    split.findValues("length").stream().map(JsonNode::asLong).toList();
            if (split.get("size").asLong()
                    != lengths.stream().mapToLong(Long::longValue).sum()) {
                throw new IllegalStateException("A split's size is not that of its chunks: " + split);
            }
            tasks.add(lengths);
        }
        if (plan.get("maps").asInt() != tasks.size()) {
            throw new IllegalStateException("The count is not that of the splits: " + plan.get("maps"));
        }
        return tasks;
    }
}
