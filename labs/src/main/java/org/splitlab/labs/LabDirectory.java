package org.splitlab.labs;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.formats.local.UnicodeText;
import org.splitlab.labs.course.Lab;
import org.splitlab.messages.UsageException;

/** One student's copy of one lab. It stores no right answers: they follow from the lab and the seed. */
public record LabDirectory(Path path, Lab lab, String seed) {
    private static final String FORMAT = "1";
    private static final String IDENTITY = "lab.properties";
    private static final int MAX_KIB = 100;
    private static final Pattern SEED = Pattern.compile("[\\p{L}\\p{N}_.@+-]{1,64}");

    /** Writes the handout, the data and the blank answers to a new or empty directory. */
    public static LabDirectory start(Lab lab, String seed, Path path) throws IOException {
        if (!SEED.matcher(seed).matches()) {
            throw new UsageException("A seed is a number or a name: up to 64 letters, digits and _ . @ + -");
        }
        if (Files.exists(path) && !(Files.isDirectory(path) && PathUtils.isEmptyDirectory(path))) {
            throw new InputException(path + " already exists, and may hold answers. Name a new or empty directory.");
        }
        // The student's directory may have a name that no JDBC URL can hold.
        try (ScratchDirectory scratch = ScratchDirectory.create()) {
            LabDirectory draft = new LabDirectory(scratch.path(), lab, seed);
            Handout handout = new Handout(lab, seed, lab.prepare(seed, draft.path));
            Files.writeString(draft.handout(), handout.page());
            Files.writeString(draft.answers(), handout.blankAnswers());
            Files.writeString(
                    draft.path.resolve(IDENTITY),
                    "format=" + FORMAT + "\nlab=" + lab.label() + "\nseed=" + seed + "\n");
            Files.createDirectories(path);
            FileUtils.copyDirectory(draft.path.toFile(), path.toFile(), false);
        }
        return new LabDirectory(path, lab, seed);
    }

    public static LabDirectory open(Path path) throws IOException {
        Path file = path.resolve(IDENTITY);
        if (!Files.isRegularFile(file)) {
            throw new InputException(path + (Files.exists(path) ? " has no " + IDENTITY : " doesn't exist")
                    + ". Name a directory that 'splitlab lab start' wrote.");
        }
        Properties identity = new Properties();
        // A backslash is in no valid value, and Properties would throw on a broken escape.
        identity.load(new StringReader(read(file).replace('\\', '?')));
        String format = identity.getProperty("format", "").strip();
        if (format.matches("\\d+") && !format.equals(FORMAT)) {
            throw new InputException(
                    file + " has format " + format + ", and this splitlab reads " + FORMAT + ". Use a newer splitlab.");
        }
        String seed = identity.getProperty("seed", "").strip();
        return Lab.named(identity.getProperty("lab", "").strip())
                .filter(lab -> format.equals(FORMAT) && SEED.matcher(seed).matches())
                .map(lab -> new LabDirectory(path, lab, seed))
                .orElseThrow(() -> new InputException(file + " is damaged. Start the lab again in a new directory"
                        + " with the same seed, and copy answers.txt there."));
    }

    /** A file that has been through a student's editor. */
    static String read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + " is missing. Save it under that name, as plain text.");
        }
        if (Files.size(file) > MAX_KIB << 10) {
            throw new InputException(file + " is over " + MAX_KIB + " KiB, the most that a lab reads.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return UnicodeText.read(in, MAX_KIB << 10);
        }
    }

    public Path handout() {
        return path.resolve("README.md");
    }

    public Path answers() {
        return path.resolve("answers.txt");
    }
}
