package org.splitlab.formats.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputPathsTest {
    @TempDir
    Path directory;

    @Test
    void aNameThatExistsIsNotExpandedAndAnyOtherIs() throws Exception {
        write("a${day}/text", "literal");
        write("amonday/text", "expanded");
        write("bmonday/text", "variable");

        assertThat(new Reading(directory.resolve("a${day}"), directory.resolve("b${day}"))
                        .with("day", "monday")
                        .texts())
                .containsExactlyInAnyOrder("literal", "variable");
    }

    @Test
    void viewFsMountPointsAreFollowed() throws Exception {
        write("x/deep/text", "directory");
        write("y", "file");
        String link = "fs.viewfs.mounttable.c.link./data/";
        Reading reading = new Reading(directory)
                .with("fs.viewfs.impl.disable.cache", true)
                .with(link + "x", directory.resolve("x").toUri())
                .with(link + "again/x", directory.resolve("x").toUri())
                .with(link + "y", directory.resolve("y").toUri());

        for (String input : List.of("viewfs://c/data", "viewfs://c/data/*", "viewfs://c/")) {
            assertThat(reading.with(FileInputFormat.INPUT_DIR, input).texts())
                    .as(input)
                    .containsExactlyInAnyOrder("directory", "file");
        }
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(directory.resolve(name).getParent());
        Files.writeString(directory.resolve(name), text);
    }
}
