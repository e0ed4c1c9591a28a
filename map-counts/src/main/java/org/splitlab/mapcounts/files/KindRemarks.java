package org.splitlab.mapcounts.files;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.splitlab.formats.local.FileNames;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.footers.Footer;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;

/** Words what a reader of one kind of file can't read. */
final class KindRemarks {
    private static final int FILES_NAMED = 3;

    private KindRemarks() {}

    static String nothingToRead(FileKind kind, Listing input) {
        FileKind most = input.kinds().get(0);
        String remedy = most == FileKind.RCFILE || most == FileKind.ARROW
                ? "Name their InputFormat's class as the format."
                : "Choose the format " + most.label() + ".";
        return "It reads " + kind.plural() + ", and the input is " + contents(input, input.files()) + ". " + remedy;
    }

    /** On a plan of one part of an input. */
    static List<String> on(FileKind kind, Listing part, Listing whole) {
        List<String> remarks = new ArrayList<>();
        if (part.files().size() < whole.files().size()) {
            remarks.add("Plans only " + kind.count(part.files().size()) + ", and leaves out "
                    + contents(whole, without(part, whole)) + ". A job must be given only its own files.");
        }
        remarks.addAll(unreadableFooters(part));
        return remarks;
    }

    /** On a plan of a class that lists the whole input itself, and is known to read this kind of file. */
    static List<String> onClass(FileKind kind, Listing whole) {
        List<LocatedFileStatus> others = without(whole.only(kind), whole);
        List<String> remarks = new ArrayList<>(unreadableFooters(whole.only(kind)));
        if (!others.isEmpty()) {
            remarks.add(
                    0,
                    "It reads " + kind.plural() + ", so a job would "
                            + (kind == FileKind.TEXT ? "make junk of " : "fail on ") + contents(whole, others) + ".");
        }
        return remarks;
    }

    private static List<LocatedFileStatus> without(Listing part, Listing whole) {
        List<LocatedFileStatus> others = new ArrayList<>(whole.files());
        others.removeAll(new HashSet<>(part.files()));
        return others;
    }

    private static List<String> unreadableFooters(Listing listing) {
        Footers footers = listing.footers();
        List<String> named = new ArrayList<>();
        for (LocatedFileStatus file : footers.isEmpty() ? List.<LocatedFileStatus>of() : listing.files()) {
            if (footers.of(file).orElse(null) instanceof Footer.Unreadable footer) {
                named.add(FileNames.show(file.getPath()) + " (" + footer.why() + ")");
            }
        }
        return named.isEmpty()
                ? List.of()
                : List.of("Can't read the footer of " + listing.kinds().get(0).count(named.size()) + ": "
                        + firstFew(named) + ". A job fails on a damaged file, so replace or remove it.");
    }

    /** Such as {@code 2 ORC files (3 MiB) and 1 text file (9 B): a, b, c}. */
    static String contents(Listing listing, List<LocatedFileStatus> files) {
        List<String> counts = new ArrayList<>(listing.known().kindsAmong(files).stream()
                .map(kind -> count(
                        kind,
                        files.stream()
                                .filter(file -> listing.kind(file.getPath()) == kind)
                                .toList()))
                .toList());
        String last = counts.remove(counts.size() - 1);
        return (counts.isEmpty() ? "" : String.join(", ", counts) + " and ") + last + ": "
                + firstFew(files.stream()
                        .map(file -> FileNames.show(file.getPath()))
                        .toList());
    }

    private static String count(FileKind kind, List<LocatedFileStatus> files) {
        long bytes = files.stream().mapToLong(LocatedFileStatus::getLen).sum();
        return kind.count(files.size()) + " (" + ByteSize.format(bytes) + ")";
    }

    static String firstFew(List<String> names) {
        int more = names.size() - FILES_NAMED;
        return names.stream().limit(FILES_NAMED).collect(joining(", "))
                + (more > 0 ? " and " + Numbers.grouped(more) + " more" : "");
    }
}
