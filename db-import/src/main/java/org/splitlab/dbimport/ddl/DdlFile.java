package org.splitlab.dbimport.ddl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.formats.InputException;
import org.splitlab.messages.UsageException;

/** A local file with a {@code CREATE EXTERNAL TABLE} for each imported table. */
public final class DdlFile {
    public static final String ENGINE = "splitlab.import.ddl.dialect";

    /** Marks a file that may be replaced. */
    private static final String FIRST_LINE =
            "-- Written by splitlab, and replaced by the next import that names this file.";

    private final Path file;
    private final Storage storage;

    /**
     * @param engine null for Hive, or for Spark where Hive can't read the files
     * @throws UsageException if no statement reads the output's files rightly
     */
    public DdlFile(Path file, TableOutput output, @Nullable Engine engine) {
        this.file = file.toAbsolutePath();
        storage = Storage.of(output, engine);
    }

    public Path path() {
        return file;
    }

    /** Checks that it can be written for tables in or under this directory, and leaves it as it is. */
    public void check(org.apache.hadoop.fs.Path target) throws IOException {
        storage.checkLocation(target);
        checkWritable();
    }

    private void checkWritable() throws IOException {
        if (!Files.exists(file)) {
            try {
                Files.delete(Files.createFile(file));
            } catch (IOException e) {
                throw new InputException(
                        "Can't create " + file + ". Name a file in a directory that exists, and that you may write to.",
                        e);
            }
        } else if (!Files.isRegularFile(file) || !isReplaceable()) {
            throw new InputException(
                    file + " exists, and is no statement that an import wrote. Remove it, or name another file.");
        } else if (!Files.isWritable(file)) {
            throw new InputException(file + " is read-only. Make it writable, or name another file.");
        }
    }

    private boolean isReplaceable() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            // An editor may have put a byte order mark or a blank line first.
            String start = new String(in.readNBytes(2 * FIRST_LINE.length()), UTF_8);
            return start.isEmpty() || start.contains(FIRST_LINE);
        }
    }

    /**
     * Returns notices for the user, which are also the file's comments.
     *
     * @param reword turns the settings that a comment names into the user's words
     */
    public List<String> write(List<WrittenTable> tables, UnaryOperator<String> reword) throws IOException {
        List<String> notices = new ArrayList<>(storage.notice().stream().toList());
        List<String> names =
                HiveSql.tableNames(tables.stream().map(WrittenTable::name).toList());
        StringBuilder statements = new StringBuilder();
        for (int i = 0; i < tables.size(); i++) {
            WrittenTable table = tables.get(i);
            Optional<String> obstacle = storage.obstacle(table);
            if (obstacle.isPresent()) {
                notices.add("There is no statement for " + table.name() + ": " + obstacle.get());
                continue;
            }
            CreateTable statement = storage.describe(table);
            if (!names.get(i).equals(table.name())) {
                statement.note("the table is named " + names.get(i) + ", as it can't have its own name.");
            }
            statement.notes().forEach(note -> notices.add("In the statement for " + table.name() + ", " + note));
            statements.append('\n').append(statement.sql(names.get(i)));
        }
        StringBuilder sql = new StringBuilder(FIRST_LINE).append('\n');
        notices.forEach(notice -> sql.append(HiveSql.comment(reword.apply(notice))));
        checkWritable();
        Files.writeString(file, sql.append(statements));
        return notices;
    }
}
