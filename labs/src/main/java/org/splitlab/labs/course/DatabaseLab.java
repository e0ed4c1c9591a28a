package org.splitlab.labs.course;

import static org.splitlab.mapcounts.formats.Formats.DB_BALANCED;
import static org.splitlab.mapcounts.formats.Formats.DB_MINMAX;
import static org.splitlab.mapcounts.formats.Formats.DB_OFFSET;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.splitlab.dbimport.PasswordSource;
import org.splitlab.dbimport.TableInput;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.mapcounts.PlanSummary;
import org.splitlab.mapcounts.sources.DatabaseTable;

/** Lab 6. */
final class DatabaseLab {
    private DatabaseLab() {}

    static Worksheet prepare(SeededValues values, Path data) throws IOException {
        int maps = values.between(4, 7);
        int rows = maps * values.between(100, 300) + values.between(2, maps - 1);
        // The steps of id come out even, so that this question is about skew alone.
        long outlier = 1 + maps * 1_000_000L * values.between(1, 9);
        int unsent = values.between(30, 120);
        int couriers = values.between(20, 40);
        create(data.resolve("shop"), rows, outlier, unsent, couriers);

        LabInput byId = orders(maps, "id");
        return new Worksheet(
                "The H2 database `data/shop` has a table `orders` of " + rows + " rows. Every question asks for " + maps
                        + " maps.\n\n| Column | Holds |\n| --- | --- |\n"
                        + "| `id` | The primary key: 1 to " + (rows - 1) + ", and one test order numbered " + outlier
                        + " |\n"
                        + "| `line` | 1 to " + rows + ", each once |\n"
                        + "| `courier` | 1 to " + couriers + ", or NULL for the " + unsent + " orders not yet sent |",
                new Question(
                        "db-offset, in order of id: how many rows does the last map read?",
                        new Planning(DB_OFFSET, byId).asking(Planning::largestSplit),
                        "The division rounds down, and the last map takes the whole remainder on top of its share."),
                new Question(
                        "db-minmax, split by line: how many maps do you get?",
                        new Planning(DB_MINMAX, orders(maps, "line")),
                        "The step rounds down, so the steps end short of MAX, and one more map reads the rest."),
                new Question(
                        "db-minmax, split by id: how many rows does the busiest map read?",
                        new Planning(DB_MINMAX, byId).asking(Planning::largestSplit),
                        "The ranges are equally wide, not equally full. One outlying key puts all the other rows in the first range."),
                new Question(
                        "In that same plan, how many maps read no row at all?",
                        new Planning(DB_MINMAX, byId)
                                .asking(plan -> PlanSummary.of(plan).emptyMaps()),
                        "The first range holds the ordinary orders and the last holds the test order. All between are empty."),
                new Question(
                        "db-minmax, split by courier: how many rows does no map read?",
                        new Planning(DB_MINMAX, orders(maps, "courier"))
                                .asking(plan -> plan.coverage().leftOut())
                                .andRun(),
                        "MIN and MAX ignore NULL, and no comparison with NULL is true, so no split's query returns those rows."),
                new Question(
                        "db-balanced, split by id: how many rows does the busiest map read?",
                        new Planning(DB_BALANCED, byId)
                                .asking(Planning::largestSplit)
                                .andRun(),
                        "Its boundaries give each split the same number of rows, so the outlying key is just one more row."));
    }

    private static LabInput orders(int maps, String splitBy) {
        Selection rows = new Selection("orders", null, null, null, splitBy);
        return new LabInput(
                "--connect jdbc:h2:./data/shop --table orders -m " + maps + " --split-by " + splitBy,
                directory -> new DatabaseTable(new TableInput(
                        "jdbc:h2:" + directory.resolve("data/shop"),
                        null,
                        null,
                        PasswordSource.NONE,
                        rows,
                        maps,
                        null,
                        null,
                        false)));
    }

    private static void create(Path database, int rows, long outlier, int unsent, int couriers) throws IOException {
        try (Connection connection = DriverManager.getConnection("jdbc:h2:" + database + ";TRACE_LEVEL_FILE=0");
                Statement statement = connection.createStatement()) {
            statement.execute(
                    "CREATE TABLE orders (id BIGINT PRIMARY KEY, line INTEGER NOT NULL, courier INTEGER) AS SELECT"
                            + " CASE WHEN x < " + rows + " THEN x ELSE " + outlier + " END, x,"
                            + " CASE WHEN x <= " + (rows - unsent) + " THEN 1 + MOD(x, " + couriers + ") END"
                            + " FROM SYSTEM_RANGE(1, " + rows + ")");
        } catch (SQLException e) {
            throw new IOException("Could not create " + database, e);
        }
    }
}
