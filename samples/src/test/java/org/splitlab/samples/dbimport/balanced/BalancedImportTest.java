package org.splitlab.samples.dbimport.balanced;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.samples.LocalRun;

class BalancedImportTest {
    @Test
    void mapsGetEqualSharesThoughTheKeysAreSkewed(@TempDir Path directory) throws Exception {
        LocalRun run = LocalRun.of(new BalancedImport(), directory.resolve("out"));

        List<List<String>> keys =
                run.parts().stream().map(BalancedImportTest::keys).toList();
        assertEquals(List.of(250, 250, 250, 250), keys.stream().map(List::size).toList());
        assertEquals(1000, keys.stream().flatMap(List::stream).distinct().count());
    }

    /** A note may hold a line break, so not every line begins with a key. */
    private static List<String> keys(List<String> lines) {
        return lines.stream()
                .filter(line -> line.matches("\\d+,.*"))
                .map(line -> line.substring(0, line.indexOf(',')))
                .toList();
    }
}
