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
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Headless Chromium, to ask what a page shows. */
public final class Browser {
    private Browser() {}

    /** The command that starts it with a new profile. Outside CI, a test is skipped if it isn't installed. */
    public static List<String> command(Path profile, String... arguments) {
        boolean installed = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(directory -> Files.isExecutable(Path.of(directory, "chromium")));
        assumeTrue(installed || System.getenv("CI") != null, "chromium is not on the PATH");
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.addAll(List.of(arguments));
        return command;
    }

    /** Runs a function body in the loaded page, and returns its result. */
    public static JsonNode inBrowser(Path page, String script) throws IOException, InterruptedException {
        Path directory = page.getParent();
        Path probed = Files.writeString(
                directory.resolve("probed.html"),
                Files.readString(page) + "<script>document.title = 'seen ' + encodeURIComponent(JSON.stringify((() => {"
                        + script + "})()))</script>");
        List<String> command = command(
                directory.resolve("profile"),
                "--window-size=1200,1200",
                "--dump-dom",
                probed.toUri().toString());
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
