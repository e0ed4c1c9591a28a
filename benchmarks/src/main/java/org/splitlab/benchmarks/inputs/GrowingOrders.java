package org.splitlab.benchmarks.inputs;

import static org.splitlab.benchmarks.inputs.Programs.line;

/** A PostgreSQL table of orders whose last 1% come and go. It is a copy, since other cases read the original. */
public record GrowingOrders(Orders orders) {
    public String table() {
        return "growing_" + orders.table();
    }

    public void removeNewRows() throws Exception {
        change("DELETE FROM " + table() + whereNew());
    }

    public void addNewRows() throws Exception {
        change("INSERT INTO " + table() + " SELECT * FROM " + orders.table() + whereNew());
    }

    private String whereNew() {
        return " WHERE " + Orders.KEY + " >= " + orders.keyOf(orders.rows() - Math.max(1, orders.rows() / 100));
    }

    /** Leaves the table at rest, as autovacuum would by night. */
    private void change(String sql) throws Exception {
        String url = orders.database().urlWith(table(), orders.generator()::load);
        Workbench.run(line(
                Database.psql(url), "-v", "ON_ERROR_STOP=1", "-c", sql, "-c", "VACUUM (FREEZE, ANALYZE) " + table()));
    }
}
