package org.splitlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Headless Chromium, to ask what a page shows. */
public final class Browser {
    private Browser() {}

    /** Runs a function body in the loaded page, and returns its result. */
    public static JsonNode inBrowser(Path page, String script) throws IOException, InterruptedException {
        Path directory = page.getParent();
        Optional<Path> chromium = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(bin -> Path.of(bin, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent() || System.getenv("CI") != null, "chromium is not on the PATH");
        Path probed = Files.writeString(
                directory.resolve("probed.html"),
                Files.readString(page) + "<script>document.title = 'seen ' + encodeURIComponent(JSON.stringify((() => {"
                        + script + "})()))</script>");
        List<String> command = new ArrayList<>(List.of(
                chromium.orElseThrow().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1200,1200",
                "--user-data-dir=" + directory.resolve("profile"),
                "--dump-dom",
                probed.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        Path dom = directory.resolve("dom.html");
        Path log = directory.resolve("chromium.log");
        Process browser = new ProcessBuilder(command)
                .redirectOutput(dom.toFile())
                .redirectError(log.toFile())
                .start();
        try {
            assertThat(browser.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            browser.destroy();
        }
        Matcher title = Pattern.compile("<title>seen (.*?)</title>").matcher(Files.readString(dom));
        assertThat(title.find()).as(Files.readString(log)).isTrue();
        return new ObjectMapper().readTree(URLDecoder.decode(title.group(1), StandardCharsets.UTF_8));
    }
}
