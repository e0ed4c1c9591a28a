package org.splitlab.formats.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.Packing.Codec;
import org.splitlab.formats.files.Packing.Member;

class ArchivesTest {
    private static final Member FIRST = new Member("a.txt", "one\ntwo");
    private static final Member SECOND = new Member("dir/é.txt", "three\n");
    private static final List<String> BOTH = List.of("!/a.txt 0 one", "!/a.txt 4 two", "!/dir/é.txt 0 three");

    @TempDir
    Path directory;

    @ParameterizedTest
    @EnumSource
    void aTarIsReadUnderEachCodec(Codec codec) throws Exception {
        byte[] bytes = codec.compress(Packing.tar(FIRST, SECOND));

        assertThat(read("a.tar" + codec.suffix, bytes)).isEqualTo(BOTH);
        assertThat(read("backup", bytes)).isEqualTo(BOTH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tar", "a.zip", "a.tgz", "a.tar.bz2", "a.tbz2", "a.txz", "a.tzst", "a.TAR.XZ"})
    void anArchiveIsPlannedWhole(String name) throws Exception {
        Path file = Files.write(directory.resolve(name), new byte[1000]);

        assertThat(new Reading(file)
                        .with(FileSettings.EXACT_OFFSETS, false)
                        .with(FileSettings.MAPS, 4)
                        .splits())
                .hasSize(1);
    }

    @Test
    void eachMemberIsReadAsAFile() throws Exception {
        Member[] members = {
            new Member("./dir/", ""),
            new Member("./empty.gz", ""),
            new Member("./wide", "\ufeffwide".getBytes(UTF_16LE)),
            new Member("__MACOSX/._wide", "hidden"),
            new Member("dir/.git/config", "hidden"),
            new Member("log.gz", Codec.GZIP.compress(SECOND.bytes())),
            new Member("none.zip", Packing.zip()),
            new Member("in.zip", Packing.zip(SECOND, new Member("in.tgz", Codec.GZIP.compress(Packing.tar(SECOND))))),
            new Member("long".repeat(50), "last")
        };
        List<String> expected = List.of(
                "!/wide 0 wide",
                "!/log.gz 0 three",
                "!/in.zip!/dir/é.txt 0 three",
                "!/in.zip!/in.tgz!/dir/é.txt 0 three",
                "!/" + "long".repeat(50) + " 0 last");

        assertThat(read("a.tar", Packing.tar(members))).isEqualTo(expected);
        assertThat(read("a.zip", Packing.zip(members))).isEqualTo(expected);
        assertThat(read("stored", Packing.zip(ZipEntry.STORED, members))).isEqualTo(expected);
        assertThat(read("a.zip.gz", Codec.GZIP.compress(Packing.zip(members)))).isEqualTo(expected);
    }

    @Test
    void namesThatAreNotUtf8StayApart() throws Exception {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        ByteArrayOutputStream tar = new ByteArrayOutputStream();
        try (java.util.zip.ZipOutputStream zipped = new java.util.zip.ZipOutputStream(zip, ISO_8859_1);
                TarArchiveOutputStream tarred = new TarArchiveOutputStream(tar, ISO_8859_1.name())) {
            for (String name : List.of("ä", "ö")) {
                zipped.putNextEntry(new ZipEntry(name));
                zipped.write('x');
                TarArchiveEntry entry = new TarArchiveEntry(name);
                entry.setSize(1);
                tarred.putArchiveEntry(entry);
                tarred.write('x');
                tarred.closeArchiveEntry();
            }
        }

        for (byte[] archive : List.of(zip.toByteArray(), tar.toByteArray(), Codec.GZIP.compress(zip.toByteArray()))) {
            assertThat(read("old", archive)).containsExactly("!/ä 0 x", "!/ö 0 x");
        }
    }

    @Test
    void emptyAndConcatenatedArchivesAreRead() throws Exception {
        assertThat(read("a.tar", Packing.tar())).isEmpty();
        assertThat(read("a.tgz", Codec.GZIP.compress(Packing.tar()))).isEmpty();
        assertThat(read("a.zip", Packing.zip())).isEmpty();
        assertThat(read("a.tar", Packing.join(Packing.tar(FIRST), Packing.tar(SECOND))))
                .isEqualTo(BOTH);
    }

    @Test
    void linksAreNotText() throws Exception {
        ByteArrayOutputStream tar = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(tar)) {
            for (byte type : new byte[] {TarConstants.LF_LINK, TarConstants.LF_SYMLINK, TarConstants.LF_FIFO}) {
                out.putArchiveEntry(new TarArchiveEntry("link", type));
                out.closeArchiveEntry();
            }
        }
        Path zip = directory.resolve("links.zip");
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(zip)) {
            out.setUseZip64(Zip64Mode.Always);
            for (int mode : new int[] {0xa1ff, 0x81a4}) {
                ZipArchiveEntry entry = new ZipArchiveEntry(Integer.toOctalString(mode));
                entry.setUnixMode(mode);
                out.putArchiveEntry(entry);
                out.write("target".getBytes(UTF_8));
                out.closeArchiveEntry();
            }
        }

        assertThat(read("a.tar", tar.toByteArray())).isEmpty();
        assertThat(read("a.zip", Files.readAllBytes(zip))).containsExactly("!/100644 0 target");
        assertRefused("a.zip.gz", Codec.GZIP.compress(Files.readAllBytes(zip)), "symbolic links");
    }

    @Test
    void aHardLinkToASkippedMemberIsRefused() throws Exception {
        TarArchiveEntry link = new TarArchiveEntry("seen", TarConstants.LF_LINK);
        link.setLinkName("_hidden");
        byte[] header = new byte[512];
        link.writeEntryHeader(header);

        assertRefused(
                "a.tar", Packing.join(Packing.tar(new Member("_hidden", "text")), header, Packing.tar()), "hard link");
    }

    @Test
    void aStoredMemberWithADataDescriptorIsRead() throws Exception {
        byte[] zip = Packing.zip(ZipEntry.STORED, FIRST, SECOND);
        // As a writer that can't seek leaves the header: the flag is set, and the checksum and sizes are zero.
        zip[6] |= 8;
        Arrays.fill(zip, 14, 26, (byte) 0);

        assertThat(read("a.zip", zip)).isEqualTo(BOTH);
        assertRefused("a.tar", Packing.tar(new Member("in.zip", zip)), "a.tar!/in.zip: the size of its member a.txt");
    }

    @Test
    void aTruncatedTarIsRefused() throws Exception {
        byte[] tar = Packing.tar(FIRST, SECOND);
        for (int length = 1; length < 5 * 512; length += length % 512 == 1 ? 255 : length % 512 == 0 ? 1 : 256) {
            assertRefused("a.tar", Arrays.copyOf(tar, length), "is truncated");
            assertRefused("a.tgz", Codec.GZIP.compress(Arrays.copyOf(tar, length)), "is truncated");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {ZipEntry.STORED, ZipEntry.DEFLATED})
    void aTruncatedZipIsRefused(int method) throws Exception {
        byte[] zip = Packing.zip(method, FIRST, new Member("in.zip", Packing.zip(SECOND)));
        for (int length = 1; length < zip.length; length++) {
            assertRefused("a.zip", Arrays.copyOf(zip, length), "is truncated");
            assertRefused("a.tar", Packing.tar(new Member("b.zip", Arrays.copyOf(zip, length))), "is truncated");
        }
    }

    @Test
    void aFlippedBitIsRefusedOrLosesNoText() throws Exception {
        Map<String, byte[]> archives = Map.of(
                "stored.zip", Packing.zip(ZipEntry.STORED, FIRST, SECOND),
                "deflated.zip", Packing.zip(FIRST, SECOND),
                "a.tgz", Codec.GZIP.compress(Packing.tar(FIRST, SECOND)));
        for (Map.Entry<String, byte[]> archive : archives.entrySet()) {
            for (int index = 0; index < archive.getValue().length; index++) {
                byte[] bytes = archive.getValue().clone();
                bytes[index] ^= 0x10;
                Path file = Files.write(directory.resolve(archive.getKey()), bytes);
                try {
                    assertThat(new Reading(file).texts())
                            .as("%s, byte %d", file, index)
                            .containsExactly("one", "two", "three");
                } catch (InputException refusal) {
                    assertThat(refusal).hasMessageContaining(file.toString());
                }
            }
        }
    }

    @Test
    void aDamagedTarHeaderOrNestedMemberIsRefused() throws Exception {
        byte[] tar = Packing.tar(FIRST, SECOND);
        tar[1024] = '_';
        byte[] zip = Packing.zip(ZipEntry.STORED, FIRST);
        zip[30 + FIRST.name().length()] = 'x';

        assertRefused("a.tar", tar, "checksum");
        assertRefused("a.tar", Packing.tar(new Member("in.zip", zip)), "checksum of a.txt");
    }

    @Test
    void archivesNestToTheLimit() throws Exception {
        byte[] nested = "deep".getBytes(UTF_8);
        for (int depth = 0; depth < 10; depth++) {
            nested = Packing.zip(new Member("z", nested));
        }

        assertThat(read("a.zip", nested)).containsExactly("!/z".repeat(10) + " 0 deep");
        assertRefused("a.zip", Packing.zip(new Member("z", nested)), "limit of 10");
    }

    /** Each line as its member, offset and text. */
    private List<String> read(String name, byte[] bytes) throws Exception {
        Path file = Files.write(directory.resolve(name), bytes);
        Reading reading = new Reading(file).with(FileSettings.MAPS, 3).with(FileSettings.EXACT_OFFSETS, false);
        return reading.read(reading.splits()).stream()
                .map(line -> line.path().replace("file:" + file, "") + " " + line.offset() + " " + line.text())
                .toList();
    }

    private void assertRefused(String name, byte[] bytes, String cause) {
        assertThatThrownBy(() -> read(name, bytes), "%s of %d bytes", name, bytes.length)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(directory.resolve(name).toString(), cause);
    }
}
