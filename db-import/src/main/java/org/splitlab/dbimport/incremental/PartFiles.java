package org.splitlab.dbimport.incremental;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.files.listing.ObjectStores;
import org.splitlab.formats.local.FileNames;
import org.splitlab.jobs.JobFailedException;

/** The part files of a target directory, whose numbers go on from run to run. */
record PartFiles(FileSystem fs, Path target) {
    private static final Pattern PART = Pattern.compile("part-[mr]-(\\d{5,9})([^/]*)");

    static boolean isPart(String name) {
        return PART.matcher(name).matches();
    }

    /** One more than the highest number that a file has. */
    int nextNumber() throws IOException {
        return in(target).stream().mapToInt(name -> number(name) + 1).max().orElse(0);
    }

    /** Their names, in the order of their numbers. */
    List<String> in(Path directory) throws IOException {
        return Stream.of(fs.listStatus(directory))
                .map(file -> file.getPath().getName())
                .filter(PartFiles::isPart)
                .sorted(Comparator.comparingInt(PartFiles::number))
                .toList();
    }

    /** Moves in those of a run's files that are still in its directory. It can be stopped anywhere and begun again. */
    void moveIn(Path runDirectory, Position position) throws IOException {
        for (String name : in(runDirectory)) {
            int index = position.parts().indexOf(name);
            if (index >= 0) {
                String extension = PART.matcher(name).replaceFirst("$2");
                String finalName = "part-m-%05d".formatted(position.firstPart() + index) + extension;
                move(new Path(runDirectory, name), new Path(target, finalName));
            }
        }
    }

    private void move(Path from, Path to) throws IOException {
        try {
            if (ObjectStores.holds(to) && fs.exists(to) && length(to) == length(from)) {
                // There a rename is a copy and a delete, and a run was killed between the two.
                fs.delete(from, false);
            } else if ((fs.exists(to) || !fs.rename(from, to)) && fs.exists(from)) {
                throw new JobFailedException("Cannot move the imported rows in " + FileNames.show(from) + " to "
                        + FileNames.show(to) + ". If another file has that name, take it away. Then run again.");
            }
        } catch (FileNotFoundException movedByAnotherRun) {
            if (!fs.exists(to)) {
                throw movedByAnotherRun;
            }
        }
    }

    private long length(Path file) throws IOException {
        return fs.getFileStatus(file).getLen();
    }

    private static int number(String name) {
        return Integer.parseInt(PART.matcher(name).replaceFirst("$1"));
    }
}
