package org.splitlab.mapcounts.tables;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.splitlab.dbimport.TableInput;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Unit;
import org.splitlab.messages.Numbers;

/**
 * A table or a query. While it is open all formats read one snapshot of it, as far as the database has those.
 *
 * @param opened the configuration as it was given
 * @param connected the same with the table's settings and snapshot
 */
public record TableSource(String name, long size, Configuration opened, Configuration connected, Snapshot snapshot)
        implements Source {
    /** The origin of a number of maps that came with the {@link TableInput}. */
    public static final String INPUT_ORIGIN = "the table's input";

    public static TableSource open(TableInput input, Configuration given) throws IOException {
        Job job = Job.getInstance(given);
        input.configure(job);
        Configuration conf = job.getConfiguration();
        shareMaps(given, conf);
        Snapshot snapshot = Snapshot.hold(job);
        try (Queries queries = new Queries(conf)) {
            // A misspelt split column is the user's mistake, and no format is to blame.
            queries.key();
            String name = queries.source().toString();
            return new TableSource(name, queries.count(Queries.ALL_ROWS), new JobConf(given), conf, snapshot);
        } catch (SQLException e) {
            snapshot.close();
            throw SqlFailures.onRead(e, conf);
        } catch (IOException | RuntimeException e) {
            snapshot.close();
            throw e;
        }
    }

    /** The input's number of maps sets only our format's key, and here it is meant for all formats. */
    private static void shareMaps(Configuration given, Configuration conf) {
        String ours = Setting.TABLE_MAPS.key();
        String hadoops = Setting.JOB_MAPS.key();
        String maps = conf.get(ours);
        if (maps == null || maps.equals(given.get(ours))) {
            return;
        }
        if (Defaults.isGiven(given, hadoops) && maps.equals(given.get(hadoops))) {
            conf.set(ours, maps, hadoops);
        } else {
            conf.set(ours, maps, INPUT_ORIGIN);
            conf.set(hadoops, maps, INPUT_ORIGIN);
        }
    }

    @Override
    public String description() {
        return name + ", " + Numbers.count(size, "row");
    }

    @Override
    public Unit unit() {
        return Unit.ROWS;
    }

    @Override
    public OutputDigest referenceOutput(Configuration conf) throws IOException {
        try (Queries queries = new Queries(connected)) {
            return queries.everything();
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, connected);
        }
    }

    /** The names of the selected columns, as a query lists them. */
    public String columns() throws IOException {
        try (Queries queries = new Queries(connected)) {
            return queries.columns();
        } catch (SQLException e) {
            throw SqlFailures.onRead(e, connected);
        }
    }

    @Override
    public void close() {
        snapshot.close();
    }

    /** A job on this table, with those of the settings that have been changed since it was opened. */
    Job newJob(List<Setting> settings, Configuration given) throws IOException {
        Job job = Job.getInstance(connected);
        for (Setting setting : settings) {
            String value = given.get(setting.key());
            if (value != null && !value.equals(opened.get(setting.key()))) {
                job.getConfiguration().set(setting.key(), value);
            }
        }
        return job;
    }
}
