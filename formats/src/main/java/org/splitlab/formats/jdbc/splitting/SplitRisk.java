package org.splitlab.formats.jdbc.splitting;

import java.util.List;
import java.util.Optional;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.types.Column;

/** Why the splits of a source, each read on its own, might not add up to one evaluation of it. */
public enum SplitRisk {
    QUERY("A query can give other rows each time that it runs, as with ROW_NUMBER over ties, RAND, LIMIT or a write"),
    COMPUTED_ROWS("The rows of a view, of a foreign table or under a security policy can differ each time"),
    CONDITION("The condition can pick other rows each time that it runs"),
    CHANGING_KEY("The maps share no snapshot, so a row can move from one split to another when its key is updated"),
    INEXACT_BOUNDS("The driver may change the bounds of a key of this type");

    private final String explanation;

    SplitRisk(String explanation) {
        this.explanation = explanation;
    }

    /** Empty where splitting is safe: for a stored table on a snapshot or on its primary key, with a plain condition. */
    static Optional<SplitRisk> of(ResolvedSelection source, ResolvedSelection.Keys keys) {
        Session session = source.session();
        List<Column> key = keys.split();
        if (key.isEmpty() || source.readsClock()) {
            // It is never split.
            return Optional.empty();
        }
        if (source.table().isEmpty()) {
            return Optional.of(QUERY);
        }
        if (!keys.traits().stored()) {
            return Optional.of(COMPUTED_ROWS);
        }
        if (!source.hasPlainCondition()) {
            return Optional.of(CONDITION);
        }
        if (session.snapshot().isEmpty() && !keys.primary().containsAll(key)) {
            return Optional.of(CHANGING_KEY);
        }
        return key.stream().allMatch(session.dialect()::bindsExactly) ? Optional.empty() : Optional.of(INEXACT_BOUNDS);
    }

    /** What to tell the user if the splits did differ from an unsplit read. */
    public String notice(ResolvedSelection source) {
        return "One map reads all of " + source + ", because its splits gave other rows than an unsplit read. "
                + explanation + ".";
    }
}
