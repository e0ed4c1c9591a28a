package org.splitlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.jobs.Access;

/**
 * A single output file. It replaces an earlier one of ours, known by a signature near its start, and no other file.
 *
 * @param role how messages introduce it, such as {@code --html}
 * @param kind what it is, such as {@code page}
 */
public record GeneratedFile(Path path, String role, String kind, String signature) {
    private static final int SIGNED_WITHIN = 512;

    /** Call it before the work: {@code --html a.txt b.txt} is an easy slip, and would cost an input. */
    public void check() throws IOException {
        Path directory = path.toAbsolutePath().getParent();
        if (Files.isDirectory(path) || directory == null || !Files.isDirectory(directory)) {
            throw new InputException(role + " " + path + ": name a file in a directory that exists.");
        }
        if (holdsSomething()) {
            try (InputStream in = Files.newInputStream(path)) {
                if (!new String(in.readNBytes(SIGNED_WITHIN), UTF_8).contains(signature)) {
                    throw new InputException(role + " " + path + " exists, and is not a " + kind
                            + " that splitlab wrote. Choose another name.");
                }
            }
        }
    }

    public boolean holdsSomething() throws IOException {
        return Files.isRegularFile(path) && Files.size(path) > 0;
    }

    /** An earlier file stays until the new one is whole, and the new one is open to no more people. */
    public void write(byte[] bytes) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            Files.write(path, bytes); // Such as /dev/stdout.
            return;
        }
        Path target = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
        try (ScratchDirectory scratch = ScratchDirectory.in(target.resolveSibling(""))) {
            Path draft = Files.write(scratch.path().resolve("draft"), bytes);
            if (Files.exists(target)) {
                Access.narrow(draft, target);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (AccessDeniedException e) {
            throw new InputException(role + " " + path + " can't be written: permission denied.", e);
        }
    }
}
