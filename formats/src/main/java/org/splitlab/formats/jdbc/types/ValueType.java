package org.splitlab.formats.jdbc.types;

/** What a column's values are, in terms that hold for every database and every output format. */
public enum ValueType {
    BOOLEAN,
    INT32,
    INT64,
    UNSIGNED_INT64,
    DECIMAL,
    FLOAT,
    DOUBLE,
    TEXT,
    JSON,
    BINARY,
    DATE,
    TIME,
    /** A date and time of day, in no zone. */
    TIMESTAMP,
    /** A point in time, given in UTC. */
    INSTANT,
    ARRAY,
    /** Each value has a type of its own, as in SQLite. */
    ANY
}
