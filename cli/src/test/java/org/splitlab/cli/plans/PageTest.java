package org.splitlab.cli.plans;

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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Run;

/** Opens the page of {@code --html} in headless Chromium, and asks the browser what it shows. */
class PageTest {
    @TempDir
    Path directory;

    @Test
    void splitsAreToScaleAndHoverShowsANameAsText() throws Exception {
        String name = "<img src=x onerror=alert(1)>\"'&amp;{{title}}";
        Path listing = Files.writeString(directory.resolve("ls.txt"), """
                -rw-r--r-- 3 a b 268435456 2025-01-31 12:00 /in/%s
                -rw-r--r-- 3 a b 268435456 2025-01-31 12:00 /in/whole.gz
                """.formatted(name));
        Path page = directory.resolve("page.html");
        Run.of("compare", "--listing", listing, "--nodes", 3, "--racks", 2, "--html", page)
                .succeeded();

        JsonNode seen = inBrowser(page, """
                const splits = [...document.querySelectorAll("#text .strip i")];
                const box = splits[1].getBoundingClientRect();
                document.elementFromPoint(box.x + 9, box.y + 9).dispatchEvent(new PointerEvent("pointermove", {bubbles: true}));
                return {
                  shares: splits.map(split => Math.round(100 * split.offsetWidth / split.parentNode.offsetWidth)),
                  bars: [...document.querySelectorAll("#text .bars i")].map(bar => Math.round(100 * bar.offsetHeight / bar.parentNode.clientHeight / 5) * 5),
                  nodes: [...document.querySelectorAll(".rack")].map(rack => rack.querySelectorAll(".node").length),
                  tip: tip.hidden ? "" : tip.innerText,
                  lit: document.querySelectorAll(".lit").length,
                  foreign: document.querySelectorAll("img, link, [src], [href]").length
                };
                """);

        assertThat(seen.get("shares")).hasToString("[25,25,50]");
        assertThat(seen.get("bars")).hasToString("[50,50,100]");
        assertThat(seen.get("nodes")).hasToString("[2,1]");
        assertThat(seen.get("tip").asText()).startsWith("Map 2: 128 MiB\n/in/" + name + " from byte 134,217,728");
        assertThat(seen.get("lit").asInt()).isEqualTo(2);
        assertThat(seen.get("foreign").asInt()).isZero();
    }

    @Test
    void aHundredThousandFilesStaySmallAndLegible() throws Exception {
        Path page = directory.resolve("page.html");
        Run.of(
                        "compare",
                        "--files",
                        "100000x10k",
                        "--nodes",
                        200,
                        "--racks",
                        20,
                        "--max-split-size",
                        "4m",
                        "--html",
                        page)
                .succeeded();
        assertThat(Files.size(page)).isLessThan(2_000_000);

        JsonNode seen = inBrowser(page, """
                return {
                  plans: document.querySelectorAll(".plan").length,
                  thinnest: Math.min(...[...document.querySelectorAll(".strip i, .bars i")].map(part => part.offsetWidth)),
                  label: document.querySelector(".input .strip i").innerText,
                  overflow: document.documentElement.scrollWidth - innerWidth
                };
                """);

        assertThat(seen.get("plans").asInt()).isEqualTo(5);
        assertThat(seen.get("thinnest").asInt()).isGreaterThanOrEqualTo(2);
        assertThat(seen.get("label").asText()).isEqualTo("25,000 files");
        assertThat(seen.get("overflow").asInt()).isNotPositive();
    }

    /** Runs a function body in the loaded page, and returns its result. */
    private JsonNode inBrowser(Path page, String script) throws IOException, InterruptedException {
        Optional<Path> chromium = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> Path.of(directory, "chromium"))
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
