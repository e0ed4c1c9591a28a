package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.inputs.Orders.KEY;
import static org.splitlab.benchmarks.inputs.Programs.line;

import java.util.List;
import java.util.function.Function;
import org.splitlab.benchmarks.cases.Growth.Trial;
import org.splitlab.benchmarks.inputs.Database;
import org.splitlab.benchmarks.inputs.GrowingOrders;
import org.splitlab.benchmarks.inputs.Orders;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Workbench;
import org.splitlab.testdata.TableGenerator.Keys;

/** {@code --incremental append} on PostgreSQL. After any night, the directory must hold each row of the table once. */
public record IncrementalCases(Programs programs) {
    private static final int SMALL_ROWS = 500_000;

    public List<Case> all() {
        return List.of(
                growth("first-night", "`--incremental append`, the first night, 500,000 rows", this::firstNight),
                growth("later-night", "A later night, on which 1% of them are new", orders -> laterNight(orders, KEY)),
                // A check column other than the key leaves no range to skip.
                growth(
                        "later-night-by-time",
                        "The same with a time as its check column",
                        orders -> laterNight(orders, "ordered_at")));
    }

    private Case growth(String name, String title, Function<Orders, Trial> trial) {
        Database postgres = new Database(programs.bench(), Database.Kind.POSTGRESQL);
        return Growth.of(
                name,
                title,
                factor -> trial.apply(
                        new Orders(programs, postgres, programs.bench().scaled(SMALL_ROWS * factor), Keys.EVEN)));
    }

    private Trial firstNight(Orders orders) {
        return Trial.of(new Importers(programs, orders).splitlab(appendBy(KEY)));
    }

    private Trial laterNight(Orders orders, String checkColumn) {
        GrowingOrders growing = new GrowingOrders(orders);
        Importers importers = new Importers(programs, orders);
        return new Trial(
                output -> {
                    List<String> nightly =
                            importers.splitlabTo(output, line("--table", growing.table(), appendBy(checkColumn)));
                    growing.removeNewRows();
                    Workbench.run(nightly);
                    growing.addNewRows();
                    return nightly;
                },
                importers.csv(Orders.STANDARD_CSV));
    }

    private static List<String> appendBy(String checkColumn) {
        return line("--incremental", "append", "--check-column", checkColumn);
    }
}
