package org.splitlab.labs.course;

import static org.splitlab.mapcounts.Format.DB_BALANCED;
import static org.splitlab.mapcounts.Format.DB_MINMAX;
import static org.splitlab.mapcounts.Format.DB_OFFSET;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.splitlab.mapcounts.PlanSummary;

/** Lab 6. */
final class DatabaseLab {
    private static final String ORDERS = "--connect jdbc:h2:./data/shop --table orders";

    private DatabaseLab() {}

    static Worksheet prepare(SeededValues dice, Path data) throws IOException {
        int maps = dice.between(4, 7);
        int rows = maps * dice.between(100, 300) + dice.between(2, maps - 1);
        // The steps of id come out even, so that this question is about skew alone.
        long farId = 1 + maps * 1_000_000L * dice.between(1, 9);
        int unsent = dice.between(30, 120);
        int couriers = dice.between(20, 40);
        create(data.resolve("shop"), rows, farId, unsent, couriers);

        String asked = " -m " + maps + " --split-by ";
        return new Worksheet(
                "The H2 database `data/shop` has a table `orders` of " + rows + " rows. Every question asks for " + maps
                        + " maps.\n\n| Column | Holds |\n| --- | --- |\n"
                        + "| `id` | The primary key: 1 to " + (rows - 1) + ", and one test order numbered " + farId
                        + " |\n"
                        + "| `line` | 1 to " + rows + ", each once |\n"
                        + "| `courier` | 1 to " + couriers + ", or NULL for the " + unsent + " orders not yet sent |",
                new Question(
                        "db-offset, in order of id: how many rows does the last map read?",
                        new Planning(DB_OFFSET, ORDERS + asked + "id").asking(Planning::largestSplit),
                        "The division rounds down, and the last map takes the whole remainder on top of its share."),
                new Question(
                        "db-minmax, split by line: how many maps do you get?",
                        new Planning(DB_MINMAX, ORDERS + asked + "line"),
                        "The step rounds down, so the steps end short of MAX, and one more map reads the rest."),
                new Question(
                        "db-minmax, split by id: how many rows does the busiest map read?",
                        new Planning(DB_MINMAX, ORDERS + asked + "id").asking(Planning::largestSplit),
                        "The ranges are equally wide, not equally full. One far key stretches the first over all the others."),
                new Question(
                        "In that same plan, how many maps read no row at all?",
                        new Planning(DB_MINMAX, ORDERS + asked + "id")
                                .asking(plan -> PlanSummary.of(plan).emptyMaps()),
                        "The first range holds the ordinary orders and the last holds the test order. All between are empty."),
                new Question(
                        "db-minmax, split by courier: how many rows does no map read?",
                        new Planning(DB_MINMAX, ORDERS + asked + "courier")
                                .asking(plan -> plan.coverage().leftOut())
                                .andRun(),
                        "MIN and MAX ignore NULL, and no comparison with NULL is true, so those rows lie in no range."),
                new Question(
                        "db-balanced, split by id: how many rows does the busiest map read?",
                        new Planning(DB_BALANCED, ORDERS + asked + "id")
                                .asking(Planning::largestSplit)
                                .andRun(),
                        "Its bounds are the keys at equal steps through the rows, so the far key is just one more row."));
    }

    private static void create(Path database, int rows, long farId, int unsent, int couriers) throws IOException {
        try (Connection connection = DriverManager.getConnection("jdbc:h2:" + database + ";TRACE_LEVEL_FILE=0");
                Statement statement = connection.createStatement()) {
            statement.execute(
                    "CREATE TABLE orders (id BIGINT PRIMARY KEY, line INTEGER NOT NULL, courier INTEGER) AS SELECT"
                            + " CASE WHEN x < " + rows + " THEN x ELSE " + farId + " END, x,"
                            + " CASE WHEN x <= " + (rows - unsent) + " THEN 1 + MOD(x, " + couriers + ") END"
                            + " FROM SYSTEM_RANGE(1, " + rows + ")");
        } catch (SQLException e) {
            throw new IOException("Could not create " + database, e);
        }
    }
}
