package org.splitlab.dbimport;

import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.splitlab.jobs.Commands;
import org.splitlab.jobs.JobProgress;

/** The import as a Hadoop {@link Tool}, for {@link ToolRunner} and for schedulers that take one. */
public final class ImportTool extends Configured implements Tool {
    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new ImportTool(), args));
    }

    @Override
    public int run(String[] args) {
        ImportOptions options = new ImportOptions();
        return Commands.runTool(options, args, () -> {
            ImportResult result = ImportJob.run(getConf(), options, JobProgress.UNHEARD);
            result.notices().forEach(System.err::println);
            System.out.println("Imported " + result.rows() + " rows with " + result.maps() + " maps.");
        });
    }
}
