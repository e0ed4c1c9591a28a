package org.splitlab.dbimport.incremental;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.dbimport.incremental.Position.Value;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.splitting.SqlText;

/** Checks that a run continues what its directory holds, or sets up the first position. */
record Continuation(IncrementSource source, TableOutput output, List<String> notices) {
    Position from(PositionDirectory directory) throws SQLException, IOException {
        checkSelection();
        Definition definition = Definition.of(source, output);
        Optional<Position> stored = directory.position();
        return stored.isPresent() ? resume(stored.get(), definition, directory) : begin(definition, directory);
    }

    private void checkSelection() throws InputException {
        String query = source.selected().selection().query();
        if (query != null && new SqlText(query, source.session().dialect()).readsClock()) {
            throw new InputException("The query asks for the current time, so its rows could look new in every run."
                    + " Take that out of " + DBConfiguration.INPUT_QUERY + ": the position picks the new rows.");
        }
        String splitBy = Selection.from(conf()).splitBy();
        if (splitBy != null && !source.selected().named(splitBy).equals(source.key())) {
            notices.add("An incremental import is split by the primary key, or else by the check column, and not by "
                    + DBConfiguration.INPUT_ORDER_BY_PROPERTY + ".");
        }
    }

    private Position begin(Definition definition, PositionDirectory directory) throws SQLException, IOException {
        String typed = source.spec().lastValue();
        if (typed == null && directory.holdsFiles()) {
            throw new InputException(directory + " holds files but no position, so their rows would be imported again."
                    + " Name a new directory, or give the highest value in those files with "
                    + IncrementSpec.LAST_VALUE + ".");
        }
        Value start = typed == null ? null : StartValue.parse(typed, source);
        if (typed != null) {
            StartValue.checkZone(typed, source);
        }
        conf().setBoolean(TableOutput.MORE_ROWS_FOLLOW, true);
        notices.addAll(output.chooseTypes(source.selected(), conf()));
        Map<String, String> types = new TreeMap<>(conf().getPropsWithPrefix(TableOutput.CHOSEN_TYPES));
        return Position.initial(definition, DatabaseLocation.of(conf()), types, start);
    }

    private Position resume(Position position, Definition definition, PositionDirectory directory)
            throws SQLException, IOException {
        List<String> differences = definition.differencesFrom(position.definition());
        if (!differences.isEmpty()) {
            throw new InputException("This import differs from the one whose rows are in " + directory + ".\n  "
                    + String.join("\n  ", differences)
                    + "\nNothing was changed. Select the same as before, or name a new directory.");
        }
        String location = DatabaseLocation.of(conf());
        if (DatabaseLocation.mayBeAnother(position.location(), location)
                && !conf().getBoolean(IncrementSpec.MOVED, false)) {
            throw new InputException("The rows in " + directory + " came from the database at " + position.location()
                    + ", and this one is at " + location + ". Give it a directory of its own, or if it is the same"
                    + " database, add -D " + IncrementSpec.MOVED + "=true.");
        }
        String typed = source.spec().lastValue();
        if (typed != null) {
            Value given = StartValue.parse(typed, source);
            if (!given.equals(position.start())) {
                notices.add(IncrementSpec.LAST_VALUE + " is only for the first run. This one goes on from the position"
                        + " in " + directory + ".");
            }
        }
        position.chosenTypes().forEach((name, type) -> conf().set(TableOutput.CHOSEN_TYPES + name, type));
        return position;
    }

    private Configuration conf() {
        return source.session().configuration();
    }
}
