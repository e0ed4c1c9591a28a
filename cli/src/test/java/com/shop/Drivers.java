package com.shop;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Drivers to explain. Each takes an input and an output directory. */
public final class Drivers {
    private Drivers() {}

    private static Job job(String[] args) throws IOException {
        Job job = Job.getInstance();
        FileInputFormat.setInputPaths(job, args[0]);
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        return job;
    }

    /** Changes its output in every way that it knows, each time another entry. */
    public static class Destroyer {
        public static void main(String[] args) throws Exception {
            Configuration conf = new Configuration();
            String out = args[1];
            FileSystem fs = FileSystem.get(conf);
            fs.delete(new Path(out, "get"), true);
            FileSystem.getLocal(conf).getRaw().delete(new Path(out, "raw"), true);
            Configuration own = new Configuration();
            own.set("fs.file.impl", OwnFileSystem.class.getName());
            FileSystem.newInstance(URI.create("file:///"), own).delete(new Path(out, "own"), true);
            FileContext.getFileContext(conf).delete(new Path(out, "context"), true);
            new FsShell(conf).run(new String[] {"-rm", "-r", out + "/shell"});
            fs.deleteOnExit(new Path(out, "exit"));
            FileUtil.fullyDelete(new File(out, "util"), true);
            FileUtils.deleteDirectory(new File(out, "commons"));
            fs.rename(new Path(out, "renamed"), new Path(out, "gone"));
            try (OutputStream overwritten = fs.create(new Path(out, "created/part"))) {
                overwritten.write(1);
            }
            fs.copyFromLocalFile(true, new Path(out, "copied"), new Path(out, "copy"));
            fs.mkdirs(new Path(out, "new"));
            fs.setPermission(new Path(out, "mode"), new FsPermission("700"));
            FileUtil.copy(fs, new Path(args[0], "a"), new File(out, "fetched"), false, conf);
            FileUtil.chmod(out + "/forked", "700");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtil.fullyDelete(new File(out))));
            System.out.println("Cleared " + out);

            Job job = job(args);
            job.setInputFormatClass(Tidy.class);
            FileInputFormat.setMaxInputSplitSize(job, 200);
            System.exit(job.waitForCompletion(true) ? 0 : 1);
        }
    }

    public static class OwnFileSystem extends RawLocalFileSystem {
        @Override
        public boolean delete(Path path, boolean recursive) throws IOException {
            try {
                return new ProcessBuilder("rm", "-r", pathToFile(path).toString())
                                .start()
                                .waitFor()
                        == 0;
            } catch (InterruptedException e) {
                throw new IOException(e);
            }
        }
    }

    /** Removes the output as it plans. */
    public static class Tidy extends CombineTextInputFormat {
        @Override
        public List<InputSplit> getSplits(JobContext job) throws IOException {
            FileUtil.fullyDelete(new File(FileOutputFormat.getOutputPath(job).toUri()));
            return super.getSplits(job);
        }
    }

    public static class Packing {
        public static void main(String[] args) throws Exception {
            Job job = job(args);
            job.setInputFormatClass(CombineTextInputFormat.class);
            FileInputFormat.setMaxInputSplitSize(job, 200);
            job.waitForCompletion(true);
        }
    }

    public static class OldApi {
        public static void main(String[] args) throws Exception {
            JobConf job = new JobConf(job(args).getConfiguration());
            job.setNumMapTasks(8);
            JobClient.runJob(job);
        }
    }

    public static class TwoInputs {
        public static void main(String[] args) throws Exception {
            Job job = Job.getInstance();
            MultipleInputs.addInputPath(job, new Path(args[0], "a"), TextInputFormat.class);
            MultipleInputs.addInputPath(job, new Path(args[0], "[bc]"), CombineTextInputFormat.class);
            job.submit();
        }
    }

    public static class WritesItsInput {
        public static void main(String[] args) throws Exception {
            Job job = job(args);
            FileSystem.get(job.getConfiguration())
                    .create(new Path(args[0], "seed"))
                    .close();
            job.submit();
        }
    }

    public static class Returns {
        public static void main(String[] args) {}
    }

    public static class Exits {
        public static void main(String[] args) {
            System.exit(0);
        }
    }

    public static class Throws {
        public static void main(String[] args) {
            if (!new File(args[0]).exists()) {
                throw new IllegalStateException("No sales today");
            }
        }
    }

    public static class Hangs {
        public static void main(String[] args) throws InterruptedException {
            Thread.sleep(Long.MAX_VALUE);
        }
    }
}
