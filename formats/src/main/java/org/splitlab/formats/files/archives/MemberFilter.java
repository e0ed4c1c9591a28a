package org.splitlab.formats.files.archives;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.BalancedCombineInputFormat.ArchiveCounter;
import org.splitlab.formats.files.archives.Archive.Kind;
import org.splitlab.formats.files.archives.Archive.Member;
import org.splitlab.formats.files.codecs.UnsupportedFeatureException;
import org.splitlab.formats.files.listing.NameFilter;

/** Decides which members of one archive are input, as in a directory, and refuses it where skipping would lose its text. */
public final class MemberFilter {
    private static final String MACOS_METADATA = "__MACOSX";

    private final Archive archive;
    private final Skipped skipped;
    /** The directory that the archive was made from. Its path was chosen on purpose, so it hides no member. */
    private List<String> root = List.of();

    private @Nullable Member current;
    private @Nullable Member hiddenWithBytes;
    private @Nullable Member linkToHidden;
    private boolean anyBytesRead;

    /** The numbers behind {@link ArchiveCounter}. */
    public static final class Skipped {
        public long hiddenMembers;
        public long links;
    }

    public MemberFilter(Archive archive, Skipped skipped) {
        this.archive = archive;
        this.skipped = skipped;
    }

    /** Moves the archive to its next file that is input; null after the last. */
    @Nullable
    public Member next() throws IOException {
        for (Member member = advance(); member != null; member = advance()) {
            if (member.kind() == Kind.DIRECTORY) {
                continue;
            }
            if (isHidden(member.path())) {
                skipped.hiddenMembers++;
            } else if (member.kind() == Kind.FILE) {
                return member;
            } else {
                skipped.links++;
                if (linkToHidden == null && pointsToHidden(member)) {
                    linkToHidden = member;
                }
            }
        }
        if (hiddenWithBytes != null && !anyBytesRead) {
            throw new UnsupportedFeatureException("all its members with bytes, such as " + hiddenWithBytes.path()
                    + ", are hidden by a name that starts with _ or a dot. Unpack it, and name the files to read.");
        }
        return null;
    }

    private @Nullable Member advance() throws IOException {
        Member previous = current;
        current = archive.next();
        if (previous != null) {
            noteBytes(previous);
        } else if (current != null && current.kind() == Kind.DIRECTORY) {
            root = names(current.path()).stream()
                    .takeWhile(name -> !name.equals(MACOS_METADATA))
                    .toList();
        }
        // A link may come before its target or after it.
        if (linkToHidden != null && hiddenWithBytes != null) {
            throw refusal(linkToHidden);
        }
        return current;
    }

    private void noteBytes(Member passed) {
        if (passed.kind() == Kind.FILE && passed.size().getAsLong() != 0) {
            if (!isHidden(passed.path())) {
                anyBytesRead = true;
            } else if (hiddenWithBytes == null) {
                hiddenWithBytes = passed;
            }
        }
    }

    private static UnsupportedFeatureException refusal(Member link) {
        boolean isHard = link.kind() == Kind.HARD_LINK;
        return new UnsupportedFeatureException("its member " + link.path() + " is a " + (isHard ? "hard" : "symbolic")
                + " link to the hidden " + link.target() + ", whose bytes were skipped. Make it with "
                + (isHard ? "tar --hard-dereference." : "tar --dereference, or with zip and no -y."));
    }

    private boolean pointsToHidden(Member link) {
        if (link.kind() != Kind.SYMBOLIC_LINK) {
            return isHidden(link.target());
        }
        if (link.target().startsWith("/")) {
            return !root.isEmpty()
                    && namesSharedWithRoot(names(link.target())) == root.size()
                    && isHidden(link.target());
        }
        String target = link.path() + "/../" + link.target();
        return !names(target).contains("..") && isHidden(target);
    }

    private boolean isHidden(String path) {
        List<String> names = names(path);
        for (String name : names.subList(namesSharedWithRoot(names), names.size())) {
            if (NameFilter.isHidden(name) && !name.equals("..")) {
                return true;
            }
        }
        return false;
    }

    private int namesSharedWithRoot(List<String> names) {
        int shared = 0;
        while (shared < Math.min(root.size(), names.size()) && root.get(shared).equals(names.get(shared))) {
            shared++;
        }
        return shared;
    }

    /** The normalized path, in which {@code ..} is left only where it leads out of the archive. */
    private static List<String> names(String path) {
        List<String> names = new ArrayList<>();
        for (String name : path.split("/", -1)) {
            int last = names.size() - 1;
            if (name.equals("..") && last >= 0 && !names.get(last).equals("..")) {
                names.remove(last);
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return names;
    }
}
