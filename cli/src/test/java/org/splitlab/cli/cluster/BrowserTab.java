package org.splitlab.cli.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.splitlab.cli.Browser;

/** One tab of a headless Chromium with a new profile, driven by the DevTools protocol. It can reach only localhost. */
final class BrowserTab implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String READ_PAGE = """
            (async () => {
              // Tables are drawn by scripts, after the page has loaded.
              await new Promise(drawn => setTimeout(drawn, 100));
              return {
                url: location.href,
                status: performance.getEntriesByType("navigation")[0].responseStatus,
                text: document.documentElement.textContent,
                links: [...document.querySelectorAll("a[href]")].map(link => link.href)
              };
            })()
            """;

    record Page(String url, int status, String text, List<String> links) {}

    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private final Process process;
    private final WebSocket devTools;
    private final String tab;
    private int calls;

    BrowserTab(Path profile) throws IOException, InterruptedException {
        List<String> command = Browser.command(
                profile,
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost",
                "--remote-debugging-port=0");
        process = new ProcessBuilder(command).start();
        String address = process.errorReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("DevTools listening on "))
                .findFirst()
                .orElseThrow();
        devTools = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address.substring(address.indexOf("ws:"))), new Listener())
                .join();
        JsonNode target = call(Map.of("method", "Target.createTarget", "params", Map.of("url", "about:blank")));
        tab = call(Map.of(
                        "method",
                        "Target.attachToTarget",
                        "params",
                        Map.of("targetId", target.get("targetId"), "flatten", true)))
                .get("sessionId")
                .asText();
        call(Map.of("method", "Browser.setDownloadBehavior", "params", Map.of("behavior", "deny")));
    }

    /** Loads it, with its redirects. If nothing answers, the status is 0 and the text is the browser's error. */
    Page open(String url) throws IOException, InterruptedException {
        JsonNode navigation = inTab("Page.navigate", Map.of("url", url));
        if (navigation.path("isDownload").asBoolean()) {
            return new Page(url, 200, "", List.of());
        }
        if (navigation.has("errorText")) {
            return new Page(url, 0, navigation.get("errorText").asText(), List.of());
        }
        while (true) {
            JsonNode read = inTab(
                    "Runtime.evaluate",
                    Map.of(
                            "expression",
                            "document.readyState == 'complete' && " + READ_PAGE,
                            "awaitPromise",
                            true,
                            "returnByValue",
                            true));
            // A page may still be loading, or have just sent the browser on to another.
            if (read.at("/result/value").isObject()) {
                return JSON.treeToValue(read.at("/result/value"), Page.class);
            }
            Thread.sleep(20);
        }
    }

    private JsonNode inTab(String method, Map<String, Object> parameters) throws IOException, InterruptedException {
        return call(Map.of("sessionId", tab, "method", method, "params", parameters));
    }

    private JsonNode call(Map<String, Object> request) throws IOException, InterruptedException {
        ObjectNode numbered = JSON.valueToTree(request);
        devTools.sendText(numbered.put("id", ++calls).toString(), true).join();
        while (true) {
            JsonNode message = JSON.readTree(requireNonNull(messages.poll(2, TimeUnit.MINUTES), "Chromium is silent"));
            if (message.path("id").asInt() == calls) {
                return message.path("result");
            }
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroy();
        process.onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                messages.add(message.toString());
                message.setLength(0);
            }
            socket.request(1);
            return null;
        }
    }
}
