package org.splitlab.formats.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.listing.InputListing;
import org.splitlab.formats.local.FileNames;

class InputListingTest {
    @TempDir
    Path directory;

    @Test
    void readsSubdirectoriesAndCountsHiddenNames() throws IOException {
        create("a", "deep/er/b", "_SUCCESS", ".git/config", "deep/_logs/c");

        assertThat(names("")).containsExactlyInAnyOrder("a", "deep/er/b");
        assertThat(list("").skipped()).isEqualTo(3);
    }

    @Test
    void aLargeDirectoryKeepsTheOrderOfItsFileSystem() throws IOException {
        create(IntStream.range(0, 1500).mapToObj(Integer::toString).toArray(String[]::new));

        assertThat(names("")).isEqualTo(List.of(directory.toFile().list()));
    }

    @Test
    void takesAHiddenFileThatIsNamedOutright() throws IOException {
        create("_draft");

        assertThat(names("_draft")).containsExactly("_draft");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a b", "a,b", "a:b", "100%25", "a[1]", "@a", "日本語", "{a}", "a*", "a\\b", "a#b?c", "a ", "a\tb"})
    void anExistingNameIsNeverAGlob(String name) throws Exception {
        create(name, "a1", "a");

        assertThat(names(name)).containsExactly(name);
        assertThat(names("*")).contains(name).hasSize(3);
        assertThat(new Reading(directory.resolve(name)).texts()).containsExactly("text");
    }

    @Test
    void expandsGlobsAtAnyLevel() throws IOException {
        create("x[1]/a.txt", "x[1]/b.log", "y/c.txt", "y/_d.txt", "z/e.txt", "f.txt");

        assertThat(names("x[1]/*.txt", "{y,w}/?.txt", "y/*")).containsExactlyInAnyOrder("x[1]/a.txt", "y/c.txt");
        assertThat(names("*/*.txt")).hasSize(3);
    }

    @Test
    void listsAFileOnceAndByItsOwnNameHoweverItIsReached() throws IOException {
        create("data/a");
        Files.createSymbolicLink(directory.resolve("alias"), directory.resolve("data"));
        Files.createSymbolicLink(directory.resolve("data/0"), Path.of("a"));

        assertThat(names("alias", "data", "data/a", "data/../data/*")).containsExactly("data/a");
    }

    @Test
    void followsLinks() throws IOException {
        create("elsewhere/a", "other/b", "input/c");
        Files.createSymbolicLink(directory.resolve("input/directory"), Path.of("../elsewhere"));
        Files.createSymbolicLink(directory.resolve("input/file"), Path.of("../other/b"));

        assertThat(names("input")).containsExactlyInAnyOrder("input/c", "input/directory/a", "input/file");
    }

    @ParameterizedTest
    @CsvSource({"., loop", "link, loop", "nowhere, dangling"})
    void namesABadLink(String target, String fault) throws IOException {
        Files.createSymbolicLink(directory.resolve("link"), Path.of(target));

        assertThatThrownBy(() -> list("")).isInstanceOf(InputException.class).hasMessageContainingAll("/link ", fault);
    }

    @ParameterizedTest
    @CsvSource({"missing, doesn't exist", "*.txt, matches nothing", "a[, matches nothing"})
    void namesAnInputThatIsNotThere(String input, String fault) {
        assertThatThrownBy(() -> list(input)).isInstanceOf(InputException.class).hasMessageContainingAll(input, fault);
    }

    @Test
    void namesAnUnreadableFile() throws IOException {
        create("secret");
        Files.setPosixFilePermissions(directory.resolve("secret"), Set.of());
        org.junit.jupiter.api.Assumptions.assumeFalse(
                Files.isReadable(directory.resolve("secret")), "root reads everything");

        assertThatThrownBy(() -> list("")).hasMessageContainingAll("secret", "permission denied");
    }

    private void create(String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(directory.resolve(name).getParent());
            Files.writeString(directory.resolve(name), "text");
        }
    }

    private InputListing list(String... inputs) throws IOException {
        return InputListing.of(
                new Configuration(),
                Arrays.stream(inputs).map(directory::resolve).map(Reading::path).toList());
    }

    private List<String> names(String... inputs) throws IOException {
        return list(inputs).files().stream()
                .map(file -> FileNames.show(file.getPath())
                        .substring(directory.toString().length() + 1))
                .toList();
    }
}
