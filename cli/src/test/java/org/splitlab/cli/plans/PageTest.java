package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.cli.Browser.inBrowser;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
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

        assertThat(seen.get("plans").asInt()).isEqualTo(7);
        assertThat(seen.get("thinnest").asInt()).isGreaterThanOrEqualTo(2);
        assertThat(seen.get("label").asText()).isEqualTo("25,000 files");
        assertThat(seen.get("overflow").asInt()).isNotPositive();
    }
}
