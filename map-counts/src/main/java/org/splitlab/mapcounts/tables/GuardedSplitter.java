package org.splitlab.mapcounts.tables;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.db.BigDecimalSplitter;
import org.apache.hadoop.mapreduce.lib.db.DBSplitter;
import org.apache.hadoop.mapreduce.lib.db.DateSplitter;
import org.apache.hadoop.mapreduce.lib.db.FloatSplitter;
import org.apache.hadoop.mapreduce.lib.db.IntegerSplitter;

/** Stops a splitter of Hadoop's before it steps from MIN towards a MAX that it would never pass, filling the heap. */
record GuardedSplitter(DBSplitter splitter) implements DBSplitter {
    @Override
    public List<InputSplit> split(Configuration conf, ResultSet bounds, String column) throws SQLException {
        int maps = Math.max(1, conf.getInt(MRJobConfig.NUM_MAPS, 1));
        if (bounds.getString(1) != null && neverEnds(bounds, maps)) {
            throw new SQLException("It would run out of memory: in " + maps + " steps from " + bounds.getString(1)
                    + " to " + bounds.getString(2) + ", its sums overflow or its step rounds to nothing.");
        }
        return splitter.split(conf, bounds, column);
    }

    /** By exact class, since the splitters of dates and of text extend two of these. */
    private boolean neverEnds(ResultSet bounds, int maps) throws SQLException {
        if (splitter.getClass() == IntegerSplitter.class) {
            return overflows(bounds.getLong(1), bounds.getLong(2), maps);
        }
        // PostgreSQL's infinite dates come as nearly the ends of a long.
        if (splitter.getClass() == DateSplitter.class && bounds.getMetaData().getColumnType(1) != Types.TIME) {
            return overflows(
                    bounds.getTimestamp(1).getTime(), bounds.getTimestamp(2).getTime(), maps);
        }
        if (splitter.getClass() == FloatSplitter.class) {
            double min = bounds.getDouble(1);
            double max = bounds.getDouble(2);
            double step = (max - min) / maps;
            return min < max && Double.isFinite(step) && (min + step == min || max - step == max);
        }
        return splitter.getClass() == BigDecimalSplitter.class
                && stepIsZero(bounds.getBigDecimal(2).subtract(bounds.getBigDecimal(1)), BigDecimal.valueOf(maps));
    }

    private static boolean overflows(long min, long max, int maps) {
        long range = max - min;
        long step = Math.max(1, range / maps);
        return range < 0 || max - range % step > Long.MAX_VALUE - step;
    }

    private static boolean stepIsZero(BigDecimal range, BigDecimal maps) {
        try {
            return range.signum() > 0 && range.divide(maps).signum() == 0;
        } catch (ArithmeticException inexact) {
            return range.divide(maps, RoundingMode.HALF_UP).signum() == 0;
        }
    }
}
