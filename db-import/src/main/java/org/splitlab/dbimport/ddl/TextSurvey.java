package org.splitlab.dbimport.ddl;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.dbimport.csv.TextOutput;
import org.splitlab.dbimport.validation.Fields;
import org.splitlab.formats.jdbc.types.ColumnMapping;

/** Finds the types of a table's text from the files themselves, which may hold rows that the source no longer has. */
final class TextSurvey implements Fields {
    private final List<TextColumn> columns;
    private int next;

    private TextSurvey(WrittenTable table) {
        columns = table.columns().stream().map(TextColumn::new).toList();
    }

    static List<ColumnMapping> storedColumns(WrittenTable table, TextOutput output) throws IOException {
        if (table.columns().stream()
                .allMatch(column -> TextColumn.candidates(column).isEmpty())) {
            return table.columns();
        }
        TextSurvey all = new TextSurvey(table);
        table.files().parallelStream().forEach(part -> all.add(read(part, table, output)));
        return all.columns.stream().map(TextColumn::asStored).toList();
    }

    private static TextSurvey read(Path file, WrittenTable table, TextOutput output) {
        TextSurvey survey = new TextSurvey(table);
        try {
            output.parse(file, table.conf(), survey);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return survey;
    }

    private synchronized void add(TextSurvey other) {
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).add(other.columns.get(i));
        }
    }

    @Override
    public void add(@Nullable String text) {
        if (text != null) {
            columns.get(next).add(text);
        }
        next++;
    }

    @Override
    public void endRow() {
        next = 0;
    }
}
