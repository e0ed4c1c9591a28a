package org.splitlab.labs.code;

import java.util.ArrayList;
import java.util.List;

/** What the handout of {@code own-format} asks for. Its arithmetic uses neither Hadoop nor any solution. */
public final class Contract {
    public static final String FORMAT = "org.example.FileLineInputFormat";
    public static final String JAR = "target/own-format.jar";
    public static final int DEFAULT_MAX_SIZE = 64 << 10;

    private Contract() {}

    /** The lengths of the chunks that a file is divided into. */
    public static List<Integer> chunks(InputFile file, int maxSize) {
        List<Integer> chunks = new ArrayList<>();
        int left = file.bytes().length;
        while (left > maxSize && !file.compressed()) {
            int chunk = left < 2 * maxSize ? left / 2 : maxSize;
            chunks.add(chunk);
            left -= chunk;
        }
        chunks.add(left);
        return chunks;
    }

    /** A file system lists files in any order, so a lab uses only inputs where the order makes no difference. */
    public static int maps(List<InputFile> files, int maxSize) {
        int maps = 0;
        int filled = maxSize;
        for (InputFile file : files) {
            for (int chunk : chunks(file, maxSize)) {
                if (filled >= maxSize) {
                    maps++;
                    filled = 0;
                }
                filled += chunk;
            }
        }
        return maps;
    }
}
